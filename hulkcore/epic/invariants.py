"""A check of a game in progress, for harnesses and tests."""

from hulkcore.epic import soundness
from hulkcore.epic.game import Game


def broken(game: Game) -> list[str]:
    """Each invariant that does not hold, in words."""
    return list(soundness.faults(game._progress.position))
