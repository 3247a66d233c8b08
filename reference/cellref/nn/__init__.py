"""Containers, layers, losses, optimizers and checkpoints."""
