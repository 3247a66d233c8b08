"""Imports that are yet to be filed."""

from cellref.nn import gradient_cells  # noqa: F401
from cellref.ops import layout  # noqa: F401
from cellref.transforms import function, jacobians, recompute, taylor, vmap  # noqa: F401
