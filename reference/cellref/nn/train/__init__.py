"""What trains a network: losses, optimizers, schedules, data sets in memory, and Model."""
