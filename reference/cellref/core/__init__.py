"""Tensors, Parameters, the table of primitives and the tape."""
