"""Draw the pictures of Neighborz. Each family's module has its emblem, backdrop and members."""
