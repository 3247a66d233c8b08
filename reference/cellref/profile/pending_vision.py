"""Switches and departures that are yet to be filed."""

from cellref.profile.switch import Switch, Unknown

DEPARTURES: dict[str, list[Switch | Unknown]] = {}
