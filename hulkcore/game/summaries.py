"""A mission, and a view of it, in plain words: for the terminal and for pictures."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from hulkcore.content import armoury, document, drawing
from hulkcore.content.document import Door, Piece
from hulkcore.content.rulesets import Ruleset
from hulkcore.content.seating import SHARED_POOL, called_with_verb
from hulkcore.game.notation import format_action, square_text
from hulkcore.game.types import Mission, ObjectView, PieceView, View
from hulkcore.kernels import boards

_COUNTED = (
    *("reloads", "grenades", "psi", "mastery", "foresight"),
    *("jams", "fired", "recharging", "hauled"),
)


def title(mission: Mapping[str, Any]) -> str:
    changed = ", with house rules" if "house_rules" in mission else ""
    return f"{mission['name']} ({mission['ruleset']}{changed})"


def facts(mission: Mission) -> Iterator[str]:
    letters = drawing.floor_of(mission)
    counts = {
        "level": len(document.drawings(mission)) if "levels" in mission else 0,
        "square": len(letters),
        "section": len(boards.find_sections(letters)),
        "door": len(mission["doors"]),
        "entry area": len(mission["entries"]),
        "exit": len(mission["exits"]),
    }
    listed = (f"{n:,} {thing}{'' if n == 1 else 's'}" for thing, n in counts.items() if n)
    yield f"Board: {', '.join(listed)}"
    if kinds := Counter(feature.kind for feature in document.features(mission)):
        yield f"Terrain: {', '.join(f'{count} x {kind}' for kind, count in kinds.items())}"
    if mission["entries"]:
        entries = (f"{each['name']}={square_text(each['onto'])}" for each in mission["entries"])
        yield f"Entry areas lead onto: {'  '.join(entries)}"
    if bulkheads := [_bulkhead(door) for door in mission["doors"] if "bulkhead" in door]:
        yield f"Bulkheads: {'; '.join(bulkheads)}"
    for squad in mission["squads"]:
        where = f"in {squad['area']}" if "area" in squad else "anywhere"
        whose = f" of the {squad['side']}" if "side" in squad else ""
        yield f"Squad {squad['name']}{whose}, deployed {where}: {_units(squad['pieces'])}"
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


def endings(view: View) -> Iterator[str]:
    for objective in view["objectives"]:
        conditions = " and ".join(map(_condition, objective["when"]))
        yield f"{verdict(objective['winner'])}: {objective['text'] or conditions}"


def verdict(winner: str | None) -> str:
    return f"T{winning(winner)[1:]}" if winner else "A draw"


def side(name: str) -> str:
    """`the marines`, but `the rebel side`."""
    return f"the {name}" if name in armoury.SIDES else f"the {name} side"


def winning(name: str) -> str:
    return f"{side(name)} {'win' if name in armoury.SIDES else 'wins'}"


def _condition(condition: dict[str, Any]) -> str:
    unsaid = ("type", "progress", "goal", "met")
    keys = (f"{key} {value}" for key, value in condition.items() if key not in unsaid)
    return f"{condition['type']} ({', '.join(keys)})"


def turn(view: View) -> str:
    if not view["turn"]:
        return "Set-up"
    if view["result"]:
        return f"Turn {view['turn']}: the game is over"
    whose = "" if view["phase"] == "end" else f"{view['turn_of']}' "
    return f"Turn {view['turn']}: the {whose}{view['phase']} phase"


def command_points(view: View, ruleset: Ruleset) -> Iterator[str]:
    for name, pool in view["command_points"].items():
        owner = f"the {name}" if name in (*ruleset.sides, SHARED_POOL) else f"squad {name}"
        drawn = "secret" if pool["drawn"] is None else f"{pool['drawn']} drawn"
        owner += f" ({pool['seat']})" if "seat" in pool else ""
        drawn += f", {pool['granted']} granted" if "granted" in pool else ""
        if view["turn"]:
            yield f"CP of {owner}: {drawn}, {pool['spent']} spent"


def progress(view: View) -> Iterator[str]:
    """Towards each goal that takes several steps."""
    for objective in view["objectives"]:
        for condition in objective["when"]:
            if condition["goal"] > 1 and condition["type"] != "turn_ended":
                what = f"{condition.get('side', '')} {condition['type']}".lstrip()
                yield f"{what}: {condition['progress']} of {condition['goal']}"


def disarray(view: View) -> Iterator[str]:
    for side, tally in view["tallies"].items():
        if tally.get("in_disarray"):
            yield f"The {side} are in disarray"


def place(piece: PieceView) -> str:
    if piece["at"]:
        return f"{square_text(piece['at']):<5} {piece.get('facing') or ''}"
    return f"entry {piece['entry']}" if piece.get("entry") else "waiting"


def notes(piece: PieceView, view: View, ruleset: Ruleset) -> list[str]:
    return [*_kit(piece, view, ruleset), *_states(piece, view)]


def _kit(piece: PieceView, view: View, ruleset: Ruleset) -> Iterator[str]:
    """What the name of its unit does not say."""
    if "squad" in piece and len(view["command_points"]) > 1:
        yield f"squad {piece['squad']}"
    if piece.get("commands"):
        yield "commands"
    usual = ruleset.units[piece["unit"]].weapons
    yield from (weapon for weapon in piece.get("weapons", []) if weapon not in usual)


def _states(piece: PieceView, view: View) -> Iterator[str]:
    if piece["ap"]:
        yield f"{piece['ap']} AP"
    if piece.get("count") is not None:
        yield f"hides {piece['count']} {piece.get('hides') or ''}".rstrip()
    if "ammo" in piece:
        yield f"ammo {piece['ammo']}"
    yield from (f"{key} {n}" for key in _COUNTED if (n := piece.get(key)))
    states = ("overwatch", "on_guard", "jammed", "lurking", "must_convert", "prone", "drained")
    yield from (state.replace("_", " ") for state in states if piece.get(state))
    if piece.get("entry") in view.get("locked_entries", []):
        yield "locked down"
    if "committed" in piece:
        yield f"will {format_action(piece['committed']).partition(' ')[2]}"
    if "sustained" in piece:
        yield f"sustained fire {piece['sustained']['shots']}"
    if piece["id"] == view["free_shot"]:
        yield "free shot"
    if piece["id"] == view["active"]:
        yield "active"


def whereabouts(item: ObjectView) -> str:
    where = item["state"].replace("_", " ")
    if item["carrier"]:
        where = f"carried by {item['carrier']}"
    elif item["at"]:
        where = f"at {square_text(item['at'])}"
    states = [state for state in ("damaged", "armed") if item.get(state)]
    return f"{item['label']} ({item['id']}): {', '.join([where, *states])}"


def outcome(view: View) -> str:
    result = view["result"]
    if result is None:
        who_is = called_with_verb(view["to_act"] or "")
        return f"The game is not over: {who_is} to act."
    told = (
        objective["text"]
        for objective in view["objectives"]
        if (objective["winner"], objective["reason"]) == (result["winner"], result["reason"])
        and all(condition["met"] for condition in objective["when"])
    )
    who = winning(result["winner"]) if result["winner"] else "a draw"
    return f"Result: {who} ({result['reason']}). {next(told, '')}".rstrip()
