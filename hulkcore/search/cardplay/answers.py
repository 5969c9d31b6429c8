"""Score the answers to the card game's questions. A pass scores 0, if it is a fair choice."""

from typing import Final

from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import actions, agenda, engine, menu, native, roster, squares, state
from hulkcore.rules.psychic import card_phase, force_battles
from hulkcore.rules.terms import Action, CardUse, Kind, Power, Side, Step
from hulkcore.search.cardplay import edges, effects, stakes

# House values.
_FRESH_CARD: Final = 350
"""What a card from the deck is likely to be worth."""
_POINT_OF_BONUS: Final = 300
_STEP: Final = 50
_UNTHINKABLE: Final = 100 * stakes.KILL


@native.exported
def is_asked(g: state.Game) -> bool:
    """Whether the decision in hand is one of those that are scored here."""
    step = g.doing.step
    is_for_a_card = step in (Step.DISCARD, Step.DISPEL, Step.UPHOLD, Step.AURA, Step.DISPERSE)
    is_for_a_bonus = step in (Step.CHANNEL, Step.CHANNEL_AT_DOOR)
    is_for_a_model = step in (Step.CONTROL, Step.ASSAIL, Step.SPRAWL, Step.FREE_ACTION)
    return g.mission.has_cards and (
        is_for_a_card or is_for_a_bonus or is_for_a_model or _is_for_a_target(g)
    )


def _is_for_a_target(g: state.Game) -> bool:
    return g.doing.step in (Step.LEAP, Step.PICK_MODEL, Step.SCAN)


@native.exported
def best(g: state.Game, out: menu.Menu) -> Action:
    engine.list_legal(g, out)
    chosen = out.legal[0]
    for index in range(1, out.legal_count):
        if score(g, out.legal[index]) > score(g, chosen):
            chosen = out.legal[index]
    return chosen


def score(g: state.Game, action: Action) -> int:
    step = g.doing.step
    if actions.kind(action) == Kind.PASS:
        return -_UNTHINKABLE * int(_must_answer(g))
    if actions.is_use(action, CardUse.DECAY):
        return effects.hindrance(g, g.to_act, g.doing.square) // 6 - 1
    if _is_for_a_target(g):
        return _as_target(g, actions.square(action))
    if actions.kind(action) == Kind.CARD:
        return _for_card(g, actions.card(action))
    model = g.pieces[g.doing.piece]
    if step == Step.FREE_ACTION:
        return _for_own_deed(g, model, action)
    sign = -1 if model.side == g.to_act else 1
    return sign * _for_victim(g, model, action)


def _must_answer(g: state.Game) -> bool:
    """A pass would cost a life, leave a discard to chance, or waste a blast."""
    if g.doing.step == Step.DISCARD:
        return card_phase.excess(g, g.to_act) > 0
    return g.doing.step == Step.AURA or (edges.is_a_blast(g) and g.doing.remaining == 0)


def _for_card(g: state.Game, card: int) -> int:
    step = g.doing.step
    kept = stakes.of_card(g, g.to_act, card)
    if step == Step.DISCARD:
        return _FRESH_CARD - kept
    if step in (Step.CHANNEL, Step.CHANNEL_AT_DOOR):
        return _POINT_OF_BONUS * min(g.mission.cards[card].bonus, edges.lacking(g)) - kept // 2
    return (0 if step == Step.AURA else _at_stake(g)) - kept


def _at_stake(g: state.Game) -> int:
    """In a force battle, for the side to act."""
    frame = g.doing
    if not force_battles.is_over_a_marker(g):
        caster = g.pieces[agenda.top(g).piece]
        return effects.of_cast(g, caster, Power(frame.remaining), frame.square)
    own = effects.hindrance(g, g.to_act, frame.square)
    if frame.step != Step.UPHOLD:
        return own
    return effects.hindrance(g, roster.enemy_of(g.to_act), frame.square) - max(own, 0)


def _as_target(g: state.Game, square: Square) -> int:
    """The dearest enemy, and of equals the nearest. A door is left standing."""
    if not squares.is_occupied(g, square):
        return -1
    victim = squares.occupant(g, square)
    worth = stakes.of_piece(g, victim)
    return -worth if victim.side == g.to_act else worth - stakes.distance_to(g, g.to_act, square)


def _nearer(g: state.Game, model: state.Piece, square: Square) -> int:
    """To the model's enemies, in squares."""
    enemy = roster.enemy_of(model.side)
    return stakes.distance_to(g, enemy, model.at) - stakes.distance_to(g, enemy, square)


def _for_victim(g: state.Game, model: state.Piece, action: Action) -> int:
    """A Stealer is sent away. A marine is turned about, or else brought to the Stealers."""
    kind = actions.kind(action)
    if kind in (Kind.MOVE, Kind.PLACE):
        nearer = _STEP * _nearer(g, model, actions.square(action))
        return nearer if model.side == Side.MARINES else -2 * nearer
    if kind == Kind.TURN:
        is_about = (actions.facing(action) - model.facing) % FACINGS == 2
        return _STEP * (1 + int(is_about)) + 1
    return -1


def _for_own_deed(g: state.Game, model: state.Piece, action: Action) -> int:
    kind = actions.kind(action)
    is_stealer = model.side == Side.STEALERS
    if kind == Kind.MOVE and is_stealer and model.at != NOWHERE:
        return _STEP * _nearer(g, model, actions.square(action)) - 1
    if kind == Kind.SHOOT or (kind == Kind.ASSAULT and is_stealer):
        return _as_target(g, actions.square(action))
    return -1
