"""Burning squares: how they catch, whom they kill, and when they go out."""

from hulkcore.kernels import flames, flat, grid
from hulkcore.kernels.layout import FIRE, NOWHERE, REACHED, Square
from hulkcore.rules import (
    agenda,
    casualties,
    diagonals,
    log,
    objects,
    rolls,
    roster,
    squares,
    state,
    tables,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import DIE_FACES, Cause, Crossing, ObjectId, Outcome, Side, Step


def start(g: state.Game, origin: Square, again: bool) -> None:
    """Fill the section as far as its closed doors. `again` also catches those already in fire."""
    flames.spread(g.board, g.floor, origin)
    spread = False
    for square in squares.listed(g.board.sections, squares.section(g, origin)):
        if g.floor.cells[square] & REACHED != 0:
            g.floor.cells[square] &= ~REACHED
            if again or not squares.is_burning(g, square):
                take_hold(g, square)
                spread = True
    if spread:
        note_spread(g)


def note_spread(g: state.Game) -> None:
    log.note(g, Happening.FIRE_SPREAD)
    objects.destroy_those_in_fire(g)


def spread_through(g: state.Game, doorway: Square) -> None:
    if g.mission.rules.fire_crosses_doors and flames.touches_fire(g.board, g.floor, doorway):
        start(g, doorway, False)
    elif squares.has_markers(g, doorway) and not squares.is_burning(g, doorway):
        take_hold(g, doorway)
        note_spread(g)


def light(g: state.Game, square: Square) -> None:
    g.floor.cells[square] |= FIRE
    g.fire_burns = True
    g.burned_areas |= g.mission.areas_at[square]
    if roster.has_extras(g):
        g.flames[square].depth = max(g.flames[square].depth, 1)


def take_hold(g: state.Game, square: Square) -> None:
    """Light it, catch what is on it, and list it in the next event."""
    light(g, square)
    log.attach_square(g, square)
    catch_those_on(g, square)


def catch_those_on(g: state.Game, square: Square) -> None:
    if squares.is_occupied(g, square):
        catch(g, squares.occupant(g, square))
    for item in range(len(g.items)):
        if objects.is_supply_at(g, ObjectId(item), square):
            catch_object(g, ObjectId(item))


def catch_object(g: state.Game, item: ObjectId) -> None:
    g.items[item].caught = True
    agenda.push_once(g, Step.BURN)


def catch_if_brought(g: state.Game, item: ObjectId, origin: Square) -> None:
    """A reload that has been handled from one square into the fire of another."""
    square = objects.whereabouts(g, item)
    if square != origin and squares.is_burning(g, square) and objects.is_supply_at(g, item, square):
        catch_object(g, item)


def catch(g: state.Game, piece: state.Piece) -> None:
    if not roster.profile(g, piece).fire_proof:
        piece.caught = True
        agenda.push_once(g, Step.BURN)


def run_scorch(g: state.Game, frame: state.Frame) -> None:
    """For a piece that has acted in fire."""
    piece = g.pieces[frame.piece]
    if piece.serial != 0 and piece.at != NOWHERE and squares.is_burning(g, piece.at):
        catch(g, piece)


def catch_lingerers(g: state.Game, side: Side) -> None:
    for piece in roster.of_side(g, side):
        if piece.at != NOWHERE and squares.is_burning(g, piece.at):
            catch(g, piece)


def run_burn(g: state.Game, frame: state.Frame) -> None:
    for piece in roster.by_age(g):
        if piece.caught:
            piece.caught = False
            _roll_for(g, piece)
    for item in range(len(g.items)):
        if g.items[item].caught:
            g.items[item].caught = False
            objects.imperil(g, ObjectId(item), Cause.FIRE, g.mission.rules.fire_score)


def score_for_pieces(g: state.Game) -> int:
    """What the roller needs: the fire to kill, or its victim to live."""
    rules = g.mission.rules
    return DIE_FACES + 2 - rules.fire_score if rules.victims_roll_for_fire else rules.fire_score


def _roll_for(g: state.Game, piece: state.Piece) -> None:
    rules = g.mission.rules
    needed = score_for_pieces(g)
    is_reached = rolls.test(g, needed) == Outcome.SUCCESS
    outcome = Outcome.FAILURE if is_reached == rules.victims_roll_for_fire else Outcome.SUCCESS
    log.note(g, Happening.FIRE_ROLLED, piece.slot, at=piece.at, against=needed, outcome=outcome)
    if outcome == Outcome.SUCCESS:
        casualties.strike(g, piece, Cause.FIRE)


def kill_chance(g: state.Game) -> float:
    return rolls.chance_of_at_least(1, g.mission.rules.fire_score)


def bars(g: state.Game, origin: Square, square: Square, profile: tables.Profile) -> bool:
    """Whether fire keeps a piece that comes from the origin out of the square."""
    if not squares.is_burning(g, square) and not squares.has_markers(g, square):
        return False
    if profile.fire_proof:
        return False
    crossing = g.mission.rules.fire_crossing
    if crossing == Crossing.BARRED or origin == NOWHERE or not squares.is_burning(g, origin):
        return True
    if crossing == Crossing.WITHIN_SECTION:
        return squares.section(g, origin) != squares.section(g, square)
    return _has_way_out(g, squares.occupant(g, origin))


def _has_way_out(g: state.Game, piece: state.Piece) -> bool:
    """A clear square that it could step to, were it facing that way."""
    for square in squares.listed(g.board.adjacent, piece.at):
        is_clear = g.floor.cells[square] == 0 and not squares.has_barrier(g, square)
        if is_clear and diagonals.judge(g, piece, grid.direction(g.board, piece.at, square)) >= 0:
            return True
    return False


def fade(g: state.Game) -> None:
    """One marker comes off each square. Without stacks, that is all of the fire."""
    if not g.fire_burns:
        return
    g.fire_burns = False
    has_stacks = roster.has_extras(g)
    for number in range(len(g.floor.cells)):
        if has_stacks and g.flames[number].depth > 1:
            g.flames[number].depth -= 1
            g.fire_burns = True
            continue
        if has_stacks:
            flat.clear(g.flames[number])
        if squares.is_burning(g, Square(number)):
            g.floor.cells[number] &= ~FIRE
            log.attach_square(g, Square(number))
    log.note(g, Happening.FIRE_FADED if g.fire_burns else Happening.FIRE_ENDED)
