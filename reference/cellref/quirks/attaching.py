"""How a quirk attaches to a seam of the engine, and where it keeps its own state.

Each decorator takes the behaviours that need the quirk, and with none it is every release's. It also attaches where
such a switch is unknown, so a quirk still reads its switch when it is about to act: that read refuses.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar, cast

from cellref.core.release import release
from cellref.core.seams import SEAMS, Attached
from cellref.profile.switch import Switch

P = ParamSpec("P")
R = TypeVar("R")
_quirks: list[tuple[tuple[Switch, ...], Callable[[], None]]] = []


def when(*behaviours: Switch) -> Callable[[Callable[[], None]], None]:
    """The function runs once, when the release is installed."""
    return lambda set_up: _quirks.append((behaviours, set_up))


def _attached_to(seam: Callable[..., object]) -> Attached:
    if seam not in SEAMS:
        raise TypeError(f"a quirk cannot attach to {seam.__qualname__}, which is not marked @seam")
    return SEAMS[seam]


def before(seam: Callable[P, object], *behaviours: Switch) -> Callable[[Callable[P, None]], None]:
    """The function gets the seam's arguments first. It may raise, refuse, or change the objects that it gets."""
    attached = _attached_to(seam)
    return lambda check: when(*behaviours)(lambda: attached.checks.append(check))


def around(seam: Callable[P, R], *behaviours: Switch) -> Callable[[Callable[Concatenate[Callable[P, R], P], R]], None]:
    """The function runs in the seam's place. It gets what would have run, and then the seam's arguments."""
    attached = _attached_to(seam)

    def wrap(wrapper: Callable[..., R]) -> None:
        attached.step = partial(wrapper, attached.step)

    return lambda wrapper: when(*behaviours)(partial(wrap, wrapper))


def attach() -> None:
    for behaviours, set_up in _quirks:
        if not behaviours or any(release.settings[type(each)] in (each, None) for each in behaviours):
            set_up()


def state(owner: object, kind: Callable[[], R]) -> R:
    """A quirk's own record about an object of the engine. It is made at first use, and lives as long as the object."""
    if kind.__name__ not in vars(owner):
        vars(owner)[kind.__name__] = kind()
    return cast(R, vars(owner)[kind.__name__])


@contextmanager
def pushed(stack: list[R], item: R) -> Iterator[None]:
    """For a quirk that must know which calls are under way."""
    stack.append(item)
    try:
        yield
    finally:
        stack.pop()
