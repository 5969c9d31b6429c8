"""Make new missions from a seed, out of the box's tiles."""
