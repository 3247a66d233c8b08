"""Small ops that exist for the sake of compiled code."""

from cellref.core import Parameter, Tensor, refuse, runtime
from cellref.ops import primitives
from cellref.ops.table import Primitive, export


@export("ops.make_range")
def make_range(*bounds: int) -> tuple[int, ...]:
    if not 0 < len(bounds) < 4 or any(type(bound) is not int for bound in bounds) or 0 in bounds[2:]:
        refuse("make_range() of anything but one to three integers")
    return tuple(range(*bounds)) or refuse("make_range() of nothing")


@export("ops.tuple_len")
def tuple_len(values: object) -> int:
    return len(values) if isinstance(values, tuple) else refuse(f"tuple_len() of a {type(values).__name__}")


@export("ops.identity")
def identity(x: object) -> Tensor:
    return primitives.identity(x) if isinstance(x, Tensor) else refuse(f"identity() of a {type(x).__name__}")


def print_compiled(*values: object) -> None:
    if len(values) != 1 or not isinstance(values[0], str):
        refuse("printing anything but one string in compiled code, which has a format of its own")
    if not runtime.is_compiling:
        print(values[0])


@export("ops.Print")
class Print(Primitive):
    def __init__(self) -> None:
        pass

    def __call__(self, *values: object) -> None:
        if runtime.compiled:
            return print_compiled(*values)
        if any(isinstance(value, Parameter) for value in values):
            refuse("ops.Print of a Parameter")
        for value in values:
            print(repr(value) if isinstance(value, Tensor) else value)
        return None
