"""A mission, and a view of it, in plain words: for the terminal and for pictures."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from hulkcore.epic.content import cards, soundness
from hulkcore.epic.content.reading import Data
from hulkcore.game import summaries as shared

_LOST = ("destroyed", "discarded")
_STATES = ("commander", "engaged", "frozen", "hiding", "snapped", "crippled")
_REASONS = {
    "wiped_out": "The table is cleared.",
    "victory_points": "The points decide it.",
    "convoy_escaped": "The convoy got through.",
    "convoy_stopped": "The convoy was stopped.",
    "building_held": "The building was held.",
    "target_destroyed": "The target is destroyed.",
    "turn_limit": "The last turn has ended.",
}


def words(name: str) -> str:
    return name.replace("_", " ")


def point(at: Sequence[float]) -> str:
    return f"{at[0]:g},{at[1]:g}"


def counted(names: Iterable[str]) -> str:
    return ", ".join(f"{count} x {name}" for name, count in Counter(names).items())


def facts(mission: Data) -> Iterator[str]:
    """The table first."""
    width, height = mission["table"]
    count = len(mission["buildings"])
    buildings = f", with {count} building{'s' * (count != 1)}" if count else ""
    more = f"; the players place {'more' if count else 'the buildings'}" * ("sides" in mission)
    yield f"Table: {width:g} by {height:g} cm{buildings}{more}"
    deck = cards.load(mission.get("house_rules", {}))
    for side, army in mission.get("sides", {}).items():
        yield from _army(side, army, deck)
    if "start" in mission:
        start = mission["start"]
        phase = words(start.get("phase", "orders"))
        yield f"A ready position, in the {phase} phase of turn {start.get('turn', 1)}"
        pieces = start.get("pieces", ())
        for side in dict.fromkeys(piece["side"] for piece in pieces):
            yield f"The {side} side: {counted(p['unit'] for p in pieces if p['side'] == side)}"
    if fixed := mission.get("rules"):
        rules = (f"{key} = {str(value).lower()}" for key, value in fixed.items())
        yield f"Changed rules: {', '.join(rules)}"


def _army(side: str, army: Data, deck: cards.Cards) -> Iterator[str]:
    groups: dict[str, list[str]] = {}
    for force in army["forces"]:
        notes = [
            *(["hidden"] if army.get("hidden") else []),
            *(key for key in ("elite", "reserve") if force.get(key)),
            *([f"with the option {force['option']}"] if "option" in force else []),
        ]
        units = soundness.units_of(force, deck)[0] * force.get("count", 1)
        groups.setdefault(", ".join(notes), []).extend(units)
    for note, names in groups.items():
        yield f"The {side} side{f' ({note})' * bool(note)}: {counted(names)}"


def endings(view: Data) -> list[str]:
    return [objective["text"] for objective in view["objectives"]]


def turn(view: Data) -> str:
    if view["result"]:
        return f"Turn {view['turn']}: the game is over"
    if view["phase"] == "setup":
        return "Set-up"
    segment = f", {words(view['segment'])}" if view["segment"] else ""
    return f"Turn {view['turn']}: the {view['phase']} phase{segment}"


def ending(reason: str) -> str:
    return _REASONS.get(reason, "")


def outcome(view: Data) -> str:
    if (result := view["result"]) is None:
        return f"The game is not over: the {view['to_act']} side is to act."
    who = shared.winning(result["winner"]) if result["winner"] else "a draw"
    return f"Result: {who} ({result['reason']}). {ending(result['reason'])}".rstrip()


def standing(view: Data, side: str) -> str:
    """Its edge, losses, points and support."""
    tally, support = view["tallies"][side], view["support"].get(side, {"count": 0})
    notes = [f"{edge} edge"] if (edge := view["edges"].get(side)) else []
    if view["turn"] and view["first_player"] == side:
        notes.append("First Player")
    notes += [f"{key} {count:,}" for key, count in tally.items() if count]
    if support["count"]:
        held = support["counters"]
        notes.append(f"support {counted(held) if held else support['count']}")
    return f"The {side} side{': ' * bool(notes)}{', '.join(notes)}"


def forces(view: Data, side: str) -> Iterator[tuple[Data, list[Data]]]:
    """Each of its detachments that has any pieces left, with those pieces."""
    pieces = {piece["id"]: piece for piece in view["pieces"]}
    for each in view["detachments"]:
        left = [pieces[name] for name in each["pieces"] if pieces[name]["status"] not in _LOST]
        if each["side"] == side and left:
            yield each, left


def orders(detachment: Data) -> list[str]:
    notes = []
    if detachment["ordered"]:
        order = detachment["order"]
        notes.append({None: "secret orders", "none": "no orders"}.get(order) or words(order))
    if detachment["elite"]:
        notes.append("elite")
    if not detachment["in_formation"]:
        notes.append("out of formation")
    return notes


def place(piece: Data) -> str:
    if not piece["at"]:
        return f"aboard {piece['aboard']}" if piece["status"] == "aboard" else str(piece["status"])
    facing = f" facing {piece['facing']}" * (piece["kind"] != "infantry")
    inside = f" in {piece['building']}" if piece["building"] else ""
    return f"{point(piece['at'])}{facing}{inside}"


def notes(piece: Data, view: Data) -> list[str]:
    told = [state for state in _STATES if piece.get(state)]
    if piece["assaulting"]:
        told.append(f"assaults {piece['assaulting']}")
    told += [f"{key} {piece[key]}" for key in ("shields", "damage") if piece.get(key)]
    if piece["has_support"]:
        told.append(f"has {piece['support'] or 'support'}")
    if view["phase"] == "movement" and piece["move_left"]:
        told.append(f"{piece['move_left']:g} cm left")
    if piece["fired"]:
        told.append(f"fired {' '.join(piece['fired'])}")
    return told


def building(shown: Data) -> str:
    notes = ["rubble"] if shown["rubble"] else [f"{shown['height']:g} cm high"]
    if shown["damage"] and not shown["rubble"]:
        notes.append(f"damage {shown['damage']}")
    notes += [state for state in ("unstable", "indestructible") if shown[state]]
    return f"{shown['id']} {shown['shape']} at {point(shown['at'])}, {', '.join(notes)}"


def counters_and_markers(view: Data) -> Iterator[str]:
    for each in view["counters"]:
        holds = ": a dummy" if each["dummy"] else f": {each['detachment']}"
        told = f"{each['id']} {each['side']} counter at {point(each['at'])}"
        yield told + holds * (each["dummy"] is not None)
    for each in view["markers"]:
        notes = [each["load"], *(state for state in ("armed", "exploded") if each[state])]
        told = f"{each['id']} {each['kind']} marker at {point(each['at'])}"
        yield ", ".join([told, *filter(None, notes)])
