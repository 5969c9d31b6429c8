"""The rules, one file for each subject. They change a `Battle`, and write its events."""
