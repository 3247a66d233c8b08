"""The engine words its errors itself, so a program that searches a gradient call's error for other words is refused."""

import traceback
from collections.abc import Callable

from cellref.autodiff.gradient import GradientCall
from cellref.core import refuse
from cellref.quirks.attaching import around


class OwnWords(str):
    def __str__(self) -> str:
        return self

    def __contains__(self, part: object) -> bool:
        return str(part) in self[:] or refuse("searching an error's message, which is the engine's own")


@around(GradientCall.run)
def _mark_message(proceed: Callable[..., GradientCall], self: GradientCall) -> GradientCall:
    try:
        return proceed(self)
    except Exception as error:
        *_, (frame, _) = traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").startswith("cellref.") and list(map(type, error.args)) == [str]:
            error.args = (OwnWords(error.args[0]),)
        raise
