"""Cards played for their close assault bonus, where psi points would otherwise be channelled."""

from hulkcore.rules import actions, agenda, menu, questions, refusals, state
from hulkcore.rules.events import CardRole
from hulkcore.rules.psychic import cards, piles
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, CardUse, Side


def weakest_held(g: state.Game, side: Side) -> int:
    """The card with the lowest bonus, or -1 if none has any."""
    weakest = -1
    for card in range(len(g.mission.cards)):
        bonus = g.mission.cards[card].bonus
        is_weaker = weakest < 0 or bonus < g.mission.cards[weakest].bonus
        if bonus > 0 and is_weaker and piles.has(g, cards.hand(g, side), card):
            weakest = card
    return weakest


def is_one_held(g: state.Game, side: Side) -> bool:
    return weakest_held(g, side) >= 0


def play_weakest(g: state.Game, psyker: state.Piece) -> int:
    """Returns its bonus, or 0 if he has no such card."""
    card = weakest_held(g, psyker.side)
    if card < 0:
        return 0
    cards.play(g, psyker.slot, actions.with_card(CardUse.PLAY, card), CardRole.BONUS)
    return g.mission.cards[card].bonus


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    cards.offer(g, out, g.pieces[frame.piece].side, CardUse.PLAY)


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    held = cards.judge_held(g, g.pieces[frame.piece].side, action, CardUse.PLAY)
    if held >= 0 and g.mission.cards[actions.card(action)].bonus == 0:
        return refusals.refuse(Refusal.WRONG_CARD)
    return held


def play(g: state.Game, frame: state.Frame, action: Action) -> int:
    """Returns its bonus. He is asked again while he has any card."""
    cards.play(g, frame.piece, action, CardRole.BONUS)
    if cards.has_some(g, g.pieces[frame.piece].side):
        agenda.repeat(g)
    return g.mission.cards[actions.card(action)].bonus
