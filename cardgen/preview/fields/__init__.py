"""Change one value in a deck, a translation or a CSV file, and keep every other byte."""
