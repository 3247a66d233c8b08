"""Gradient calls, and the nodes through which user code takes part in them."""
