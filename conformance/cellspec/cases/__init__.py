"""Plan a run: choose its cases, and turn each into a program."""
