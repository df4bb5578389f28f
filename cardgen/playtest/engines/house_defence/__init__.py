"""Play `house-defence`: attack the other houses with monsters, and arm your own against theirs."""
