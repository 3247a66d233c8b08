"""Ops that cut a tensor into a number of parts. Those that take the parts' sizes are in shapes.py."""

from collections.abc import Sequence
from itertools import pairwise

from cellref.core import Tensor, refuse
from cellref.ops import primitives as p
from cellref.ops.arguments import axis_of, filled, overloaded
from cellref.ops.shapes import as_parts, split_along, split_evenly
from cellref.ops.table import Primitive, op


@op("ops.chunk mint.chunk", "x, 2", "x, 2, -1")
@op("Tensor.chunk", "x, 2", "x, 2, axis=-1", "x, 2, dim=1")
@overloaded
def chunk(x: Tensor, count: int, axis: int = 0, *, dim: int = 0) -> tuple[Tensor, ...]:
    """All parts but the last have one size, so there may be fewer than were asked for."""
    along = axis_of(axis or dim, filled(x).ndim)
    return split_along(x, -(-x.shape[along] // count), along) if count > 0 else refuse("fewer than one chunk")


@op("numpy.split", "x, 2", "x, 3, -1", "x, (1, 2), 1")
def _split_at(x: Tensor, cuts: int | Sequence[int], axis: int = 0) -> tuple[Tensor, ...]:
    if isinstance(cuts, int):
        return split_evenly(x, cuts, axis)
    along = axis_of(axis, filled(x).ndim)
    return split_along(x, [stop - start for start, stop in pairwise([0, *cuts, x.shape[along]])], along)


@op("ops.unstack ops.unbind Tensor.unbind", "x", "x, -1")
def unstack(x: Tensor, axis: int = 0) -> tuple[Tensor, ...]:
    along = axis_of(axis, filled(x).ndim)
    if x.shape == (1,):
        refuse("unstacking a vector of one element")
    return as_parts(x, tuple(p.gather(x, (*[slice(None)] * along, at)) for at in range(x.shape[along])))


@op("ops.Unstack", "x", "-1; x")
class Unstack(Primitive):
    def __init__(self, axis: int = 0) -> None:
        self.axis = axis

    def __call__(self, x: Tensor) -> tuple[Tensor, ...]:
        return unstack(x, self.axis)
