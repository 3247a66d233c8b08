"""The reference engine: MindSpore's Cell and autograd on NumPy, behaving as any listed release.

import cellref
ms = cellref.install("2.7.1")   # from here on, `import mindspore` gives the engine
"""

from collections.abc import Callable
from types import ModuleType

from cellref.api import package
from cellref.profile.modes import DefaultMode
from cellref.profile.releases import PROFILES
from cellref.profile.switch import RULES, activate, holds
from cellref.refusing import NotModelled, clear_refusal, refusal
from cellref.runtime import runtime

__all__ = ["RELEASES", "NotModelled", "install", "on_warning", "refusal"]

RELEASES = tuple(PROFILES)


def install(release: str, *, switches: dict[str, str] | None = None) -> ModuleType:
    """Serve `import mindspore` as that release, from a clean state.

    `switches` overrides behaviours by name, as in `{"GradientOrder": "OUTPUTS_FIRST"}`.
    """
    if release not in PROFILES:
        raise ValueError(f"unknown release {release!r}; the engine has {', '.join(PROFILES)}")
    by_name = {switch.__name__: switch for switch in RULES}
    activate(PROFILES[release].evolve(release, *(by_name[name][value] for name, value in (switches or {}).items())))
    clear_refusal()
    runtime.reset()
    runtime.graph_mode = holds(DefaultMode.GRAPH)
    return package.build(release)


def on_warning(handler: Callable[[str], None]) -> None:
    """Send the release's warnings to a function, instead of to standard error."""
    runtime.warn = handler
