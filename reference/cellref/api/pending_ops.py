"""Imports that are yet to be filed."""

from cellref.ops import (  # noqa: F401
    choosing,
    elementary,
    extremes,
    flooring,
    gathering,
    logic,
    repeating,
    splitting,
    statistics,
)
from cellref.quirks import rational_tanh  # noqa: F401
