"""Reading and writing parts of tensors."""

import numpy as np

from cellref.core import Args, Parameter, Tensor, changed, refuse, runtime, seam, storage, trees, wrap
from cellref.core.recording import is_on_tape
from cellref.core.tape import Rule
from cellref.ops import primitives as p
from cellref.ops.arithmetic import add, sub, where
from cellref.ops.primitives import Apply, Operand
from cellref.ops.table import op


def _numpy_index(x: Tensor, index: object) -> Args:
    parts = []
    for part in trees.as_tuple(index):
        if isinstance(part, Tensor | list):
            part = np.asarray(part)
            if part.dtype.kind != "i" or part.size == 0:
                refuse("indexing with anything but integers and slices")
        elif isinstance(part, slice):
            if not all(isinstance(end, int | None) for end in (part.start, part.stop, part.step)):
                refuse("a slice whose ends are not Python integers")
        elif type(part) is bool or not (isinstance(part, int | None) or part is Ellipsis):
            refuse(f"a {type(part).__name__} as an index")
        parts.append(part)
    if any(isinstance(part, np.ndarray) for part in parts):
        try:
            np.broadcast_to(0, x.shape)[tuple(parts)]
        except IndexError:
            refuse("a tensor index that is out of range")
    return tuple(parts)


@op("Tensor.__getitem__", "x, 1", "x, (slice(None), slice(1, None))", "row, labels")
@seam
def get_item(x: Tensor, index: object) -> Tensor:
    if not x.shape:
        refuse("indexing a 0-d tensor")
    parts = _numpy_index(x, index)
    if any(isinstance(part, slice) and (part.step or 1) < 0 for part in parts) and is_on_tape(x):
        refuse("a gradient through a slice with a negative step, which releases get wrong")
    result = p.gather(x, parts)
    return result if result.size else refuse("an index that selects nothing")


def with_item(x: Tensor, index: object, value: object) -> Tensor:
    """A new tensor, with one part replaced."""
    parts = _numpy_index(x, index)
    if not isinstance(value, Tensor | int | float) or any(isinstance(part, np.ndarray) for part in parts):
        refuse("item assignment of a sequence, or through a tensor index")
    chosen = np.zeros(x.shape, bool)
    chosen[parts] = True
    part = p.as_dtype(value if isinstance(value, Tensor) else Tensor(value), x._data.dtype)
    return where(p.scatter(p.broadcast_to(part, chosen[parts].shape), parts, x.shape), x, chosen)


def _overwrite(x: Tensor, result: Tensor, name: str) -> Tensor:
    if is_on_tape(x) or is_on_tape(result) or runtime.compiled:
        refuse(f"{name} on a tensor that is being differentiated, or in compiled code")
    storage.write(x, np.array(result._data))
    return x


@op("Tensor.__setitem__", "x, 1, row", "x, (0, 1), 5.0", checks_gradient=False)
def _set_item(x: Tensor, index: object, value: Operand) -> None:
    _overwrite(x, with_item(x, index, value), "item assignment")


@op("Tensor.copy_", "x, y", checks_gradient=False)
def _copy_into(x: Tensor, source: Tensor) -> Tensor:
    return _overwrite(x, p.broadcast_to(p.as_dtype(source, x._data.dtype), x.shape), "copy_")


def assign(variable: Tensor, value: object) -> Tensor:
    if not isinstance(variable, Parameter):
        refuse("assign() to a tensor that is not a Parameter")
    data = np.array(value._data if isinstance(value, Tensor) else Tensor(value)._data)
    if data.shape != variable.shape and not (data.size == variable.size == 1):
        raise ValueError(f"Cannot assign a value of shape {data.shape} to a Parameter of shape {variable.shape}.")
    loses_fraction = data.dtype.kind == "f" and variable._data.dtype.kind != "f"
    if data.dtype != variable._data.dtype and (isinstance(value, Tensor) or loses_fraction):
        refuse("assign() of another dtype")
    storage.write(variable, data.astype(variable._data.dtype).reshape(variable.shape))
    with changed(autocast=None):
        return p.identity(variable)


def _of_increment(*_: Tensor) -> Tensor:
    refuse("the gradient of assign_add or assign_sub in the amount, which only some releases pass on")


_UPDATE = Rule("update", [lambda g, *_: g, _of_increment])


def _update(variable: Tensor, combine: Apply, value: Operand) -> Tensor:
    with changed(autocast=None):
        result = assign(variable, wrap(combine(variable, value)._data))
    output = storage.alias(result)
    if runtime.recording:
        runtime.tape.nodes.append((_UPDATE, output, (result, value)))
    return output


def _enter(names: str, write: Apply) -> None:
    for name in names.split():
        call = name if name.islower() else f"{name}()"
        by_numbers = (f"= {call}(ms.Parameter(ms.Tensor(3, ms.{kind}), 'n'), {n})" for kind, n in _COUNTERS)
        op(name, "weight, ops.stop_gradient(y)", *by_numbers, checks_gradient=False)(write)


_COUNTERS = ("int32", 1), ("float32", 0.5)
_enter("ops.assign ops.Assign", assign)
_enter("ops.assign_add ops.AssignAdd", lambda x, value: _update(x, add, value))
_enter("ops.assign_sub ops.AssignSub", lambda x, value: _update(x, sub, value))
