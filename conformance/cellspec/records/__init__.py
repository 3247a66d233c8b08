"""What backends did, and the files that store it. Nothing here holds a verdict."""
