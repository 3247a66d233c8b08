"""vmap, as a loop over the mapped axis. It always compiles its function."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from cellref.core import Args, Function, Tensor, invoke, refuse, runtime, trees
from cellref.core.tape import Custom
from cellref.graph.confirmed import require
from cellref.graph.entry import compiled
from cellref.graph.run import current_run
from cellref.ops import primitives as p
from cellref.ops.shapes import stack
from cellref.ops.table import Primitive, export
from cellref.transforms.effects import without_effects

Axes = int | tuple["Axes", ...] | list["Axes"] | None


@export("ops.vmap")
def vmap(fn: Function, in_axes: Axes = 0, out_axes: Axes = 0) -> Function:
    def mapped(*args: object) -> object:
        if isinstance(fn, Primitive) or (hasattr(fn, "__len__") and hasattr(fn, "extend")):
            refuse("vmap of a primitive or of a CellList")
        tensors, axes = trees.leaves(args), _axis_of_each(args, in_axes)
        sizes = {_size(tensor, axis) for tensor, axis in zip(tensors, axes, strict=True) if axis is not None}
        if len(sizes) != 1:
            raise RuntimeError("vmap needs an axis to map, of the same length in each mapped argument.")
        with batched("vmap"):
            outputs = [invoke(fn, *_slices(args, axes, index)) for index in range(sizes.pop())]
        return _stacked(outputs, out_axes)

    return compiled(mapped)


@contextmanager
def batched(name: str) -> Iterator[None]:
    """MindSpore runs the block once on a whole batch, where the engine runs it for each member."""
    if not runtime.compiled:
        refuse(f"{name} while compiling is switched off")
    require(f"{name} under a gradient" if runtime.recording else name, where="")
    stored, start = len(current_run().graph.stored_attributes), len(runtime.tape.nodes)
    with without_effects(f"{name} of a function"):
        yield
    if len(current_run().graph.stored_attributes) > stored:
        refuse(f"{name} of a function that stores an attribute")
    if any(isinstance(step, Custom) for step, _, _ in runtime.tape.nodes[start:]):
        refuse(f"a gradient through {name} of a function with a bprop or a hook")


def _axis_of_each(value: object, axes: Axes) -> list[int | None]:
    """An axis for each leaf of the value."""
    if isinstance(value, dict) or isinstance(axes, bool) or not isinstance(axes, int | tuple | list | None):
        refuse("vmap with a dict, or with axes that are not integers")
    if not isinstance(axes, tuple | list):
        return [axes] * len(trees.leaves(value))
    if not isinstance(value, tuple | list) or len(value) != len(axes):
        refuse("vmap with axes whose structure differs from that of the values")
    return [axis for item, part in zip(value, axes, strict=True) for axis in _axis_of_each(item, part)]


def _size(value: object, axis: int) -> int:
    if not (isinstance(value, Tensor) and -value.ndim <= axis < value.ndim and value.shape[axis]):
        refuse("vmap along an axis that its argument lacks, or that is empty")
    return value.shape[axis]


def _slices(args: Args, axes: list[int | None], index: int) -> Args:
    remaining = iter(axes)

    def part(value: object) -> object:
        axis, tensor = next(remaining), cast(Tensor, value)
        return value if axis is None else p.gather(tensor, (*[slice(None)] * (axis % tensor.ndim), index))

    return cast(Args, trees.map_leaves(part, args))


def _stacked(outputs: list[object], axes: Axes) -> object:
    first = outputs[0]
    if isinstance(first, tuple) and (not isinstance(axes, tuple | list) or len(axes) == len(first)):
        parts = axes if isinstance(axes, tuple | list) else [axes] * len(first)
        return tuple(_stacked([cast(Args, one)[at] for one in outputs], part) for at, part in enumerate(parts))
    if not (isinstance(first, Tensor) and type(axes) is int and -first.ndim - 1 <= axes <= first.ndim):
        refuse("vmap with an output that is no tensor or tuple, or whose out_axes is not one of its axes")
    if len({tensor.shape for tensor in trees.tensors(outputs)}) > 1:
        refuse("vmap of a function whose output's shape depends on its data")
    return stack(trees.tensors(outputs), axes)
