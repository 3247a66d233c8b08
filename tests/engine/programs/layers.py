"""What the samples of a layer cannot show: its attributes, its random values, and its state over several calls."""

import mindspore as ms
import numpy as np
from mindspore import nn, ops
from mindspore.common import initializer as init

LAYERS = {
    "dense": (lambda: nn.Dense(2, 3), "in_channels out_channels has_bias activation activation_flag"),
    "conv2d": (
        lambda: nn.Conv2d(2, 4, 3, 2, "pad", 1, group=2),
        "in_channels out_channels kernel_size stride dilation group has_bias pad_mode padding bias",
    ),
    "conv1d": (lambda: nn.Conv1d(2, 4, 3, 2, "pad", 1), "kernel_size stride dilation padding"),
    "conv3d": (lambda: nn.Conv3d(2, 4, 3, 2, "pad", 1), "kernel_size stride dilation padding"),
    "transposed": (lambda: nn.Conv2dTranspose(2, 4, 3, 2), "in_channels out_channels kernel_size stride padding"),
    "transposed_1d": (lambda: nn.Conv1dTranspose(2, 4, 3, 2, "pad", 1), "kernel_size stride dilation padding"),
    "transposed_3d": (lambda: nn.Conv3dTranspose(2, 4, 3, 2), "in_channels out_channels kernel_size stride padding"),
    "batch_norm": (lambda: nn.BatchNorm2d(2), "num_features eps momentum use_batch_statistics"),
    "layer_norm": (lambda: nn.LayerNorm([2]), "normalized_shape epsilon begin_norm_axis begin_params_axis"),
    "group_norm": (lambda: nn.GroupNorm(2, 4), "num_groups num_channels eps affine"),
    "embedding": (lambda: nn.Embedding(4, 2), "vocab_size embedding_size use_one_hot padding_idx"),
    "dropout": (lambda: nn.Dropout(0.8), "keep_prob"),
    "pad": (lambda: nn.Pad(((1, 0),)), "paddings mode"),
    "leaky_relu": (nn.LeakyReLU, "alpha"),
    "block": (lambda: nn.Conv2dBnAct(2, 2, 1), "has_bn has_act activation"),
}


def eager(program):
    program.modes = ("pynative",)
    return program


@eager
def probe_attributes():
    return {kind: [getattr(make(), name) for name in names.split()] for kind, (make, names) in LAYERS.items()}


def spread_of(tensor):
    """The sigma and the extreme, coarsely enough to be the same for any draw of so many values."""
    values = tensor.init_data().asnumpy()
    sigma, extreme = values.std(), np.abs(values).max() / max(values.std(), 1e-9)
    return int(np.log(sigma + 1e-9) * 4 + 100.37), "bounded" if extreme < 2 else "cut" if extreme < 2.5 else "normal"


def started(how):
    return spread_of(init.initializer(how, (200, 50, 3, 3), ms.float32))


@eager
def probe_random_initializers():
    makers = [
        init.Normal(0.5),
        init.Uniform(0.5),
        init.TruncatedNormal(0.02),
        init.TruncatedNormal(1.1),
        init.XavierUniform(2),
        init.HeNormal(),
    ]
    makers += [
        init.HeNormal(mode="fan_out", nonlinearity="relu"),
        init.HeUniform(2.0),
        init.HeUniform(0, "fan_in", "tanh"),
    ]
    return [started(how) for how in (*makers, "normal", "TruncatedNormal", "xavier_uniform", "he_normal", "HeUniform")]


@eager
def probe_xavier_normal():
    return started(init.XavierNormal(2))


@eager
def probe_truncated_normal_with_bounds():
    values = init.initializer(init.TruncatedNormal(0.5, 1.0, 0.5, 2.0), (300, 300)).init_data().asnumpy()
    return round(float(values.min()), 1), round(float(values.max()), 1)


@eager
def probe_layers_start():
    layers = nn.Dense(300, 400), nn.Conv2d(50, 200, 3), nn.Conv2dTranspose(50, 200, 3), nn.Conv1d(150, 200, 3)
    return [spread_of(layer.weight) for layer in layers], spread_of(nn.Embedding(300, 300).embedding_table)


class Ramp(init.Initializer):
    def _initialize(self, arr):
        fan_in, _ = init._calculate_fan_in_and_fan_out(arr.shape)
        init._assignment(arr, np.arange(arr.size).reshape(arr.shape) / fan_in)


@eager
def probe_fixed_initializers():
    array = np.ones(2, np.float32)
    init.Constant(3)(array)
    makers = init.Zero(), init.One(), init.Constant(2), init.Identity(), Ramp(), "ones", 1.5
    return array, [init.initializer(how, (2, 3)).init_data() for how in makers]


@eager
def probe_embedding_with_padding():
    return nn.Embedding(3, 2, embedding_table="ones", padding_idx=1).embedding_table


@eager
def probe_activations_by_name():
    names = "relu relu6 tanh sigmoid hsigmoid hswish gelu leakyrelu elu prelu softmax logsoftmax".split()
    return [type(nn.get_activation(name)).__name__ for name in names], nn.get_activation(None)


def dropped(layer):
    ones = ms.Tensor(np.ones((200, 200), np.float32))
    layer.set_train()
    seen = layer(ones).asnumpy(), ops.GradOperation()(layer)(ones).asnumpy()
    return [(np.unique(values.round(4)), round(float((values == 0).mean()), 1)) for values in seen]


class Dropping(nn.Cell):
    def __init__(self):
        super().__init__()
        self.dropout = ops.Dropout(0.8)

    def construct(self, x):
        return self.dropout(x)[0]


class DroppingByFunction(nn.Cell):
    def construct(self, x):
        return ops.dropout(x, 0.2)


def probe_dropout_by_share_kept():
    return dropped(nn.Dropout(0.8)), dropped(Dropping())


def probe_dropout_by_share_dropped():
    return dropped(nn.Dropout(p=0.2)), dropped(DroppingByFunction())


def probe_identity():
    return nn.Identity()(ms.Tensor([1.0, 2.0]))


def probe_settings_changed_too_late():
    """The op of a layer keeps the settings that it was made with."""
    conv, norm = nn.Conv2d(1, 1, 2, weight_init="ones"), nn.BatchNorm2d(1)
    conv.stride, norm.eps = (2, 2), 0.5
    return norm(conv(ms.Tensor(np.ones((1, 1, 2, 2), np.float32))))


@eager
def probe_waiting_for_ops():
    from mindspore.common.api import _pynative_executor

    doubled = ms.Tensor([1.0, 2.0], ms.float32) * 2
    return _pynative_executor.sync(), doubled


def probe_new_data_marked_as_a_slice():
    layer = nn.Dense(2, 2, has_bias=False)
    layer.weight.set_data(ops.eye(2, 2, ms.float32) * 3, slice_shape=True)
    return layer(ms.Tensor([[1.0, 2.0]], ms.float32))
