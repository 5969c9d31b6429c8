"""Following a game as it is played, by stream or by long poll."""
