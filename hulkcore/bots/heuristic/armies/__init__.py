"""What the bot adds in a game with the later armies, which may be on either side."""
