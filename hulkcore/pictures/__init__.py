"""Draw a mission and a view as SVG, from the art that the browser's board also uses."""
