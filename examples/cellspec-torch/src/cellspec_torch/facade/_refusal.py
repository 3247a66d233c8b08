"""Refuse what is not mapped, so that a gap in the facade never passes for torch's behaviour."""

import functools
import inspect
import sys
from collections.abc import Callable
from typing import Any, NoReturn

refused: list[str] = []  # the adapter reports the first, even if the program caught the exception


class Unsupported(BaseException):
    """Not an Exception, which `hasattr` or `except Exception` would swallow."""


def refuse(what: str) -> NoReturn:
    refused.append(f"{what} is not mapped to torch")
    raise Unsupported(refused[-1])


def asked_by_program(name: str) -> bool:
    """For a `__getattr__`: libraries and the facade probe for optional attributes, and need their AttributeError."""
    package = sys._getframe(2).f_globals.get("__name__", "").partition(".")[0]
    return not (name.startswith("__") or package in ("mindspore", "torch", "numpy", *sys.stdlib_module_names))


def other_names(module: str) -> Callable[[str], NoReturn]:
    """The `__getattr__` of a facade module."""

    def missing(name: str) -> NoReturn:
        if asked_by_program(name) or name == "__version__":
            refuse(f"{module}.{name}")
        raise AttributeError(name)

    return missing


class OtherModules:
    """An import finder. The facade's own modules are loaded before it is installed."""

    def find_spec(self, name: str, *_search: Any) -> None:
        if name.startswith("mindspore."):
            refuse(name)


class Unmapped:
    """An attribute that MindSpore gives a meaning, so that it can be neither read nor set."""

    def __init__(self, what: str) -> None:
        self.what = what

    def __get__(self, *_owner: Any) -> NoReturn:
        refuse(self.what)

    def __set__(self, *_assignment: Any) -> NoReturn:
        refuse(self.what)


def only_these_arguments(function: Callable[..., Any]) -> Callable[..., Any]:
    """Refuse a call that the mapping's signature lacks: that TypeError would be the facade's and not torch's."""
    signature = inspect.signature(function)

    @functools.wraps(function)
    def checked(*args: Any, **kwargs: Any) -> Any:
        try:
            signature.bind(*args, **kwargs)
        except TypeError as error:
            refuse(f"this call of {function.__qualname__.split('._')[0]} ({error})")
        return function(*args, **kwargs)

    return checked
