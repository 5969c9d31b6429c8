"""The pieces in play: how they arrive, where they stand and how they leave."""

from collections.abc import Iterator

from hulkcore.kernels import flat, grid
from hulkcore.kernels.layout import NOWHERE, PIECE, Facing, Square
from hulkcore.rules import foes, state, tables
from hulkcore.rules.terms import (
    NEVER,
    NO_ENTRY,
    NO_PIECE,
    Cause,
    EntryId,
    Kind,
    ProfileId,
    Side,
    Slot,
)


def enemy_of(side: Side) -> Side:
    return Side(1 - side)


def profile(g: state.Game, piece: state.Piece) -> tables.Profile:
    return g.mission.profiles[piece.profile]


def is_blip(g: state.Game, piece: state.Piece) -> bool:
    return profile(g, piece).is_blip


def has_extras(g: state.Game) -> bool:
    return len(g.extras) > 0


def extras(g: state.Game) -> state.Extras:
    return g.extras[0]


def kit(g: state.Game, piece: state.Piece) -> state.Kit:
    return g.kits[piece.slot]


def is_prone(g: state.Game, piece: state.Piece) -> bool:
    return has_extras(g) and kit(g, piece).prone


def is_waiting(piece: state.Piece) -> bool:
    """Neither on the board nor in an entry area yet."""
    return max(piece.at, piece.entry) < 0


def listed_cost(g: state.Game, piece: state.Piece, kind: Kind) -> int:
    """What the rule set charges this piece for a deed, or NEVER."""
    return g.mission.costs[piece.profile * len(Kind) + kind]


def can(g: state.Game, piece: state.Piece, kind: Kind) -> bool:
    """Whether its unit has the deed at all."""
    return listed_cost(g, piece, kind) != NEVER


def nth(g: state.Game, side: Side, number: int) -> state.Piece:
    return g.pieces[g.roster[g.mission.sides[side].first_slot + number]]


def of_side(g: state.Game, side: Side) -> Iterator[state.Piece]:
    """Oldest first. No piece may leave during the loop."""
    first = g.mission.sides[side].first_slot
    for place in range(first, first + g.forces[side].piece_count):
        yield g.pieces[g.roster[place]]


def by_age(g: state.Game) -> Iterator[state.Piece]:
    """Both sides' pieces, oldest first. No piece may leave during the loop."""
    marines = 0
    stealers = 0
    marine_count = g.forces[Side.MARINES].piece_count
    stealer_count = g.forces[Side.STEALERS].piece_count
    while marines < marine_count or stealers < stealer_count:
        if stealers == stealer_count or (
            marines < marine_count
            and nth(g, Side.MARINES, marines).serial < nth(g, Side.STEALERS, stealers).serial
        ):
            piece = nth(g, Side.MARINES, marines)
            marines += 1
        else:
            piece = nth(g, Side.STEALERS, stealers)
            stealers += 1
        yield piece


def next_waiting(g: state.Game, side: Side, blip: bool) -> Slot:
    for piece in of_side(g, side):
        if is_waiting(piece) and is_blip(g, piece) == blip:
            return piece.slot
    return NO_PIECE


def next_undecided(g: state.Game, side: Side) -> Slot:
    """The oldest piece that has yet to be asked. It is then taken as asked."""
    for piece in of_side(g, side):
        if kit(g, piece).undecided:
            kit(g, piece).undecided = False
            return piece.slot
    return NO_PIECE


def count_of(g: state.Game, side: Side, profile_id: ProfileId) -> int:
    count = 0
    for piece in of_side(g, side):
        count += int(piece.profile == profile_id)
    return count


def squad_of(g: state.Game, piece: state.Piece) -> int:
    return kit(g, piece).squad if has_extras(g) else 0


def create(g: state.Game, side: Side, profile_id: ProfileId, squad: int) -> state.Piece:
    """A new piece, waiting to be placed."""
    limits = g.mission.sides[side]
    assert g.forces[side].piece_count < limits.slot_count
    slot = limits.first_slot
    while g.pieces[slot].serial != 0:
        slot += 1
    piece = g.pieces[slot]
    g.last_serial += 1
    piece.serial = g.last_serial
    piece.profile = profile_id
    piece.at = NOWHERE
    piece.entry = NO_ENTRY
    piece.facing = Facing.NONE
    piece.doom = Cause.NONE
    end_run(piece)
    enlist(g, side, Slot(slot))
    if has_extras(g):
        kit(g, piece).squad = squad
        kit(g, piece).grenades = profile(g, piece).grenades
    return piece


def enlist(g: state.Game, side: Side, slot: Slot) -> None:
    """Enter the piece in that slot as its side's youngest."""
    piece = g.pieces[slot]
    force = g.forces[side]
    piece.slot = slot
    piece.side = side
    g.roster[g.mission.sides[side].first_slot + force.piece_count] = slot
    force.piece_count += 1
    if not is_blip(g, piece):
        force.model_count += 1
        force.machines += int(profile(g, piece).machine)


def remove(g: state.Game, piece: state.Piece) -> None:
    """Its slot will be reused, so nothing may go on pointing to it."""
    lift(g, piece)
    if g.active == piece.slot:
        g.active = NO_PIECE
    if g.free_shot == piece.slot:
        g.free_shot = NO_PIECE
    for enemy in of_side(g, enemy_of(piece.side)):
        if enemy.run_piece == piece.slot:
            end_run(enemy)
    force = g.forces[piece.side]
    place = g.mission.sides[piece.side].first_slot
    last = place + force.piece_count - 1
    while g.roster[place] != piece.slot:
        place += 1
    for later in range(place, last):
        g.roster[later] = g.roster[later + 1]
    g.roster[last] = Slot(0)
    force.piece_count -= 1
    if not is_blip(g, piece):
        force.model_count -= 1
        force.machines -= int(profile(g, piece).machine)
    if has_extras(g):
        flat.clear(kit(g, piece))
        for host in extras(g).hosts:
            flat.clear(host.troopers[piece.slot])
        if extras(g).mover == piece.slot:
            extras(g).mover = NO_PIECE
        if g.mission.rules.ganging_up:
            _strike_from_foes(g, piece)
    flat.clear(piece)


def _strike_from_foes(g: state.Game, piece: state.Piece) -> None:
    for enemy in of_side(g, enemy_of(piece.side)):
        kit(g, enemy).assaulted = foes.without(kit(g, enemy).assaulted, piece.slot)


def end_run(piece: state.Piece) -> None:
    """End its run of sustained fire."""
    piece.run_shots = 0
    piece.run_piece = NO_PIECE
    piece.run_door = NOWHERE


def put(g: state.Game, piece: state.Piece, square: Square) -> None:
    lift(g, piece)
    assert g.occupants[square] == NO_PIECE
    piece.at = square
    g.occupants[square] = piece.slot
    g.floor.cells[square] |= PIECE
    if is_blip(g, piece):
        grid.mark(g.blip_squares, square, True)


def put_in_entry(g: state.Game, piece: state.Piece, entry: EntryId) -> None:
    piece.entry = entry
    _count_in_entry(g, piece, 1)
    if not is_blip(g, piece):
        piece.facing = g.mission.entries[entry].heading


def lift(g: state.Game, piece: state.Piece) -> None:
    if piece.at != NOWHERE:
        g.occupants[piece.at] = NO_PIECE
        g.floor.cells[piece.at] &= ~PIECE
        grid.mark(g.blip_squares, piece.at, False)
        piece.at = NOWHERE
    elif piece.entry != NO_ENTRY:
        _count_in_entry(g, piece, -1)
        piece.entry = NO_ENTRY


def _count_in_entry(g: state.Game, piece: state.Piece, change: int) -> None:
    if is_blip(g, piece):
        g.entries[piece.entry].blips += change
    else:
        g.entries[piece.entry].models += change
