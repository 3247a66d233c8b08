"""The ordered list of releases, and ranges over it."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, Field, model_validator

from cellspec.spec.validation import Model, Text, validate
from cellspec.spec.yaml_reader import read_documents
from cellspec.support.errors import CellspecError, did_you_mean

SUITE_FOLDER = Path(str(files("cellspec_suite")))

Mode = Literal["pynative", "graph"]
MODES: tuple[Mode, ...] = get_args(Mode)


class Install(Model):
    python: Text
    requirements: list[Text]
    library_path: Text | None = None


class Release(Model):
    id: Text
    tag: Text | None = None
    install: Install | None = None


class _ReleaseFile(Model):
    format: Literal[1]
    releases: list[Release]


@cache
def releases() -> dict[str, Release]:
    """Every listed release by id, oldest first."""
    (document,) = read_documents(SUITE_FOLDER / "releases.yaml")
    return {release.id: release for release in validate(_ReleaseFile, document.data, document).releases}


@cache
def position(release: str) -> int:
    return list(releases()).index(release)


def latest() -> str:
    return list(releases())[-1]


def _listed(release: str) -> str:
    if release not in releases():
        raise ValueError(
            f"unknown release {release[:80]!r}.{did_you_mean(release, releases())} Listed: {', '.join(releases())}"
        )
    return release


def require_listed(release: str) -> str:
    try:
        return _listed(release)
    except ValueError as error:
        raise CellspecError(str(error)) from None


def nearest_earlier(release: str) -> str:
    """The listed release that a backend of any version is judged as by default."""
    if release in releases():
        return release
    try:
        earlier = [listed for listed in releases() if Version(listed) <= Version(release)]
    except InvalidVersion:
        earlier = []
    if not earlier:
        raise CellspecError(f"no listed release comes before the backend's release {release!r}; choose one with --as")
    return earlier[-1]


def _enumerate(schema: dict[str, Any]) -> None:
    schema["enum"] = list(releases())


ReleaseId = Annotated[Text, AfterValidator(_listed), Field(json_schema_extra=_enumerate)]


class Range(Model):
    """Releases from `since` up to but without `until`, in one mode or both."""

    mode: Mode | None = None
    since: ReleaseId | None = None
    until: ReleaseId | None = None

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.positions:
            raise ValueError(f"the range holds no release: 'until' ({self.until}) is the first release left out")
        return self

    @property
    def positions(self) -> range:
        return range(position(self.since) if self.since else 0, position(self.until) if self.until else len(releases()))

    def covers(self, release: str, mode: str) -> bool:
        return self.mode in (None, mode) and position(release) in self.positions

    def overlaps(self, other: "Range") -> bool:
        same_mode = self.mode is None or other.mode in (None, self.mode)
        return same_mode and not set(self.positions).isdisjoint(other.positions)
