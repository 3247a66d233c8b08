"""Gradient calls, `bprop`, recomputation and the hooks of single tensors."""
