"""A judged run, told to a person or a CI system."""
