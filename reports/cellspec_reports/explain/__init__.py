"""Find a rule, and tell what it says."""
