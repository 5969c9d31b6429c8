"""`Game` and `State`: actions, refusals, events, views, previews and records as plain data."""
