"""Steps, turns, and leaving the board."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import DIRECTIONS, FACINGS, NOT_ADJACENT, NOWHERE, Facing, Square
from hulkcore.rules import (
    actions,
    agenda,
    aims,
    command,
    diagonals,
    entries,
    fire,
    ground,
    log,
    objects,
    refusals,
    roster,
    squares,
    state,
    tables,
    traits,
    vision,
)
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NEVER, Action, Kind, Outcome, Step


def judge_step(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    cost = _judge_way(g, piece, square)
    if cost < 0:
        return cost
    arrival = judge_arrival(g, piece, square)
    return arrival if arrival < 0 else cost


def judge_arrival(g: state.Game, piece: state.Piece, square: Square) -> Verdict:
    """Whether the piece may end a move on the square, by whichever way it comes."""
    profile = roster.profile(g, piece)
    footing = judge_footing(g, piece.at, square, profile)
    if footing < 0:
        return footing
    if profile.dumb and traits.leaves_an_enemy(g, piece, square):
        return refusals.refuse(Refusal.ENGAGED)
    if profile.is_blip and not profile.is_ambush:
        return judge_distance(g, piece, square)
    return refusals.FREE


def judge_distance(g: state.Game, blip: state.Piece, square: Square) -> Verdict:
    """Whether it would stay hidden there."""
    if g.mission.rules.blips_keep_distance and traits.is_next_to_enemy(g, blip.side, square):
        return refusals.refuse(Refusal.NEXT_TO_ENEMY)
    if vision.is_seen(g, roster.enemy_of(blip.side), square, blip.at):
        return refusals.refuse(Refusal.IN_SIGHT)
    return refusals.FREE


def judge_footing(
    g: state.Game, origin: Square, square: Square, profile: tables.Profile
) -> Verdict:
    """Whether a piece that comes from the origin may stand on the square."""
    if squares.is_occupied(g, square):
        return refusals.refuse(Refusal.OCCUPIED)
    if squares.has_closed_door(g, square):
        return refusals.refuse(Refusal.DOOR_IN_THE_WAY)
    if fire.bars(g, origin, square, profile):
        return refusals.refuse(Refusal.ON_FIRE)
    if not roster.has_extras(g):
        return refusals.FREE
    if squares.has_barrier(g, square):
        return refusals.refuse(Refusal.BARRIER_IN_THE_WAY)
    if warp.bars(g, origin, square):
        return refusals.refuse(Refusal.PSYCHIC_EFFECT)
    return ground.judge_footing(g, origin, square, profile)


def judge_placing(
    g: state.Game, origin: Square, square: Square, profile: tables.Profile
) -> Verdict:
    """The same for a piece that is put there, and so cannot have chosen to dive into a chute."""
    if ground.has(g, square, ground.CHUTE):
        return refusals.refuse(Refusal.TERRAIN_IN_THE_WAY)
    return judge_footing(g, origin, square, profile)


def _judge_way(g: state.Game, piece: state.Piece, square: Square) -> Verdict:
    profile = roster.profile(g, piece)
    if piece.at == NOWHERE:
        if square != entries.onto(g, piece):
            return refusals.refuse(Refusal.NOT_ADJACENT)
        return ground.cost_of_entering(g, NOWHERE, square, profile, profile.forward_cost)
    direction = grid.direction(g.board, piece.at, square)
    if direction == NOT_ADJACENT:
        return refusals.refuse(Refusal.NOT_ADJACENT)
    diagonal = diagonals.judge(g, piece, direction)
    if diagonal < 0:
        return diagonal
    if not roster.has_extras(g):
        return _judge_bearing(profile, piece.facing, direction)
    if g.mission.rules.strict_backward_corners and diagonals.backs_round_corner(
        g, piece, direction
    ):
        return refusals.refuse(Refusal.CUTS_CORNER)
    cost = _judge_bearing(profile, piece.facing, direction)
    if cost < 0 or not g.mission.has_terrain:
        return cost
    return _judge_terrain(g, piece, direction, cost)


def _judge_terrain(g: state.Game, piece: state.Piece, direction: int, cost: int) -> Verdict:
    profile = roster.profile(g, piece)
    square = grid.neighbour(g.board, piece.at, direction)
    if ground.has(g, piece.at, ground.CHUTE):
        return refusals.refuse(Refusal.TRAPPED)
    leaves_shaft = ground.has(g, piece.at, ground.SHAFT) and not ground.has(g, square, ground.SHAFT)
    if leaves_shaft and not profile.is_blip and (direction - 2 * piece.facing + 1) % DIRECTIONS > 2:
        return refusals.refuse(Refusal.NOT_IN_FRONT)
    return ground.cost_of_entering(g, piece.at, square, profile, cost)


def fits_step(g: state.Game, profile: tables.Profile, spot: int, action: Action) -> bool:
    direction = grid.direction(g.board, aims.square_of(spot), actions.square(action))
    return _judge_bearing(profile, aims.facing_of(spot), direction) >= 0


def _judge_bearing(profile: tables.Profile, facing: Facing, direction: int) -> Verdict:
    clockwise = (direction - 2 * facing) % DIRECTIONS
    eighths = min(clockwise, DIRECTIONS - clockwise)
    if eighths < 2 or profile.is_blip:
        return profile.forward_cost
    if eighths > 2:
        return _judge_cost(profile.backward_cost, Refusal.UNIT_CANNOT)
    return _judge_cost(profile.sideways_cost, Refusal.NO_SIDESTEP)


def _judge_cost(cost: int, otherwise: Refusal) -> Verdict:
    return refusals.refuse(otherwise) if cost == NEVER else cost


def step(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    shift(g, piece, actions.square(action))
    if roster.profile(g, piece).gun.fires_on_the_move and _can_fire(g, piece):
        g.free_shot = piece.slot
    if not roster.has_extras(g):
        return
    if g.mission.rules.overwatch_hits_friends and g.mission.sides[piece.side].may_watch:
        agenda.push(g, Step.FRIENDLY_FIRE, piece=piece.slot)
    arrive(g, piece)


def shift(g: state.Game, piece: state.Piece, square: Square) -> None:
    log.note(g, Happening.MOVED, piece.slot, origin=piece.at, entry=piece.entry, at=square)
    roster.put(g, piece, square)


def arrive(g: state.Game, piece: state.Piece) -> None:
    """What a piece sets off by coming to its square. Only for a rule set with extras."""
    profile = roster.profile(g, piece)
    objects.haul(g, piece)
    if ground.has(g, piece.at, ground.CHUTE):
        agenda.push(g, Step.CHUTE)
    elif profile.is_ambush:
        agenda.push(g, Step.SPRING, piece=piece.slot, square=piece.at)
    elif ground.has(g, piece.at, ground.PITFALL) and not profile.sure_footed:
        agenda.push(g, Step.STUMBLE, piece=piece.slot)


def _can_fire(g: state.Game, piece: state.Piece) -> bool:
    if piece.jammed or not roster.has_extras(g):
        return not piece.jammed
    if g.mission.has_armies and troopers.of(g, piece).earns_no_shot:
        return False
    return not objects.has_hands_full(g, piece)


def judge_turn(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    quarters = (actions.facing(action) - piece.facing) % FACINGS
    if quarters == 0:
        return refusals.refuse(Refusal.ALREADY_FACING)
    if quarters == 2:
        return _judge_cost(roster.profile(g, piece).half_turn_cost, Refusal.UNIT_CANNOT)
    is_standing = g.mission.rules.free_turn_needs_move and not roster.kit(g, piece).just_moved
    if is_standing and roster.kit(g, piece).turn_paid:
        return refusals.FREE
    if piece.turned_free or is_standing:
        return roster.profile(g, piece).second_turn_cost
    return roster.listed_cost(g, piece, Kind.TURN)


def fits_turn(g: state.Game, profile: tables.Profile, spot: int, action: Action) -> bool:
    is_half = (actions.facing(action) - aims.facing_of(spot)) % FACINGS == 2
    return not is_half or profile.half_turn_cost != NEVER


def pays_for_half_turn(g: state.Game, piece: state.Piece, action: Action, cost: int) -> bool:
    """Two quarter turns in a row are one half turn, which the first may have paid for."""
    if actions.kind(action) != Kind.TURN or not g.mission.rules.free_turn_needs_move:
        return False
    is_first_quarter = (actions.facing(action) - piece.facing) % 2 == 1 and not piece.turned_free
    return is_first_quarter and cost > 0 and cost == roster.profile(g, piece).half_turn_cost


def turn(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    is_half = (actions.facing(action) - piece.facing) % FACINGS == 2
    piece.facing = actions.facing(action)
    log.note(g, Happening.TURNED, piece.slot, at=piece.at, facing=piece.facing)
    rules = g.mission.rules
    if (is_half and not rules.half_turns_earn_shots) or (
        piece.turned_free and rules.free_turns_may_be_paid
    ):
        return
    if roster.profile(g, piece).gun.fires_on_the_turn and _can_fire(g, piece):
        g.free_shot = piece.slot


def judge_exit(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if not g.mission.exit_at[piece.at]:
        return refusals.refuse(Refusal.NOT_AN_EXIT)
    if ground.has(g, piece.at, ground.CAR) and not ground.has(g, piece.at, ground.LIFT):
        return refusals.refuse(Refusal.LIFT_DESTROYED)
    return roster.listed_cost(g, piece, Kind.EXIT)


def fits_exit(g: state.Game, profile: tables.Profile, spot: int, action: Action) -> bool:
    return g.mission.exit_at[aims.square_of(spot)]


def leave(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    g.forces[piece.side].escaped += 1
    log.note(g, Happening.EXITED, piece.slot, origin=piece.at)
    command.note_escape(g, piece)
    objects.carry_off(g, piece)
    roster.remove(g, piece)
