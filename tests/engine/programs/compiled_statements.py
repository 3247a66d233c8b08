"""Statements in compiled code."""

import mindspore as ms
import numpy as np
from mindspore import Parameter, Tensor, nn, ops

COUNT = 4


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
def probe_assignments(self, x):
    a = b = x * 2
    a, b = b + 1, a
    c, (d, e) = x, [1, 2]
    (n,) = x.shape
    f, g = (x * i for i in (2, 3))
    held = [0, 0]
    held[0], held[1] = x, x * 2
    return a, b, c * d + e, n, f, g, held


@construct
def probe_assign_annotated(self, x):
    y: Tensor = x * 2
    return y


@construct
def probe_unpack_into_list(self, x):
    [a, b] = x, 2
    return a * b


@construct
def probe_unpack_tensor(self, x):
    a, b = x
    return a, b


@construct
def probe_unpack_too_few(self, x):
    a, b, c = x, 1
    return a, b, c


@construct
def probe_unpack_dict(self, x):
    a, b = self.table
    return a, b


@construct
def probe_unpack_cells(self, x):
    a, b, c = self.layers
    return a(b(c(x)))


@construct
def probe_unpack_with_star(self, x):
    a, *middle, b = x, 1, 2, 3
    c, *last = self.items
    *first, d = self.sizes
    return a, middle, b, c, last, first, d


@construct
def probe_augment_numbers(self, x):
    n = 7
    n += 1
    n *= 3
    n -= 2
    n //= 4
    n %= 3
    n **= 2
    return n


@construct
def probe_augment_tensor(self, x):
    y = x * 1
    y += 1
    y *= 3
    y -= x
    y /= 2
    return y


@construct
def probe_augment_containers(self, x):
    total, pair, items, table = 0, (), [x], {"a": x * 1}
    total += x
    pair += (x,)
    other = items
    items += [2]
    items[1] += 2
    table["a"] *= 2
    return total, pair, items, len(other), table["a"]


@construct
def probe_augment_tensor_item(self, x):
    y = x * 1
    y[0] += 5
    return y


@construct
def probe_augment_tensor_in_list(self, x):
    y = x * 1
    held = [y]
    held[0] += 5
    return y, held[0]


@construct
def probe_augment_input_in_list(self, x):
    held = [x]
    held[0] += 5
    return x, held[0]


@construct
def probe_augment_residual_gradient(self, x):
    identity = x
    out = self.layer(x)
    out += identity
    return out * out


@construct
def probe_store_items(self, x):
    items, table, y = [1, 2, 3], {"a": 1}, x * 1
    same_items, same_table, same_y = items, table, y
    items[0] = x
    items[-1] = 5
    table["b"] = x
    table["a"] = 3
    y[0] = 5
    return items, same_items, table["a"], table["b"], same_table["a"], y, same_y


@construct
def probe_store_list_slice(self, x):
    y = [1, 2, 3]
    y[0:2] = [7]
    return y


@construct
def probe_store_nested_item_with_alias(self, x):
    inner = [1]
    y = [inner]
    y[0][0] = 5
    return inner, y


@construct
def probe_store_nested_dict_item(self, x):
    y = {"a": {"b": 1}}
    y["a"]["b"] = 5
    return y["a"]["b"]


@construct
def probe_store_tensor_item_in_list(self, x):
    y = [x * 1]
    y[0][1] = 5
    return y


@construct
def probe_store_list_item_in_callee(self, x):
    y = [1, 2]

    def change(v):
        v[0] = 5
        return v

    z = change(y)
    return y, z


@construct
def probe_store_dict_integer_key(self, x):
    y = {}
    y[0] = x
    return y[0]


@construct
def probe_store_tensor_slice_gradient(self, x):
    y = x * 3
    y[:1] = x[1:] * 5
    return y


@construct
def probe_store_parameter_item(self, x):
    self.w[0] = 5
    return self.w * 1


@construct
def probe_store_attribute_item(self, x):
    self.items[0] = 5
    return self.items


@construct
def probe_store_tuple_item(self, x):
    y = (1, 2)
    y[0] = 5
    return y


@construct
def probe_append_with_alias(self, x):
    y = [1]
    z = y
    y.append(2)
    return z


@construct
def probe_append_in_callee(self, x):
    y = [1]

    def add(v):
        v.append(2)
        return v

    z = add(y)
    return y, z


@construct
def probe_append_in_closure(self, x):
    y = [1]

    def add():
        y.append(2)
        return 0

    add()
    return y


@construct
def probe_append_to_nested(self, x):
    y = [[1]]
    y[0].append(2)
    return y


@construct
def probe_append_while_looping(self, x):
    y = [1, 2]
    for i in y:
        if len(y) < 4:
            y.append(i)
    return y


@construct
def probe_append_in_loop(self, x):
    y = []
    for layer in self.layers:
        x = layer(x)
        y.append(x)
    return y


@construct
def probe_append_to_copy_of_attribute(self, x):
    y = self.items
    y.append(4)
    return y, len(self.items)


@construct
def probe_change_list(self, x):
    y = [1, 2]
    y.extend([x, 3])
    y.insert(0, x)
    y.insert(-1, 7)
    y.reverse()
    z = [1]
    z.clear()
    return y, len(z)


@construct
def probe_change_list_gradient(self, x):
    y = [x]
    y.append(x * 2)
    y.extend([x * 3])
    y.insert(0, x * 5)
    y.reverse()
    return y[0] * y[1] + y[3]


@construct
def probe_append_gradient(self, x):
    y = []
    for factor in (2, 3):
        y.append(x * factor)
    return y[0] * y[1]


@construct
def probe_extend_gradient(self, x):
    y = [x]
    y.extend([x * 3])
    return y[0] * y[1]


@construct
def probe_insert_gradient(self, x):
    y = [x]
    y.insert(0, x * 5)
    return y[0] * y[0] + y[1]


@construct
def probe_reverse_gradient(self, x):
    y = [x, x * 5]
    y.reverse()
    return y[0] * y[0] + y[1]


@construct
def probe_store_in_list_gradient(self, x):
    y = [x, x]
    y[1] = x * 5
    return y[0] * y[1]


@construct
def probe_store_in_dict_gradient(self, x):
    y = {"a": x}
    y["b"] = x * 5
    y["a"] = x * 2
    return y["a"] * y["b"]


@construct
def probe_update_dict_gradient(self, x):
    y = {"a": x}
    y.update({"b": x * 5})
    return y["a"] * y["b"]


@construct
def probe_receiver_renamed(this, x):
    return x * this.n


@construct
def probe_extend_by_tuple(self, x):
    y = [1]
    y.extend((x, 3))
    return y


@construct
def probe_extend_with_alias(self, x):
    y = [1]
    z = y
    y.extend([2])
    return z


@construct
def probe_pop(self, x):
    y = [1, x, 3, 4]
    last = y.pop()
    first = y.pop(0)
    y.pop()
    return first, last, y


@construct
def probe_pop_gradient(self, x):
    y = [x * 2, x * 3]
    for _ in range(2):
        z = y.pop()
        x = x * z
    return x


@construct
def probe_pop_as_argument(self, x):
    y = [x, x * 2]
    z = self.helper(y.pop())
    return z, len(y)


@construct
def probe_dict_update(self, x):
    y = {"a": 1}
    y.update({"b": x, "a": 2})
    return y["a"], y["b"]


@construct
def probe_dict_pop(self, x):
    y = {"a": 1, "b": 2}
    z = y.pop("a")
    return z, len(y)


@construct
def probe_delete(self, x):
    y = x * 2
    z = y
    del y
    return z


@construct
def probe_conditions(self, x):
    n, nothing = 0, ((), [], "", 0, 0.0, None, {})
    for value in (self.n, self.rate, self.text, self.items, self.sizes, self.table):
        if value:
            n += 1
    for value in nothing:
        if value:
            n += 100
        else:
            pass
    return n


@construct
def probe_if_chain(self, x):
    if self.text == "sum":
        return x
    elif self.text == "mean":
        return x * 2
    else:
        return x * 3


@construct
def probe_if_cell(self, x):
    if self.layer:
        return x
    return -x


@construct
def probe_if_cell_list(self, x):
    if self.layers:
        return x
    return -x


@construct
def probe_if_method(self, x):
    if self.helper:
        return x
    return -x


@construct
def probe_if_sequential(self, x):
    if self.chain:
        return x
    return -x


@construct
def probe_if_tensor_and_flag(self, x):
    if x.sum() > 0 and self.flag:
        return x
    return -x


@construct
def probe_if_flag_and_tensor(self, x):
    if self.flag and x.sum() > 0:
        return x
    return -x


@construct
def probe_if_tensor_or_tensor(self, x):
    if x[0] > 1 or x[1] > 1:
        return x
    return -x


@construct
def probe_if_not_tensor(self, x):
    if not x[0] > 1:
        return x
    return -x


@construct
def probe_if_tensors_of_two_types(self, x):
    if x[0] > 0 and x[1]:
        return x
    return -x


@construct
def probe_if_tensor_chooses_cell(self, x):
    layer = self.layers[0]
    if x[0] > 0:
        layer = self.layers[1]
    return layer(x)


@construct
def probe_if_tensor_nested_gradient(self, x):
    if x[0] > 0:
        if x[1] > 5:
            x = x * 2
        else:
            x = x * 3
    return x * x


@construct
def probe_if_parameter(self, x):
    if self.w[0] > 0:
        return x
    return -x


@construct
def probe_if_tensor_chooses_integer(self, x):
    n = 1
    if x[0] > 0:
        n = 2
    return x * n, n, self.sizes[n]


@construct
def probe_if_tensor_returns_float(self, x):
    if x[0] > 0:
        return 0.1
    return 0.2


@construct
def probe_if_tensor_returns_bool(self, x):
    if x[0] > 0:
        return True
    return False


@construct
def probe_if_tensor_returns_text(self, x):
    if x[0] > 0:
        return "a"
    return "b"


@construct
def probe_loops(self, x):
    for i in range(3, 0, -1):
        for j in range(i):
            x = x + i * j
    for i in self.items:
        x = x * i
    for _, value in self.table.items():
        x = x + value
    for key in self.table.keys():
        x = x + self.table[key]
    for i, (a, b) in enumerate(zip(self.sizes, self.items)):
        x = x + i * a * b
    return x


@construct
def probe_loops_over_cells(self, x):
    for layer in self.layers:
        x = layer(x)
    for i, layer in enumerate(self.layers):
        x = layer(x) + i
    for layer, n in zip(self.layers, self.sizes):
        x = layer(x) + n
    return x


@construct
def probe_for_range(self, x):
    for i in range(1, 6, 2):
        x = x + i
    return x, i


@construct
def probe_for_tensor(self, x):
    total = 0
    for item in x:
        total = total + item
    return total


@construct
def probe_for_dict(self, x):
    out = ()
    for key in self.table:
        out += (key,)
    return out


@construct
def probe_for_sequential(self, x):
    for layer in self.chain:
        x = layer(x)
    return x


@construct
def probe_for_break_continue(self, x):
    for i in range(6):
        if i == 1:
            continue
        if i == 4:
            break
        x = x + i
    return x


@construct
def probe_for_return(self, x):
    for i in range(6):
        if i == 2:
            return x * i
    return x


@construct
def probe_for_break_on_tensor(self, x):
    for _ in range(4):
        x = x * 2
        if x[0] > 3:
            break
    return x


@construct
def probe_for_else(self, x):
    for i in range(2):
        x = x + i
    else:
        x = x * 10
    return x


@construct
def probe_for_range_of_tensor(self, x):
    for _ in range(x[1].astype(ms.int64)):
        x = x * 2
    return x


@construct
def probe_for_variable_set_before(self, x):
    i = 9
    for i in range(3):
        x = x + i
    return x, i


@construct
def probe_for_source_rebound(self, x):
    y = (1, 2)
    for i in y:
        y = (5, 6, 7)
        x = x + i
    return x


@construct
def probe_while_true(self, x):
    i = 0
    while True:
        i += 1
        if i == 2:
            continue
        if i > 3:
            break
        x = x + i
    return x


@construct
def probe_while_tensor_gradient(self, x):
    while x[0] < 5:
        x = x * 2
    return x


@construct
def probe_while_tensor_and_number(self, x):
    i = 0
    while i < 2 and x[0] < 50:
        x = x * 2
        i += 1
    return x


@construct
def probe_while_break_on_tensor(self, x):
    while True:
        x = x * 2
        if x[0] > 5:
            break
    return x


@construct
def probe_while_list(self, x):
    y = [1, 2]
    while y:
        x = x + y[0]
        y = y[1:]
    return x


@construct
def probe_bare_return(self, x):
    return


@construct
def probe_read_global(self, x):
    global COUNT
    return x * COUNT


@construct
def probe_unused_missing_attribute(self, x):
    y = self.missing
    return x


@construct
def probe_unused_failing_op(self, x):
    y = x + ops.ones((3,), ms.float32)
    return x


@construct
def probe_unused_bad_call(self, x):
    y = self.helper()
    return x


@construct
def probe_statement_after_return(self, x):
    return x
    x = x + self.missing


@construct
def probe_assert_holds(self, x):
    assert x.shape[0] == 2, "size"
    assert self.n
    return x


@construct
def probe_assert_fails(self, x):
    assert x.ndim == 2, f"rank {x.ndim}"
    return x


@construct
def probe_raise_formatted(self, x):
    if self.n > 2:
        raise ValueError(f"bad {self.n}")
    return x


@construct
def probe_raise_class(self, x):
    if self.n > 2:
        raise NotImplementedError
    return x


@construct
def probe_raise_with_percent(self, x):
    if self.n > 2:
        raise ValueError("bad %d" % self.n)
    return x


@construct
def probe_raise_with_format(self, x):
    if self.n > 2:
        raise ValueError("bad {}".format(x.shape))
    return x


@construct
def probe_raise_with_tensor_unreached(self, x):
    if self.n > 5:
        raise ValueError(f"bad {x} {x.shape} {type(x)}")
    return x


@construct
def probe_import_inside(self, x):
    import math

    return x * math.pi


@construct
def probe_inner_default(self, x):
    def f(a, b=2):
        return a * b

    return f(x), f(x, 3), f(x, b=4)


@construct
def probe_inner_rest(self, x):
    def f(a, *rest):
        return a * len(rest)

    return f(x), f(x, 1, 1)


@construct
def probe_inner_default_left_out_before_rest(self, x):
    def f(a, b=2, *rest):
        return a * b + len(rest)

    return f(x)


@construct
def probe_inner_keyword_before_rest(self, x):
    def f(a, b, *rest):
        return a * b + len(rest)

    return f(x, b=3)


@construct
def probe_inner_keywords_passed_on(self, x):
    def f(a, **more):
        return self.helper(a, **more)

    return f(x, factor=3), f(x)


@construct
def probe_inner_keyword_only(self, x):
    def f(a, *, b=2):
        return a * b

    return f(x), f(x, b=3)


@construct
def probe_inner_recursion(self, x):
    def f(n):
        return 1 if n == 0 else n * f(n - 1)

    return x * f(3)


@construct
def probe_inner_returned(self, x):
    def make(n):
        def f(a):
            return a * n

        return f

    return make(2)(x), make(3)(x)


@construct
def probe_inner_without_return(self, x):
    def f(a):
        a * 2

    return f(x) is None


@construct
def probe_closure_rebound(self, x):
    n = 2

    def f(a):
        return a * n

    n = 5
    return f(x)


@construct
def probe_closure_rebound_in_loop(self, x):
    n = 2

    def f(a):
        return a * n

    for i in range(2):
        n = n + 1
        x = f(x)
    return x


@construct
def probe_closure_of_closure_rebound(self, x):
    n = 2

    def f(a):
        def g():
            return a * n

        return g()

    n = 5
    return f(x)


@construct
def probe_closure_redefined(self, x):
    def f(a):
        return a * 2

    def g(a):
        return f(a)

    def f(a):
        return a * 3

    return g(x), f(x)


@construct
def probe_closure_list_grows(self, x):
    y = [1]

    def f():
        return len(y)

    y.append(2)
    return f()


@construct
def probe_closure_sees_augmented_tensor(self, x):
    y = x * 1

    def f():
        return y

    y += 1
    return f()


@construct
def probe_closure_bound_later(self, x):
    def f(a):
        return a * n

    n = 5
    return f(x)


@construct
def probe_closure_reads_then_sets(self, x):
    n = 2

    def f(a):
        n = n + 1
        return a * n

    return f(x)


@construct
def probe_closure_gradient(self, x):
    y = x * 3

    def f(a):
        return a * y

    return f(x)


@construct
def probe_closure_name_rebound_in_loop_body(self, x):
    for i in range(2):

        def f(a):
            return a + i

        x = f(x)
    return x


@construct
def probe_closure_made_in_loop(self, x):
    fs = []
    for i in range(3):
        fs.append(lambda a: a * i)
    return fs[0](x), fs[1](x)


@construct
def probe_closure_made_in_comprehension(self, x):
    fs = [lambda a: a * i for i in range(3)]
    return fs[0](x), fs[1](x)


@construct
def probe_closure_defined_in_branch(self, x):
    if x.ndim == 1:

        def f(a):
            return a * 2
    else:

        def f(a):
            return a * 3

    return f(x)


@construct
def probe_lambda_in_branch(self, x):
    if x.ndim == 1:
        f = lambda a: a * 2
        x = f(x)
    return x + 1


@construct
def probe_variable_set_in_shape_branch(self, x):
    if x.ndim == 1:
        y = x * 2
    return y


@construct
def probe_variable_set_or_raise(self, x):
    if x.ndim == 1:
        y = x * 2
    else:
        raise ValueError("rank")
    return y


@construct
def probe_variable_set_or_continued(self, x):
    for i in range(2):
        if i:
            y = x * 2
        else:
            continue
        x = x + y
    return x


@construct
def probe_variable_never_set(self, x):
    if x.ndim == 5:
        y = x
    return y


@construct
def probe_variable_shadows_global(self, x):
    if x.ndim == 5:
        COUNT = 1
    return x * COUNT


@construct
def probe_variable_unset_in_unreached_read(self, x):
    if x.ndim == 1:
        y = x * 2
    if x.ndim == 5:
        x = y
    return x


@construct
def probe_variable_set_under_attributes(self, x):
    if self.flag:
        a = x * 2
    if self.text == "mean":
        b = x * 3
    if self.n != 4:
        c = x * 5
    if self.nothing is None:
        d = x * 7
    if not self.training:
        e = x * 11
    return a, b, c, d, e


def add_to_weight(net, x):
    ops.assign_add(net.w, x)
    return x * 2


@construct
def probe_effects_after_the_result(self, x):
    def step():
        result = add_to_weight(self, x)
        ops.assign_add(self.w, x)
        for _ in range(1):
            ops.assign_add(self.w, x * 10)
        return result

    return step(), self.w * 1


@construct
def probe_pop_kept(self, x):
    y = [1, x, 3]
    last = y.pop()
    first = y.pop(0)
    return first, last, y


@construct
def probe_dict_views_gradient(self, x):
    table = {"a": x * 2, "b": x * 3}
    for key, item in table.items():
        if key == "a":
            x = x * item
    return x


@construct
def probe_dict_values_gradient(self, x):
    for item in {"a": x * 2, "b": x * 3}.values():
        x = x * item
    return x


@construct
def probe_row_times_constants_gradient(self, x):
    return (x.reshape((1, 2)) * (1 + ops.ones_like(x).mean()) * ops.stop_gradient(self.w)).sum()
