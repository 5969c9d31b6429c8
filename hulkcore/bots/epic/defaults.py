"""What is played for someone who does not answer: as little as the rules allow."""

from hulkcore.bots.epic import bluffs, bot, muster, retreat, routes
from hulkcore.bots.epic.outlook import DONE, PASS, Outlook
from hulkcore.epic.rules import formation, movement
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action
from hulkcore.game import internals
from hulkcore.game.game import Game

_SEED = "0"
_BLUFFS = {"hide": bluffs.hide, "place_marker": bluffs.place_marker}
_DECLINED = {
    **dict.fromkeys(("snap_fire", "takeout"), PASS),
    **dict.fromkeys(("orders", "reveal", "lie_low", "fire", "heroics"), DONE),
    **dict.fromkeys(("assault_titan", "end_phase"), DONE),
}


def default_action(game: Game) -> Action:
    decision = game.decision or ""
    if decision in _DECLINED:
        return _DECLINED[decision]
    if decision in _BLUFFS:  # a fixed choice would tell the other side which is real
        return _BLUFFS[decision](Outlook(game, game.to_act, internals.bot_seed(game)))
    if decision == "buy":
        return _buy(Outlook(game, game.to_act, _SEED))
    look = Outlook(game, None, _SEED)
    if decision == "move":
        return retreat.fall_back(look) or _close_up(look)
    return bot.decide(look)


def _buy(look: Outlook) -> Action:
    """Once he holds counters, what he can afford is a secret: he buys no more than he must."""
    if not look.b.support[look.side]:
        return muster.buy_troops(look)
    return DONE if DONE in look.legal else look.legal[0]


def _close_up(look: Outlook) -> Action:
    """Nobody moves, unless a detachment must be brought together."""
    b = look.b
    if passes(look.question.check_end, b, look.step):
        return DONE
    piece = b.pieces[b.waiting[0]]
    hold = {"type": "hold", "piece": piece.id}
    if hold in look.legal:
        return hold
    return min(
        movement.options(b, piece),
        key=lambda option: (
            option[1].ending == "exit",
            not routes.is_harmless(b, option[1]),
            formation.excess_with(b, option[1].piece),
            option[1].stops[-1].cost,
        ),
    )[0]
