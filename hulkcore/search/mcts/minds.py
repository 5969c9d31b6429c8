"""The scripted policy's working memory: the move in hand, and its maps of the position.

A map is never cleared. An entry counts only while it bears the stamp of the latest pass.
"""

from typing import Final

from hulkcore.kernels import flat
from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import Floor, Square
from hulkcore.kernels.records import Byte, Long, Record, Shared, Short
from hulkcore.rules import menu, native
from hulkcore.rules.terms import NO_PIECE, Action, Slot
from hulkcore.search.mcts import errands, moves
from hulkcore.search.mcts.moves import NO_ACTION

LONGEST_WALK: Final = 16
"""In action points."""
LONGEST_PATH: Final = 64
MOST_FOES: Final = 24
MOST_LISTED: Final = 40


class Footprint(Record):
    """How the piece in hand gets to a pose."""

    stamp: Long
    earlier: Short
    alive: Short  # its chance of getting there under fire
    cost: Byte


class Peril(Record):
    """The blows that would fall on a marine from one side of a square, in thousandths."""

    bare: int
    watched: int  # were he on overwatch that way
    in_lane: int  # the part of `bare` from those whom he could shoot now,
    queue: int  # and how many they are


class Ground(Record):
    """What is known of a square."""

    walked: Long  # the stamps of the walk, the flood and the gaze that last came by
    flooded: Long
    gazed: Long
    shielded: Long
    shield: int  # the worth of the attacks on other marines that pass over it
    lure: int  # its cost for the swarm to reach its prey
    alive: Short  # the flood's enemy: its chance of getting here,
    earlier: Square  # from where,
    corner: Square  # round what,
    cost: Byte  # and for how many points
    watchers: Byte
    aimers: Byte
    is_queued: bool


class Hazard(Record):
    """The attacks that a fire in a section would stop."""

    stamp: Long
    flood: Long
    worth: int


class Intent(Record):
    """How far a side has got with its phase, and the move in hand."""

    phase: Long
    scene: Long  # the position's outline when the walk began
    deed: Action
    answer: Action
    block_size: int
    round: int
    pack: int  # how hard the marines are pressed
    path_length: int
    mover: Slot  # whose walk is under way
    last_mover: Slot
    origin: Square  # of the walk
    rested: Array[Byte]  # by slot: the first round in which it is asked again
    path: Array[Short]  # poses, the last first


class Mind(Record):
    brief: Shared[errands.Briefing]
    menu: Shared[menu.Menu]
    intent: Shared[Intent]
    gazed_scene: Long
    lured_scene: Long
    stamp: Long
    walk: Long
    gaze: Long
    cover: int
    walked_count: int
    foe_count: int
    walker: Slot  # whom the footprints are of
    own: moves.Options
    spare: moves.Options
    open_floor: Floor  # without the Stealers or the piece in hand
    foes: Array[Slot]
    walked: Array[Short]
    footprints: Array[Footprint]  # by pose
    perils: Array[Peril]  # by pose
    ground: Array[Ground]  # by square
    flood: Array[Square]
    hazards: Array[Hazard]  # by section
    features: Array[int]


def new_stamp(mind: Mind) -> int:
    mind.stamp += 1
    return mind.stamp


@native.exported
def drop(intent: Intent) -> None:
    intent.phase = -1
    intent.answer = NO_ACTION
    intent.mover = NO_PIECE


@native.exported
def take_up(mind: Mind, intent: Intent) -> None:
    """Before it is shown another position."""
    flat.copy_block(mind.intent, intent, intent.block_size)
    mind.gazed_scene = -1
    mind.lured_scene = -1
    mind.walker = NO_PIECE
