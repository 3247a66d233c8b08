"""Diffs and pages made from run records, and the recordings of real releases."""
