"""Fill in a Jinja template with a card, to give the SVG of one face."""
