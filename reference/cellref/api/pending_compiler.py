"""Imports that are yet to be filed."""

from cellref.graph import constants, helpers, mapping, marks  # noqa: F401
