"""The steps that bring any earlier database up to `tables`. A released one never changes."""
