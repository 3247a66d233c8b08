"""What differs between releases: the switches by topic, and each release as a list of changes."""
