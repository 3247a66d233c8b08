"""`cellspec compare`: where one program's behaviour differs between targets, and why."""
