"""Draw the pictures of Stereotypes. `python -m artwork.stereotypes` writes them to art/stereotypes/."""
