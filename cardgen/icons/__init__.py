"""Read and search the bundled game-icons.net library."""
