"""Unusual ways to give sens, weights and positions to a gradient call, and features that meet under one."""

import mindspore as ms
import numpy as np
from mindspore import Parameter, Tensor, nn, ops


def t(*values):
    return Tensor(np.array(values, np.float32))


class Listed(nn.Cell):
    def construct(self, x):
        return [x * 2, x * x]


class Paired(nn.Cell):
    def construct(self, x):
        return x * 2, x * x


class OfPair(nn.Cell):
    def __init__(self):
        super().__init__()
        self.w = Parameter(t(2, 3), name="w")

    def construct(self, pair):
        return pair[0] * self.w + pair[1]


def probe_tuple_sens_for_list():
    return ops.GradOperation(sens_param=True)(Listed())(t(1, 2), (t(1, 10), t(100, 1)))


def probe_vjp_of_list():
    return ms.vjp(Listed(), t(1, 2))[1](t(1, 10), t(100, 1))


def probe_vjp_of_list_with_aux():
    return ms.vjp(Listed(), t(1, 2), has_aux=True)[1](t(1, 10))


def probe_tuple_sens_by_keyword():
    return ops.GradOperation(sens_param=True)(Paired())(t(1, 2), sens=(t(1, 10), t(100, 1)))


def probe_ids_of_constant_and_weights():
    net = OfPair()
    return ms.grad(net, 0, net.trainable_params(), return_ids=True)((t(1, 2), t(3, 4)))


def weight(size, **options):
    return Parameter(Tensor(np.full(size, size + 1, np.float32)), name=f"w{size}", **options)


class Weights(nn.Cell):
    """Each weight has a size of its own, so a gradient shows whose it is."""

    def __init__(self, body):
        super().__init__()
        self.a, self.b, self.c, self.frozen = weight(1), weight(2), weight(3), weight(4, requires_grad=False)
        self.dense = nn.Dense(1, 2, weight_init="ones", bias_init="ones")
        self.body = body

    def construct(self, x):
        return self.body(self, x)


def without_weights(body):
    def probe():
        return ops.GradOperation(get_by_list=True)(Weights(body))(t(2).reshape((1, 1)))

    probe.modes = ("pynative",)
    return probe


@without_weights
def probe_implicit_in_a_chain(net, x):
    return ((x * net.c).sum() * net.a).sum() * net.b


@without_weights
def probe_implicit_in_a_tree(net, x):
    late, early = net.c.sum(), net.a.sum() * net.b.sum()
    return early * x * late


@without_weights
def probe_implicit_used_twice(net, x):
    return x * net.c.sum() * net.a.sum() * net.c.sum()


@without_weights
def probe_implicit_in_dense(net, x):
    return net.dense(x * net.c.sum()) * net.a


@without_weights
def probe_implicit_frozen(net, x):
    return x * net.frozen.sum() * net.a


@without_weights
def probe_implicit_unreached(net, x):
    net.c.sum()
    return x * net.b


@without_weights
def probe_implicit_stopped(net, x):
    return x * ops.stop_gradient(net.c).sum() * net.b


@without_weights
def probe_implicit_in_one_op(net, x):
    return (net.c * net.a).sum() * x


@without_weights
def probe_implicit_in_two_outputs(net, x):
    first = x * net.c
    return x * net.b, first


def twice(body):
    def probe():
        grad = ops.GradOperation()
        return grad(grad(body))(t(1, 2))

    probe.modes, probe.alone = ("pynative",), True  # 1.10.0 keeps a function's first graph.
    return probe


@twice
def probe_second_order_of_unused_item(x):
    x[-1]
    return x * x


@twice
def probe_second_order_of_computed_item(x):
    return (x * x)[0] * x


def probe_second_order_of_outer_item():
    def slope(y):
        def scaled(x):
            return x * x * y[0]

        return ops.GradOperation()(scaled)(t(3, 4))

    return ops.GradOperation()(slope)(t(1, 2))


probe_second_order_of_outer_item.modes = ("pynative",)


def probe_mish_where_tanh_is_least_exact():
    x = t(3.5, 4.5, 4.9)
    return (ops.Mish()(x) - x) * 10 + 1, (ops.GradOperation()(nn.Mish())(x) - 1) * 100 + 1


class ReturnsWeight(nn.Cell):
    def __init__(self):
        super().__init__()
        self.w = Parameter(t(2, 3), name="w")

    def construct(self, x):
        return x * 3, self.w

    def bprop(self, x, out, dout):
        return (dout[0] * 7 + dout[1],)


class UsesReturnedWeight(nn.Cell):
    def __init__(self):
        super().__init__()
        self.inner = ReturnsWeight()

    def construct(self, x):
        a, b = self.inner(x)
        return a + b * 2


def probe_bprop_cell_returns_weight():
    net = UsesReturnedWeight()
    return ops.GradOperation(get_all=True, get_by_list=True)(net, ms.ParameterTuple(net.trainable_params()))(t(1, 2))


probe_bprop_cell_returns_weight.modes = ("pynative",)


class Stopping(nn.Cell):
    def __init__(self, inner=None, returns_weight=False):
        super().__init__()
        self.w, self.inner, self.returns_weight = Parameter(t(2, 3), name="w"), inner, returns_weight

    def construct(self, x):
        if self.returns_weight:
            return ops.stop_gradient(x) * x, self.w
        h = ops.stop_gradient(x * self.w) * x
        return (h, h) if self.inner is None else self.inner(h)


def watch(cell, first, second):
    return None


def stops_around_hook(inner):
    inner.register_backward_hook(watch)
    return ops.GradOperation()(Stopping(inner))(t(1, 2))


def probe_stops_in_graphs_that_load_weights():
    return stops_around_hook(Stopping())


def probe_stops_in_a_graph_that_only_returns_its_weight():
    return stops_around_hook(Stopping(returns_weight=True))


probe_stops_in_graphs_that_load_weights.modes = probe_stops_in_a_graph_that_only_returns_its_weight.modes = ("graph",)


def second_order_of_function(gradient, *, saves_output=False):
    class Square(ms._Function):
        @staticmethod
        def forward(ctx, x):
            output = x * x
            ctx.save_for_backward(output if saves_output else x)
            return output

        @staticmethod
        def backward(ctx, grad):
            return gradient(grad, *ctx.saved_tensors)

    def cube(x):
        return Square.apply(x) * x

    grad = ops.GradOperation()
    return grad(grad(cube))(t(1, 2))


def probe_second_order_of_function():
    return second_order_of_function(lambda grad, x: grad * x * 5)


def probe_second_order_of_function_with_a_view():
    return second_order_of_function(lambda grad, x: (grad * x).reshape(x.shape) * 5)


def probe_second_order_of_function_that_saves_its_output():
    return second_order_of_function(lambda grad, output: grad * output, saves_output=True)


probe_second_order_of_function.modes = probe_second_order_of_function_with_a_view.modes = ("pynative",)
probe_second_order_of_function_that_saves_its_output.modes = ("pynative",)


class WithInternalWeight(nn.Cell):
    def __init__(self):
        super().__init__()
        self.w = weight(5)
        self.internal_params = [self.w]

    def construct(self, x):
        return x * self.w.sum()

    def bprop(self, x, out, dout):
        return (dout * 7,), {self.w: self.w * dout.sum()}


@without_weights
def probe_implicit_in_bprop_cell(net, x):
    return WithInternalWeight()(x) * net.b
