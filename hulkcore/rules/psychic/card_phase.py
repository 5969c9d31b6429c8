"""Before its action phase a side draws and discards: the Marines draw first, the Stealers last."""

from typing import Final

from hulkcore.rules import actions, agenda, log, menu, questions, refusals, roster, state
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import cards, piles
from hulkcore.rules.refusals import Verdict
from hulkcore.rules.terms import Action, CardUse, Phase, Side, Step

OVERDRAW: Final = 2


def excess(g: state.Game, side: Side) -> int:
    """How many it must discard. The Stealers never must."""
    over = piles.size(cards.hand(g, side)) - cards.hand_limit(g, side)
    return max(over, 0) if side == Side.MARINES else 0


def run(g: state.Game, frame: state.Frame) -> None:
    side = frame.side
    for piece in roster.of_side(g, side):
        roster.kit(g, piece).drained = False
    if not g.mission.sides[side].has_hand:
        return
    if g.phase != Phase.COMMAND:
        g.phase = Phase.COMMAND
        log.note(g, Happening.PHASE_STARTED, side=side, amount=g.phase)
    if side == Side.MARINES:
        room = cards.hand_limit(g, side) + OVERDRAW - piles.size(cards.hand(g, side))
        for _ in range(min(cards.count_psykers(g, side), room)):
            cards.draw(g, side)
    agenda.push(g, Step.DISCARD, side=side)


def run_discard(g: state.Game, frame: state.Frame) -> None:
    may_choose = frame.side == Side.STEALERS and cards.has_some(g, frame.side)
    if may_choose or excess(g, frame.side) > 0:
        agenda.ask(g, frame.side)
    elif frame.side == Side.STEALERS:
        _refill(g, frame.side)


def _refill(g: state.Game, side: Side) -> None:
    for _ in range(cards.hand_limit(g, side) - piles.size(cards.hand(g, side))):
        cards.draw(g, side)


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    cards.offer(g, out, frame.side, CardUse.DISCARD)


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    return cards.judge_held(g, frame.side, action, CardUse.DISCARD)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    """A pass leaves a forced discard to chance, so that it can be made without seeing the hand."""
    if not questions.is_pass(action):
        cards.discard(g, frame.side, actions.card(action))
    elif excess(g, frame.side) > 0:
        cards.discard_at_random(g, frame.side)
    else:
        questions.note_pass(g)
    if frame.side == Side.MARINES:
        agenda.repeat(g)
    else:
        _refill(g, frame.side)
