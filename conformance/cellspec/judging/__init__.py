"""Hold observations against the spec, and decide from evidence and a baseline what makes a run red."""
