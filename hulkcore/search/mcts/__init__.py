"""The native half of the `mcts` bot: its script, its evaluation and its tree."""
