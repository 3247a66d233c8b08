"""Imports that are yet to be filed."""

from cellref.nn import images, random_ops, recurrent
from cellref.ops import alignment, boxes, patches, regions, resizing, row_tensor, scattering, sorting, summaries

__all__ = [
    "alignment",
    "boxes",
    "images",
    "patches",
    "random_ops",
    "recurrent",
    "regions",
    "resizing",
    "row_tensor",
    "scattering",
    "sorting",
    "summaries",
]
