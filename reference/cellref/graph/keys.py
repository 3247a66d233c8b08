"""What must be equal for a compiled graph to be used again."""

from collections.abc import Hashable

from cellref.cell.cell import Cell
from cellref.core import Args, Kwargs, Tensor, holds, refuse, runtime, seam, trees
from cellref.core.dtypes import DType
from cellref.graph.mutable import Mutable
from cellref.profile import CompiledInputs, KeywordOnly, ParameterArgument, PrefillPhase


class Same:
    """A key that equals another only for the very same object."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value


def call_key(args: Args, kwargs: Kwargs) -> Hashable:
    if kwargs and holds(KeywordOnly.REJECTED):
        raise ValueError("Compiled code takes no keyword-only or variable keyword arguments.")
    values = tuple(value_key(value, isinstance(value, Tensor)) for value in (*args, *kwargs.values()))
    return values, tuple(kwargs), hooks_key()


@seam
def hooks_key() -> int:
    return runtime.hook_changes


@seam
def phase_key(cell: Cell) -> Hashable:
    return cell.phase, cell.training


@seam
def value_key(value: object, is_variable: bool) -> Hashable:
    """A tensor in a plain container is a constant."""
    is_variable = is_variable or isinstance(value, Mutable)
    if isinstance(value, dict):
        return tuple((key, value_key(item, is_variable)) for key, item in value.items())
    if isinstance(value, tuple | list):
        items = (value_key(item, is_variable) for item in value)
        return type(value), frozenset(items) if getattr(value, "dynamic_len", False) else tuple(items)
    if isinstance(value, int | float):
        return type(value).__name__, None if is_variable else value
    if isinstance(value, Tensor) and is_variable and (type(value) is Tensor or holds(ParameterArgument.BY_TYPE)):
        return value.shape, value.dtype, tuple(value._gradient_hooks or ())
    if not isinstance(value, Tensor | None) and holds(CompiledInputs.RESTRICTED):
        raise TypeError(f"A {type(value).__name__} cannot be an input of compiled code.")
    return value if isinstance(value, str | DType | None) else Same(value)


def pinned_arguments(cell: Cell, args: Args, *, in_jit: bool) -> Args:
    """In the two inference phases a cell keeps its first graph, and with it that call's constants."""
    is_inference = cell.phase in ("prefill", "increment")
    if not is_inference or holds(PrefillPhase.ORDINARY) or (in_jit and holds(PrefillPhase.PINNED)):
        return args
    first, tensors = cell._cellref.graphs.setdefault(cell.phase, args), trees.top_tensors(args)
    if value_key(tensors, True) != value_key(trees.tensors(first), True) or any(isinstance(x, Mutable) for x in args):
        refuse(f"other kinds of argument in the phase {cell.phase}, which keeps its first graph")
    return tuple(trees.replace_tensors(first, tensors))
