"""One seat's view in words: the turn, the forces and the question."""

from collections.abc import Iterator

from hulkcore.cli.screen import Line, Span
from hulkcore.epic import summaries
from hulkcore.epic.content.reading import Data
from hulkcore.epic.content.terms import SIDES

_QUESTIONS = {
    "place_building": "Place a {shape} ({left} to go){zone}: `place_building X,Y [facing=90]`.",
    "buy": "Buy your force ({spent} of {points} points spent): `buy KIND`, or `done`.",
    "dismiss": "You overspent, and lose a detachment: `dismiss DETACHMENT`.",
    "edge": "Choose your edge of the table: `edge EDGE`.",
    "nominate": "Choose the point of the trap: `nominate X,Y`.",
    "deploy": "Deploy {waiting}{zone}: `PIECE deploy X,Y [facing=DEGREES]`.",
    "hide": "Place a counter ({left} to go){zone}: `hide X,Y [detachment=ID]`.",
    "orders": "Give secret orders to {waiting}: `order DETACHMENT ORDER`, or `done`.",
    "reveal": "You may show hidden troops: `reveal COUNTER`, or `done`.",
    "move": "Move {waiting}: `PIECE move X,Y... [facing=DEGREES]`, `PIECE hold`, or `done`.",
    "snap_fire": "{piece} is moving by {path}: `PIECE snap_fire [after=CM]`, or `pass`.",
    "takeout": "{vehicle} is about to overrun: `PIECE heroic takeout`, or `pass`.",
    "lie_low": "Stands in buildings may hide for this turn: `PIECE lie_low`, or `done`.",
    "fire": "Fire with {waiting}: `PIECE fire WEAPON TARGET`, or `done`.",
    "place_marker": "Place a {kind} marker ({left} to go){zone}: `place_marker X,Y [live]`.",
    "casualty": "Choose which of {pieces} is lost: `PIECE casualty`.",
    "heroics": "A commander may lead a charge: `PIECE heroic charge`, or `done`.",
    "pair": "Choose an opponent for one of {pieces}: `PIECE pair TARGET`.",
    "primary": "Choose which of {pieces} leads against {target}: `PIECE primary`.",
    "assault_titan": "Assault the Titan: `PIECE assault_titan [weapon=WEAPON]`, or `done`.",
    "occupy": "The building is cleared: `PIECE enter X,Y`, or `done`.",
    "end_phase": "Regroup, rally or call for support, or `done`.",
}


def question(view: Data) -> str:
    """What the seat to act is being asked."""
    about = view["pending"] or {}
    told = {key: _listed(value) for key, value in about.items() if key != "zone"}
    asked = _QUESTIONS.get(view["decision"], f"Decide: {view['decision']}.")
    return asked.format(**told, zone=_zone(about.get("zone") or about))


def _listed(value: object) -> object:
    if not isinstance(value, list):
        return value
    return " ".join(
        summaries.point(each) if isinstance(each, list) else str(each) for each in value
    )


def _zone(zone: Data) -> str:
    limits = []
    if zone.get("centre"):
        limits.append(f"within {zone['radius']:g} cm of {summaries.point(zone['centre'])}")
    elif box := zone.get("box"):
        limits.append(f"between {summaries.point(box[:2])} and {summaries.point(box[2:])}")
    if "away" in zone:
        limits.append(f"{zone['away']:g} cm from {zone.get('from', 'the enemy')}")
    if zone.get("buildings"):
        limits.append("in a building")
    return "".join(f", {limit}" for limit in limits)


def heading(view: Data) -> list[Line]:
    sides = ([Span(summaries.standing(view, side))] for side in SIDES)
    return [[Span(summaries.turn(view), "heading")], *sides]


def things(view: Data) -> list[Line]:
    harmed = (each for each in view["buildings"] if each["damage"] or each["rubble"])
    told = (*summaries.counters_and_markers(view), *map(summaries.building, harmed))
    return [[Span(each)] for each in told]


def force(view: Data, side: str) -> Iterator[Line]:
    width = max((len(piece["id"]) for piece in view["pieces"]), default=0)
    for detachment, pieces in summaries.forces(view, side):
        name, orders = Span(detachment["id"], side), summaries.orders(detachment)
        places = set(map(summaries.place, pieces))
        if len(places) == 1 and not pieces[0]["at"]:
            units = summaries.counted(piece["unit"] for piece in pieces)
            ids = " ".join(piece["id"] for piece in pieces)
            yield [name, Span(f" {', '.join([*orders, f'{units} ({ids})', *places])}")]
            continue
        yield [name, Span(f" {', '.join(orders)}")]
        for piece in pieces:
            notes = ", ".join([summaries.place(piece), *summaries.notes(piece, view)])
            yield [Span(f"  {piece['id']:<{width}} {piece['unit']} {notes}")]
