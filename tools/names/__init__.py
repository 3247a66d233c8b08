"""The two ways in which tools/update_names.py learns what a release has."""
