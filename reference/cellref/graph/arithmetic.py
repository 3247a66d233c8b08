"""Python's operators, as compiled code applies them."""

import ast
import operator
from typing import Any

import numpy as np

from cellref.core import Function, Tensor, refuse
from cellref.core.dtypes import DType

_OPERATORS: dict[type[ast.AST], Function] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.MatMult: operator.matmul,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: operator.invert,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, container: item in container,
    ast.NotIn: lambda item, container: item not in container,
}


def apply(op: ast.AST, *operands: object) -> Any:
    function = _OPERATORS.get(type(op))
    if function is None:
        refuse(f"the operator {type(op).__name__} in compiled code")
    if isinstance(op, ast.Is | ast.IsNot):
        if not any(isinstance(operand, bool | type | DType | None) for operand in operands):
            refuse("`is` between objects in compiled code")
    elif isinstance(op, ast.In | ast.NotIn) and any(isinstance(operand, Tensor) for operand in operands):
        refuse("`in` with a tensor in compiled code")
    elif len(operands) == 2 and isinstance(operands[0], int | float) and isinstance(operands[1], int | float):
        return _on_numbers(op, function, operands[0], operands[1])
    return function(*operands)


def _on_numbers(op: ast.AST, function: Function, left: float, right: float) -> object:
    """Floats are single precision."""
    if (isinstance(op, ast.Div | ast.FloorDiv | ast.Mod) and right == 0) or (isinstance(op, ast.Pow) and right < 0):
        refuse("division by zero or a negative power of numbers in compiled code")
    if isinstance(left, float) or isinstance(right, float) or isinstance(op, ast.Div):
        return function(np.float32(left), np.float32(right)).item()
    result = function(left, right)
    return result if abs(result) < 2**63 else refuse("an integer beyond 64 bits in compiled code")
