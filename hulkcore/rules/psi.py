"""A psyker's points, and what he buys with them before his side's turn: orders, and time."""

from typing import Final

from hulkcore.rules import (
    actions,
    agenda,
    command,
    log,
    menu,
    questions,
    refusals,
    roster,
    state,
    teams,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Kind, Side

_MOST_INSPIRATION: Final = 3
_SECONDS_FOR_A_POINT: Final = 60


def spend(g: state.Game, psyker: state.Piece, points: int) -> None:
    kit = roster.kit(g, psyker)
    kit.psi -= points
    log.note(g, Happening.PSI_SPENT, psyker.slot, amount=points, against=kit.psi)


def call_up(g: state.Game, side: Side) -> bool:
    """Mark each psyker who has points as yet to be asked. Returns whether there is one."""
    found = False
    for piece in roster.of_side(g, side):
        kit = roster.kit(g, piece)
        kit.undecided = kit.psi > 0
        found |= kit.undecided
    return found


def run_inspiration(g: state.Game, frame: state.Frame) -> None:
    frame.piece = roster.next_undecided(g, frame.side)
    if frame.piece == NO_PIECE:
        return
    if _most_inspiration(g, frame) > 0:
        teams.ask_owner(g, g.pieces[frame.piece])
    else:
        agenda.repeat(g)


def _most_inspiration(g: state.Game, frame: state.Frame) -> int:
    """It adds to his own squad's roll, so there must be one."""
    kit = g.kits[frame.piece]
    if not command.is_by_squad(g) or not command.is_led(g, kit.squad):
        return 0
    return min(kit.psi, _MOST_INSPIRATION - g.pools[kit.squad].bonus)


def offer_inspiration(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    menu.add_numbered(out, frame.piece, Kind.INSPIRE, _most_inspiration(g, frame))


def judge_inspiration(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    return questions.judge_numbered(frame, action, Kind.INSPIRE, _most_inspiration(g, frame))


def answer_inspiration(g: state.Game, frame: state.Frame, action: Action) -> None:
    agenda.repeat(g)
    if questions.is_pass(action):
        questions.note_pass(g)
        return
    squad = g.kits[frame.piece].squad
    spend(g, g.pieces[frame.piece], actions.number(action))
    g.pools[squad].bonus += actions.number(action)
    log.note(g, Happening.INSPIRED, frame.piece, amount=actions.number(action), group=squad)


def offer_purchase(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    menu.add(out, actions.by(frame.piece, Kind.BUY_TIME))
    menu.add(out, actions.plain(Kind.PASS))


def judge_purchase(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    return questions.judge_form(frame, action, Kind.BUY_TIME)


def answer_purchase(g: state.Game, frame: state.Frame, action: Action) -> None:
    agenda.repeat(g)
    if questions.is_pass(action):
        questions.note_pass(g)
        return
    spend(g, g.pieces[frame.piece], 1)
    roster.extras(g).seconds_bought += _SECONDS_FOR_A_POINT
    log.note(g, Happening.TIME_BOUGHT, frame.piece, amount=_SECONDS_FOR_A_POINT)
