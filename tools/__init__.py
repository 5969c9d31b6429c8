"""Build support. Not installed."""
