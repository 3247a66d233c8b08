"""Python's built-in functions in compiled code."""

import functools

import mindspore as ms
import numpy as np
from mindspore import Parameter, Tensor, nn, ops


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
        self.n, self.rate, self.text, self.flag, self.nothing = 3, 0.1, "mean", True, None
        self.sizes, self.items, self.table = (2, 3, 4), [1, 2, 3], {"a": 1, "b": 2}
        self.constant, self.array = t(3, 4), np.array([5, 6], np.float32)
        self.w = Parameter(t(2, 3), name="w")
        self.layer = Scale(2)
        self.layers = nn.CellList([Scale(2), Scale(3), Scale(5)])
        self.chain = nn.SequentialCell([Scale(2), Scale(3)])

    def helper(self, x, factor=2):
        return x * factor


def construct(function):
    """Run the function as the construct of a Net. One whose name ends in `_gradient` is differentiated."""

    def probe():
        net = type("Net", (Net,), {"construct": function})()
        return (ops.GradOperation()(net) if function.__name__.endswith("_gradient") else net)(t(1, 2))

    probe.modes = ("graph",)
    return probe


@construct
def probe_numbers(self, x):
    return (
        abs(-self.n),
        abs(-self.rate),
        float(self.n),
        float(self.flag),
        round(2.5),
        round(3.5),
        round(-1.2),
        round(self.n),
        pow(self.n, 2),
        divmod(7, self.n),
    )


@construct
def probe_int_of_numbers(self, x):
    return int(2.7), int(-2.7), int(self.flag), int(self.n), int(self.rate * 70), float(self.rate)


@construct
def probe_abs_of_tensor(self, x):
    return abs(-x)


@construct
def probe_abs_gradient(self, x):
    return abs(-x * 3)


@construct
def probe_truth(self, x):
    return (
        all([True, self.flag]),
        any((False, self.n > 5)),
        all(self.sizes),
        any([0, 0]),
        all(()),
        any([]),
        all((i > 1 for i in self.sizes)),
        bool(self.n),
        bool(0.0),
        bool(self.sizes),
        bool([]),
        bool(self.nothing),
        bool(self.text),
    )


@construct
def probe_from_text(self, x):
    return int("12"), x * float("-inf"), float("1.5")


@construct
def probe_round_to_digits(self, x):
    return round(1.256, 2), round(125, -1)


@construct
def probe_bool_of_tensor(self, x):
    return bool(x[0])


@construct
def probe_int_of_tensor(self, x):
    return int(x[1])


@construct
def probe_float_of_tensor(self, x):
    return float(x[1])


@construct
def probe_float_of_tensor_gradient(self, x):
    return x * float(x[1])


@construct
def probe_int_of_tensor_in_condition(self, x):
    return x if int(x[1]) > 1 else (x, x)


@construct
def probe_str_of_integer(self, x):
    return str(self.n), str(self.text)


@construct
def probe_str_of_float(self, x):
    return str(self.rate)


@construct
def probe_lengths(self, x):
    return (
        len(self.sizes),
        len(self.items),
        len(self.table),
        len(x),
        len(x.shape),
        len(self.text),
        len(self.layers),
        len(self.chain),
        len(range(self.n)),
    )


@construct
def probe_len_of_scalar_tensor(self, x):
    return len(x[0])


@construct
def probe_len_of_number(self, x):
    return len(self.n)


@construct
def probe_conversions(self, x):
    return (
        list(self.sizes),
        list(self.items),
        list(range(2)),
        list(x.shape),
        tuple(self.items),
        tuple(self.sizes),
        tuple(range(2)),
        tuple() + (1,),
        list(self.layers)[1](x),
        range(5)[2],
        range(1, 5)[-1],
    )


@construct
def probe_list_of_nothing(self, x):
    y = list()
    y.append(x)
    return y


@construct
def probe_list_of_tensor(self, x):
    return list(x)


@construct
def probe_list_of_dict(self, x):
    return list(self.table)


@construct
def probe_list_of_sequential(self, x):
    return list(self.chain)[1](x)


@construct
def probe_dict_of_nothing(self, x):
    y = dict()
    y["a"] = x
    return y["a"]


@construct
def probe_dict_by_keywords(self, x):
    return dict(a=x, b=2)["a"]


@construct
def probe_dict_by_keywords_gradient(self, x):
    return dict(a=x * 3)["a"] * x


@construct
def probe_dict_of_pairs(self, x):
    return dict(zip(("a", "b"), (x, 2)))["a"]


@construct
def probe_range_of_float(self, x):
    return tuple(range(self.n / 1))


@construct
def probe_extremes(self, x):
    return (
        max(self.n, 5),
        min(self.n, 5, 1),
        max(self.sizes),
        min(self.items),
        max((i * 2 for i in self.sizes)),
        max(x.shape),
        min(x.shape[0], 5),
    )


@construct
def probe_extremes_of_floats(self, x):
    return max(self.n, 0.5), min(self.n, 0.5), max(self.rate, 0.5), min(self.rate, 0.5), max(3, 2.0)


@construct
def probe_max_with_key(self, x):
    return max(self.sizes, key=lambda i: -i)


@construct
def probe_max_of_tensors(self, x):
    return max(x[0], x[1])


@construct
def probe_sums(self, x):
    return (
        sum(self.sizes),
        sum(self.items, 10),
        sum([0.5, 1]),
        sum([x, x * 2]),
        sum((x, x), x),
        sum((layer(x) for layer in self.layers)),
        sum(range(4)),
    )


@construct
def probe_sum_gradient(self, x):
    return sum([x * x, x * 2])


@construct
def probe_sum_of_tensor(self, x):
    return sum(x)


@construct
def probe_sorted_numbers(self, x):
    return sorted((3, 1, 2))


@construct
def probe_reversed_in_loop(self, x):
    for i in reversed(self.sizes):
        x = x * 2 + i
    return x


@construct
def probe_reversed_listed(self, x):
    return list(reversed(self.items))


@construct
def probe_reversed_cells(self, x):
    for layer in reversed(self.layers):
        x = layer(x) + 1
    return x


@construct
def probe_reversed_of_tensors(self, x):
    for item in reversed([x, x * 2]):
        x = x * 2 + item
    return x


@construct
def probe_reversed_of_tensors_listed_gradient(self, x):
    return list(reversed([x * 3, x * 2]))[0] * x


@construct
def probe_reversed_used_twice(self, x):
    y = reversed(self.sizes)
    return tuple(y), tuple(y)


@construct
def probe_enumerations(self, x):
    return enumerate(self.sizes), [i * n for i, n in enumerate(self.sizes, 1)], tuple(enumerate(range(2, 4)))


@construct
def probe_enumerate_list(self, x):
    return [i * item for i, item in enumerate([x, x * 2])]


@construct
def probe_enumerate_from_keyword(self, x):
    out = ()
    for i, n in enumerate(self.sizes, start=1):
        out += (i * n,)
    return out


@construct
def probe_enumerate_tensor(self, x):
    out = ()
    for i, item in enumerate(x):
        out += (i * item,)
    return out


@construct
def probe_enumerate_sequential(self, x):
    for i, layer in enumerate(self.chain):
        x = layer(x) + i
    return x


@construct
def probe_zips(self, x):
    return (
        zip(self.sizes, self.items),
        tuple(zip(self.sizes, (1, 2))),
        tuple(zip(self.table.keys(), self.table.values())),
        list(zip(self.sizes, self.items)),
    )


@construct
def probe_zip_starred(self, x):
    a, b = zip(*((1, 2), (3, 4)))
    return a, b


@construct
def probe_zip_tensor(self, x):
    out = ()
    for a, b in zip(x, (2, 3)):
        out += (a * b,)
    return out


@construct
def probe_zip_gradient(self, x):
    for a, b in zip((x, x * 2), [x, x * 3]):
        x = x + a * b
    return x


@construct
def probe_zip_of_two_cell_lists(self, x):
    for a, b in zip(self.layers, self.chain):
        x = a(b(x))
    return x


@construct
def probe_zip_of_two_equal_cell_lists(self, x):
    for a, b in zip(self.layers, self.layers):
        x = a(b(x))
    return x


@construct
def probe_zip_of_sequential(self, x):
    for a, n in zip(self.chain, (1, 2)):
        x = a(x) + n
    return x


@construct
def probe_maps(self, x):
    return (
        map(self.helper, (x, x * 2)),
        map(self.helper, [x, x * 2]),
        tuple(map(lambda a, b: a * b, self.sizes, self.sizes)),
        tuple(map(lambda a: a * 2, ((1,), (2,)))),
        tuple(map(self.layer, (x, x))),
    )


@construct
def probe_map_gradient(self, x):
    return tuple(map(self.helper, (x, x * 2)))[1]


@construct
def probe_map_uneven(self, x):
    return tuple(map(lambda a, b: a * b, self.sizes, (1, 2)))


@construct
def probe_map_over_tensor(self, x):
    return tuple(map(lambda a: a * 2, x))


@construct
def probe_instances(self, x):
    return (
        isinstance(self.n, int),
        isinstance(self.rate, float),
        isinstance(self.text, str),
        isinstance(self.n, float),
        isinstance(self.flag, bool),
        isinstance(self.flag, int),
        isinstance(self.sizes, tuple),
        isinstance(self.items, (tuple, list)),
        isinstance(x, (tuple, list)),
        isinstance(self.items, tuple),
        isinstance(self.table, dict),
        isinstance(x, dict),
        isinstance(x, Tensor),
        isinstance(self.n, Tensor),
        isinstance(self.w, Tensor),
        isinstance(self.nothing, ms.Tensor),
        isinstance(self.w, Parameter),
        isinstance(x, Parameter),
        isinstance(self.w * 1, Parameter),
        isinstance(self.layer, nn.Cell),
        isinstance(self.layer, Scale),
        isinstance(self.layer, nn.ReLU),
        isinstance(range(2), tuple),
    )


@construct
def probe_isinstance_of_container(self, x):
    return isinstance(self.layers, nn.CellList), isinstance(self.chain, nn.SequentialCell)


@construct
def probe_isinstance_of_array(self, x):
    return isinstance(self.array, Tensor)


@construct
def probe_type_of_tensor(self, x):
    return type(x) == Tensor


@construct
def probe_attributes(self, x):
    return (
        hasattr(self, "n"),
        hasattr(self, "missing"),
        hasattr(self.layer, "factor"),
        hasattr(x, "shape"),
        hasattr(x, "missing"),
        getattr(self, "n"),
        getattr(self, "layer")(x),
        getattr(x, "shape"),
        getattr(self, "missing", 5),
        getattr(self, "n", 5),
    )


@construct
def probe_hasattr_of_values(self, x):
    return hasattr(self.sizes, "shape"), hasattr(self.nothing, "shape")


@construct
def probe_getattr_missing(self, x):
    return getattr(self, "missing")


@construct
def probe_callable_of_values(self, x):
    return callable(self.layer), callable(self.n)


@construct
def probe_slice_object(self, x):
    return self.sizes[slice(1, None)], x[slice(0, 1)]


@construct
def probe_partial_made_inside(self, x):
    return functools.partial(self.helper, factor=3)(x)


@construct
def probe_partial_made_inside_gradient(self, x):
    return functools.partial(self.helper, factor=3)(x)


@construct
def probe_dict_get_gradient(self, x):
    return {"a": x * 3}.get("a") * x


@construct
def probe_reduce_numbers(self, x):
    return functools.reduce(lambda a, b: a * b, self.sizes)


@construct
def probe_print_values(self, x):
    print("x", x, self.n)
    return x


@construct
def probe_print_text(self, x):
    print("text")
    return x


@construct
def probe_numpy_constant_gradient(self, x):
    return x * x * Tensor(np.ones(2) * 3, ms.float32)


@construct
def probe_map_of_closure_over_tensor(self, x):
    return tuple(map(lambda a: a * x, (x, x)))


@construct
def probe_map_of_closure_over_weight(self, x):
    return tuple(map(lambda a: a * self.w, (x, x)))


@construct
def probe_map_of_closure_over_number(self, x):
    factor = 2
    return tuple(map(lambda a: a * factor, (x, x)))


@construct
def probe_map_of_closure_over_closure(self, x):
    def scaled(a):
        return a * x

    return tuple(map(lambda a: scaled(a), (x, x)))


class Mapping(nn.Cell):
    def __init__(self):
        super().__init__()
        self.layer = nn.Dense(2, 1, weight_init=Tensor([[2.0, 3.0]], ms.float32), has_bias=False)

    def construct(self, x):
        return tuple(map(lambda row: self.layer(row), (x, x * 2)))


def probe_map_of_a_layer_with_weights():
    return Mapping()(t(1, 2).reshape((1, 2)))


probe_map_of_a_layer_with_weights.modes = ("graph",)


OFFSET = t(5, 7)


def doubled(a):
    return a * 2


@construct
def probe_map_of_lambda_with_module(self, x):
    return tuple(map(lambda a: ops.ReLU()(a), (x, x * 2)))[1]


@construct
def probe_map_of_lambda_with_module_gradient(self, x):
    return tuple(map(lambda a: ops.stop_gradient(a) * a, (x, x * 2)))[1]


@construct
def probe_map_of_lambda_with_function(self, x):
    return tuple(map(lambda a: doubled(a), (x, x * 2)))[1]


@construct
def probe_map_of_lambda_with_global_tensor_gradient(self, x):
    return tuple(map(lambda a: doubled(a) * OFFSET, (x, x * 2)))[1]


@construct
def probe_map_of_lambda_with_builtin(self, x):
    return tuple(map(lambda a: a * len(a.shape), (x, x * 2)))[1]


@construct
def probe_map_of_inner_function_with_module(self, x):
    def inner(a):
        return ops.tanh(a)

    return tuple(map(inner, (x, x * 2)))[1]


@construct
def probe_map_of_lambda_with_module_and_tensor(self, x):
    return tuple(map(lambda a: ops.stop_gradient(a) * x, (x, x * 2)))[1]


@construct
def probe_hyper_map_of_lambda_with_function(self, x):
    return ops.HyperMap()(lambda a: doubled(a), (x, x * 2))


@construct
def probe_ops_map_of_lambda_with_function(self, x):
    return ops.Map()(lambda a: doubled(a), (x, x * 2))
