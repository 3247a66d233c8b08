"""Sorting. Equal values keep their order, except where the real TopK selects before it sorts."""

import numpy as np

from cellref.core import Array, Tensor, refuse, runtime, wrap
from cellref.ops import primitives as p
from cellref.ops.arguments import axis_of, tensor_of
from cellref.ops.gradient_limits import first_order_only, refuse_values
from cellref.ops.table import Primitive, op

_TIES = f"ms.Tensor({[float(at * at % 7 % 3) for at in range(20)]})"


def _order(x: Tensor, axis: int, descending: bool) -> Array:
    data = x.asnumpy()
    if not data.size:
        refuse("sorting an empty tensor")
    refuse_values(np.isnan(data).any(), "sorting nan")
    if not descending:
        return np.argsort(data, axis, kind="stable")
    from_the_end = np.argsort(np.flip(data, axis), axis, kind="stable")
    return np.asarray(data.shape[axis] - 1 - np.flip(from_the_end, axis))


def along(index: Array, axis: int) -> tuple[Array, ...]:
    """The NumPy index that follows `index` along one axis, and stays in place along the others."""
    grid = np.indices(index.shape, sparse=True)
    return (*grid[:axis], index, *grid[axis + 1 :])


@op("ops.sort Tensor.sort", "x", "image, 1, True", f"{_TIES}, descending=True")
def sort(x: Tensor, axis: int = -1, descending: bool = False) -> tuple[Tensor, Tensor]:
    axis = axis_of(axis, tensor_of(x).ndim)
    order = _order(x, axis, descending)
    return first_order_only("sorting", p.gather(x, along(order, axis))), wrap(order.astype(np.int32))


@op("ops.argsort Tensor.argsort", _TIES, "image, 1, True")
def argsort(x: Tensor, axis: int = -1, descending: bool = False) -> Tensor:
    return sort(x, axis, descending)[1]


@op("ops.Sort", "0; x", "1, True; image", _TIES, f"descending=True; {_TIES}")
class Sort(Primitive):
    def __init__(self, axis: int = -1, descending: bool = False) -> None:
        self.axis, self.descending = axis, descending

    def __call__(self, x: Tensor) -> tuple[Tensor, Tensor]:
        return sort(x, self.axis, self.descending)


def _median(keys: Array, a: int, b: int, c: int) -> int:
    """Which of three places holds the middle key."""
    if keys[a] < keys[b]:
        return b if keys[b] < keys[c] else c if keys[a] < keys[c] else a
    return a if keys[a] < keys[c] else c if keys[b] < keys[c] else b


def _partition(keys: Array, order: Array) -> int:
    """Hoare's, in place. It returns the first place of the upper part."""
    pivot = _median(keys[order], 1, len(order) // 2, len(order) - 1)
    order[[0, pivot]] = order[[pivot, 0]]
    seen = keys[order]
    large, small = 1 + np.flatnonzero(seen[1:] >= seen[0]), np.flatnonzero(seen <= seen[0])[::-1]
    swaps = int((large[: len(small)] < small[: len(large)]).sum())
    order[large[:swaps]], order[small[:swaps]] = order[small[:swaps]], order[large[:swaps]]
    return int(min([*large[swaps : swaps + 1], *small[:swaps][-1:]]))


def _select(keys: Array, k: int) -> Array:
    """The places of the k least keys. The quickselect of GCC's C++ library decides which of equal keys those are."""
    order, start, stop = np.arange(len(keys)), 0, len(keys)
    rounds_left = 2 * (len(keys).bit_length() - 1)
    while stop - start > 3:
        if (rounds_left := rounds_left - 1) < 0:
            refuse("TopK of equal values in an order that makes the real kernel fall back to a heap")
        cut = start + _partition(keys, order[start:stop])
        start, stop = (cut, stop) if cut <= k else (start, cut)
    for part in (order[start:stop], order[:k]):
        part[:] = part[np.argsort(keys[part], kind="stable")]
    return order[:k]


def _settle_ties(rows: Array, order: Array, k: int, largest: bool) -> None:
    leading = np.take_along_axis(rows, order[..., : k + 1], -1)
    for at in map(tuple, np.argwhere((leading[..., 1:] == leading[..., :-1]).any(-1))):
        ranks = np.unique(rows[at], return_inverse=True)[1]
        order[at][:k] = _select(-ranks if largest else ranks, k)


@op(
    "ops.topk Tensor.topk",
    "x, 2",
    "image, 1, 1",
    f"{_TIES}, 6, largest=False",
    f"{_TIES}, 6, -1, True, True",
)
def topk(x: Tensor, k: int, dim: int | None = None, largest: bool = True, sorted: bool = True) -> tuple[Tensor, Tensor]:
    axis = axis_of(-1 if dim is None else dim, tensor_of(x).ndim)
    if not sorted or not 0 < k <= x.shape[axis]:
        refuse("TopK that is not sorted, or that takes none or more than there are")
    order = _order(x, axis, largest)
    if 2 * k <= x.shape[axis] and not runtime.is_compiling:
        _settle_ties(np.moveaxis(x.asnumpy(), axis, -1), np.moveaxis(order, axis, -1), k, largest)
    chosen = order.take(range(k), axis)
    return first_order_only("TopK", p.gather(x, along(chosen, axis))), wrap(chosen.astype(np.int32))


@op("ops.TopK", "x, 2", "True; floats(2, 2, 9), 3", f"True; {_TIES}, 11", f"True; {_TIES}, 10", f"{_TIES}, 1")
class TopK(Primitive):
    def __init__(self, sorted: bool = True) -> None:
        self.sorted = sorted

    def __call__(self, x: Tensor, k: int) -> tuple[Tensor, Tensor]:
        return topk(x, k, sorted=self.sorted)
