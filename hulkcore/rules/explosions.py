"""Things that blow up: a weapon that its bearer sets off, a living mine, a store of ammunition."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import (
    blasts,
    bulkheads,
    casualties,
    doors,
    fire,
    fixtures,
    ground,
    log,
    malfunctions,
    markers,
    melee,
    objects,
    refusals,
    rolls,
    roster,
    squares,
    state,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_DOOR, Action, Cause, Kind, ObjectId, Outcome


def judge_detonation(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if roster.profile(g, piece).melee.guts_section and not melee.weapon(g, piece).guts_section:
        return refusals.refuse(Refusal.HANDS_FULL)
    return roster.listed_cost(g, piece, Kind.DETONATE)


def detonate(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    """A mine's blast comes with its death. A weapon's kills all round, with no roll."""
    log.note(g, Happening.DETONATED, piece.slot, at=piece.at)
    casualties.blow_up(g, piece)
    if roster.profile(g, piece).explodes:
        return
    if roster.profile(g, piece).melee.guts_section:
        gut_section(g, piece)
        fire.spread_in_section(g, piece.at)
        return
    for square in squares.listed(g.board.adjacent, piece.at):
        if squares.is_occupied(g, square):
            casualties.strike(g, squares.occupant(g, square), Cause.EXPLOSION)


def gut_section(g: state.Game, piece: state.Piece) -> None:
    """Nothing in the piece's section is spared, on either side of any door."""
    for square in squares.listed(g.board.sections, squares.section(g, piece.at)):
        if g.mission.door_at[square] != NO_DOOR and doors.can_be_wrecked(g, square):
            doors.wreck(g, square, piece.slot)
        elif g.mission.rules.bulkheads_break and bulkheads.is_closed_at(g, square):
            malfunctions.blast(g, piece, square, bulkheads.BLOWN_UP_ON)
        if square == piece.at:
            casualties.blow_up(g, piece)
        elif squares.is_occupied(g, square):
            casualties.strike(g, squares.occupant(g, square), Cause.EXPLOSION)
    for square in squares.listed(g.board.sections, squares.section(g, piece.at)):
        fixtures.blast(g, square)
    fixtures.settle(g, ground.BLASTED, piece.slot, fixtures.WITH_NO_ROLL)


def run_blast(g: state.Game, frame: state.Frame) -> None:
    needed = g.mission.rules.blast_score
    for piece in roster.by_age(g):
        kit = roster.kit(g, piece)
        while kit.blasts > 0 and piece.doom == Cause.NONE:
            kit.blasts -= 1
            outcome = rolls.test(g, needed)
            log.note(
                g, Happening.BLAST_ROLLED, piece.slot, at=piece.at, against=needed, outcome=outcome
            )
            if outcome == Outcome.SUCCESS:
                casualties.strike(g, piece, Cause.EXPLOSION)
        kit.blasts = 0
    for item in range(len(g.items)):
        while g.items[item].blasts > 0:
            g.items[item].blasts -= 1
            objects.imperil(g, ObjectId(item), Cause.EXPLOSION, needed)


def run_wreckage(g: state.Game, frame: state.Frame) -> None:
    """A reload that is destroyed takes whoever is on its square with it."""
    for number in range(len(g.items)):
        item = ObjectId(number)
        if not g.items[item].doomed:
            continue
        square = objects.whereabouts(g, item)
        objects.destroy(g, item)
        kind = g.mission.portables[item]
        if square == NOWHERE or kind.supply == 0:
            continue
        if kind.explodes:
            blasts.set_off(g, square, False)
        if kind.flames > 0:
            markers.lay(g, square, markers.NO_CORNER, kind.flames)
            fire.take_hold(g, square)
            log.note(g, Happening.FIRE_SPREAD)
        if squares.is_occupied(g, square):
            squares.occupant(g, square).caught = False
            casualties.strike(g, squares.occupant(g, square), Cause.EXPLOSION)
