"""Seams are the steps of the engine at which a quirk may attach. Without quirks, a seam is just its function."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
R = TypeVar("R")


@dataclass(slots=True)
class Attached:
    step: Callable[..., object]  # the function, inside whatever has wrapped it
    checks: list[Callable[..., object]]  # These run first, in order, on the same arguments.


SEAMS: dict[object, Attached] = {}


def seam(step: Callable[P, R]) -> Callable[P, R]:
    attached = Attached(step, [])

    @functools.wraps(step)
    def enter(*args: P.args, **kwargs: P.kwargs) -> object:
        for check in attached.checks:
            check(*args, **kwargs) if kwargs else check(*args)  # Passing no keywords is quicker.
        return attached.step(*args, **kwargs) if kwargs else attached.step(*args)

    SEAMS[enter] = attached
    return cast(Callable[P, R], enter)
