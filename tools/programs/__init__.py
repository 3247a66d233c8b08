"""Small programs whose outcomes on real releases the engine is held to."""
