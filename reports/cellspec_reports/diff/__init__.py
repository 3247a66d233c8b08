"""What differs between two targets, and the forms in which that is told."""
