"""set_inputs: the shapes that a cell declares, and how calls are checked against them."""

import inspect

from cellref.cell.attributes import Attributes
from cellref.core import Args, Tensor, error_class, holds, refuse, runtime
from cellref.core.lazy import Placeholder, Symbol
from cellref.profile import DynamicLength, InputCount, InputDtypeError, InputMismatch

AS_GIVEN = object()  # stands for an argument that the keyword form of set_inputs did not name


class DeclaredInputs(Attributes):
    def set_inputs(self, *inputs: object, **kwargs: object) -> None:
        if inputs and kwargs:
            raise ValueError("For 'set_inputs', give positional or keyword arguments, not both.")
        signature = inspect.signature(self.construct)
        if not kwargs.keys() <= signature.parameters.keys():
            refuse("set_inputs with a keyword that construct lacks")
        named = tuple(kwargs.get(name, AS_GIVEN) for name in signature.parameters)
        self._cellref.declared_inputs = named if kwargs else inputs
        if not kwargs and (runtime.graph_mode or holds(InputCount.ALWAYS_CHECKED)):
            signature.bind(*inputs)

    def get_inputs(self) -> Args | None:
        if any(value is AS_GIVEN for value in self._cellref.declared_inputs or ()):
            refuse("get_inputs after the keyword form of set_inputs")
        return self._cellref.declared_inputs


def checked_arguments(declared: Args | list[object], args: Args | list[object]) -> Args:
    """The arguments that a compiled call runs with."""
    if len(declared) == len(args):
        return tuple(map(_checked, declared, args))
    if getattr(declared, "dynamic_len", False) and holds(DynamicLength.FREE):
        return tuple(_checked(declared[0], given) for given in args)
    raise ValueError(f"set_inputs declared {len(declared)} inputs, but the call has {len(args)}.")


def _checked(declared: object, given: object) -> object:
    if isinstance(declared, tuple | list) and isinstance(given, tuple | list):
        checked_arguments(declared, given)
    elif isinstance(declared, Tensor) and isinstance(given, Tensor) and type(given) is type(declared):
        _check_tensor(declared, given)
    elif isinstance(declared, int | float) and type(given) is type(declared):
        if given != declared and holds(InputMismatch.STRICT):
            raise ValueError(f"set_inputs declared {declared!r}, but the call has {given!r}.")
        return declared
    elif declared is not AS_GIVEN:
        refuse(f"a {type(given).__name__} where set_inputs declared a {type(declared).__name__}")
    return given


def _check_tensor(declared: Tensor, given: Tensor) -> None:
    if declared.dtype is not given.dtype:
        raise error_class(InputDtypeError)(f"set_inputs declared {declared.dtype}, not {given.dtype}.")
    sizes = declared._data.sizes if isinstance(declared._data, Placeholder) else declared.shape
    chosen: dict[Symbol, int] = {}

    def fits(wanted: int | Symbol | None, size: int) -> bool:
        if isinstance(wanted, Symbol):
            return wanted._admits(size) and chosen.setdefault(wanted, size) == size
        return wanted in (None, size)

    if len(sizes) != given.ndim or not all(map(fits, sizes, given.shape)):
        raise ValueError(f"set_inputs declared the shape {declared.shape}, not {given.shape}.")
