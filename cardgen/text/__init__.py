"""Choose fonts for styled text, then shape it, wrap it and fit it into its box."""
