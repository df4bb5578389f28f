"""Play `family-trees`: build the families' trees on the table, and be the first to empty your hand."""
