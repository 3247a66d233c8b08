"""`cellspec compare`: where one script's behaviour differs between targets, and why."""
