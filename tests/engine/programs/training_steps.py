"""Cells that wrap a step, losses of the user's own, loss scaling, and what one device sees of parallelism."""

import mindspore as ms
import numpy as np
from mindspore import Parameter, Tensor, amp, context, log, nn, ops
from mindspore.communication.management import get_group_size, get_rank
from mindspore.parallel._utils import _get_device_num, _get_gradients_mean, _get_parallel_mode
from mindspore.train.loss_scale_manager import DynamicLossScaleManager, FixedLossScaleManager, LossScaleManager


def eager(probe):
    probe.modes = ("pynative",)
    return probe


def t(*values):
    return Tensor(np.array(values, np.float32))


class Affine(nn.Cell):
    def __init__(self):
        super().__init__()
        self.gain = Parameter(t(2, 3), name="gain")

    def construct(self, x):
        return x * self.gain


def parts():
    net = Affine()
    return nn.WithLossCell(net, nn.MSELoss()), nn.Momentum(net.trainable_params(), 0.01, 0.9)


def trained(step):
    losses = [step(t(1, 2), t(0.5, 1)) for _ in range(2)]
    return losses, [(parameter.name, parameter * 1) for parameter in step.get_parameters()]


def probe_own_loss():
    class Cubes(nn.LossBase):
        def construct(self, logits, labels):
            gap = self.mul(logits - labels, self.cast(labels, ms.float32))
            sums = self.reduce_sum(gap, 0), self.reduce_mean(gap, self.get_axis(gap))
            return self.get_loss(gap), self.get_loss(gap, 2), self.get_loss(gap.astype(ms.float16), labels[0]), sums

    losses = [Cubes(reduction) for reduction in ("mean", "sum", "none")]
    return [(loss(t([1, 2], [3, 5]), t([0.5, 1], [2, 0])), loss.reduce, loss.average) for loss in losses]


@eager
def probe_large_scores():
    scores, labels = t([100, 120, 90], [-100, -130, -110]), Tensor([0, 2], ms.int32)
    return nn.CrossEntropyLoss(reduction="none")(scores, labels)


def probe_step_with_sens():
    step = nn.TrainOneStepCell(*parts(), sens=4.0)
    attributes = step.sens, step.reducer_flag, step.parallel_mode, step.network.backbone_network.requires_grad
    return trained(step), attributes, [name for name, _ in step.cells_and_names()]


def probe_step_returns_gradients():
    return trained(nn.TrainOneStepCell(*parts(), return_grad=True))


def probe_own_step_clips():
    class Clipping(nn.TrainOneStepCell):
        def construct(self, x, label):
            loss = self.network(x, label)
            sens = ops.fill(loss.dtype, loss.shape, self.sens)
            gradients = self.grad_reducer(self.grad(self.network, self.weights)(x, label, sens))
            return ops.depend(loss, self.optimizer(ops.clip_by_global_norm(gradients, 0.5)))

    return trained(Clipping(*parts()))


def probe_value_and_gradient_cell():
    net = Affine()
    weights = ms.ParameterTuple(net.trainable_params())
    both = nn.ForwardValueAndGrad(net, weights, get_all=True, get_by_list=True, sens_param=True)
    return nn.ForwardValueAndGrad(net)(t(1, 2)), both(t(1, 2), t(3, 4)), nn.ParameterUpdate(net.gain)(t(5, 6)), net.gain


def probe_evaluation():
    cells = [nn.WithEvalCell(Affine(), nn.L1Loss(), casts) for casts in (False, True)]
    return cells[0](t(1, 2), t(0.5, 1)), cells[1](t(1, 2), t(0.5, 1).astype(ms.float16))


def probe_step_with_loss_scale_has_no_kernel():
    return trained(nn.TrainOneStepWithLossScaleCell(*parts(), nn.FixedLossScaleUpdateCell(8.0)))


@eager
def probe_float_status_has_no_kernel():
    return ops.FloatStatus()(t(1, 2)).asnumpy()


class Scaled(nn.TrainOneStepWithLossScaleCell):
    def construct(self, x, label):
        loss = self.network(x, label)
        status, scale = self.start_overflow_check(loss, self.scale_sense)
        gradients = self.grad(self.network, self.weights)(x, label, ops.ones_like(loss) * scale)
        self.optimizer((gradients[0] / scale,))
        return loss, status, self.process_loss_scale(self.less_equal(self.base * 10, self.reduce_sum(loss)))


def probe_own_step_with_dynamic_scale():
    return trained(Scaled(*parts(), nn.DynamicLossScaleUpdateCell(8, 2, 1)))


@eager
def probe_own_step_with_given_scale():
    step = Scaled(*parts(), Tensor(2.0))
    step.set_sense_scale(Tensor(4.0))
    return trained(step), step.loss_scaling_manager, step.is_distributed


def probe_update_cells():
    scale, cell, seen = Parameter(Tensor(4.0), name="scale"), nn.DynamicLossScaleUpdateCell(4, 2, 2), []

    class Holder(nn.Cell):
        def __init__(self):
            super().__init__()
            self.scale, self.update, self.fixed = scale, cell, nn.FixedLossScaleUpdateCell(3.0)

        def construct(self, overflow):
            return self.fixed(self.scale, self.update(self.scale, overflow))

    holder = Holder()
    for overflow in (False, False, False, True, True, True, True, False, False):
        seen.append((holder(Tensor(overflow)), scale.asnumpy().item()))
    return seen, cell.cur_iter, cell.last_overflow_iter, cell.get_loss_scale(), holder.fixed.get_loss_scale()


@eager
def probe_managers():
    dynamic, fixed, base, seen = DynamicLossScaleManager(4, 2, 2), FixedLossScaleManager(), LossScaleManager(), []
    for overflow in (False, False, False, True, True, True, True, False, False):
        dynamic.update_loss_scale(overflow)
        seen.append(dynamic.get_loss_scale())
    managers = [(each.get_update_cell().cls_name, each.get_drop_overflow_update()) for each in (dynamic, fixed)]
    nothing = base.get_loss_scale(), base.update_loss_scale(True), base.get_update_cell()
    return seen, managers, fixed.get_loss_scale(), nothing, FixedLossScaleManager(2.0, False).get_update_cell()


@eager
def probe_scalers():
    static, dynamic, seen = amp.StaticLossScaler(4), amp.DynamicLossScaler(4, 2, 2), []
    for finite in (True, True, True, False, False, False, False, True, True):
        seen.append((dynamic.adjust(Tensor(finite)), dynamic.scale_value.asnumpy().item()))
    scaled = static.scale(t(1, 2)), static.unscale((t(1), t(2).astype(ms.float16))), dynamic.scale((t(3),))
    finite = [amp.all_finite((t(1), t(2, value))) for value in (3, np.inf, np.nan)]
    return seen, scaled, finite, static.adjust(Tensor(True)), isinstance(static, amp.LossScaler)


def probe_scaler_in_a_step():
    scaler, (network, optimizer) = amp.DynamicLossScaler(8, 2, 1), parts()

    class Step(nn.Cell):
        def __init__(self):
            super().__init__(auto_prefix=False)
            self.network, self.optimizer, self.weights, self.scaler = network, optimizer, optimizer.parameters, scaler

        def scaled(self, x, label):
            return self.scaler.scale(self.network(x, label))

        def construct(self, x, label):
            gradients = self.scaler.unscale(ops.GradOperation(get_by_list=True)(self.scaled, self.weights)(x, label))
            finite = amp.all_finite(gradients)
            if finite:
                self.optimizer(gradients)
            self.scaler.adjust(finite)
            return gradients

    return trained(Step()), scaler.scale_value


@eager
def probe_one_device():
    context.reset_auto_parallel_context()
    context.set_auto_parallel_context(parallel_mode=context.ParallelMode.STAND_ALONE, gradients_mean=False)
    keys = "parallel_mode device_num global_rank pipeline_stages gradients_mean gradient_fp32_sync".split()
    keys += "loss_repeated_mean full_batch parameter_broadcast enable_parallel_optimizer".split()
    private = _get_parallel_mode(), _get_gradients_mean(), _get_device_num()
    return [context.get_auto_parallel_context(key) for key in keys], private, ms.ParallelMode.MODE_LIST


@eager
def probe_log():
    return [write("step %d", 3) for write in (log.debug, log.info, log.warning, log.error)]


@eager
def probe_rank_without_a_cluster():
    return get_rank(), get_group_size()
