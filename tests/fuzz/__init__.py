"""Fuzzers for every reader. `python -m tests.fuzz --help` says how to run them."""
