"""Moves made for a player: when he does not answer, and when he has asked not to be asked.

The other seat learns nothing from them, or from their pace. None depends on a secret but the
Farseer's card that is kept and Epic's hidden counters and mines, which are taken at random.
"""

import random
from collections.abc import Collection

from hulkcore.bots import checks, tabletop
from hulkcore.bots.heuristic import HeuristicBot
from hulkcore.errors import InvalidArgument, quoted, unknown
from hulkcore.game import decisions, internals
from hulkcore.game.game import Game
from hulkcore.game.types import Action

_ALWAYS_ASKED = ("act", "react")
_COSTLY = ("react", "extend_flame", "channel", "inspire", "buy_time", "substitute", "ambush")
"""Any answer but `pass` spends points, fuel, psi, the substitute or a blip."""
_WITH_CARDS = ("discard", "force", "aura", "disperse", "control", "free_action")
"""Only `pass` is legal whatever the hand holds, and sure to do no harm."""
_OF_ARMIES = ("withdraw", "solo", "foresee", "breed")
"""Any answer but `pass` commits a model, or spends a card or a blip."""
_DECLINING = {"act": "end_turn", **dict.fromkeys((*_COSTLY, *_WITH_CARDS, *_OF_ARMIES), "pass")}
_SEED = 0

REACTIONS = ("always", "when_target", "pass")
AUTOMATIC_DECISIONS = tuple(
    name for name in dict.fromkeys(decisions.NAMES.values()) if name not in _ALWAYS_ASKED
)
"""Space Hulk's."""
ALL_AUTOMATIC_DECISIONS = tuple(dict.fromkeys(AUTOMATIC_DECISIONS + tabletop.AUTOMATIC_DECISIONS))


def automatic_decisions(game: Game) -> tuple[str, ...]:
    """Those that this game may ask. A standing order may name those of any game."""
    return tabletop.AUTOMATIC_DECISIONS if tabletop.is_epic(game) else AUTOMATIC_DECISIONS


def default_action(game: Game) -> Action:
    """The sensible move for a player who does not answer. Raises IllegalAction if it is over."""
    checks.require_live(game)
    if tabletop.is_epic(game):
        return tabletop.default_action(game)
    if game.decision == "keep":
        return _any_card(game)
    if declining := _DECLINING.get(game.decision or ""):
        action: Action = {"type": declining}
        if game.decision != "act" or action in game.legal_actions():  # an assault may be owed
            return action
    return HeuristicBot(_SEED).choose(internals.resampled(game, None, _SEED))


def _any_card(game: Game) -> Action:
    """The others are discarded face up, so any preference would hint at the one that is kept."""
    armies = game.view(game.to_act)["armies"].values()
    hand = [card for army in armies if "farseer" in army for card in army["farseer"]["cards"] or ()]
    chance = random.Random(f"{internals.bot_seed(game)} keep {game.version}")
    return {"type": "choose", "option": chance.choice(hand)}


def standing_action(
    game: Game, *, react: str = "always", automatic: Collection[str] = ()
) -> Action | None:
    """What these orders play for the seat to act. None if he must be asked, or the game is over.

    `react` says when to ask about a reaction: `always`, `when_target`, or never (`pass`).
    Epic's reaction is snap fire, which always has a target.
    `automatic` names the decisions that `default_action` answers.
    """
    checks.require_game(game)
    _check_orders(react, automatic)
    decision = game.decision
    if decision == "snap_fire":
        return {"type": "pass"} if react == "pass" else None
    if decision != "react":
        return default_action(game) if decision in automatic else None
    if react == "always" or internals.is_own_free_shot(game):
        return None
    if react == "when_target" and internals.has_target(game):
        return None
    return {"type": "pass"}


def _check_orders(react: object, automatic: object) -> None:
    if not isinstance(react, str) or react not in REACTIONS:
        raise InvalidArgument(unknown("order for reactions", react, REACTIONS))
    if not isinstance(automatic, (tuple, list, set, frozenset)):
        raise InvalidArgument(f"`automatic` is a list of decisions, not {quoted(automatic)}")
    for decision in automatic:
        if not isinstance(decision, str) or decision not in ALL_AUTOMATIC_DECISIONS:
            raise InvalidArgument(unknown("automatic decision", decision, ALL_AUTOMATIC_DECISIONS))
