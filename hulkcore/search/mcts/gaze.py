"""Which squares the marines watch, could shoot at, and could see by turning."""

from hulkcore.kernels import grid, sight
from hulkcore.kernels.layout import FACINGS, NOWHERE, PIECE, Square
from hulkcore.rules import aims, roster, squares, state, vision
from hulkcore.rules.terms import NO_PIECE, Side, Slot
from hulkcore.search.mcts import atlas, minds
from hulkcore.search.mcts.minds import Mind


def outline(g: state.Game) -> int:
    """A number that changes when a piece comes or goes, a door moves or a fire starts."""
    mixed = g.last_serial + (g.forces[0].piece_count << 12) + (g.forces[1].piece_count << 20)
    for door in range(len(g.doors)):
        mixed += g.doors[door] * (2 * door + 1) << 28
    return 2 * mixed + int(g.fire_burns)


def for_the_swarm(g: state.Game, mind: Mind) -> None:
    """It is kept until a marine or a door has changed."""
    scene = int(g.fire_burns) + 2 * g.turn
    for door in range(len(g.doors)):
        scene += g.doors[door] * (2 * door + 1) << 8
    for marine in roster.of_side(g, Side.MARINES):
        scene = (31 * scene + 2 * atlas.pose_of(g, marine) + int(marine.overwatch)) & (1 << 55) - 1
    if scene == mind.gazed_scene:
        return
    _begin(g, mind, NO_PIECE)
    mind.gazed_scene = scene
    for marine in roster.of_side(g, Side.MARINES):
        for facing in range(FACINGS if vision.has_eyes(marine) else 0):
            _look(g, mind, marine, atlas.pose(marine.at, facing))


def for_a_marine(g: state.Game, mind: Mind, slot: Slot) -> None:
    """Only the overwatch of the others."""
    _begin(g, mind, slot)
    mind.gazed_scene = -1
    for marine in roster.of_side(g, Side.MARINES):
        if marine.overwatch and marine.slot != slot:
            _look(g, mind, marine, atlas.pose_of(g, marine))


def _begin(g: state.Game, mind: Mind, lifted: Slot) -> None:
    mind.gaze = minds.new_stamp(mind)
    mind.cover = mind.brief.weights.fear if lifted == NO_PIECE else mind.brief.weights.cover
    grid.copy_floor(mind.open_floor, g.floor)
    for enemy in roster.of_side(g, Side.STEALERS):
        if enemy.at != NOWHERE:
            mind.open_floor.cells[enemy.at] &= ~PIECE
    if lifted != NO_PIECE and g.pieces[lifted].at != NOWHERE:
        mind.open_floor.cells[g.pieces[lifted].at] &= ~PIECE


def _look(g: state.Game, mind: Mind, marine: state.Piece, where: int) -> None:
    facing = aims.facing_of(where)
    for square in squares.listed(g.board.arcs, where):
        if not sight.sees(g.board, mind.open_floor, marine.at, facing, square, NOWHERE):
            continue
        ground = mind.ground[square]
        if ground.gazed != mind.gaze:
            ground.gazed = mind.gaze
            ground.watchers = 0
            ground.aimers = 0
        if facing == marine.facing:
            ground.aimers = 1
            reach = roster.profile(g, marine).gun.overwatch_range
            if marine.overwatch and grid.distance(g.board, marine.at, square) <= reach:
                ground.watchers = min(ground.watchers + 1, FACINGS)


def watchers(mind: Mind, square: Square) -> int:
    ground = mind.ground[square]
    return ground.watchers if ground.gazed == mind.gaze else 0


def is_aimed_at(mind: Mind, square: Square) -> bool:
    return mind.ground[square].gazed == mind.gaze and mind.ground[square].aimers > 0


def is_in_line(mind: Mind, square: Square) -> bool:
    return mind.ground[square].gazed == mind.gaze


def survival(mind: Mind, square: Square, chance: int) -> int:
    """What is left of a chance after one action there."""
    for _ in range(watchers(mind, square)):
        chance = chance * mind.cover >> 10
    return chance
