"""What psychic cards are worth, to both bots. It reads only what the side to act may know."""
