"""What a request may hold. Whether a mission or an action makes sense is the engine's to say."""
