"""Burning squares: how they catch, whom they kill, and when they go out."""

from hulkcore.kernels import flames, flat, grid
from hulkcore.kernels.layout import FIRE, NOWHERE, SMOKE, Square
from hulkcore.rules import (
    agenda,
    casualties,
    charts,
    diagonals,
    fixtures,
    ground,
    log,
    objects,
    rolls,
    roster,
    squares,
    state,
    tables,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import (
    DIE_FACES,
    NO_DOOR,
    NO_PIECE,
    Cause,
    Crossing,
    ObjectId,
    Outcome,
    Side,
    Step,
)


def start(g: state.Game, origin: Square, shooter: state.Piece) -> None:
    """Fill the section as far as its closed doors. Those already in fire are caught again."""
    flames.spread(g.board, g.floor, origin)
    for square in squares.listed(g.board.sections, squares.section(g, origin)):
        if squares.was_reached(g, square):
            add_marker(g, square, shooter)
            take_hold(g, square)
    note_spread(g)


def add_marker(g: state.Game, square: Square, shooter: state.Piece) -> None:
    """Keep what a shot that fills a section kills by, and when it is to go out."""
    if not roster.has_extras(g):
        return
    pile = g.flames[square]
    has_chart = g.mission.rules.fire_kills_by_chart and roster.profile(g, shooter).gun.needed > 0
    pile.fuel = shooter.profile if has_chart else 0
    if g.mission.rules.fire_outlasts_phase and not is_piled_high(g, square):
        pile.depth += 1
        pile.late += int(g.turn_of == Side.STEALERS)


def is_piled_high(g: state.Game, square: Square) -> bool:
    rules = g.mission.rules
    return rules.fire_outlasts_phase and g.flames[square].depth >= rules.flames_in_a_stack


def _spread_on(g: state.Game, doorway: Square) -> None:
    """The fire beside a doorway fills the rest of its section, and is the same fire there."""
    source = NOWHERE
    for beside in squares.listed(g.board.adjacent, doorway):
        is_in_section = squares.section(g, beside) == squares.section(g, doorway)
        if is_in_section and squares.is_burning(g, beside) and not _is_a_jets(g, beside):
            source = beside
    if source == NOWHERE:
        return
    flames.spread(g.board, g.floor, doorway)
    has_spread = False
    for square in squares.listed(g.board.sections, squares.section(g, doorway)):
        if squares.was_reached(g, square) and not squares.is_burning(g, square):
            if g.mission.rules.fire_outlasts_phase:
                flat.copy(g.flames[square], g.flames[source])
            elif roster.has_extras(g):
                g.flames[square].fuel = g.flames[source].fuel
            take_hold(g, square)
            has_spread = True
    if has_spread:
        note_spread(g)


def _is_a_jets(g: state.Game, square: Square) -> bool:
    """Such fire stays on its own squares."""
    return roster.has_extras(g) and g.flames[square].fuel < 0


def note_spread(g: state.Game) -> None:
    log.note(g, Happening.FIRE_SPREAD)
    objects.destroy_those_in_fire(g)


def spread_through(g: state.Game, doorway: Square) -> None:
    if g.mission.rules.fire_crosses_doors and flames.touches_fire(g.board, g.floor, doorway):
        _spread_on(g, doorway)
    elif squares.has_markers(g, doorway) and not squares.is_burning(g, doorway):
        take_hold(g, doorway)
        note_spread(g)


def spread_in_section(g: state.Game, origin: Square) -> None:
    """Through every doorway that a blast has cleared."""
    for square in squares.listed(g.board.sections, squares.section(g, origin)):
        if g.mission.door_at[square] != NO_DOOR and not squares.has_closed_door(g, square):
            spread_through(g, square)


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
    fixtures.scorch(g, square)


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
    fixtures.settle(g, ground.SCORCHED, NO_PIECE, fixtures.BURNT_ON)


def killing_score(g: state.Game, piece: state.Piece) -> int:
    """By the chart of the gun that lit the piece's square, if that has one."""
    fuel = g.flames[piece.at].fuel if roster.has_extras(g) else 0
    if fuel == 0:
        return g.mission.rules.fire_score
    if fuel < 0:
        return charts.score(g.mission.ordnance[~fuel], roster.profile(g, piece).target_class)
    return charts.score(g.mission.profiles[fuel].gun, roster.profile(g, piece).target_class)


def score_to_roll(g: state.Game, piece: state.Piece) -> int:
    """What the roller needs: the fire to kill, or its victim to live."""
    score = killing_score(g, piece)
    return DIE_FACES + 2 - score if g.mission.rules.victims_roll_for_fire else score


def _roll_for(g: state.Game, piece: state.Piece) -> None:
    rules = g.mission.rules
    needed = score_to_roll(g, piece)
    is_reached = rolls.test(g, needed) == Outcome.SUCCESS
    outcome = Outcome.FAILURE if is_reached == rules.victims_roll_for_fire else Outcome.SUCCESS
    log.note(g, Happening.FIRE_ROLLED, piece.slot, at=piece.at, against=needed, outcome=outcome)
    if outcome == Outcome.SUCCESS:
        casualties.strike(g, piece, Cause.FIRE)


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
        is_clear = g.floor.cells[square] & ~SMOKE == 0 and not squares.has_barrier(g, square)
        if is_clear and diagonals.judge(g, piece, grid.direction(g.board, piece.at, square)) >= 0:
            return True
    return False


def fade(g: state.Game) -> None:
    """One marker comes off each square. Without stacks, that is all of the fire."""
    if not g.fire_burns:
        return
    g.fire_burns = False
    has_stacks = roster.has_extras(g)
    is_timed = g.mission.rules.fire_outlasts_phase
    has_faded = not is_timed
    for number in range(len(g.floor.cells)):
        if is_timed and not _has_marker_due(g, g.flames[number]):
            g.fire_burns |= squares.is_burning(g, Square(number))
            continue
        has_faded = True
        if has_stacks and g.flames[number].depth > 1:
            g.flames[number].depth -= 1
            g.flames[number].late -= int(is_timed and g.turn_of == Side.MARINES)
            g.fire_burns = True
            continue
        if has_stacks:
            flat.clear(g.flames[number])
        if squares.is_burning(g, Square(number)):
            g.floor.cells[number] &= ~FIRE
            log.attach_square(g, Square(number))
    if has_faded:
        log.note(g, Happening.FIRE_FADED if g.fire_burns else Happening.FIRE_ENDED)


def _has_marker_due(g: state.Game, pile: state.Flames) -> bool:
    """One that was laid in a turn of the other side's."""
    return pile.late > 0 if g.turn_of == Side.MARINES else pile.depth > pile.late
