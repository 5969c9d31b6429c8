"""Native code for AI, in the rules' subset of Python and compiled with them. It holds no rule."""
