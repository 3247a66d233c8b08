"""What stands between square brackets, as NumPy's index and as the form that the recordings must confirm.

Releases treat indices with tensors, lists or bools in many ways, by their mixture and even by their values.
"""

from typing import cast

import numpy as np

from cellref.core import Args, Array, Tensor, refuse, runtime, trees

_PLAIN = (int, type(None), type(Ellipsis))


def is_basic(parts: Args) -> bool:
    """Whether it has only ints, None, Ellipsis and slices of ints that run forwards."""
    for part in parts:
        if type(part) is slice:
            if type(part.start) not in _PLAIN or type(part.stop) not in _PLAIN:
                return False
            if part.step is not None and (type(part.step) is not int or part.step < 1):
                return False
        elif type(part) not in _PLAIN:
            return False
    return True


def read_index(x: Tensor, index: object) -> tuple[Args, set[str]]:
    form = {f"x={x._data.dtype.name}", "index=tuple" if isinstance(index, tuple) else "index=single"}
    parts = tuple(_part(part, form) for part in trees.as_tuple(index))
    arrays = [part for part in parts if isinstance(part, np.ndarray)]
    try:
        selected = np.broadcast_to(False, x.shape)[cast(tuple[Array, ...], parts)]
    except IndexError:
        if not arrays:
            raise
        refuse("a tensor index that is out of range, or does not fit")
    places = [at for at, part in enumerate(parts) if isinstance(part, np.ndarray | int)]
    features = {
        "0-d": not x.shape,
        "several-arrays": len(arrays) > 1,
        "unlike-arrays": len({array.shape for array in arrays}) > 1,
        "arrays-apart": bool(arrays) and places[-1] - places[0] >= len(places),
        "mask-of-fewer-axes": len(parts) == len(arrays) == 1 and arrays[0].dtype == bool and arrays[0].ndim < x.ndim,
        "nothing-selected": selected.size == 0,
    }
    if x.ndim > 8 or selected.ndim > 8:
        refuse("indexing with more than eight axes")
    return parts, form | {name for name, is_present in features.items() if is_present}


def _part(part: object, form: set[str]) -> object:
    if isinstance(part, slice):
        start, stop, step = (_end(end, form) for end in (part.start, part.stop, part.step))
        if step == 0:
            refuse("a slice with a step of zero")
        form.add("slice" if step in (None, 1) else "stepped-slice" if (step or 1) > 0 else "reversed-slice")
        return slice(start, stop, step)
    if isinstance(part, Tensor | list | tuple):
        return _array(part, form)
    if type(part) not in _PLAIN:
        refuse(f"a {type(part).__name__} as an index")
    form.add(type(part).__name__)
    return part


def _end(end: object, form: set[str]) -> int | None:
    if end is None or type(end) is int:
        return end
    if not (isinstance(end, Tensor) and not end.shape and end._data.dtype.kind == "i") or runtime.compiled:
        refuse("a slice whose ends are not integers, or are tensors in compiled code")
    form.add("tensor-in-slice")
    return int(end.asnumpy())


def _array(part: Tensor | list[object] | tuple[object, ...], form: set[str]) -> Array:
    if not isinstance(part, Tensor) and set(map(type, part)) != {int}:
        refuse("a sequence as an index, other than one of ints")
    array = np.asarray(part)
    if array.dtype.kind not in "ib" or (array.dtype == bool and not array.ndim):
        refuse(f"a {array.dtype} tensor with {array.ndim} axes as an index")
    kind = array.dtype.name if isinstance(part, Tensor) else type(part).__name__
    form.add(f"{kind}-array" if array.ndim else "0-d-array")
    if array.dtype != bool and (array < 0).any():
        form.add("negative-entries")
    return array
