"""Whether a value that is no tensor counts as true in compiled code."""

from cellref.core import Tensor, refuse
from cellref.graph.confirmed import confirm
from cellref.graph.kinds import kind

_BUILT_IN = (int, float, str, tuple, list, dict, type(None))


def passes_filter(value: object) -> bool:
    return value if isinstance(value, bool) else refuse(f"a comprehension that filters by {kind(value)}, not a bool")


def plain_truth(value: object, use: str = "a condition") -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, Tensor):
        refuse("and, or or not on a tensor outside a condition")
    holds = bool(value)
    confirm(f"{use} on {kind(value)}{' that is false' * (not holds and not isinstance(value, _BUILT_IN))}")
    return holds
