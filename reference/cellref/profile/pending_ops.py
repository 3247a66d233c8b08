"""Switches and departures that are yet to be filed."""

from cellref.profile import library
from cellref.profile.switch import Switch, Unknown

DEPARTURES: dict[str, list[Switch | Unknown]] = {
    "2.4.1": [library.ExtremeMethods.VALUES, Unknown(library.ClampAtBound)],
    "2.2.14": [library.ClampAtBound.LIKE_MAXIMUM],
    "2.0.0": [library.TanhKernel.EXACT],
    "1.10.0": [library.TiedOperands.FIRST],
}
