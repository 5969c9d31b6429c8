"""A mission in words: its story, forces and endings."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from hulkcore.cli.screen import Screen
from hulkcore.content import drawing
from hulkcore.content.document import Door, Piece
from hulkcore.game.notation import square_text
from hulkcore.game.types import Mission, View
from hulkcore.kernels import boards


def title(mission: Mission) -> str:
    changed = ", with house rules" if "house_rules" in mission else ""
    return f"{mission['name']} ({mission['ruleset']}{changed})"


def show(screen: Screen, mission: Mission, view: View) -> None:
    screen.say(title(mission), "heading")
    for paragraph in mission["briefing"].split("\n\n"):
        screen.prose(paragraph)
    screen.say()
    for fact in _facts(mission):
        screen.prose(fact, indent="  ")
    screen.say("Endings, in the order in which they are tested:")
    for objective in view["objectives"]:
        verdict = f"The {objective['winner']} win" if objective["winner"] else "A draw"
        conditions = " and ".join(map(_condition, objective["when"]))
        screen.prose(f"{verdict}: {objective['text'] or conditions}", indent="  ")


def _facts(mission: Mission) -> Iterator[str]:
    letters = drawing.letters_of(mission["board"])
    counts = {
        "square": len(letters),
        "section": len(boards.find_sections(letters)),
        "door": len(mission["doors"]),
        "entry area": len(mission["entries"]),
        "exit": len(mission["exits"]),
    }
    listed = (f"{n:,} {thing}{'' if n == 1 else 's'}" for thing, n in counts.items() if n)
    yield f"Board: {', '.join(listed)}"
    if mission["entries"]:
        entries = (f"{each['name']}={square_text(each['onto'])}" for each in mission["entries"])
        yield f"Entry areas lead onto: {'  '.join(entries)}"
    if bulkheads := [_bulkhead(door) for door in mission["doors"] if "bulkhead" in door]:
        yield f"Bulkheads: {'; '.join(bulkheads)}"
    for squad in mission["squads"]:
        where = f"in {squad['area']}" if "area" in squad else "anywhere"
        yield f"Squad {squad['name']}, deployed {where}: {_units(squad['pieces'])}"
    if "start" in mission:
        start = mission["start"]
        yield f"A ready position, the {start['turn_of']} first: {_units(start['pieces'])}"
    blips = mission["blips"]
    if blips["start"] or blips["per_turn"]:
        yield f"Blips: {blips['start']} at the start, {blips['per_turn']} each turn"
    if mission["objects"]:
        yield f"Objects: {', '.join(item['label'] for item in mission['objects'])}"
    if mission["rules"]:
        rules = (f"{key} = {str(value).lower()}" for key, value in mission["rules"].items())
        yield f"Changed rules: {', '.join(rules)}"


def _bulkhead(door: Door) -> str:
    text = f"{square_text(door['at'])} {door['bulkhead'].replace('_', '-')}"
    if "terminal" in door:
        return f"{text}, worked from {square_text(door['terminal'])}"
    return f"{text}, worked from the {door['worked_from']}" if "worked_from" in door else text


def _units(pieces: list[Piece]) -> str:
    counts = Counter(piece["unit"] for piece in pieces)
    return ", ".join(f"{count} x {unit}" for unit, count in counts.items()) or "no pieces"


def _condition(condition: dict[str, Any]) -> str:
    unsaid = ("type", "progress", "goal", "met")
    keys = (f"{key} {value}" for key, value in condition.items() if key not in unsaid)
    return f"{condition['type']} ({', '.join(keys)})"
