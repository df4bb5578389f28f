"""Draw the pictures of Bad Neighbors. `python -m artwork.bad_neighbors` writes them to art/bad-neighbors/."""
