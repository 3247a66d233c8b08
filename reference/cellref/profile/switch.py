"""Switches, and the profiles that set them. Engine code asks a switch; it never compares versions."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from types import MappingProxyType
from typing import Any, TypeVar

from cellref.refusing import refuse

S = TypeVar("S", bound="Switch")

RULES: dict[type[Switch], str] = {}


class Switch(Enum):
    """One way in which releases differ. Its members are the behaviours."""

    def __init_subclass__(cls, rule: str) -> None:
        RULES[cls] = rule

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


@dataclass(frozen=True)
class Unknown:
    """Marks a switch whose setting no source shows. A program that reaches it is refused."""

    switch: type[Switch]


@dataclass(frozen=True)
class Profile:
    release: str
    settings: Mapping[type[Switch], Switch | None]

    def evolve(self, release: str, *changes: Switch | Unknown) -> Profile:
        settings = dict(self.settings)
        for change in changes:
            switch, value = (change.switch, None) if isinstance(change, Unknown) else (type(change), change)
            settings[switch] = value
        return Profile(release, MappingProxyType(settings))


class _Active:
    profile = Profile("no release", {})
    settings: dict[type[Switch], Any] = {}  # noqa: RUF012
    on_read: Callable[[type[Switch]], None] | None = None


active = _Active()


def activate(profile: Profile) -> None:
    active.profile, active.settings = profile, dict(profile.settings)


def setting(switch: type[S]) -> S:
    value: S | None = active.settings[switch]
    if active.on_read is not None:
        active.on_read(switch)
    if value is None:
        refuse(f"{RULES[switch]} on {active.profile.release}, where no source shows what it does")
    return value


def holds(behaviour: Switch) -> bool:
    return setting(type(behaviour)) is behaviour
