"""The Cell, one concern to a file."""
