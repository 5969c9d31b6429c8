"""Cards and missions as data, and their readers."""
