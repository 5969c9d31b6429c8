"""Moves made for a player: when he does not answer, and when he has asked not to be asked.

None of them depends on a secret, so the other seat learns nothing from them, or from their pace.
"""

from collections.abc import Collection

from hulkcore.bots import checks
from hulkcore.bots.heuristic import HeuristicBot
from hulkcore.errors import InvalidArgument, quoted, unknown
from hulkcore.game import decisions, storage
from hulkcore.game.game import Game
from hulkcore.game.types import Action

_ALWAYS_ASKED = ("act", "react")
_COSTLY = ("react", "extend_flame", "channel", "inspire", "buy_time", "substitute", "ambush")
"""Any answer but `pass` spends points, fuel, psi, the substitute or a blip."""
_WITH_CARDS = ("discard", "force", "aura", "disperse", "control", "free_action")
"""Only `pass` is legal whatever the hand holds, and sure to do no harm."""
_DECLINING = {"act": "end_turn", **dict.fromkeys((*_COSTLY, *_WITH_CARDS), "pass")}
_SEED = 0

REACTIONS = ("always", "when_target", "pass")
AUTOMATIC_DECISIONS = tuple(
    name for name in dict.fromkeys(decisions.NAMES.values()) if name not in _ALWAYS_ASKED
)


def default_action(game: Game) -> Action:
    """The sensible move for a player who does not answer. Raises IllegalAction if it is over."""
    checks.require_live(game)
    if declining := _DECLINING.get(game.decision or ""):
        return {"type": declining}
    return HeuristicBot(_SEED).choose(storage.resampled(game, None, _SEED))


def standing_action(
    game: Game, *, react: str = "always", automatic: Collection[str] = ()
) -> Action | None:
    """What these orders play for the seat to act. None if he must be asked, or the game is over.

    `react` says when to ask about a reaction: `always`, `when_target`, or never (`pass`).
    `automatic` names the decisions that `default_action` answers.
    """
    checks.require_game(game)
    _check_orders(react, automatic)
    decision = game.decision
    if decision != "react":
        return default_action(game) if decision in automatic else None
    if react == "always" or storage.is_own_free_shot(game):
        return None
    if react == "when_target" and storage.has_target(game):
        return None
    return {"type": "pass"}


def _check_orders(react: object, automatic: object) -> None:
    if not isinstance(react, str) or react not in REACTIONS:
        raise InvalidArgument(unknown("order for reactions", react, REACTIONS))
    if not isinstance(automatic, (tuple, list, set, frozenset)):
        raise InvalidArgument(f"`automatic` is a list of decisions, not {quoted(automatic)}")
    for decision in automatic:
        if not isinstance(decision, str) or decision not in AUTOMATIC_DECISIONS:
            raise InvalidArgument(unknown("automatic decision", decision, AUTOMATIC_DECISIONS))
