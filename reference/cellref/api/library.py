"""The files that nothing else needs, and that add to the op table or the exports when they are imported."""

# ruff: noqa: F401
from cellref import ops, quirks
from cellref.autodiff import hook_operators
from cellref.graph import constants, helpers, mapping, marks
from cellref.nn import gradient_cells, images, layers, random_ops, recurrent
from cellref.nn.train import clipping, log, model, one_device, saving, sources, update_rules
from cellref.transforms import function, jacobians, recompute, taylor, vmap
