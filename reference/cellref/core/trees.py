"""Tuples, lists and dicts of tensors."""

from collections.abc import Callable, Iterable
from typing import Any

from cellref.core.calls import Args
from cellref.core.tensor import Tensor


def leaves(tree: object) -> list[object]:
    """Everything that is not a container, depth first."""
    if isinstance(tree, tuple | list):
        return [leaf for item in tree for leaf in leaves(item)]
    return leaves(list(tree.values())) if isinstance(tree, dict) else [tree]


def tensors(tree: object) -> list[Tensor]:
    return [tree] if isinstance(tree, Tensor) else [leaf for leaf in leaves(tree) if isinstance(leaf, Tensor)]


def top_tensors(values: Iterable[object]) -> list[Tensor]:
    """Those that are not inside a container."""
    return [value for value in values if isinstance(value, Tensor)]


def nested_tensors(values: Iterable[object]) -> list[Tensor]:
    return tensors([value for value in values if not isinstance(value, Tensor)])


def map_leaves(function: Callable[[object], object], tree: object) -> Any:
    if isinstance(tree, tuple):
        items = [map_leaves(function, item) for item in tree]
        return type(tree)(*items) if hasattr(tree, "_fields") else tuple(items)
    if isinstance(tree, list):
        return [map_leaves(function, item) for item in tree]
    if isinstance(tree, dict):
        return {key: map_leaves(function, item) for key, item in tree.items()}
    return function(tree)


def map_tensors(function: Callable[[Tensor], object], tree: object) -> Any:
    return map_leaves(lambda leaf: function(leaf) if isinstance(leaf, Tensor) else leaf, tree)


def replace_tensors(tree: object, replacements: Iterable[object]) -> Any:
    """The tree with its tensors replaced, in the order of `tensors`."""
    remaining = iter(replacements)
    return map_tensors(lambda _: next(remaining), tree)


def as_tuple(value: object) -> Args:
    return value if isinstance(value, tuple) else (value,)
