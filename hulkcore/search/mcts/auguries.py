"""Which of the Farseer's cards to keep and to play, and on whom. All are house values."""

from typing import Final

from hulkcore.rules import actions, engine, roster, state
from hulkcore.rules.armies import farseer, fates, troopers, wounds
from hulkcore.rules.terms import Action, Kind, Option
from hulkcore.search.mcts import atlas, duels, moves, paying
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION

_RANK: Final = 40
_STEP: Final = 20
_A_SHOT_TO_GUIDE: Final = 1000


def worth(g: state.Game, mind: Mind, card: int) -> int:
    """Of one that the side to act holds; 0 if it would do nothing now."""
    if fates.judge(g, g.to_act, actions.plain(Kind.INVOKE, actions.aimed(card))) < 0:
        return 0
    if card == Option.MIND_WAR:
        return _RANK
    if card == Option.CRYSTAL_SEER:
        return 2 * _RANK
    if card == Option.FORCE_OF_ASURYAN:
        return 4 * _RANK * int(g.turn_of == g.to_act)
    for friend in roster.of_side(g, g.to_act):
        if duels.gap(g, mind, friend) > duels.IN_TOUCH:
            continue
        if card != Option.GUIDE:
            return (5 if card in (Option.TEMPORAL_FREEZE, Option.STORM_OF_SILENCE) else 3) * _RANK
        if _has_a_shot_to_guide(g, friend):
            return 3 * _RANK
    return 0


def _has_a_shot_to_guide(g: state.Game, piece: state.Piece) -> bool:
    may_be_guided = troopers.drill(g, piece).farseer and not troopers.of(g, piece).has_fired
    return may_be_guided and paying.nearest_shot(g, piece) != NO_ACTION


def offer_cards(g: state.Game, mind: Mind, out: moves.Options) -> None:
    """Ahead of the moves that are listed, since a card that is not played is lost."""
    standard = out.best[0].score
    for card in range(farseer.CARDS):
        if not farseer.holds(g, g.to_act, card):
            continue
        gain = worth(g, mind, card)
        invoke = actions.plain(Kind.INVOKE, actions.aimed(card))
        if gain > 0 and engine.judge_candidate(g, invoke) >= 0:
            moves.offer(out, moves.answer(invoke), standard + gain)


def worth_of_target(g: state.Game, mind: Mind, card: int, piece: state.Piece) -> int:
    """Friend or foe, the nearer it is to the fighting the better."""
    score = _STEP * (atlas.FARTHEST - duels.gap(g, mind, piece))
    if card == Option.GUIDE:
        return score + _A_SHOT_TO_GUIDE * int(_has_a_shot_to_guide(g, piece))
    if piece.side != g.to_act:
        return score + _STEP * (wounds.left(g, piece) + int(piece.overwatch))
    return score + _STEP * piece.ap


def worth_of_haste(g: state.Game, mind: Mind, piece: state.Piece, choice: Action) -> int:
    gap = duels.gap(g, mind, piece)
    if actions.option(choice) == Option.ASSAULT:
        return 2 * _RANK * int(gap == 1)
    if actions.option(choice) == Option.SHOOT:
        has_a_gun = roster.can(g, piece, Kind.SHOOT)
        return 3 * _RANK * int(has_a_gun and gap <= duels.IN_TOUCH)
    return _RANK
