"""Python's operators, as compiled code applies them."""

import ast
import operator
from typing import Any

import numpy as np

from cellref.core import Function, Tensor, refuse
from cellref.graph.confirmed import computed, confirm
from cellref.graph.containers import as_container
from cellref.graph.kinds import kind, kinds
from cellref.graph.run import current_run

# Operators that a compiler treats alike have one name.
_OPERATORS: dict[type[ast.AST], tuple[str, Function]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.Div: ("/", operator.truediv),
    ast.FloorDiv: ("//", operator.floordiv),
    ast.Mod: ("%", operator.mod),
    ast.Pow: ("**", operator.pow),
    ast.MatMult: ("@", operator.matmul),
    ast.BitAnd: ("& or |", operator.and_),
    ast.BitOr: ("& or |", operator.or_),
    ast.BitXor: ("^", operator.xor),
    ast.LShift: ("a shift", operator.lshift),
    ast.RShift: ("a shift", operator.rshift),
    ast.USub: ("negation", operator.neg),
    ast.UAdd: ("unary +", operator.pos),
    ast.Invert: ("~", operator.invert),
    ast.Eq: ("==", operator.eq),
    ast.NotEq: ("!=", operator.ne),
    ast.Lt: ("ordering", operator.lt),
    ast.LtE: ("ordering", operator.le),
    ast.Gt: ("ordering", operator.gt),
    ast.GtE: ("ordering", operator.ge),
}
_OPERANDS = (Tensor, int, float)
_EXACT_IN_SINGLE = 2**24  # Integers are divided in single precision.


def apply(op: ast.AST, *operands: object) -> Any:
    if isinstance(op, ast.Is | ast.IsNot):
        return _is(*operands) is isinstance(op, ast.Is)
    if isinstance(op, ast.In | ast.NotIn):
        return _is_in(*operands) is isinstance(op, ast.In)
    name, function = _OPERATORS[type(op)]
    left, right = operands[0], operands[-1]
    if isinstance(left, Tensor) or isinstance(right, Tensor):
        # What a tensor does with a tensor or a number is a form of the op table.
        if not (isinstance(left, _OPERANDS) and isinstance(right, _OPERANDS)):
            confirm(f"{name} of {kind(left)} and {kind(right)}")
        return function(*operands)
    feature = f"{name} of {kinds(operands)}"
    if len(operands) == 2 and isinstance(left, int | float) and isinstance(right, int | float):
        confirm(feature)
        return _on_numbers(op, function, left, right)
    if isinstance(op, ast.Eq | ast.NotEq):
        _confirm_items(left, right)
    elif isinstance(op, ast.Mod) and isinstance(left, str):
        feature = f"formatting {kinds(right if isinstance(right, tuple) else [right])} with %"
    # No sequence is joined or repeated in Python, so its tensors keep their gradients.
    return computed(feature, lambda: function(*operands))


def _is(left: object, right: object) -> bool:
    confirm(f"`is` of {kind(left)} and {kind(right)}")
    return left is right


def _is_in(item: object, container: object) -> bool:
    items = as_container(current_run(), container)
    for other in {kind(each) for each in items} if isinstance(items, tuple | list | dict) else ():
        confirm(f"looking for {kind(item)} where there is {other}")
    if isinstance(item, tuple | list):
        for each in items if isinstance(items, tuple | list) else ():
            _confirm_items(item, each)
    return bool(computed(f"looking for {kind(item)} in {kind(container)}", operator.contains, items, item))


def _confirm_items(left: object, right: object) -> None:
    """A compiler compares the items of sequences by type as well, so that (1,) differs from (1.0,)."""
    if isinstance(left, tuple | list) and isinstance(right, tuple | list):
        for pair in zip(left, right, strict=False):
            confirm(f"comparing sequences in which {kind(pair[0])} meets {kind(pair[1])}")
            _confirm_items(*pair)


def _on_numbers(op: ast.AST, function: Function, left: float, right: float) -> object:
    """Floats are single precision."""
    is_float = isinstance(left, float) or isinstance(right, float)
    if isinstance(op, ast.Div | ast.FloorDiv | ast.Mod):
        if right == 0 or not (is_float or isinstance(op, ast.Div) or max(abs(left), abs(right)) < _EXACT_IN_SINGLE):
            refuse("division by zero, or of large integers, in compiled code")
        if left < 0 or right < 0:
            confirm(f"{_OPERATORS[type(op)][0]} of a negative number")
    if isinstance(op, ast.Pow) and (right < 0 or left < 0):
        if (left < 0 and right % 1) or left == 0 or (right < 0 and not is_float):
            refuse("a root of a negative number, or a negative power of an integer, in compiled code")
        confirm("** with a negative number")
    if isinstance(op, ast.LShift | ast.RShift) and not 0 <= right < 32:
        refuse("a long or negative shift in compiled code")
    if is_float or isinstance(op, ast.Div):
        return _in_single(op, function, np.float32(left), np.float32(right)).item()
    result = function(left, right)
    return result if abs(result) < 2**63 else refuse("an integer beyond 64 bits in compiled code")


def _in_single(op: ast.AST, function: Function, left: np.float32, right: np.float32) -> np.generic:
    if isinstance(op, ast.FloorDiv | ast.Mod):  # The quotient is rounded first, so 1 // 0.1 is 10.
        quotient: np.float32 = np.floor(left / right)
        return quotient if isinstance(op, ast.FloorDiv) else left - quotient * right
    result: np.generic = function(left, right)
    return result
