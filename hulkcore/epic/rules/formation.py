"""A detachment keeps to a chain with no link longer than 6 cm."""

from collections.abc import Sequence

from hulkcore.epic.measures import CM, written
from hulkcore.epic.rules import ground
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import Piece
from hulkcore.errors import IllegalAction

LINK = 6 * CM


def link(b: Battle, one: Piece, another: Piece) -> int:
    """Passengers are measured from their vehicle, and a building's garrison from its walls."""
    if one.aboard:
        one = b.pieces[one.aboard]
    if another.aboard:
        another = b.pieces[another.aboard]
    if one.building and another.building:
        if one.building == another.building:
            return 0
        return ground.gap_between_buildings(
            b, b.buildings[one.building], b.buildings[another.building]
        )
    if one.building:
        return ground.gap_to_building(b, another, one.building)
    if another.building:
        return ground.gap_to_building(b, one, another.building)
    return ground.gap(one, another)


def excess(b: Battle, pieces: Sequence[Piece]) -> int:
    """By how much the links of the tightest chain are too long, in all."""
    if len(pieces) < 2:
        return 0
    total, rest = 0, list(pieces[1:])
    links = [link(b, pieces[0], each) for each in rest]
    while rest:
        place = links.index(min(links))
        joined = rest.pop(place)
        total += max(links.pop(place) - LINK, 0)
        for index, each in enumerate(rest):
            if links[index] > LINK:
                links[index] = min(links[index], link(b, joined, each))
    return total


def is_kept(b: Battle, detachment: str) -> bool:
    return excess(b, b.members(detachment)) == 0


def check_joining(b: Battle, piece: Piece, place: Piece) -> None:
    """Of one that is being set up. `place` is the piece as it would stand, or its vehicle."""
    far = min((link(b, place, mate) for mate in b.members(piece.detachment)), default=0)
    if far > LINK:
        gap = f"{written(far)} cm from its detachment; {written(LINK)} is the most"
        raise IllegalAction("formation", f"{piece} would be {gap}")


def excess_with(b: Battle, moved: Piece, detachment: str = "") -> int:
    """Of the piece's own detachment, or of one that it carries, once it has moved."""
    members = b.members(detachment or moved.detachment)
    return excess(b, [moved if moved.id in (each.id, each.aboard) else each for each in members])
