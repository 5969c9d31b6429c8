"""A blueprint for each resource."""
