"""Scaling tensors down so that their norm stays within a bound."""

import functools
import operator
from collections.abc import Sequence

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Tensor, dtypes, refuse, runtime, trees
from cellref.core.recording import is_on_tape
from cellref.nn.train.reducing import total
from cellref.ops import primitives as p
from cellref.ops.arithmetic import sqrt, square, where
from cellref.ops.table import op, probed

Tensors = Tensor | Sequence[Tensor]


def _are_flat(tensors: Tensors) -> bool:
    items = [tensors] if isinstance(tensors, Tensor) else tensors
    return len(items) > 0 and all(isinstance(x, Tensor) and x.size for x in items)


def _joint_norm(tensors: Tensors) -> Tensor:
    if not _are_flat(tensors):
        refuse("clipping anything but a tensor, or a flat sequence of tensors with elements")
    squares = [p.as_dtype(total(square(x)), dtypes.FLOAT32) for x in trees.tensors(tensors)]
    return sqrt(functools.reduce(operator.add, squares))


def _mapped(function: p.Apply, tensors: Tensors) -> Tensors:
    if isinstance(tensors, Tensor):
        return function(tensors)
    return (list if isinstance(tensors, list) and runtime.compiled else tuple)(map(function, tensors))


@op("ops.clip_by_global_norm", "(x, row, number)", "(x, row), 2.0", "[x, row], 50", "(x, y), 1, None", "x, 0.5")
def clip_by_global_norm(tensors: Tensors, bound: float = 1.0, use_norm: None = None) -> Tensors:
    if bound <= 0:
        raise ValueError(f"'clip_norm' must be positive, but got {bound}.")
    norm = p.reshape(_joint_norm(tensors), (1,))  # A 0-d tensor comes back with this shape.
    divisor = where(norm, float(bound), norm.asnumpy() >= bound)
    return _mapped(lambda x: p.as_dtype(x * Tensor([float(bound)]) / divisor, x._data.dtype), tensors)


@op(
    "ops.clip_by_norm", "(x, row), 1", "(x, row), 50.0", "(x, y), 1.5, 2.0", "(x, y), 1.5, 2", "x, 0.5", "[x, row], 1.0"
)
def clip_by_norm(tensors: Tensors, bound: float, norm_type: float = 2.0) -> Tensors:
    if norm_type != 2:
        refuse("clip_by_norm with a norm that is not the Euclidean one")
    factor = bound / (_joint_norm(tensors) + 1e-6)
    return _mapped(lambda x: x * factor, tensors) if factor.asnumpy() < 1 else tensors


@op("nn.ClipByNorm", "x, ms.Tensor([1.5])", "x, ms.Tensor(50.0)", "x * 0, ms.Tensor([1.5])", "image, ms.Tensor([1.5])")
class ClipByNorm(Cell):
    """It takes no axis, because along one the CPU kernel pairs elements with the wrong norms."""

    def __init__(self) -> None:
        super().__init__()

    def construct(self, x: Tensor, clip_norm: Tensor) -> Tensor:
        return _clipped(probed(self, x, clip_norm), clip_norm)


def _clipped(x: Tensor, bound: Tensor) -> Tensor:
    if x.ndim == 0 or bound.shape not in ((), (1,)) or not bound.asnumpy() > 0 or not np.isfinite(x.asnumpy()).all():
        refuse("ClipByNorm of a 0-d or infinite tensor, or to anything but one positive bound")
    if not x.asnumpy().any() and is_on_tape(x):
        refuse("the gradient of ClipByNorm at zero")
    norm = sqrt(total(square(x)))
    return x * bound / where(norm, bound, norm.asnumpy() > bound.asnumpy())
