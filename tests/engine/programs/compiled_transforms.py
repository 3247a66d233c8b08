"""Gradient transforms and custom functions, beyond what the suite has rules for."""

import mindspore as ms
import numpy as np
from mindspore import Tensor, nn, ops


def t(*values):
    return Tensor(np.array(values, np.float32))


def eager(probe):
    probe.modes = ("pynative",)
    return probe


@eager
def probe_second_order_through_a_function():
    class Cube(ms._Function):
        @staticmethod
        def forward(ctx, x):
            ctx.save_for_backward(x)
            return x * x * x

        @staticmethod
        def backward(ctx, gradient):
            (x,) = ctx.saved_tensors
            return gradient * x * x * 10

    def f(x):
        y = Cube.apply(x)
        return y * y

    return ops.GradOperation()(ops.GradOperation()(f))(t(1, 2))


class Product(nn.Cell):
    def construct(self, x):
        return x * x.prod()


def probe_jvp_of_a_product():
    return ms.jvp(Product(), t(1, 2), t(1, 10))


def curve(x):
    return x * x * x


def mixed(x, y):
    return x * x * y, x + y * 3


def with_label(x):
    return x * x, x + 1


def waves(x):
    return ops.sin(x) * ops.exp(x)


def rows():
    return Tensor(np.arange(6, dtype=np.float32).reshape(2, 3))


def probe_vmap():
    return ops.vmap(curve)(rows()), ops.vmap(mixed, (1, None), (0, 1))(rows(), t(1, 2))


def probe_vmap_of_a_cell():
    return ops.vmap(Product(), 1, 0)(rows() + 1)


def probe_gradient_of_vmap():
    return ops.GradOperation()(ops.vmap(curve, 1, 1))(rows())


def probe_jacrev():
    return ops.jacrev(mixed, (0, 1))(t(1, 2), t(3, 5)), ops.jacrev(with_label, has_aux=True)(t(1, 2))


def probe_jacfwd():
    return ops.jacfwd(mixed, (0, 1))(t(1, 2), t(3, 5)), ops.jacfwd(with_label, has_aux=True)(t(1, 2))


def probe_jet():
    return ops.jet(waves, t(1, 2), Tensor([[1.0, 1.0], [0.5, 0.0]], ms.float32))


def probe_derivative():
    return ops.derivative(waves, t(1, 2), 3)


def probe_linearize():
    value, linear = ops.linearize(curve, t(1, 2))
    return value, linear(t(1, 10))


class Curve(nn.Cell):
    def construct(self, x):
        return x * x * x


def probe_cell_for_jvp():
    return nn.Jvp(Curve())(t(1, 2), t(1, 10))


def probe_cell_for_vjp():
    return nn.Vjp(Curve())(t(1, 2), t(1, 10))


def scaled_back(x, output, gradient):
    return (gradient * output * 10,)


def probe_custom_vjp():
    from mindspore.ops.function.grad.grad_func import custom_vjp

    function = custom_vjp(curve)
    function.defbwd(scaled_back)
    return function(t(1, 2)), ops.GradOperation()(function)(t(1, 2))


class GivesBack(nn.Cell):
    def construct(self, x, number):
        return x * number, number


def probe_mutable_number_returned():
    return GivesBack()(t(1, 2), ms.mutable(3))


@eager
def probe_mutable_bool_as_text():
    return repr(ms.mutable(True))


def keep_gradients(cell, first, second):
    return None


class Hooked(nn.Cell):
    def __init__(self):
        super().__init__()
        self.inner = GivesBack()
        self.inner.register_backward_hook(keep_gradients)

    def construct(self, x):
        return self.inner(x, 3)[0]


def probe_backward_hook_beside_a_number():
    return ops.GradOperation()(Hooked())(t(1, 2))


probe_backward_hook_beside_a_number.modes = ("graph",)


class Ordering(nn.Cell):
    def construct(self, x):
        return x * sorted([1, 3, 2], key=lambda number: -number)[0]


def probe_sorting_by_an_inner_function():
    return Ordering()(t(1, 2))
