"""Work out where fronts, backs and marks go on paper, in points from the top left."""
