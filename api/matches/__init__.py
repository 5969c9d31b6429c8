"""A match is a game with what the server adds: seats, standing orders and a clock. No I/O here."""
