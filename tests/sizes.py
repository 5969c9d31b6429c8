"""A test whose cost is its sample runs a small one, and a full one under `--thorough`."""

is_thorough = False
"""`conftest.py` sets it, before any test's file is imported."""


def sample(usual, *, thorough):
    return thorough if is_thorough else usual
