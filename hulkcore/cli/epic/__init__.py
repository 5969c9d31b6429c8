"""Epic in the terminal: its map, its questions and its own commands."""
