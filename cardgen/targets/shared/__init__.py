"""Hold the helpers that several targets use."""
