"""A user's functions and their arguments, which can be anything."""

import inspect
from collections.abc import Callable
from typing import Any

Function = Callable[..., Any]
Args = tuple[Any, ...]
Kwargs = dict[str, Any]


def bound(function: Function, args: Args, kwargs: Kwargs) -> tuple[Args, Kwargs]:
    """The arguments with defaults filled in, and keywords made positional where they can be."""
    binding = inspect.signature(function).bind(*args, **kwargs)
    binding.apply_defaults()
    return binding.args, binding.kwargs
