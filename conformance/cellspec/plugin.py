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

from pydantic import Field, FilePath, StrictStr, ValidationError, field_validator

from cellspec.spec.releases import releases
from cellspec.spec.validation import Model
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
    try:
        return replace(_checked(launch), request=request)
    except ValueError as error:
        raise BackendError(f"the plugin {name!r} ({plugins[name].value}) is not valid: {error}") from None


class _ValidLaunch(Model):
    """What a launch must hold. A field's description completes the sentence of its error."""

    api: object
    adapter: FilePath = Field(description="be the Path of a file")
    python: Path | str = Field(description="be a Path")
    baseline: Path | None = Field(description="be a Path or None")
    environment: dict[StrictStr, StrictStr] = Field(description="map text to text", strict=False)
    options: object

    @field_validator("api")
    @classmethod
    def _is_this_interface(cls, api: object) -> object:
        if api != API:
            raise ValueError(f"it needs plugin interface {api!r}, and this cellspec has {API}")
        return api

    @field_validator("environment")
    @classmethod
    def _fits_a_process(cls, variables: dict[str, str]) -> dict[str, str]:
        if any("=" in name or "\0" in name + value for name, value in variables.items()):
            raise ValueError("its environment holds a variable that no process can have")
        return variables

    @field_validator("options")
    @classmethod
    def _is_json(cls, options: Mapping[str, object]) -> Mapping[str, object]:
        # pydantic's JsonValue would refuse tuples, which plugins may give.
        try:
            json.dumps(dict(options))
        except (TypeError, ValueError) as error:
            raise ValueError(f"its options are not JSON data: {error}") from None
        return options


def _checked(launch: object) -> Launch:
    """Raises ValueError with the cause."""
    if not isinstance(launch, Launch):
        raise ValueError(f"it returned a {type(launch).__name__}, not a cellspec.plugin.Launch")
    try:
        _ValidLaunch.model_validate(launch, from_attributes=True)
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["type"] == "value_error":
            raise fault["ctx"]["error"] from None
        name = str(fault["loc"][0])
        raise ValueError(
            f"its {name} must {_ValidLaunch.model_fields[name].description}, not {fault['input']!r}"
        ) from None
    return launch
