"""The -k expression: words joined by `and`, `or`, `not` and parentheses, as in pytest."""

import ast
import re
from collections.abc import Callable, Sequence

from cellspec.support.errors import CellspecError

_OPERATORS = ("and", "or", "not", "(", ")")


def matcher(expression: str) -> Callable[[Sequence[str]], bool]:
    """A test of whether some names satisfy the expression. A word matches part of a name, in any case."""
    tokens = re.findall(r"[()]|[^\s()]+", expression)
    source = " ".join(token if token in _OPERATORS else f"({token.lower()!r})" for token in tokens)
    mistake = CellspecError(f"-k {expression!r}: join words with 'and', 'or', 'not' and matching parentheses")
    try:
        tree = ast.parse(source, mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        raise mistake from None
    if any(isinstance(node, ast.Call | ast.Tuple) for node in ast.walk(tree)):
        raise mistake
    return lambda names: _holds(tree, " ".join(names).lower())


def _holds(node: ast.expr, text: str) -> bool:
    if isinstance(node, ast.BoolOp):
        combine = all if isinstance(node.op, ast.And) else any
        return combine(_holds(operand, text) for operand in node.values)
    if isinstance(node, ast.UnaryOp):
        return not _holds(node.operand, text)
    return ast.literal_eval(node) in text
