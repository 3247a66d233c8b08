"""Memory that tensors may share, and in-place writes.

Which tensors share memory differs by release, mode and op. The engine does not guess: it notes which tensors may
share, and a write to one makes the others unreadable. Only a program that then reads one is refused.
"""

import weakref
from typing import NoReturn, cast

from cellref.core.dtypes import Array
from cellref.core.runtime import runtime
from cellref.core.seams import seam
from cellref.core.tensor import Tensor, wrap
from cellref.refusing import refuse


class Unreadable:
    """Stands in for a tensor's data, and knows only their shape and dtype."""

    def __init__(self, data: Array) -> None:
        self.shape, self.dtype, self.ndim, self.size = data.shape, data.dtype, data.ndim, data.size

    def __array__(self, *_: object, **__: object) -> NoReturn:
        refuse("reading a tensor that may share memory with one that was written in place")

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("__"):
            raise AttributeError(name)
        self.__array__()

    def __getitem__(self, index: object) -> NoReturn:
        self.__array__()


def unreadable(data: Array) -> Array:
    return cast(Array, Unreadable(data))


def may_share(source: Tensor, view: Tensor) -> Tensor:
    """Note that `view` may use the memory of `source`."""
    if source._sharers is None:
        source._sharers = [weakref.ref(source)]
    group = view._sharers = source._sharers
    group.append(weakref.ref(view))
    if len(group) >= 64 and len(group).bit_count() == 1:  # The dead are dropped whenever the list has doubled.
        group[:] = [member for member in group if member() is not None]
    return view


@seam
def alias(tensor: Tensor) -> Tensor:
    """The same data under a new identity, with no link on the tape."""
    return may_share(tensor, wrap(tensor._data))


def leave_group(tensor: Tensor) -> None:
    if tensor._sharers is not None:
        tensor._sharers[:] = [member for member in tensor._sharers if member() is not tensor]
        tensor._sharers = None


def write(tensor: Tensor, data: Array) -> None:
    """Give the tensor new contents, as an op that writes into its memory does."""
    runtime.writes += 1
    if runtime.is_compiling:
        return
    for member in tensor._sharers or ():
        other = member()
        if other is not None and other is not tensor and other._sharers is tensor._sharers:
            other._data = unreadable(other._data)
    if runtime.tape.nodes:
        runtime.tape.overwritten[id(tensor)] = len(runtime.tape.nodes)
    tensor._data, tensor._sharers = data, None
