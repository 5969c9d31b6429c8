"""Tune the weights of the `mcts` bot by letting its script play itself. Not installed."""
