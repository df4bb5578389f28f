"""Draw the templates of a new project, laid out for the cards' real text."""
