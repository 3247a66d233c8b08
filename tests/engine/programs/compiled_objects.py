"""A user's own objects in compiled code. Each probe gives a cell one of them as `self.it`."""

import collections
import enum
import functools

import mindspore as ms
import numpy as np
from mindspore import Parameter, Tensor, nn, ops

jit_class = ms.jit_class if hasattr(ms, "jit_class") else ms.ms_class


def t(*values):
    return Tensor(np.array(values, np.float32))


class Scale(nn.Cell):
    def __init__(self, factor):
        super().__init__()
        self.factor = factor

    def construct(self, x):
        return x * self.factor


def holding(make, construct, differentiate=False):
    def probe():
        net = type("Net", (nn.Cell,), {"construct": construct})()
        net.it = make()
        return ops.GradOperation()(net)(t(1, 2)) if differentiate else net(t(1, 2))

    probe.modes = ("graph",)
    return probe


class Plain:
    kind = 5

    def __init__(self, rate=3):
        self.rate, self.offset, self.layer = rate, t(3, 4), Scale(2)

    def __call__(self, x):
        return x * self.rate

    def __getitem__(self, index):
        return self.rate + index

    def __len__(self):
        return 2

    def __mul__(self, other):
        return self.rate * other

    def scale(self, x):
        return x * self.rate

    @staticmethod
    def static(x):
        return x * 4

    @property
    def twice(self):
        return self.rate * 2


class Settings:
    def __init__(self):
        self.rate = 3


class Counter:
    count = 0

    def __call__(self, x):
        self.count += 1
        return x * self.count


class Falsy:
    def __bool__(self):
        return False


@jit_class
class Marked:
    kind = 5

    def __init__(self, rate=3):
        self.rate, self.offset, self.layer = rate, t(3, 4), Scale(2)
        self.count = Parameter(t(1, 1), name="count")

    def __call__(self, x):
        return x * self.rate

    def scale(self, x):
        return x * self.rate

    def step(self, x):
        ops.assign_add(self.count, x)
        return self.count * 1

    def _private(self, x):
        return x * 7

    @property
    def twice(self):
        return self.rate * 2


class Doubling(dict):
    def __getitem__(self, key):
        return dict.__getitem__(self, key) * 2


class Dotted(dict):
    def __getattr__(self, key):
        if key not in self:
            raise AttributeError(key)
        return self[key]


class DoublingList(list):
    def __getitem__(self, index):
        return list.__getitem__(self, index) * 2


class DoublingTuple(tuple):
    def __getitem__(self, index):
        return tuple.__getitem__(self, index) * 2


Pair = collections.namedtuple("Pair", ["rate", "shift"])


class Colour(enum.Enum):
    RED = 1
    BLUE = 2


def tripled(x, factor=3):
    return x * factor


def logged(function):
    @functools.wraps(function)
    def wrapper(x):
        return function(x) + 1

    return wrapper


@logged
def decorated(x):
    return x * 2


def bare(function):
    def wrapper(x):
        return function(x) + 1

    return wrapper


@bare
def wrapped(x):
    return x * 2


class Child(Scale):
    def construct(self, x):
        return super().construct(x) + 1


class NamedChild(Scale):
    def construct(self, x):
        return super(NamedChild, self).construct(x) + 1  # noqa: UP008


class OwnCall(Scale):
    def __call__(self, x):
        return super().__call__(x) + 100


class Private(Scale):
    def __init__(self):
        super().__init__(2)
        self.__shift = 4

    def construct(self, x):
        return x + self.__shift


def call_twice(self, x):
    return self.it(x), self.it(x)


def call(self, x):
    return self.it(x)


def read_rate(self, x):
    return x * self.it.rate


def read_tensor(self, x):
    return x + self.it.offset


def read_kind(self, x):
    return x * self.it.kind


def call_layer(self, x):
    return self.it.layer(x)


def call_method(self, x):
    return self.it.scale(x)


def call_static(self, x):
    return self.it.static(x)


def call_private(self, x):
    return self.it._private(x)


def read_property(self, x):
    return x * self.it.twice


def index(self, x):
    return x * self.it[1]


def look_up(self, x):
    return x * self.it["rate"]


def get(self, x):
    return x * self.it.get("rate")


def measure(self, x):
    return len(self.it)


def scale_by(self, x):
    return x * self.it


def test(self, x):
    return x if self.it else -x


def is_none(self, x):
    return self.it is None


def step(self, x):
    return self.it.step(x), self.it.step(x)


def iterate(self, x):
    return [item for item in self.it]


def make_and_read(self, x):
    return x * self.it(4).rate


def make_pair(self, x):
    return self.it(x, 2).rate


def give_back(self, x):
    return self.it


def equals_red(self, x):
    return self.it == Colour.RED, self.it == Colour.BLUE


def is_plain(self, x):
    return isinstance(self.it, Plain), isinstance(self.it, dict)


def has_rate(self, x):
    return hasattr(self.it, "rate"), hasattr(self.it, "missing")


def read_missing(self, x):
    return self.it.missing


def contains(self, x):
    return 3 in self.it


def call_first(self, x):
    return self.it[0](x)


def call_named(self, x):
    return self.it["a"](x)


def add(self, x):
    return self.it + 1


def values(self, x):
    return [value for value in self.it.values()]


probe_plain_is_none = holding(Plain, is_none)
probe_plain_is_plain = holding(Plain, is_plain)
probe_plain_has_rate = holding(Plain, has_rate)
probe_plain_read_property = holding(Plain, read_property)
probe_plain_read_missing = holding(Plain, read_missing)
probe_plain_index = holding(Plain, index)
probe_plain_give_back = holding(Plain, give_back)
probe_settings_test = holding(Settings, test)
probe_falsy_test = holding(Falsy, test)
probe_plain_call_layer = holding(Plain, call_layer)
probe_plain_call_layer_gradient = holding(Plain, call_layer, True)
probe_plain_call_static_gradient = holding(Plain, call_static, True)
probe_plain_read_tensor_gradient = holding(Plain, read_tensor, True)
probe_plain_class_call_static = holding(lambda: Plain, call_static)
probe_plain_class_call_static_gradient = holding(lambda: Plain, call_static, True)
probe_plain_class_read_kind = holding(lambda: Plain, read_kind)
probe_plain_class_make_and_read = holding(lambda: Plain, make_and_read)
probe_effectful_call_twice = holding(Counter, call_twice)
probe_marked_call = holding(Marked, call)
probe_marked_call_gradient = holding(Marked, call, True)
probe_marked_read_rate = holding(Marked, read_rate)
probe_marked_read_tensor = holding(Marked, read_tensor)
probe_marked_call_layer = holding(Marked, call_layer)
probe_marked_call_method = holding(Marked, call_method)
probe_marked_call_method_gradient = holding(Marked, call_method, True)
probe_marked_call_private = holding(Marked, call_private)
probe_marked_read_property = holding(Marked, read_property)
probe_marked_step = holding(Marked, step)
probe_marked_is_none = holding(Marked, is_none)
probe_doubling_dict_look_up = holding(lambda: Doubling(rate=3), look_up)
probe_doubling_dict_get = holding(lambda: Doubling(rate=3), get)
probe_dotted_dict_read_rate = holding(lambda: Dotted(rate=3), read_rate)
probe_ordered_dict_look_up = holding(lambda: collections.OrderedDict(rate=3), look_up)
probe_ordered_dict_values = holding(lambda: collections.OrderedDict(rate=3), values)
probe_list_subclass_index = holding(lambda: DoublingList([2, 3]), index)
probe_tuple_subclass_index = holding(lambda: DoublingTuple([2, 3]), index)
probe_named_tuple_read_rate = holding(lambda: Pair(3, 4), read_rate)
probe_named_tuple_index = holding(lambda: Pair(3, 4), index)
probe_named_tuple_iterate = holding(lambda: Pair(3, 4), iterate)
probe_named_tuple_class_make_pair = holding(lambda: Pair, make_pair)
probe_enum_equals_red = holding(lambda: Colour.RED, equals_red)
probe_set_contains = holding(lambda: {3}, contains)
probe_range_iterate = holding(lambda: range(2, 4), iterate)
probe_numpy_float_scale_by = holding(lambda: np.float64(2), scale_by)
probe_numpy_float_add = holding(lambda: np.float64(2), add)
probe_numpy_integer_add = holding(lambda: np.int64(2), add)
probe_function_call = holding(lambda: tripled, call)
probe_partial_call = holding(lambda: functools.partial(tripled, factor=5), call)
probe_partial_call_gradient = holding(lambda: functools.partial(tripled, factor=5), call, True)
probe_ops_partial_call_gradient = holding(lambda: ops.partial(ops.mul, 2), call, True)
probe_decorated_call = holding(lambda: decorated, call)
probe_wrapped_call = holding(lambda: wrapped, call)
probe_super_call = holding(lambda: Child(2), call)
probe_named_super_call = holding(lambda: NamedChild(2), call)
probe_cell_with_own_call_call = holding(lambda: OwnCall(2), call)
probe_mangled_name_call = holding(Private, call)
probe_list_of_cells_call_first = holding(lambda: [Scale(2), Scale(3)], call_first)
probe_dict_of_cells_call_named = holding(lambda: {"a": Scale(2)}, call_named)
probe_cell_dict_call_named = holding(lambda: nn.CellDict({"a": Scale(2)}), call_named)
probe_cell_dict_measure = holding(lambda: nn.CellDict({"a": Scale(2)}), measure)
probe_empty_cell_list_test = holding(nn.CellList, test)
probe_empty_sequential_call = holding(nn.SequentialCell, call)
probe_empty_sequential_test = holding(nn.SequentialCell, test)
probe_tensors_iterate = holding(lambda: [t(1, 2), t(3, 4)], iterate)


def changing(construct, differentiate=False):
    """Whether the object's attribute is frozen shows in the second call."""

    def probe():
        net = type("Net", (nn.Cell,), {"construct": construct})()
        net.it = Plain()
        function = ops.GradOperation()(net) if differentiate else net
        first = function(t(1, 2))
        net.it.rate = 5
        return first, function(t(1, 2))

    probe.modes = ("graph",)
    return probe


def call_and_use(self, x):
    return self.it(x * 3) * x


def apply_and_use(self, x):
    return self.it.scale(x * 3) * x


def go_through(self, x):
    for key, layer in self.it.items():
        x = layer(x) + len(key)
    for layer in self.it.values():
        x = layer(x)
    return x, self.it.keys()


probe_changed_attribute = changing(read_rate)
probe_changed_callable = changing(call_and_use)
probe_changed_callable_gradient = changing(call_and_use, True)
probe_changed_method = changing(apply_and_use)
probe_changed_method_gradient = changing(apply_and_use, True)
probe_cell_dict_go_through = holding(lambda: nn.CellDict({"a": Scale(2), "bc": Scale(3)}), go_through)
