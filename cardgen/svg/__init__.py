"""Read SVG into a scene, leaving to resvg each element that might not come out right as vectors."""
