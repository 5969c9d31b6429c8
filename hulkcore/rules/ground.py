"""The terrain on each square, as the bits of `Game.ground`, and what it does to a step."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE, OBSTACLE, Square
from hulkcore.rules import refusals, squares, state, tables
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NEVER, Terrain

# One for each kind of `Terrain`, in its order. It goes when the thing is destroyed.
LADDER: Final = 1  # its upper end
PITFALL: Final = 2
CRATE: Final = 4
RUBBLE: Final = 8
TANK: Final = 16
SHAFT: Final = 32
OUTER_DOOR: Final = 64
LIFT: Final = 128
# What outlasts the last two.
CHUTE: Final = 256
CAR: Final = 512
MOLTEN: Final = 1024
# A feature's first square has one of these while it waits for a roll.
SCORCHED: Final = 2048
BLASTED: Final = 4096

HOLE: Final = LADDER | PITFALL
SOLID: Final = CRATE | TANK | MOLTEN
_OPAQUE: Final = SOLID | SHAFT
_TO_CROSS_RUBBLE: Final = 1


def bit_of(kind: Terrain) -> int:
    return 1 << kind


def has(g: state.Game, square: Square, bits: int) -> bool:
    """Any of them. There is nothing NOWHERE."""
    return len(g.ground) > 0 and square != NOWHERE and g.ground[square] & bits != 0


def change(g: state.Game, square: Square, lost: int, gained: int) -> None:
    g.ground[square] = g.ground[square] & ~lost | gained
    g.floor.cells[square] &= ~OBSTACLE
    if has(g, square, _OPAQUE):
        g.floor.cells[square] |= OBSTACLE


def is_filled(g: state.Game, square: Square) -> bool:
    """Nothing can fall onto it, or be left lying there."""
    is_solid = has(g, square, SOLID | SHAFT | CHUTE) or squares.has_closed_door(g, square)
    return is_solid or warp.is_shut(g, square)


def hole_between(g: state.Game, one: Square, other: Square) -> Square:
    """The upper of the two, if a hole in it opens onto the lower. Otherwise NOWHERE."""
    if one == NOWHERE or other == NOWHERE:
        return NOWHERE
    if has(g, one, HOLE) and g.board.below[one] == other:
        return one
    return other if has(g, other, HOLE) and g.board.below[other] == one else NOWHERE


def judge_footing(
    g: state.Game, origin: Square, square: Square, profile: tables.Profile
) -> Verdict:
    if has(g, square, SOLID):
        return refusals.refuse(Refusal.TERRAIN_IN_THE_WAY)
    if has(g, square, SHAFT) and profile.crawl_cost == NEVER and not has(g, origin, SHAFT):
        return refusals.refuse(Refusal.SHAFT)
    return refusals.FREE


def cost_of_entering(
    g: state.Game, origin: Square, square: Square, profile: tables.Profile, usual: int
) -> int:
    """In place of the usual cost, for a piece that may stand there."""
    if has(g, square, SHAFT) and not has(g, origin, SHAFT):
        return max(profile.crawl_cost, usual)
    return usual + _TO_CROSS_RUBBLE * int(has(g, square, RUBBLE) and not profile.flies)
