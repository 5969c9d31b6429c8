"""Rule sets and missions as data, their readers, and their flattening into the rules' tables."""
