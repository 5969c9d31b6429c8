"""What the script spends psi points on, in a game without cards. All are house values."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import actions, roster, state
from hulkcore.rules.terms import Action, Kind, Step
from hulkcore.search.cardplay import edges, stakes
from hulkcore.search.mcts import paying
from hulkcore.search.mcts.moves import NO_ACTION

_KEPT_FOR_FIGHTS: Final = 6
"""A psyker who is down to this raises no storm."""
_KEPT_FOR_STORMS: Final = 14
"""And one who is down to this inspires nobody."""
_POINT_FOR_SAFETY: Final = 300
_LAST_POINTS_PRICE: Final = 1200
_COMMAND_POINT: Final = 100
_WASTE: Final = -100 * stakes.KILL
"""Out of a search's reach, since its evaluation would not miss the points."""


def score(g: state.Game, action: Action) -> int:
    """Of a `channel` or an `inspire`, against 0 for a pass."""
    psyker = g.pieces[actions.slot(action)]
    points = actions.number(action)
    left = roster.kit(g, psyker).psi - points
    if actions.kind(action) == Kind.INSPIRE:
        is_due = psyker.at != NOWHERE and stakes.is_engaged(g, psyker)
        return _COMMAND_POINT * points if is_due and left >= _KEPT_FOR_STORMS else _WASTE
    safe = edges.lacking(g) + 1  # so that even a roll of 1 holds
    if g.doing.step == Step.CHANNEL_AT_DOOR or points > safe + 1:
        return _WASTE
    price = points * _LAST_POINTS_PRICE // (_KEPT_FOR_FIGHTS + left)
    return (
        _POINT_FOR_SAFETY * min(points, safe) + _POINT_FOR_SAFETY // 2 * int(points > safe) - price
    )


def best_storm(g: state.Game, psyker: state.Piece) -> Action:
    """At the dearest enemy in range, if he has nothing to shoot at; or NO_ACTION."""
    best = NO_ACTION
    if not roster.can(g, psyker, Kind.STORM):
        return best
    if roster.kit(g, psyker).psi <= _KEPT_FOR_FIGHTS or paying.nearest_shot(g, psyker) != NO_ACTION:
        return best
    most = 0
    for enemy in roster.of_side(g, roster.enemy_of(psyker.side)):
        if enemy.at == NOWHERE:
            continue
        worth = stakes.of_piece(g, enemy) - stakes.distance_to(g, psyker.side, enemy.at)
        storm = actions.by(psyker.slot, Kind.STORM, actions.aimed(enemy.at))
        if worth > most and paying.legal_form(g, storm) != NO_ACTION:
            best = storm
            most = worth
    return best
