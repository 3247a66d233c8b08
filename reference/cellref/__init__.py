"""The reference engine: MindSpore's Cell and autograd on NumPy, behaving as any listed release.

After `cellref.install("2.7.1")`, `import mindspore` gives the engine.

PYTEST_DONT_REWRITE: `cellspec exec -m pytest` imports this package before pytest starts.
"""

from collections.abc import Callable
from types import ModuleType
from typing import Any

from cellref.api import package
from cellref.profile.autodiff import SecondGradient
from cellref.profile.hooks import LaterCallValues
from cellref.profile.modes import DefaultMode
from cellref.profile.releases import PROFILES
from cellref.profile.switch import RULES, activate, active, holds
from cellref.refusing import NotModelled, clear_refusal, refusal
from cellref.runtime import runtime

__all__ = ["RELEASES", "NotModelled", "behaviours", "install", "on_warning", "refusal", "reset"]

RELEASES = tuple(PROFILES)
_WITHOUT_KEPT_GRAPHS = (LaterCallValues.FRESH, SecondGradient.FRESH)


def install(
    release: str, *, switches: dict[str, str] | None = None, on_read: Callable[[str], None] | None = None
) -> ModuleType:
    """Serve `import mindspore` as that release, from a clean state.

    `switches` overrides behaviours by name, as in `{"GradientOrder": "OUTPUTS_FIRST"}`. `on_read` gets the name of
    each switch that the engine consults.
    """
    if release not in PROFILES:
        raise ValueError(f"unknown release {release!r}; the engine has {', '.join(PROFILES)}")
    by_name = {switch.__name__: switch for switch in RULES}
    activate(PROFILES[release].evolve(release, *(by_name[name][value] for name, value in (switches or {}).items())))
    active.on_read = on_read and (lambda switch: on_read(switch.__name__))
    reset()
    return package.build(release)


def reset() -> None:
    """Forget the context, refusals and earlier calls, as a new process would. Changes to the package itself stay."""
    clear_refusal()
    runtime.reset()
    runtime.graph_mode = holds(DefaultMode.GRAPH)
    runtime.keeps_graphs = not all(active.settings[type(fresh)] is fresh for fresh in _WITHOUT_KEPT_GRAPHS)


def on_warning(handler: Callable[[str], None]) -> None:
    """Send the release's warnings to a function, instead of to standard error."""
    runtime.warn = handler


def behaviours() -> dict[str, dict[str, Any]]:
    """Each switch by name: its rule, its current setting (None where unknown), and what every setting means."""
    return {
        switch.__name__: {
            "rule": rule,
            "setting": getattr(active.settings[switch], "name", None),
            "meanings": {member.name: member.value for member in switch},
        }
        for switch, rule in RULES.items()
    }
