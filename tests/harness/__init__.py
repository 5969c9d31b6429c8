"""Plays missions at random and checks the invariants. `make soak` runs it at length."""
