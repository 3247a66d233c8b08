"""Imports that are yet to be filed."""
