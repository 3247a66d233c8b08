"""How the engine declines to answer."""

from typing import NoReturn


class NotModelled(BaseException):
    """The program needs something that the engine cannot reproduce faithfully.

    It is no `Exception`, so that `except Exception` and `hasattr` cannot take it for the release's behaviour.
    """


_latched: list[str] = []


def refuse(what: str) -> NoReturn:
    """The first refusal is latched, so that even a bare `except` cannot hide it."""
    if not _latched:
        _latched.append(what)
    raise NotModelled(what)


def refusal() -> str | None:
    """The first thing that was refused since `install`."""
    return _latched[0] if _latched else None


def clear_refusal() -> None:
    _latched.clear()
