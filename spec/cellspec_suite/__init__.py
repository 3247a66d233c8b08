"""Releases, rules and scenarios as YAML data. This package holds no logic."""
