"""Check a deck's composition and family trees, and pick cards with filters."""
