"""What a mission costs whoever keeps and serves its games: memory, and work for each request."""

from hulkcore.content import document
from hulkcore.kernels import flat, grid, records
from hulkcore.kernels.layout import Square
from hulkcore.rules import squares, state
from hulkcore.rules.terms import Side

_BYTES_FOR_A_CHARACTER = 11
"""Of the mission as JSON, its areas apart."""
_BYTES_FOR_A_SQUARE_OF_AN_AREA = 9
_BYTES_FOR_A_SQUARE = 400
"""In the tables between names and numbers."""
_BYTES_FOR_ANY_MISSION = 30_000
"""Mostly the forms in which its positions are saved."""
_WALK = 6
_SQUARES_WITHIN_A_WALK = 65
"""The search for routes grows with this, which is high in a maze of pillars too."""


def in_bytes(g: state.Game, text_length: int, *scratch: records.Record) -> int:
    """An estimate of what all the games of one mission share."""
    objects = (
        _BYTES_FOR_ANY_MISSION
        + _BYTES_FOR_A_CHARACTER * text_length
        + _BYTES_FOR_A_SQUARE * len(g.board.tiles)
        + _BYTES_FOR_A_SQUARE_OF_AN_AREA * len(g.mission.areas.squares)
    )
    return objects + sum(map(flat.held_bytes, (g, *scratch)))


def is_large(g: state.Game, mission: document.Mission, text_length: int, candidates: int) -> bool:
    """Whether anything that the work grows with is well beyond the built-in missions' highest.

    The limits are house values. Some are higher where the state has its extras, as the built-in
    missions then have more pieces, and deeds that may be aimed anywhere.
    """
    tables, every_square = g.mission, list(map(Square, range(len(g.board.tiles))))
    is_compact = len(g.extras) == 0
    measures_and_limits = (
        (len(every_square), 300),
        (text_length - len(mission["briefing"]), 12_000),
        (len(tables.areas.squares), 1000),
        (tables.sides[Side.MARINES].slot_count, 15 if is_compact else 20),
        (tables.sides[Side.STEALERS].slot_count, 60 if is_compact else 110),
        (
            sum("ammo" in piece for piece in document.starting_pieces(mission)),
            3 if is_compact else 5,
        ),
        (candidates, 60 if is_compact else 700),  # open floor, and so long lists of actions
        (max(squares.count_listed(tables.doors_near, each) for each in every_square), 4),
        (len(g.doors), 30),
        (len(g.entries), 20),
        (sum(len(each.squares) for each in document.features(mission)), 80),
        (len(g.items), 2),  # a preview tries every roll for the objects in a fight
        (len(tables.conditions), 16),
        (len(tables.profiles), 40),
        (max(profile.ap for profile in tables.profiles), 10),  # routes grow longer
        (max(side.command_points for side in tables.sides), 8),
        (max(profile.melee.dice for profile in tables.profiles), 4),  # more hands to weigh
    )
    return any(measure > limit for measure, limit in measures_and_limits) or any(
        len(grid.within_steps(g.board, each, _WALK)) > _SQUARES_WITHIN_A_WALK
        for each in every_square
    )
