"""The fields of an f-string in compiled code."""

import ast

from cellref.core import refuse, trees
from cellref.graph.confirmed import confirm
from cellref.graph.kinds import kind


def field(node: ast.FormattedValue, value: object, *, in_message: bool) -> str:
    """The message of a `raise` is left to Python. Elsewhere the compiler writes a number as C++ does."""
    if trees.tensors(value) or node.conversion != -1 or node.format_spec:
        refuse("an f-string with a tensor or a format in compiled code")
    if in_message:
        return str(value)
    if isinstance(value, tuple | list | dict):
        refuse("an f-string with a container, which compiled code writes in a way of its own")
    confirm(f"an f-string with {kind(value)}")
    return f"{value:g}" if isinstance(value, float) else str(value)
