"""Terrain that is attacked as a door is: crates, tanks, ladders, lifts and outer doors."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import agenda, ground, log, rolls, roster, squares, state
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import NO_DOOR, NO_FEATURE, Outcome, Slot, Step, Terrain

BURNT_ON: Final = 6
WITH_NO_ROLL: Final = 0
_BREAKABLE: Final = ground.LADDER | ground.CRATE | ground.TANK | ground.OUTER_DOOR | ground.LIFT
_FLAMMABLE: Final = ground.CRATE | ground.LIFT


def first_square(g: state.Game, feature: int) -> Square:
    return squares.nth_listed(g.mission.feature_squares, feature, 0)


def is_intact(g: state.Game, feature: int) -> bool:
    return ground.has(g, first_square(g, feature), ground.bit_of(g.mission.features[feature].kind))


def is_breakable(g: state.Game, feature: int) -> bool:
    return ground.bit_of(g.mission.features[feature].kind) & _BREAKABLE != 0


def count_destroyed(g: state.Game, kind: Terrain) -> int:
    count = 0
    for feature in range(len(g.mission.features)):
        count += int(g.mission.features[feature].kind == kind and not is_intact(g, feature))
    return count


def _standing_on(g: state.Game, square: Square) -> int:
    """A lift is safe behind its closed door."""
    if not ground.has(g, square, _BREAKABLE):
        return NO_FEATURE
    feature = g.mission.feature_at[square]
    door = g.mission.features[feature].door
    is_shut_in = door != NO_DOOR and squares.has_closed_door(g, g.mission.door_squares[door])
    return NO_FEATURE if is_shut_in else feature


def _ladder_over(g: state.Game, square: Square) -> int:
    top = g.board.above[square]
    return g.mission.feature_at[top] if ground.has(g, top, ground.LADDER) else NO_FEATURE


def target_at(g: state.Game, square: Square) -> int:
    """The feature that an attack on the square would strike, if it held no piece and no door."""
    if not g.mission.has_terrain:
        return NO_FEATURE
    feature = _standing_on(g, square)
    return _ladder_over(g, square) if feature == NO_FEATURE else feature


def is_ladder_at(g: state.Game, square: Square) -> bool:
    feature = target_at(g, square)
    return feature != NO_FEATURE and g.mission.features[feature].kind == Terrain.LADDER


def faces_outer_door(g: state.Game, piece: state.Piece) -> bool:
    """From inside its chute."""
    if not ground.has(g, piece.at, ground.OUTER_DOOR):
        return False
    return g.mission.features[g.mission.feature_at[piece.at]].heading == piece.facing


def take_away(g: state.Game, feature: int, leaves_rubble: bool) -> int:
    """Returns the bit of what is left. Only a crate can go without trace."""
    kind = g.mission.features[feature].kind
    remains = ground.PITFALL if kind == Terrain.LADDER else 0
    if kind == Terrain.TANK or (kind == Terrain.CRATE and leaves_rubble):
        remains = ground.RUBBLE
    for square in squares.listed(g.mission.feature_squares, feature):
        ground.change(g, square, ground.bit_of(kind), remains)
    return remains


def destroy(g: state.Game, feature: int, culprit: Slot, leaves_rubble: bool = True) -> None:
    kind = g.mission.features[feature].kind
    for piece in roster.by_age(g):
        if piece.run_door != NOWHERE and target_at(g, piece.run_door) == feature:
            roster.end_run(piece)
    remains = take_away(g, feature, leaves_rubble)
    for square in squares.listed(g.mission.feature_squares, feature):
        log.attach_square(g, square)
    log.note(
        g,
        Happening.TERRAIN_DESTROYED,
        culprit,
        at=first_square(g, feature),
        amount=kind,
        against=remains,
    )
    if kind == Terrain.CHUTE:
        agenda.push_once(g, Step.CHUTE)


def _mark(g: state.Game, feature: int, mark: int) -> None:
    if feature != NO_FEATURE:
        g.ground[first_square(g, feature)] |= mark


def unmark(g: state.Game, feature: int, mark: int) -> None:
    g.ground[first_square(g, feature)] &= ~mark


def is_marked(g: state.Game, feature: int, mark: int) -> bool:
    return ground.has(g, first_square(g, feature), mark)


def scorch(g: state.Game, square: Square) -> None:
    if ground.has(g, square, _FLAMMABLE):
        _mark(g, _standing_on(g, square), ground.SCORCHED)
        agenda.push_once(g, Step.BURN)


def blast(g: state.Game, square: Square) -> None:
    if g.mission.has_terrain:
        _mark(g, _standing_on(g, square), ground.BLASTED)
        _mark(g, _ladder_over(g, square), ground.BLASTED)


def settle(g: state.Game, mark: int, culprit: Slot, needed: int) -> None:
    """One die for each that has the mark, however many of its squares were reached."""
    for feature in range(len(g.mission.features)):
        if is_marked(g, feature, mark):
            unmark(g, feature, mark)
            if needed == WITH_NO_ROLL or _roll(g, feature, needed) == Outcome.SUCCESS:
                destroy(g, feature, culprit)


def _roll(g: state.Game, feature: int, needed: int) -> Outcome:
    outcome = rolls.test(g, needed)
    log.note(
        g,
        Happening.TERRAIN_ROLLED,
        at=first_square(g, feature),
        amount=g.mission.features[feature].kind,
        against=needed,
        outcome=outcome,
    )
    return outcome
