"""Start from the page: list the games, try a spreadsheet in each look, and make a new project."""
