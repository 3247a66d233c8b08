"""Ops that put values at places which a tensor of indices names."""

from collections.abc import Sequence

import numpy as np

from cellref.core import Array, Parameter, Tensor, refuse, runtime, storage
from cellref.ops import primitives as p
from cellref.ops.arguments import axis_of, shape_of, tensor_of
from cellref.ops.arithmetic import where
from cellref.ops.gradient_limits import refuse_values, without_gradient
from cellref.ops.primitives import Shape
from cellref.ops.sorting import along
from cellref.ops.table import Primitive, op

Index = tuple[Array, ...]


def _within(indices: Array, size: int) -> Array:
    if indices.dtype.kind != "i" or not indices.size:
        refuse("scattering by indices that are not integers, or by none")
    refuse_values(indices.min() < 0 or indices.max() >= size, "scattering to an index that is negative or too large")
    return indices.clip(0, size - 1)


def _by_coordinates(indices: Tensor, updates: Tensor, shape: Shape) -> Index:
    """The last axis of `indices` holds coordinates along the first axes of `shape`."""
    if tensor_of(indices).ndim < 2 or not 0 < indices.shape[-1] <= len(shape):
        refuse("scattering by indices of fewer than two axes, or with too many coordinates")
    if tensor_of(updates).shape != indices.shape[:-1] + shape[indices.shape[-1] :]:
        refuse("scattering updates whose shape does not follow from the indices")
    return tuple(map(_within, np.moveaxis(indices.asnumpy(), -1, 0), shape))


def _by_rows(indices: Tensor, updates: Tensor, shape: Shape) -> Index:
    if not shape or not tensor_of(indices).ndim or tensor_of(updates).shape != indices.shape + shape[1:]:
        refuse("scattering updates whose shape does not follow from the indices")
    return (_within(indices.asnumpy(), shape[0]),)


def _spread(x: Tensor, index: Index, updates: Tensor) -> Tensor:
    if x.dtype is not updates.dtype:
        refuse("scattering updates of another dtype")
    return p.scatter(updates, index, x.shape)


def _added(x: Tensor, index: Index, updates: Tensor) -> Tensor:
    return x + _spread(x, index, updates)


def _replaced(x: Tensor, index: Index, updates: Tensor) -> Tensor:
    """The real kernels run in parallel, so the last of two writes to one place need not win."""
    written = np.zeros(x.shape, bool)
    written[index] = True
    refuse_values(written.sum() != updates.size, "scattering two updates to one place")
    return where(_spread(x, index, updates), x, written)


_ROWS, _POINTS = "ints([[1], [0]]), y", "ints([[1, 2], [0, 0], [0, 1]]), row"
_TWICE = "ints([[1], [1]]), y"


@op("ops.scatter_nd ops.ScatterNd", f"{_POINTS}, (2, 3)", f"{_TWICE}, (4, 3)")
def scatter_nd(indices: Tensor, updates: Tensor, shape: Sequence[int]) -> Tensor:
    return p.scatter(updates, _by_coordinates(indices, updates, shape_of(shape)), shape_of(shape))


@op("ops.TensorScatterUpdate", f"floats(4, 3), {_ROWS}", f"x, {_POINTS}")
def tensor_scatter_update(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return _replaced(x, _by_coordinates(indices, updates, tensor_of(x).shape), updates)


@op("ops.tensor_scatter_add ops.TensorScatterAdd", f"x, {_TWICE}", f"x, {_POINTS}")
def tensor_scatter_add(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return _added(x, _by_coordinates(indices, updates, tensor_of(x).shape), updates)


@op(
    "ops.tensor_scatter_elements",
    "x, ints([[1, 0, 1]]), floats(1, 3)",
    "x, ints([[2, 0]]), floats(1, 2), -1, 'none'",
    "x, ints([[2, 2], [0, 1]]), floats(2, 2), 1, 'add'",
)
def tensor_scatter_elements(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int = 0, reduction: str = "none"
) -> Tensor:
    axis = axis_of(axis, tensor_of(x).ndim)
    if tensor_of(indices).shape != tensor_of(updates).shape or indices.ndim != x.ndim:
        refuse("scattering elements whose indices differ from them in shape, or from the tensor in rank")
    if any(np.greater(indices.shape, x.shape)) or reduction not in ("none", "add"):
        refuse("scattering more elements along an axis than the tensor has, or with another reduction than add")
    index = along(_within(indices.asnumpy(), x.shape[axis]), axis)
    return (_added if reduction == "add" else _replaced)(x, index, updates)


def _store(variable: Tensor, result: Tensor) -> Tensor:
    """The real gradients of these ops are missing or wrong."""
    if not isinstance(variable, Parameter) or runtime.autocast:
        refuse("scattering in place into a tensor that is not a Parameter, or under to_float")
    storage.write(variable, result._data)
    return storage.may_share(variable, without_gradient("scattering in place", result._data, [result]))


@op("ops.ScatterAdd", "weight, ints([1, 1]), y", "False; weight, ints([0]), floats(1, 3)", checks_gradient=False)
class ScatterAdd(Primitive):
    def __init__(self, use_locking: bool = False) -> None:
        self.use_locking = use_locking

    def __call__(self, variable: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
        return _store(variable, _added(variable, _by_rows(indices, updates, tensor_of(variable).shape), updates))


@op("ops.ScatterNdUpdate", f"weight, {_POINTS}", f"True; weight, {_ROWS}", checks_gradient=False)
class ScatterNdUpdate(Primitive):
    def __init__(self, use_locking: bool = True) -> None:
        self.use_locking = use_locking

    def __call__(self, variable: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
        return _store(variable, tensor_scatter_update(variable, indices, updates))


def reverse_sequence(x: Tensor, seq_lengths: Tensor, seq_dim: int, batch_dim: int = 0) -> Tensor:
    if seq_dim == batch_dim or not (0 <= seq_dim < tensor_of(x).ndim and 0 <= batch_dim < x.ndim):
        refuse("reversing sequences along axes that are equal, negative or out of range")
    if tensor_of(seq_lengths).shape != (x.shape[batch_dim],):
        refuse("reversing sequences without one length for each")
    grid = list(np.indices(x.shape, sparse=True))
    lengths, steps = _within(seq_lengths.asnumpy(), x.shape[seq_dim] + 1)[grid[batch_dim]], grid[seq_dim]
    grid[seq_dim] = np.where(steps < lengths, lengths - 1 - steps, steps)
    return p.gather(x, tuple(grid))


@op("ops.ReverseSequence", "1; x, ints([2, 3])", "0, 1; floats(4, 2, 2), ints([3, 0])")
class ReverseSequence(Primitive):
    def __init__(self, seq_dim: int, batch_dim: int = 0) -> None:
        self.seq_dim, self.batch_dim = seq_dim, batch_dim

    def __call__(self, x: Tensor, seq_lengths: Tensor) -> Tensor:
        return reverse_sequence(x, seq_lengths, self.seq_dim, self.batch_dim)
