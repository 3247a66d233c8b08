"""HyperMap, Map, MultitypeFuncGraph, partial and constexpr, in both modes."""

import contextlib
import io

import mindspore as ms
import numpy as np
from mindspore import Parameter, Tensor, nn, ops
from mindspore.ops import composite as C  # noqa: N812
from mindspore.ops import functional as F  # noqa: N812
from mindspore.ops.primitive import constexpr

hyper_map, plain_map = ops.HyperMap(), ops.Map()
scale = ops.MultitypeFuncGraph("scale")
describe = C.MultitypeFuncGraph("describe")
only_tensors = ops.MultitypeFuncGraph("only_tensors")
accumulate = ops.MultitypeFuncGraph("accumulate")
exact = ops.MultitypeFuncGraph("exact")
general = ops.MultitypeFuncGraph("general", True)


@scale.register("Number", "Tensor")
def _scale_by_number(factor, x):
    return x * factor


@scale.register("Tensor", "Tensor")
def _scale_by_tensor(factor, x):
    return x * factor + 100


@describe.register("Tensor")
def _tensor(value):
    return 1


@describe.register("Number")
def _number(value):
    return 2


@describe.register("Tuple")
def _tuple(value):
    return 3


@describe.register("List")
def _list(value):
    return 4


@describe.register("String")
def _string(value):
    return 5


@describe.register("None")
def _none(value):
    return 6


@describe.register("Function")
def _function(value):
    return 7


@describe.register("RowTensor")
def _rows(value):
    return 8


@exact.register("Number")
def _any_number(value):
    return 1


@exact.register("Bool")
def _bool(value):
    return 2


@general.register("Function", "Bool", "Number", "Tensor")
@general.register("Function", "Bool", "Tensor", "Tensor")
def _apply(function, flag, factor, x):
    return function(x, factor) if flag else x


@only_tensors.register("Tensor")
def _double(x):
    return x * 2


@accumulate.register("Tensor", "Tensor")
def _accumulate(total, x):
    return ops.assign(total, total * 2 + x)


doubling, doubling_map, backwards = ops.HyperMap(only_tensors), ops.Map(only_tensors), ops.HyperMap(reverse=True)
multiply, make_partial = ops.Mul(), ops.Partial()


def t(*values):
    return Tensor(np.array(values, np.float32))


class Scale(nn.Cell):
    def __init__(self, factor):
        super().__init__()
        self.factor = factor

    def construct(self, x):
        return x * self.factor


class Net(nn.Cell):
    def __init__(self):
        super().__init__()
        self.rate, self.flag, self.table, self.constant = 0.1, True, {"a": 1, "b": 2}, t(3, 4)
        self.w, self.layer = Parameter(t(2, 3), name="w"), Scale(2)


def construct(function):
    """Run the function as the construct of a Net. One whose name ends in `_gradient` is differentiated."""

    def probe():
        net = type("Net", (Net,), {"construct": function})()
        return (ops.GradOperation()(net) if function.__name__.endswith("_gradient") else net)(t(1, 2))

    return probe


def product(a, b=2):
    return a * b


@constexpr
def steps(count):
    try:
        return Tensor(np.arange(count), ms.float32)
    except ValueError:
        return None


@ops.constexpr(reuse_result=False)
def kinds(*values):
    return " ".join(type(value).__name__ for value in values)


@constexpr(check=False)
def is_unknown(value):
    return value is None


@constexpr
def same(value=4):
    return value


@constexpr
def is_precise(value):
    return value == 0.1, 1 + value * 1e-8 > 1


@constexpr
def check_rank(rank):
    if rank != 1:
        raise ValueError("The rank must be 1.")


@constexpr
def listed(count):
    return list(range(count))


@constexpr(get_instance=False, name="Halved")
def halved(count):
    return count // 2


def probe_register_unknown_type():
    return ops.MultitypeFuncGraph("f").register("Nonsense")(product) is product


def probe_outside_a_cell():
    x = t(1, 2)
    return hyper_map(ops.partial(scale, 2), [x, (x, x)]), steps(2), describe(x)


def probe_primexpr():
    from mindspore.ops.primitive import _primexpr

    @_primexpr
    def count(shape):
        return int(np.prod(shape))

    @_primexpr
    def doubled(x):
        return x * 2

    class Counting(nn.Cell):
        def construct(self, x):
            return doubled(x) * count(x.shape)

    return Counting()(t(1, 2)), ops.GradOperation()(Counting())(t(1, 2))


def probe_lazy_inline():
    class Block(nn.Cell):
        @ms.lazy_inline
        def __init__(self, factor):
            super().__init__()
            self.factor = factor
            self.w = Parameter(t(2, 3), name="w")

        def construct(self, x):
            return x * self.w * self.factor

    net = nn.SequentialCell(Block(2), Block(2), Block(3))
    net[1].factor = 5
    return net(t(1, 2))


@construct
def probe_hyper_maps(self, x):
    return (
        hyper_map(only_tensors, (x, x * 2)),
        hyper_map(only_tensors, [x, x * 2]),
        hyper_map(only_tensors, (x, (x * 2, [x]))),
        hyper_map(only_tensors, x),
        len(hyper_map(only_tensors, ())),
        hyper_map(scale, (2, x), (x, x)),
        doubling((x, x * 2)),
        hyper_map(product, (x, x * 2)),
        hyper_map(multiply, (x, x), (x, x * 2)),
        hyper_map(self.layer, (x, x * 2)),
        hyper_map(F.partial(scale, 3), (x, x * 2)),
        hyper_map(ops.partial(scale, x), (x,)),
        backwards(only_tensors, (x, x * 10)),
    )


@construct
def probe_hyper_map_dict(self, x):
    return hyper_map(only_tensors, {"a": x})["a"]


@construct
def probe_hyper_map_uneven(self, x):
    return hyper_map(scale, (2, 3, 4), (x, x))


@construct
def probe_hyper_map_tuple_and_list(self, x):
    return hyper_map(scale, (2, 3), [x, x])


@construct
def probe_hyper_map_made_inside(self, x):
    return C.HyperMap()(only_tensors, (x, x))


@construct
def probe_hyper_map_gradient(self, x):
    a, b = hyper_map(ops.partial(scale, x), (x, x * 2))
    return a + b


@construct
def probe_hyper_map_in_order(self, x):
    hyper_map(ops.partial(accumulate, self.w), (x, x * 10))
    return self.w * 1


@construct
def probe_hyper_map_in_reverse(self, x):
    backwards(ops.partial(accumulate, self.w), (x, x * 10))
    return self.w * 1


@construct
def probe_maps(self, x):
    return (
        plain_map(scale, (2, x), (x, x)),
        plain_map(only_tensors, [x, x * 2]),
        plain_map(describe, (x, (x, x))),
        doubling_map((x, x * 2)),
    )


@construct
def probe_dispatch(self, x):
    return (
        describe(x),
        describe(self.w),
        describe(2),
        describe(0.5),
        describe((x,)),
        describe([x]),
        describe(True),
        describe("a"),
        describe(None),
        describe(product),
        describe(multiply),
        describe(self.layer),
        exact(True),
        exact(1),
        general(multiply, True, 3, x),
        general(multiply, False, x, x),
    )


@construct
def probe_dispatch_without_match(self, x):
    return scale(x, 2)


@construct
def probe_partials(self, x):
    return (
        ops.partial(product, x)(3),
        ops.partial(product, x, 4)(),
        ops.partial(product)(x),
    )


@construct
def probe_partial_of_an_op(self, x):
    return make_partial(multiply, x)(x)


@construct
def probe_partial_of_a_cell(self, x):
    return ops.partial(self.layer, x)()


@construct
def probe_partial_of_a_partial(self, x):
    return ops.partial(ops.partial(product, x), 3)()


@construct
def probe_partial_called_with_a_keyword(self, x):
    return ops.partial(product, x)(b=3)


@construct
def probe_partials_with_and_without_a_keyword(self, x):
    return ops.partial(product, x)(3), ops.partial(product, x)(b=3)


@construct
def probe_partials_of_an_op_a_cell_and_a_partial(self, x):
    of_partial = ops.partial(ops.partial(product, x), 3)
    return ops.partial(product, x)(3), make_partial(multiply, x)(x), ops.partial(self.layer, x)(), of_partial()


@construct
def probe_partials_of_all_kinds(self, x):
    return (
        ops.partial(product, x)(3),
        ops.partial(product, x, 4)(),
        ops.partial(product)(x),
        make_partial(multiply, x)(x),
        ops.partial(self.layer, x)(),
        ops.partial(ops.partial(product, x), 3)(),
        ops.partial(product, x)(b=3),
    )


@construct
def probe_partial_with_keyword(self, x):
    return ops.partial(product, b=3)(x)


@construct
def probe_constexprs(self, x):
    return (
        x + steps(x.shape[0]),
        kinds(self.table),
        same(x.dtype) == ms.float32,
        is_unknown(self.constant),
        same(self.constant),
        same(),
        x if same(self.flag) else -x,
        halved()(5),
        listed(2),
    )


@construct
def probe_constexpr_gradient(self, x):
    return x * steps(2)


@construct
def probe_constexpr_of_variable(self, x):
    return is_unknown(x)


@construct
def probe_constexpr_keyword(self, x):
    return same(value=2)


@construct
def probe_constexpr_precision(self, x):
    return is_precise(self.rate)


@construct
def probe_constexpr_passes_check(self, x):
    check_rank(x.ndim)
    return x


@construct
def probe_constexpr_fails_check(self, x):
    check_rank(x.ndim + 1)
    return x


@construct
def probe_small_ops(self, x):
    return (
        F.make_range(3),
        ops.make_range(1, 3),
        F.tuple_len(x.shape),
        ops.tuple_len((1, 2)),
        F.identity(x),
        ops.identity(self.w),
    )


@construct
def probe_identity_gradient(self, x):
    return ops.identity(x) * x


@construct
def probe_print(self, x):
    ops.Print()("text")
    return x


def probe_print_outside_a_cell():
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        ops.Print()("text", 2, t(1, 2))
    return printed.getvalue()


def probe_marking_a_cell():
    return ms.jit_class(Scale) if hasattr(ms, "jit_class") else ms.ms_class(Scale)
