"""jet and derivative: higher derivatives of an element-wise function along a curve. They always compile it."""

from functools import partial

import numpy as np

from cellref.autodiff.vjp import pull_back
from cellref.core import Args, Function, Parameter, Tensor, changed, invoke, refuse, runtime, trees, wrap
from cellref.core.tape import Rule, Tape, depending_on
from cellref.core.tensor import zeros_like
from cellref.graph.entry import compiled
from cellref.ops.shapes import stack
from cellref.ops.table import export
from cellref.transforms.vmap import batched

_OPS_WITH_A_RULE = ("add", "sub", "mul", "div", "exp", "log", "sin", "cos", "tan")
_HIGHEST_ORDER = 5  # Each order differentiates the one before, so the cost grows exponentially.


@export("ops.jet")
def jet(fn: Function, primals: Tensor | Args, series: Tensor | Args) -> tuple[object, object]:
    points, terms = trees.as_tuple(primals), trees.as_tuple(series)
    if isinstance(primals, tuple) != isinstance(series, tuple) or len(points) != len(terms):
        refuse("jet with series whose structure differs from that of the primals")
    return _expansion(fn, primals, terms)


@export("ops.derivative")
def derivative(fn: Function, primals: Tensor | Args, order: int) -> tuple[object, object]:
    if type(order) is not int or order < 1:
        refuse("derivative with an order that is no positive int")
    speeds = np.eye(order, 1, dtype=np.float32)[:, 0]
    terms = [wrap(np.multiply.outer(speeds, np.ones(x.shape, np.float32))) for x in trees.tensors(primals)]
    values, series = _expansion(fn, primals, tuple(terms))
    return values, trees.map_tensors(lambda derivatives: derivatives[-1], series)


def _expansion(fn: Function, primals: Tensor | Args, terms: Args) -> tuple[object, object]:
    points = trees.as_tuple(primals)
    if not all(isinstance(x, Tensor) and x._data.dtype == np.float32 for x in (*points, *terms)):
        refuse("a Taylor expansion of anything but float32 tensors")
    shapes = {x.shape for x in points} | {x.shape[1:] for x in terms}
    orders = {x.shape[:1] for x in terms}
    if len(shapes) != 1 or len(orders) != 1 or () in shapes or not 0 < len(terms[0]) <= _HIGHEST_ORDER:
        refuse(f"a Taylor expansion with unlike shapes, of 0-d tensors, or beyond order {_HIGHEST_ORDER}")
    if runtime.depth or (isinstance(primals, tuple) and len(points) == 1):
        refuse("a Taylor expansion under a gradient, or of a tuple with one tensor")
    values, series = zip(*compiled(_expanding(fn, len(points)))(*points, *terms), strict=True)
    return (values[0], series[0]) if len(values) == 1 else (list(values), list(series))


def _expanding(fn: Function, count: int) -> Function:
    def expand(*given: Tensor) -> tuple[tuple[Tensor, Tensor], ...]:
        points, terms = given[:count], given[count:]
        with batched("a Taylor expansion"):
            values, results = _checked_outputs(fn, points), []
            for at, value in enumerate(values):
                along_curve: Function = partial(_along_curve, fn, points, terms, at)
                derivatives = [_derivative(along_curve, order + 1, zeros_like(value)) for order in range(len(terms[0]))]
                results.append((value, stack(derivatives, 0)))
        return tuple(results)

    return expand


def _checked_outputs(fn: Function, points: Args) -> Args:
    """MindSpore has Taylor rules for a few ops, and takes every tensor but a 0-d one for a series."""
    with changed(tape=Tape(), depth=1):
        output, nodes = invoke(fn, *points), runtime.tape.nodes
    variables, outputs = depending_on(points, nodes), trees.as_tuple(output)
    constants = [x for _, _, args in nodes for x in trees.top_tensors(args) if id(x) not in variables]
    has_rules = all(isinstance(rule, Rule) and rule.name in _OPS_WITH_A_RULE for rule, _, _ in nodes)
    if not has_rules or any(x.ndim or isinstance(x, Parameter) for x in constants):
        refuse(f"a Taylor expansion through tensors from outside, or ops other than {', '.join(_OPS_WITH_A_RULE)}")
    if not variables.issuperset(map(id, outputs)) or (isinstance(output, tuple) and len(output) < 2):
        refuse("a Taylor expansion whose outputs do not all depend on its inputs")
    return outputs


def _along_curve(fn: Function, points: Args, terms: Args, at: int, time: Tensor) -> object:
    """One output of the function, at the polynomial that has the given derivatives at time zero."""
    inputs = []
    for point, derivatives in zip(points, terms, strict=True):
        rest = zeros_like(point)
        for order in range(len(derivatives), 0, -1):
            rest = (rest + wrap(derivatives._data[order - 1])) * time / order
        inputs.append(point + rest)
    return trees.as_tuple(invoke(fn, *inputs))[at]


def _derivative(function: Function, order: int, time: Tensor) -> Tensor:
    lower = function if order == 1 else partial(_derivative, function, order - 1)
    result: Tensor = pull_back(lambda now: lower(now), (time,), zeros_like(time) + 1)[0]
    return result
