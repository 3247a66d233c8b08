"""Imports that are yet to be filed."""

from cellref.quirks import (  # noqa: F401
    backward_views,
    gradient_ids,
    keyword_sens,
    missing_weights,
    recomputed_weights,
    tap_order,
)
