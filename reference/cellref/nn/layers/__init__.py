"""Layers, each beside its functional forms.

A construct reads the attributes that MindSpore's reads on each call, so that compiled code freezes them as it does a
user's. What MindSpore gives to an op when the layer is made is kept in a private attribute, and cannot be changed.
"""

from cellref.nn.layers import activations, blocks, convolutions, dense, dropout, norms, padding, pooling, simple

__all__ = ["activations", "blocks", "convolutions", "dense", "dropout", "norms", "padding", "pooling", "simple"]
