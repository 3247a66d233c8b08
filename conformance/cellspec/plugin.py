"""The backend plugin interface. docs/backends.md is its manual.

A plugin is a function from a `Request` to a `Launch`, registered in the entry point group `cellspec.backends`.
The launch names an adapter file, which runs in the backend's own interpreter.
"""

import json
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cellspec.spec.releases import releases
from cellspec.support.errors import BackendError, CellspecError, did_you_mean

__all__ = ["API", "BackendError", "Launch", "Request", "find_launch"]

API = 1
ENTRY_POINT_GROUP = "cellspec.backends"


@dataclass(frozen=True, kw_only=True)
class Request:
    """What the user asked for: `--backend NAME@RELEASE`, `--python` and `--device`."""

    release: str | None = None
    python: Path | None = None
    device: str | None = None

    def ignored_by(self, release: str, device: str) -> str | None:
        """What is amiss if a backend of this release and device answers. A device may add its index, as in GPU:0."""
        if self.device and self.device.lower() not in (device.lower(), device.lower().partition(":")[0]):
            return f"--device asks for {self.device}, but the target reports {device} as its device"
        # Any other text after the `@` may be the backend's own version.
        if self.release in releases() and release != self.release and release in releases():
            return (
                f"the target names release {self.release}, but its backend follows {release}; --as judges it as another"
            )
        return None


@dataclass(frozen=True, kw_only=True)
class Launch:
    """How to start a backend."""

    adapter: Path  # a Python file that defines load(options)
    python: Path = Path(sys.executable)
    options: Mapping[str, Any] = field(default_factory=dict)  # JSON data for load()
    environment: Mapping[str, str] = field(default_factory=dict)
    baseline: Path | None = None  # used for the shipped suite when the user gives none
    api: int = API
    request: Request = field(default_factory=Request, compare=False)  # cellspec sets it, and holds the backend to it


def find_launch(name: str, request: Request) -> Launch:
    """Ask the named plugin for its launch, and check the answer."""
    from importlib.metadata import entry_points  # slow to import, and most commands need no backend

    points = entry_points(group=ENTRY_POINT_GROUP)
    plugins = {point.name: point for point in points}
    if len(rivals := sorted({point.value for point in points if point.name == name})) > 1:
        raise BackendError(f"several plugins are named {name!r}: {', '.join(rivals)}. Uninstall all but one")
    if name not in plugins:
        known = [*sorted(plugins), "recorded"]
        raise CellspecError(
            f"{name!r} is neither a backend nor a run record.{did_you_mean(name, known)} Backends: {', '.join(known)}"
        )
    try:
        launch = plugins[name].load()(request)
    except CellspecError:
        raise
    except (Exception, SystemExit) as error:
        raise BackendError(f"the plugin {name!r} ({plugins[name].value}) failed: {error!r}") from error
    fault = _fault(launch)
    if fault:
        raise BackendError(f"the plugin {name!r} ({plugins[name].value}) is not valid: {fault}")
    assert isinstance(launch, Launch)
    return replace(launch, request=request)


def _fault(launch: object) -> str | None:
    if not isinstance(launch, Launch):
        return f"it returned a {type(launch).__name__}, not a cellspec.plugin.Launch"
    if launch.api != API:
        return f"it needs plugin interface {launch.api!r}, and this cellspec has {API}"
    if not isinstance(launch.adapter, Path) or not launch.adapter.is_file():
        return f"its adapter must be the Path of a file, not {launch.adapter!r}"
    if not isinstance(launch.python, Path | str):
        return f"its python must be a Path, not {launch.python!r}"
    if not isinstance(launch.baseline, Path | None):
        return f"its baseline must be a Path or None, not {launch.baseline!r}"
    variables = launch.environment
    if not isinstance(variables, Mapping) or not all(isinstance(x, str) for pair in variables.items() for x in pair):
        return "its environment must map text to text"
    if any("=" in name or "\0" in name + value for name, value in variables.items()):
        return "its environment holds a variable that no process can have"
    try:
        json.dumps(dict(launch.options))
    except (TypeError, ValueError) as error:
        return f"its options are not JSON data: {error}"
    return None
