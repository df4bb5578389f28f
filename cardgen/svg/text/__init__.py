"""Read SVG text elements and their CSS, and turn them into scene items."""
