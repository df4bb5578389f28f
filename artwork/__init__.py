"""Draw the pictures in art/. These scripts are for maintainers: see README.md in this folder."""
