"""Several seats on one side. Each plays its own squads, and they take turns at the move."""

from typing import Final

from hulkcore.rules import agenda, command, log, refusals, roster, state
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Side

_NOBODY: Final = -1


def seat_of(g: state.Game, piece: state.Piece) -> int:
    return g.mission.squads[roster.kit(g, piece).squad].seat if g.mission.has_teams else 0


def is_in_hand(g: state.Game, piece: state.Piece) -> bool:
    """Whether a piece of the side to act is that of the seat to act."""
    return not g.mission.has_teams or seat_of(g, piece) == g.seat


def ask_owner(g: state.Game, piece: state.Piece) -> None:
    agenda.ask(g, piece.side, seat_of(g, piece))


def ask_spotter(g: state.Game, side: Side) -> None:
    agenda.ask(g, side, roster.extras(g).spotter if g.mission.has_teams else 0)


def next_squad(g: state.Game, side: Side) -> int:
    """New blips go to the side's seats in turn."""
    if not g.mission.has_teams:
        return g.mission.sides[side].first_squad
    turn = roster.extras(g).blips_dealt
    roster.extras(g).blips_dealt = (turn + 1) % g.mission.sides[side].seat_count
    return g.mission.sides[side].first_squad + turn


def open_phase(g: state.Game, side: Side) -> None:
    if g.mission.has_teams:
        extras = roster.extras(g)
        extras.finished_seats = 0
        extras.hand_overs = 0
        extras.seat_in_hand = max(_next_seat(g, side, _NOBODY), 0)


def seat_in_hand(g: state.Game) -> int:
    return roster.extras(g).seat_in_hand if g.mission.has_teams else 0


def has_teammate_to_move(g: state.Game) -> bool:
    return g.mission.has_teams and _next_seat(g, g.to_act, g.seat) not in (_NOBODY, g.seat)


def judge_handing_over(g: state.Game) -> Verdict:
    """The move may go once round the table with nobody acting, and no more."""
    if not has_teammate_to_move(g):
        return refusals.refuse(Refusal.NO_TEAMMATE)
    if roster.extras(g).hand_overs >= g.mission.sides[g.to_act].seat_count:
        return refusals.refuse(Refusal.NO_TEAMMATE)
    return refusals.FREE


def hand_over(g: state.Game, is_finished: bool) -> None:
    extras = roster.extras(g)
    extras.seat_in_hand = _next_seat(g, g.to_act, g.seat)
    extras.finished_seats |= int(is_finished) << g.seat
    extras.hand_overs = 0 if is_finished else extras.hand_overs + 1
    happening = Happening.SEAT_FINISHED if is_finished else Happening.HANDED_OVER
    first = g.mission.sides[g.to_act].first_seat
    log.note(g, happening, side=g.to_act, group=first + g.seat, amount=first + extras.seat_in_hand)


def _next_seat(g: state.Game, side: Side, after: int) -> int:
    """Round the table, the next that has not ended its turn and has a piece, or points to grant."""
    commanding = roster.extras(g).commanding_seat
    waiting = int(command.has_commanders_pool(g, side, commanding)) << commanding
    for piece in roster.of_side(g, side):
        waiting |= int(not roster.profile(g, piece).machine) << seat_of(g, piece)
    waiting &= ~roster.extras(g).finished_seats
    count = g.mission.sides[side].seat_count
    for step in range(1, count + 1):
        if waiting >> (after + step) % count & 1 != 0:
            return (after + step) % count
    return _NOBODY
