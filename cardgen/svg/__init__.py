"""SVG in, a scene out. What is not certain to come out right as vectors is handed to resvg, element by element."""
