"""In-place writes.

Which tensors share memory differs by release, mode and op. The engine does not guess: it notes which tensors may
share, and a write to one makes the others unreadable. Only a program that then reads one is refused.
"""

from __future__ import annotations

import weakref
from typing import TYPE_CHECKING, Any, NoReturn

from cellref.core.dtypes import Array
from cellref.refusing import refuse
from cellref.runtime import runtime

if TYPE_CHECKING:
    from cellref.core.tensor import Tensor


class Unreadable:
    """Stands in for a tensor's data, and knows only their shape and dtype."""

    def __init__(self, data: Array) -> None:
        self.shape, self.dtype, self.ndim, self.size = data.shape, data.dtype, data.ndim, data.size

    def __array__(self, *_: Any, **__: Any) -> Array:
        refuse("reading a tensor that may share memory with one that was written in place")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(self.__array__(), name)

    def __getitem__(self, index: Any) -> NoReturn:
        raise AssertionError(self.__array__())


def may_share(source: Tensor, view: Tensor) -> Tensor:
    """Note that `view` may use the memory of `source`."""
    if source._sharers is None:
        source._sharers = [weakref.ref(source)]
    group = view._sharers = source._sharers
    group.append(weakref.ref(view))
    if len(group) % 64 == 0:
        group[:] = [member for member in group if member() is not None]
    return view


def leave_group(tensor: Tensor) -> None:
    if tensor._sharers is not None:
        tensor._sharers[:] = [member for member in tensor._sharers if member() is not tensor]
        tensor._sharers = None


def write(tensor: Tensor, data: Array) -> None:
    """Give the tensor new contents, as an op that writes into its memory does."""
    if runtime.dry:
        return
    for member in tensor._sharers or ():
        other = member()
        if other is not None and other is not tensor and other._sharers is tensor._sharers:
            other._data = Unreadable(other._data)
    if runtime.tape:
        runtime.overwritten[id(tensor)] = len(runtime.tape)
    tensor._data, tensor._sharers = data, None
