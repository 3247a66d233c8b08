"""Imports that are yet to be filed."""

from cellref.nn import checkpoints, losses  # noqa: F401
from cellref.nn.train import clipping, log, model, one_device, saving, sources, update_rules  # noqa: F401
from cellref.quirks import jit_owners  # noqa: F401
