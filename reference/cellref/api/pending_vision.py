"""Imports that are yet to be filed."""

from cellref.nn import images
from cellref.ops import patches, resizing

__all__ = ["images", "patches", "resizing"]
