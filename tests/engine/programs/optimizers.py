"""Optimizers, their groups and their schedules. A built-in step is compiled in either mode, so most need only one."""

import os
import tempfile

import mindspore as ms
import numpy as np
from mindspore import Parameter, Tensor, nn, ops
from mindspore.nn.learning_rate_schedule import LearningRateSchedule
from mindspore.nn.optim.optimizer import opt_init_args_register

jit = getattr(ms, "jit", None) or ms.ms_function


def eager(probe):
    probe.modes = ("pynative",)
    return probe


def t(*values):
    return Tensor(np.array(values, np.float32))


def weights():
    return [Parameter(t(1, -2), name="weight"), Parameter(t(0.5), name="gamma"), Parameter(t([3, 4]), name="bias")]


def state(cell):
    return [(parameter.name, parameter.requires_grad, parameter * 1) for parameter in cell.get_parameters()]


def stepped(optimizer, steps=3):
    for step in range(steps):
        result = optimizer(tuple(parameter * 0.3 + (0.7 - step) for parameter in optimizer.parameters))
    return result, state(optimizer)


def errors(*attempts):
    def error(attempt):
        try:
            attempt()
        except (TypeError, ValueError, KeyError, RuntimeError) as raised:
            return type(raised).__name__

    return [error(attempt) for attempt in attempts]


@eager
def probe_sgd():
    return stepped(nn.SGD(weights())), stepped(nn.SGD(weights(), 0.2, 0.9, 0.25, 0.1))


@eager
def probe_sgd_with_groups_and_loss_scale():
    a, b, c = weights()
    groups = [{"params": [c], "weight_decay": 0.3}, {"params": [a, b], "lr": 0.05}]
    return stepped(nn.SGD(groups, 0.2, 0.9, weight_decay=0.1, nesterov=True, loss_scale=4))


def probe_momentum():
    return stepped(nn.Momentum(iter(weights()), [0.1, 0.2, 0.3], 0.9, 0.1, 8.0, True))


@eager
def probe_adam():
    return stepped(nn.Adam(weights(), 0.1)), stepped(
        nn.Adam(weights(), t(0.1, 0.2, 0.3), 0.8, 0.9, 0.01, False, True, 0.1)
    )


@eager
def probe_adam_weight_decay():
    a, b, c = weights()
    groups = [{"params": [c, b], "weight_decay": 0.3}, {"params": [a]}, {"order_params": [a, b, c]}]
    plain = nn.AdamWeightDecay(weights(), Tensor(0.1), weight_decay=0.2)
    return stepped(plain), stepped(nn.AdamWeightDecay(groups, nn.PolynomialDecayLR(0.3, 0.1, 2, 2.0)))


@eager
def probe_rmsprop():
    centered = nn.RMSProp(weights(), 0.1, 0.8, 0.5, 0.01, centered=True, weight_decay=0.1)
    return stepped(nn.RMSProp(weights(), momentum=0.5, epsilon=0.1)), stepped(centered)


@eager
def probe_adagrad():
    return stepped(nn.Adagrad(weights(), learning_rate=0.1)), stepped(nn.Adagrad(weights(), 0.5, 0.1, False, 2.0, 0.1))


@eager
def probe_groups_with_schedules():
    a, b, c = weights()
    groups = [{"params": [a], "lr": [0.1, 0.2, 0.3]}, {"params": [b], "lr": nn.WarmUpLR(0.4, 2)}, {"params": [c]}]
    optimizer = nn.Momentum(groups, 0.05, 0.5)
    flags = optimizer.is_group, optimizer.is_group_lr, optimizer.dynamic_lr, optimizer.decay_flags
    return stepped(optimizer, 2), flags, optimizer.get_lr(), optimizer.get_lr_parameter([a, c])


@eager
def probe_weight_decay_follows_a_schedule():
    class Rising(nn.Cell):
        def construct(self, global_step):
            return ops.cast(global_step, ms.float32) * 0.1 + 0.1

    adam = nn.AdamWeightDecay(weights(), 0.1, weight_decay=Rising())
    return stepped(nn.Momentum(weights(), 0.1, 0.5, Rising(), 2.0)), stepped(adam)


def probe_settings_changed_between_steps():
    optimizer = nn.Momentum(weights(), 0.1, 0.5, 0.1)
    stepped(optimizer, 1)
    ops.assign(optimizer.learning_rate, Tensor(0.5))
    ops.assign(optimizer.momentum, Tensor(0.25))
    optimizer.weight_decay = Tensor(0.9)
    return stepped(optimizer, 1)


def probe_new_data_between_steps():
    optimizer = nn.Momentum(weights(), 0.1, 0.5)
    stepped(optimizer, 1)
    optimizer.learning_rate.set_data(Tensor(0.5))
    optimizer.parameters[0].set_data(t(7, 8))
    return stepped(optimizer, 1)


@eager
def probe_new_data_for_a_jit_method():
    class Scale(nn.Cell):
        def __init__(self):
            super().__init__()
            self.weight = weights()[0]

        @jit
        def construct(self, x):
            return x * self.weight

    net = Scale()
    first = net(t(1, 1))
    net.weight.set_data(t(7, 8))
    return first, net(t(1, 1))


@eager
def probe_own_optimizer():
    class Signs(nn.Optimizer):
        @opt_init_args_register
        def __init__(self, params, learning_rate, pull=0.5):
            super().__init__(learning_rate, params, 0.1, 2.0)
            self.pull = pull

        @jit
        def construct(self, gradients):
            gradients = self.gradients_centralization(self.flatten_gradients(gradients))
            gradients = self._grad_sparse_indices_deduplicate(self.scale_grad(self.decay_weight(gradients)))
            rate = self.get_lr()
            self.assignadd(self.global_step, self.global_step_increase_tensor)
            for at in range(self.param_length):
                ops.assign(self.parameters[at], self.parameters[at] - gradients[at] * rate * self.pull)
            return rate

        @nn.Optimizer.target.setter
        def target(self, value):
            self._set_base_target(value)

    optimizer = Signs(weights(), nn.ExponentialDecayLR(0.5, 0.5, 1))
    optimizer.target = "CPU"
    failures = errors(lambda: setattr(optimizer, "target", "GPU"))
    return stepped(optimizer), optimizer.target, failures, dict(optimizer.init_args), optimizer.get_weight_decay()


def probe_subclass_of_a_built_in():
    class Halved(nn.Momentum):
        def construct(self, gradients):
            return super().construct((gradients[0] / 2, gradients[1], gradients[2]))

    class Fixed(nn.SGD):
        def get_lr(self):
            return self.learning_rate * 3

    return stepped(Halved(weights(), 0.1, 0.5)), stepped(Fixed(weights(), 0.1))


@eager
def probe_own_schedule():
    class Joined(LearningRateSchedule):
        def __init__(self):
            super().__init__()
            self.early, self.late = nn.WarmUpLR(0.5, 2), nn.CosineDecayLR(0.1, 0.5, 4)

        def construct(self, global_step):
            is_early = ops.cast(ops.Less()(global_step, 2), ms.float32)
            return is_early * self.early(global_step) + (1 - is_early) * self.late(global_step)

    return stepped(nn.SGD(weights(), Joined()), 4)


@eager
def probe_schedules():
    decays = (nn.ExponentialDecayLR, nn.NaturalExpDecayLR, nn.InverseDecayLR)
    cells = [kind(0.5, 0.3, 2, is_stair) for kind in decays for is_stair in (False, True)]
    cells += [nn.CosineDecayLR(0.1, 0.5, 4), nn.WarmUpLR(0.5, 4), nn.PolynomialDecayLR(0.5, 0.1, 4, 0.5)]
    cells += [nn.PolynomialDecayLR(0.5, 0.1, 2, 2.0, update_decay_steps=True)]
    return [[cell(Tensor(step, ms.int32)) for step in (0, 3, 5)] for cell in cells]


@eager
def probe_listed_rates():
    decays = (nn.exponential_decay_lr, nn.natural_exp_decay_lr, nn.inverse_decay_lr)
    return (
        [rates(0.5, 0.3, 9, 2, 2, is_stair) for rates in decays for is_stair in (False, True)],
        [nn.polynomial_decay_lr(0.5, 0.1, 9, 2, 2, 0.5, restarts) for restarts in (False, True)],
        nn.cosine_decay_lr(0.1, 0.5, total_step=9, step_per_epoch=2, decay_epoch=3),
        nn.warmup_lr(0.5, 9, 2, 3),
        nn.piecewise_constant_lr([2, 5], [0.5, 0.1]),
    )


@eager
def probe_bad_settings():
    a, b, _ = weights()
    return errors(
        lambda: nn.SGD([]),
        lambda: nn.SGD([t(1)]),
        lambda: nn.SGD([a], -0.1),
        lambda: nn.SGD([a], None),
        lambda: nn.SGD([a], 0.1, nesterov=True),
        lambda: nn.SGD([a], 0.1, weight_decay=-1.0),
        lambda: nn.SGD([a], 0.1, loss_scale=0),
        lambda: nn.Momentum([a], 0.1, 1),
        lambda: nn.Adam([a], beta1=1.0),
        lambda: nn.Adam([{"params": [a], "rate": 0.1}]),
        lambda: nn.Adam([{"params": [a]}, {"params": [a, b]}]),
        lambda: nn.Adam([{"params": [a]}, {"params": []}]),
        lambda: nn.Adam([{"params": [a]}, {"order_params": [a, b]}]),
        lambda: nn.Adam([{"params": [a], "lr": [0.1, 0.2]}], [0.1]),
        lambda: nn.WarmUpLR(1, 2),
        lambda: nn.CosineDecayLR(0.5, 0.1, 2),
        lambda: nn.ExponentialDecayLR(0.1, 0.5, 0),
        lambda: nn.piecewise_constant_lr([3, 2], [0.1, 0.2]),
        lambda: nn.piecewise_constant_lr([3], [1]),
    )


@eager
def probe_checkpoint_of_an_optimizer():
    trained, fresh = nn.Adam(weights(), 0.1), nn.Adam(weights(), 0.2)
    stepped(trained)
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "adam.ckpt")
        ms.save_checkpoint(trained, path, append_dict={"epoch": 3, "rate": 0.5, "row": t(1, 2)})
        saved = ms.load_checkpoint(path)
        ms.save_checkpoint([{"name": "one", "data": t(1)}], path)
        listed = ms.load_checkpoint(path)
    entries = [(name, value * 1) for name, value in saved.items()]
    return entries, listed, ms.load_param_into_net(fresh, saved, strict_load=True), stepped(fresh, 1)
