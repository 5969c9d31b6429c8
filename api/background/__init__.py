"""What the server does with no request arriving: clocks, bots and expiry."""
