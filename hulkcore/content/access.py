"""Refuse a mission whose terrain is in the way of something, or whose levels do not join."""

from collections.abc import Iterable, Iterator, Mapping

from hulkcore.content import document, features
from hulkcore.content.drawing import Drawing
from hulkcore.content.features import SOLID, Claim
from hulkcore.content.fields import Fields
from hulkcore.content.rulesets import Ruleset
from hulkcore.kernels import boards
from hulkcore.kernels.boards import Point

_SHUT = (*SOLID, "chute")


def check(
    top: Fields,
    ruleset: Ruleset,
    board: Drawing,
    claims: Mapping[Point, Claim],
    mission: document.Mission,
) -> None:
    for what, square, barred in _occupants(ruleset, mission):
        if (claim := claims.get(tuple(square))) and claim.kind in barred:
            top.fault(claim.key, f"{what} cannot be in a {claim.kind}, as it is at {square}")
    are_links_known = not any(map(top.is_faulty, ("levels", "ladders", "pitfalls")))
    if "levels" in mission and are_links_known:
        links = _links(board, mission)
        _check_levels(top, links)
        if not top.faults:
            _check_areas(top, mission, links)


def _occupants(
    ruleset: Ruleset, mission: document.Mission
) -> Iterator[tuple[str, document.Point, tuple[str, ...]]]:
    """Each with its square, and the kinds of terrain that it cannot share it with."""
    for piece in document.starting_pieces(mission):
        if "at" in piece:
            crawls = not piece["unit"] or "crawl" in ruleset.units[piece["unit"]].costs
            barred = _SHUT if crawls else (*_SHUT, "shaft")
            yield f"the piece {piece['id']}".rstrip(), piece["at"], barred
    for item in mission["objects"]:
        if "at" in item:
            yield f"the object {item['name']}", item["at"], (*_SHUT, "shaft")
    for entry in mission["entries"]:
        yield f"the way in from entry area {entry['name']}", entry["onto"], _SHUT
    for way_out in mission["exits"]:
        yield "an exit", way_out["at"], _SHUT
    for door in mission["doors"]:
        if "terminal" in door:
            yield "a terminal", door["terminal"], _SHUT


def _links(board: Drawing, mission: document.Mission) -> dict[Point, list[Point]]:
    """Where a piece can go from each square, once whatever can be broken has been.

    A diagonal step needs floor at one corner, so it leads nowhere new.
    """
    links = {
        at: [to for step in boards.OFFSETS[::2] if (to := boards.moved(at, *step)) in board.letters]
        for at in board.letters
    }
    for hole in features.squares_of(mission, features.HOLES):
        below = boards.moved(hole, up=-1)
        links[hole].append(below)
        links[below].append(hole)
    return links


def _reached(starts: Iterable[Point], links: Mapping[Point, list[Point]]) -> set[Point]:
    reached = set(starts)
    waiting = list(reached)
    while waiting:
        fresh = [to for to in links[waiting.pop()] if to not in reached]
        reached.update(fresh)
        waiting += fresh
    return reached


def _check_levels(top: Fields, links: Mapping[Point, list[Point]]) -> None:
    reached = _reached((at for at in links if boards.level_of(at) == 0), links)
    levels_reached = set(map(boards.level_of, reached))
    blamed: set[int] = set()
    for first, *_ in boards.find_sections(dict.fromkeys(links.keys() - reached, "")):
        level = boards.level_of(first)
        if level not in blamed:
            what = f"the floor at {list(first)}" if level in levels_reached else f"level {level}"
            top.fault(f"levels[{level - 1}]", f"no ladder or pitfall joins {what} to level 0")
        if level not in levels_reached:
            blamed.add(level)


def _check_areas(
    top: Fields, mission: document.Mission, links: Mapping[Point, list[Point]]
) -> None:
    if any("area" not in squad for squad in mission["squads"]):
        return
    starts = [
        *(entry["onto"] for entry in mission["entries"]),
        *(piece["at"] for piece in document.starting_pieces(mission) if "at" in piece),
        *(at for squad in mission["squads"] for at in mission["areas"][squad["area"]]["squares"]),
    ]
    reached = _reached(map(tuple, starts), links)
    for name, area in mission["areas"].items():
        if reached and reached.isdisjoint(map(tuple, area["squares"])):
            top.fault(f"areas.{name}", f"no piece has a way to it, at {area['squares'][0]}")
