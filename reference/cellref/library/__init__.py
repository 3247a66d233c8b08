"""Ops, layers, losses and optimizers: a thin library over the core."""
