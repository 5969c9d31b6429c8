"""What a picture says in words: all of a mission or a view that its board does not show."""

from collections.abc import Iterator
from typing import Any

from hulkcore.content import rulesets
from hulkcore.content.seating import called, called_with_verb
from hulkcore.game import summaries
from hulkcore.game.notation import square_text
from hulkcore.game.types import Mission, View
from hulkcore.pictures.page import Caption


def of_mission(mission: Mission, view: View, shows_secrets: bool) -> Caption:
    """The view has its pieces as they are written."""
    extent, *forces = summaries.facts(mission)
    points = mission["start"].get("command_points") if "start" in mission else None
    if shows_secrets and points is not None:
        forces.append(f"CP at the start: {points}")
    sections = {
        "Briefing": mission["briefing"].split("\n\n"),
        "Set-up": forces,
        "Endings": list(summaries.endings(view)),
    }
    return Caption(summaries.title(mission), [extent], sections, list(_board(mission, view)))


def of_view(mission: Mission, view: View, shows_secrets: bool) -> Caption:
    ruleset = rulesets.of_mission(mission)
    if view["result"]:
        now = summaries.outcome(view)
    else:
        decision = (view["decision"] or "").replace("_", " ")
        task = decision if decision in ("act", "react", "deploy") else f"decide: {decision}"
        now = f"{_capital(called_with_verb(view['to_act'] or ''))} to {task}."
    lead = [
        f"{summaries.turn(view)}. {now}",
        viewpoint(view["seat"] and called(view["seat"]), view["version"], shows_secrets),
    ]
    sections = {
        "Position": [
            *summaries.command_points(view, ruleset),
            *_standing(view),
            *_cards(view),
            *_armies(view),
            *(_capital(summaries.whereabouts(item)) for item in view["objects"]),
            *summaries.disarray(view),
        ],
        "Endings": [*summaries.endings(view), *map(_capital, summaries.progress(view))],
    }
    return Caption(summaries.title(mission), lead, sections, list(_board(mission, view)))


def viewpoint(viewer: str | None, version: int, shows_secrets: bool) -> str:
    seen = "With all secrets shown" if shows_secrets else f"As seen by {viewer or 'a spectator'}"
    return f"{seen}, {f'after action {version:,}' if version else 'before the first action'}."


def _standing(view: View) -> Iterator[str]:
    for count, label in (("losses", "Losses"), ("escaped", "Escaped")):
        tallies = {side: dict(tally)[count] for side, tally in view["tallies"].items()}
        if any(tallies.values()):
            yield f"{label}: {', '.join(f'{side} {n}' for side, n in tallies.items())}"
    shown = ", ".join(f"{n} of kind {counter}" for counter, n in view["discards"].items() if n)
    if view["bag_size"] or shown:
        yield f"Blips in the bag: {view['bag_size']}" + (shown and f"; face up: {shown}")
    if timer := view["timer"]:
        yield f"Timer of the {timer['side']}: {timer['seconds']} seconds a turn"
    if pending := view["pending"]:
        told = (_detail(key, value) for key, value in pending.items() if value)
        yield f"The decision is about: {'; '.join(told)}"
    if view["free_shot"]:
        yield f"Has a free shot: {view['free_shot']}"
    if seats := view.get("finished_seats"):
        yield f"Finished with this phase: {', '.join(seats)}"
    if seats := view.get("substituted_seats"):
        yield f"Substitute used by: {', '.join(seats)}"


def _cards(view: View) -> Iterator[str]:
    if "psychic" not in view:
        return
    table = view["psychic"]
    piles = f"{table['deck']} in the deck, {len(table['discards'])} discarded"
    yield f"Psychic cards: {piles}. Trump: {table['trump']}"
    for side, hand in table["hands"].items():
        known = hand["shown"] if hand["cards"] is None else hand["cards"]
        hidden = [f"{hand['size'] - len(known)} hidden"] if hand["size"] > len(known) else []
        yield f"Hand of the {side}: {', '.join([*known, *hidden]) or 'empty'}"


def _armies(view: View) -> Iterator[str]:
    for side, army in view.get("armies", {}).items():
        if army["shaken"]:
            yield f"The {side} have lost their Commissar"
        if army["hurried"] is not None:
            yield f"Actions that a Mind War leaves to the {side}: {army['hurried']}"
        if seer := army.get("farseer"):
            known = seer["shown"] if seer["cards"] is None else seer["cards"]
            hidden = [f"{seer['size'] - len(known)} hidden"] if seer["size"] > len(known) else []
            held = ", ".join([*known, *["crystal-seer"] * seer["crystal_seer"], *hidden])
            piles = f"{seer['deck']} in the deck, {len(seer['discards'])} discarded"
            yield f"Farseer of the {side}: {piles}. Hand: {held or 'empty'}"


def _detail(key: str, value: Any) -> str:
    if key == "prices":
        value = ", ".join(f"{name} {price}" for name, price in value.items())
    elif key == "squares":
        value = " ".join(map(square_text, value))
    elif isinstance(value, list):
        value = square_text(value) if key == "at" else ", ".join(map(str, value))
    return key.replace("_", " ") + ("" if value is True else f" {value}")


def _board(mission: Mission, view: View) -> Iterator[str]:
    """For a reader who cannot see it."""
    ruleset = rulesets.of_mission(mission)
    for piece in view["pieces"]:
        place = " ".join(summaries.place(piece).split())
        seat = [piece["seat"]] if "seat" in piece else []
        notes = [place, *seat, *summaries.notes(piece, view, ruleset)]
        yield f"{piece['id']}, {piece['unit']}: {', '.join(notes)}"
    for door in view["doors"]:
        state = "scrambled" if door.get("scrambled") else door["state"]
        kind = "Bulkhead" if "bulkhead" in door else "Door"
        yield f"{kind} at {square_text(door['at'])}: {state}"
    for each in view.get("terrain", []):
        where = " ".join(map(square_text, each["squares"]))
        yield f"{_capital(each['kind'])} at {where}: {each['state']}"
    for marker in view["psychic"]["markers"] if "psychic" in view else ():
        where = " ".join(map(square_text, marker["squares"]))
        yield f"{_capital(marker['power'].replace('_', ' '))} at {where}"
    for stack in view.get("flame_stacks", []):
        yield f"Flame markers at {square_text(stack['at'])}: {stack['markers']}"
    lists = {
        "On fire": list(map(square_text, view["flames"])),
        "Barriers": list(map(square_text, view.get("barriers", []))),
        "Smoke": list(map(square_text, view.get("smoke", []))),
        "Exits": [square_text(each["at"]) for each in mission["exits"]],
        "Sealed entry areas": view.get("sealed_entries", []),
        "Entry areas locked down": view.get("locked_entries", []),
    }
    yield from (f"{what}: {' '.join(listed)}" for what, listed in lists.items() if listed)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
