"""Find what would spoil a face in print."""
