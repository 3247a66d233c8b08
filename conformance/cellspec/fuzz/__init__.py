"""Differential fuzzing: generate programs, run them on two targets, and shrink their disagreements to scenarios."""
