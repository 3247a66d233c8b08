"""Expressions in compiled code."""

import math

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
    kind = 7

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

    @staticmethod
    def static(x):
        return x * 3

    @classmethod
    def of_class(cls, x):
        return x * cls.kind

    @property
    def twice_n(self):
        return self.n * 2


def construct(function):
    """Run the function as the construct of a Net. One whose name ends in `_gradient` is differentiated."""

    def probe():
        net = type("Net", (Net,), {"construct": function})()
        return (ops.GradOperation()(net) if function.__name__.endswith("_gradient") else net)(t(1, 2))

    probe.modes = ("graph",)
    return probe


@construct
def probe_integer_arithmetic(self, x):
    n = self.n
    return n + 2, n - 5, n * 2, n**2, -n, +n, 7 // n, 7 % n


@construct
def probe_mixed_arithmetic(self, x):
    n, r = self.n, self.rate
    return n + r, r + n, n - r, r - n, n * r, r * n, n / r, r / n, r / r, -r, +r


@construct
def probe_mixed_comparisons(self, x):
    n, r = self.n, self.rate
    return r < n, r <= r, r >= n, r != n, n == r, r == r, r > r


@construct
def probe_compare_numbers(self, x):
    n = self.n
    return n == 3, n != 3, n < 3.5, n <= 2, n > self.rate, n >= 3, n == 3.0


@construct
def probe_float_arithmetic(self, x):
    r = self.rate
    return r + r, r - 0.5, r * r, r**2, r**0.5, 7.5 // 2, 7.5 % 2, 7.5 // 2.0, 7.5 % 2.0, r != r, 2.0**self.n


@construct
def probe_single_precision(self, x):
    return (
        self.rate + 0.2 == 0.3,
        self.rate * 3 == 0.3,
        1.0 + self.rate * 1e-08 == 1.0,
        0.1 + 0.2 == 0.3,
        1.0 + 1e-09 == 1.0,
        self.rate == 0.1,
        self.rate < 0.1000000001,
        self.rate > 0.1,
    )


@construct
def probe_integer_division(self, x):
    return self.n / 2, 6 / self.n, 1 / self.n


@construct
def probe_negative_floor_division(self, x):
    return -7 // self.n, 7 // -self.n


@construct
def probe_negative_remainder(self, x):
    return -7 % self.n, 7 % -self.n


@construct
def probe_negative_float_power(self, x):
    return self.n**-0.5, 2.0**-1


@construct
def probe_float_floor_division_near_whole(self, x):
    return 1 // self.rate, 1 % self.rate, 0.3 // self.rate


@construct
def probe_negative_quotient(self, x):
    return -self.n / 2.0, (-2.0) ** 2


@construct
def probe_large(self, x):
    return (
        self.n * 2**40,
        2**31 + self.n,
        2**40 + self.n == 2**40,
        2**40 + self.n > 2**40,
        16777215 // self.n,
        16777215 % self.n,
        16777214 // 16777215,
        12582911 // 4194304,
    )


@construct
def probe_medium_integer_division(self, x):
    return (2**24 + self.n) // 1, (2**24 + self.n) % 2, 100000007 // self.n, 100000007 % self.n


@construct
def probe_negative_integer_power(self, x):
    return self.n**-1


@construct
def probe_division_by_zero(self, x):
    return 1 / (self.n - 3)


@construct
def probe_float_returned(self, x):
    return self.rate, 1e-50, 1e50


@construct
def probe_bits(self, x):
    return self.n & 1, self.n | 4, self.n ^ 1, self.n << 2, self.n >> 1


@construct
def probe_bit_operators_on_bools(self, x):
    return self.flag & False, self.flag | False


@construct
def probe_inverted_integer(self, x):
    return ~self.n


@construct
def probe_negated_bool(self, x):
    return -self.flag


@construct
def probe_bool_arithmetic(self, x):
    return self.flag + 1, self.flag * 2.5, 1 - self.flag


@construct
def probe_bool_equals_bool(self, x):
    return self.flag == True, self.flag == (self.n > 5)


@construct
def probe_bool_differs_from_bool(self, x):
    return self.flag != False


@construct
def probe_bool_equals_number(self, x):
    return self.flag == 1, self.flag != 0


@construct
def probe_tensor_operators(self, x):
    return 1 - x, 2 / x, x**2, 2**x, -x, x * self.rate, x * self.flag, x == 1, x != 1, 1 < x, x <= x, 1.5 >= x


@construct
def probe_tensor_equals_none(self, x):
    return x == None, x != None


@construct
def probe_tensor_plus_none(self, x):
    return x + self.nothing


@construct
def probe_sequence_operators(self, x):
    return self.sizes + (5,), (1,) * 2, 2 * (x,), self.items + [5], [1] * 2, 2 * [x], self.text + "s"


@construct
def probe_sequence_operators_gradient(self, x):
    return ((x * 2,) + (x,) * 2)[0] * ([x] + [x * 3] * 2)[2]


@construct
def probe_list_plus_tuple(self, x):
    return self.items + self.sizes


@construct
def probe_text_times(self, x):
    return self.text * 2


@construct
def probe_text_percent(self, x):
    return "%s %d" % (self.text, self.n)


@construct
def probe_percent_of_one(self, x):
    return "k%d" % self.n, "%s" % self.text


@construct
def probe_compare_text_and_none(self, x):
    return (
        self.text == "mean",
        self.text != "sum",
        self.text == None,
        self.text != None,
        self.nothing == None,
        self.nothing != None,
        self.n == None,
        self.n != None,
    )


@construct
def probe_compare_sequences(self, x):
    return (
        x.shape == (2,),
        self.sizes != (2, 3),
        self.sizes == (2, 3, 5),
        x.shape[1:] == (),
        self.items == [1, 2, 3],
        self.items != [1],
        x.shape == self.w.shape,
    )


@construct
def probe_compare_tuples_with_floats(self, x):
    return (1, 2) == (1.0, 2.0), (1, True) == (1, 1)


@construct
def probe_compare_tuples_of_tensors(self, x):
    return (x, 1) == (x, 1)


@construct
def probe_compare_list_with_tuple(self, x):
    return self.items == (1, 2, 3)


@construct
def probe_compare_tuple_with_number(self, x):
    return self.sizes == 1, self.sizes != 1


@construct
def probe_compare_text_with_number(self, x):
    return self.text == 1, self.n != "a"


@construct
def probe_compare_dtypes(self, x):
    return x.dtype == ms.float32, x.dtype != ms.float16, x.dtype in (ms.float16, ms.float32)


@construct
def probe_compare_chained(self, x):
    return 1 < self.n < 5, 1 < self.n < 2


@construct
def probe_is_none(self, x):
    return (
        self.nothing is None,
        x is None,
        self.layer is not None,
        self.sizes is None,
        self.n is not None,
        self.items is None,
        self.table is None,
        self.text is None,
        self.rate is None,
        self.flag is None,
        self.w is None,
        self.chain is None,
        self.layers is None,
        self.helper is None,
        x.dtype is None,
    )


@construct
def probe_is_bool(self, x):
    return self.flag is True, self.flag is not False, self.n is True


@construct
def probe_is_dtype(self, x):
    return x.dtype is ms.float32


@construct
def probe_is_same_tensor(self, x):
    return x is x


@construct
def probe_is_type(self, x):
    return type(self.n) is int, type(self.n) == int, type(self.sizes) != list


@construct
def probe_membership(self, x):
    return (
        3 in self.sizes,
        5 in self.items,
        5 not in self.sizes,
        self.text in ("sum", "mean"),
        "a" in self.table,
        "z" not in self.table,
        "a" in self.table.keys(),
        2 in range(self.n),
    )


@construct
def probe_membership_in_lists(self, x):
    return self.text in ["sum", "mean"], x.dtype in [ms.float16], 1 in (), 1 not in []


@construct
def probe_in_text(self, x):
    return "ea" in self.text


@construct
def probe_none_in_tuple(self, x):
    return None in (1, None), self.nothing in (1, 2)


@construct
def probe_tuple_in_tuples(self, x):
    return (1, 2) in ((1, 2), (3, 4))


@construct
def probe_float_in_integers(self, x):
    return 3.0 in self.sizes, True in self.items


@construct
def probe_in_tuple_of_tensors(self, x):
    return 1 in (x[0], x[1])


@construct
def probe_negations(self, x):
    return (
        not self.n,
        not self.flag,
        not self.nothing,
        not self.sizes,
        not self.items,
        not self.text,
        not "",
        not self.rate,
        not 0.0,
    )


@construct
def probe_not_of_dict(self, x):
    return not self.table


@construct
def probe_not_of_tensor(self, x):
    return not x[0]


@construct
def probe_and_or(self, x):
    return (
        self.flag and self.n > 5,
        self.flag or False,
        self.flag and self.n > 1 and (self.n < 9),
        self.n and 5,
        0 or self.n,
        self.nothing or 4,
        self.n or 7,
        () or self.sizes,
        self.text or "a",
        (self.nothing or self.layer)(x),
        self.flag and x,
        self.nothing is not None and self.nothing.shape[0] > 1,
        self.nothing or x,
    )


@construct
def probe_and_of_tensors(self, x):
    return x[0] > 0 and x[1] > 5


@construct
def probe_conditional(self, x):
    return x if self.flag else -x, 1 if self.nothing else 2 if self.n else 3


@construct
def probe_conditional_on_tensor(self, x):
    return x * 2 if x[0] > 5 else x * 3


@construct
def probe_indexing(self, x):
    return (
        self.sizes[0],
        self.sizes[-1],
        self.items[1],
        self.items[-2],
        x.shape[-1],
        self.table["a"],
        {"k": x}["k"],
        x[[1, 0]],
        {"a": self.layer}["a"](x),
    )


@construct
def probe_index_tensor(self, x):
    y = x.reshape(1, 2)
    return y[0], y[:, 1], y[..., :1], y[None], y[0, -1]


@construct
def probe_index_out_of_range(self, x):
    return self.sizes[5]


@construct
def probe_index_list_out_of_range(self, x):
    return self.items[-4]


@construct
def probe_index_missing_key(self, x):
    return self.table["z"]


@construct
def probe_index_by_float(self, x):
    return self.sizes[self.n / 3]


@construct
def probe_index_by_tensor(self, x):
    return (x, x * 2)[x[0].astype(ms.int32)]


@construct
def probe_index_text(self, x):
    return self.text[0], self.text[1:3]


@construct
def probe_index_array(self, x):
    return Tensor(self.array[1:]) + x


@construct
def probe_slices(self, x):
    s, items = self.sizes, self.items
    return s[1:], s[:-1], s[::2], s[::-1], s[1:9], s[2:0:-1], s[-9:2], items[1:], items[:-1], items[::-1], items[1:9]


@construct
def probe_slice_to_nothing(self, x):
    return len(self.sizes[2:1]), len(self.items[5:]), self.sizes[:0] + (1,)


@construct
def probe_slice_backwards(self, x):
    return self.sizes[2:0:-1], self.sizes[-1:-9:-1], self.items[:0:-1]


@construct
def probe_index_cell_list(self, x):
    return self.layers[-1](x), self.layers[1](x), self.layers[1:][0](x), self.layers[::-1][0](x), len(self.layers[:2])


@construct
def probe_index_sequential(self, x):
    return self.chain[0](x), self.chain[-1](x)


@construct
def probe_slice_sequential(self, x):
    return self.chain[:1](x)


@construct
def probe_dict_with_number_keys(self, x):
    return {1: x, 2: x * 2}[2]


@construct
def probe_dict_with_repeated_key(self, x):
    y = {"a": 1, "a": 2}
    return y["a"], len(y)


@construct
def probe_dict_unpacked(self, x):
    y = {**self.table, "c": 3}
    return y["a"], y["c"]


@construct
def probe_star_in_displays(self, x):
    return (*self.sizes, 1), [0, *self.items]


@construct
def probe_calls(self, x):
    return (
        self.helper(*(x, 3)),
        self.helper(x, *[4]),
        x.reshape(*x.shape, 1),
        self.helper(x, **{"factor": 3}),
        self.helper(x),
        self.helper(x, factor=5),
        self.helper(factor=5, x=x),
        self.static(x),
        self.layer.construct(x),
        self.layer(x=x),
        self.helper(*[x], factor=3),
        self.helper(*(x,), *(3,)),
        self.helper(*(i for i in (2, 3))),
    )


@construct
def probe_call_with_too_many(self, x):
    return self.helper(x, 2, 3)


@construct
def probe_star_of_tensor(self, x):
    return self.helper(*x)


@construct
def probe_keyword_given_twice(self, x):
    return self.helper(x, factor=2, **{"factor": 3})


@construct
def probe_call_class_method(self, x):
    return self.of_class(x)


@construct
def probe_call_through_class(self, x):
    return Net.static(x), Net.kind


@construct
def probe_call_none(self, x):
    return self.nothing(x)


@construct
def probe_new_layers(self, x):
    return nn.ReLU()(x - 1.5), ops.Mul()(x, x)


@construct
def probe_attributes(self, x):
    return (
        x * self.twice_n,
        x * self.kind,
        x * self.layer.factor,
        self.layers[1].factor,
        x.shape,
        x.ndim,
        x.size,
        self.w.shape,
        self.constant.shape,
        self.w.dtype == ms.float32,
        self.training,
        self.layer.training,
    )


@construct
def probe_read_missing_attribute(self, x):
    return self.missing


@construct
def probe_read_class_name(self, x):
    return self.__class__.__name__


@construct
def probe_read_cls_name(self, x):
    return self.layer.cls_name


@construct
def probe_read_parameter_name(self, x):
    return self.w.name


@construct
def probe_read_requires_grad(self, x):
    return self.w.requires_grad


@construct
def probe_lambda_forms(self, x):
    f = lambda a, b=2: a * b
    return f(x), f(x, 3)


@construct
def probe_comprehensions(self, x):
    return (
        [x * i for i in range(3)],
        [i for i in self.sizes if i % 2 == 0],
        [i for i in range(9) if i % 2 == 0 if i > 2],
        [i for i in (1, None) if i is not None],
        [i for i in range(5) if i > 1 and i < 4],
        [a * b for a, b in zip(self.sizes, self.items)],
        [layer(x) for layer in self.layers],
        [[i * j for j in range(2)] for i in range(2)],
        [x if i else -x for i in range(2)],
        tuple((x * i for i in range(2))),
    )


@construct
def probe_comprehension_of_list(self, x):
    return [i * 2 for i in self.items]


@construct
def probe_comprehension_filtered_by_integer(self, x):
    return [i for i in range(3) if i]


@construct
def probe_comprehension_of_tensor(self, x):
    return [item * 2 for item in x]


@construct
def probe_comprehension_of_dict(self, x):
    return [key for key in self.table]


@construct
def probe_comprehension_with_two_loops(self, x):
    return [i * j for i in range(2) for j in range(2)]


@construct
def probe_comprehension_keeps_variable(self, x):
    i = 7
    y = [i for i in range(2)]
    return i, y


@construct
def probe_comprehension_shadows_its_source(self, x):
    x = [x * 2 for x in (x, x)]
    return x


@construct
def probe_comprehension_in_loop(self, x):
    for n in range(2):
        x = [x * i + n for i in range(3)][2]
    return x


@construct
def probe_generator_used_twice(self, x):
    y = (i for i in range(2))
    return tuple(y), tuple(y)


@construct
def probe_dict_comprehension(self, x):
    y = {key: value * 2 for key, value in self.table.items()}
    return y["b"]


@construct
def probe_formats(self, x):
    return f"{self.text}_{self.n}", {"k3": x}[f"k{self.n}"], "{} {}".format(self.text, self.n)


@construct
def probe_format_floats(self, x):
    return (
        f"{self.rate} {2.0}",
        f"{self.rate * 3} {self.n / 7}",
        f"{0.123456789} {1e-09}",
        f"{-self.n} {2**40} {1000000.0} {1234567.0} {100000.0}",
    )


@construct
def probe_format_bool_and_none(self, x):
    return f"{self.flag} {self.nothing}"


@construct
def probe_format_tuple(self, x):
    return f"{x.shape} {self.sizes}"


@construct
def probe_format_dtype(self, x):
    return f"{x.dtype}"


@construct
def probe_format_with_spec(self, x):
    return f"{self.rate:.3f} {self.n:02d}"


@construct
def probe_format_method_with_one(self, x):
    return "k{}".format(self.n), "{}".format(self.text)


@construct
def probe_text_methods(self, x):
    return (
        self.text.upper(),
        "AB".lower(),
        self.text.startswith("me"),
        self.text.endswith("x"),
        "a.b".split("."),
        "-".join(["a", self.text]),
        self.text.replace("m", "b"),
        " a ".strip(),
    )


@construct
def probe_sequence_methods(self, x):
    return self.sizes.index(3), self.sizes.count(3), self.items.index(3)


@construct
def probe_list_count(self, x):
    return self.items.count(3)


@construct
def probe_dict_get(self, x):
    return self.table.get("a"), self.table.get("z", 5), self.table.get("z") is None


@construct
def probe_dict_views(self, x):
    return self.table.keys(), self.table.values(), self.table.items()


@construct
def probe_math(self, x):
    return (
        x * math.pi,
        x * math.sqrt(self.n),
        math.ceil(self.n / 2),
        math.floor(2.5),
        math.log(2),
        x / math.sqrt(x.shape[0]),
        math.sqrt(self.n * 0.5),
        math.exp(-self.rate),
        math.pow(2, self.n),
        math.log2(8),
    )


@construct
def probe_math_gradient(self, x):
    return x * x / math.sqrt(x.shape[0])


@construct
def probe_numpy_constant(self, x):
    return x + Tensor(np.ones(2), ms.float32)


@construct
def probe_numpy_scalar(self, x):
    return x * np.sqrt(4.0)


@construct
def probe_numpy_scalar_converted(self, x):
    return x * int(np.prod(self.sizes))


@construct
def probe_numpy_arithmetic(self, x):
    return Tensor(self.array * 2 + 1)


@construct
def probe_numpy_attributes(self, x):
    return self.array.shape, self.array.ndim


@construct
def probe_numpy_method(self, x):
    return Tensor(self.array.reshape(2, 1))


@construct
def probe_tensor_from_numbers(self, x):
    return Tensor(1), Tensor(0.5), Tensor([1, 2]), Tensor(self.n, ms.float32), Tensor(True)


@construct
def probe_tensor_from_shape(self, x):
    return Tensor(x.shape), Tensor(x.shape[0], ms.float32)


@construct
def probe_tensor_from_numbers_gradient(self, x):
    return Tensor([2.0, 3.0]) * x


@construct
def probe_numpy_of_tensor(self, x):
    return Tensor(x.asnumpy() * 2)


@construct
def probe_numpy_of_tensor_gradient(self, x):
    return Tensor(x.asnumpy() * 2) * x


@construct
def probe_item_of_tensor_gradient(self, x):
    return x * x[1].item()


@construct
def probe_complex_number(self, x):
    return 1j * self.n


@construct
def probe_return_range(self, x):
    return range(2)


@construct
def probe_walrus(self, x):
    if (n := self.n) > 2:
        return x * n
    return x


@construct
def probe_missing_member_of_module(self, x):
    return ms.no_such_function(x)
