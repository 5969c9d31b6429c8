"""The psychic cards of one seat's view: its hand, the trump, the lasting effects and questions."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from hulkcore.cli.screen import Line, Span
from hulkcore.cli.symbols import Symbol
from hulkcore.game.notation import square_text
from hulkcore.game.types import CardView, MarkerView, View
from hulkcore.kernels.boards import Point

_SIGNS = {
    "miasma": "MI",
    "vortex": "VX",
    "hellfire": "HF",
    "jinx": "JX",
    "stasis": "ST",
    "warp_time": "WT",
}
_TARGETS = {
    "arc": "{piece}'s Lightning Arc may leap on ({remaining} to go): `target X,Y`, or `pass`.",
    "model": "Choose which of the blip's models {piece}'s {power} strikes: `target X,Y`.",
    "blip": "Choose which blip {piece}'s Scan converts next: `target X,Y`.",
}


def signs(view: View) -> dict[Point, Symbol]:
    return {
        tuple(square): Symbol(_SIGNS[marker["power"]], "barrier", _title(marker["power"]))
        for marker in (view["psychic"]["markers"] if "psychic" in view else [])
        for square in marker["squares"]
    }


def panel(view: View) -> Iterator[Line]:
    """Short lines, to go beside the board."""
    if (table := view.get("psychic")) is None:
        return
    yield [Span(f"Trump: {table['trump']}. Deck: {table['deck']}")]
    for side, held in table["hands"].items():
        yield [Span(f"Hand of the {side}: {held['size']} of {held['limit']}")]
        yield from ([Span(f"  seen: {name}")] for name in held["shown"])
    yield from ([Span(_lasting(marker), "warning")] for marker in table["markers"])


def hand(view: View) -> Iterator[Line]:
    """The viewer's own, with what each card does."""
    if (table := view.get("psychic")) is None:
        return
    for held in table["hands"].values():
        if names := held["cards"]:
            yield [Span("Your cards", "heading")]
            width = max(map(len, names))
            for name in names:
                yield [Span(f"  {name:<{width}}  {_face(table['cards'][name], table['trump'])}")]


def discards(names: list[str], title: str = "Discards") -> str:
    counts = Counter(names)
    listed = (name if count == 1 else f"{count} x {name}" for name, count in counts.items())
    return f"{title}: {', '.join(listed) or 'none'}."


def _title(power: str) -> str:
    return power.replace("_", " ").title()


def _lasting(marker: MarkerView) -> str:
    first, last = (square_text(marker["squares"][end]) for end in (0, -1))
    return f"{_title(marker['power'])} from {first} to {last}"


def _face(card: CardView, trump: str) -> str:
    facts = [card["suit"] + (" (trump)" if card["suit"] == trump else "")]
    if card["targeting"]:
        reach = f"range {card['range']}" if card["range"] else "any range"
        facts.append(f"{card['area']}, {card['targeting']}, {reach}")
    if card["unstoppable"]:
        facts.append("unstoppable")
    if card["force"]:
        facts.append(f"{card['force']} force")
    if card["bonus"]:
        facts.append(f"+{card['bonus']}")
    return "; ".join(facts)


def question(decision: str | None, about: dict[str, Any]) -> str | None:
    """None for a decision that is not of the card game."""
    piece, power = about.get("piece"), _title(about.get("power", ""))
    match decision:
        case "discard" if about["must"]:
            return f"Discard {about['must']} more: `discard CARD`, or `pass` for one at random."
        case "discard":
            return "`discard CARD` before the hand is filled, or `pass`."
        case "force":
            stake = f"{about['purpose']} the {power} at {square_text(about['at'])}"
            return f"{piece} may {stake} with a {about['suit']} force card: `play CARD`, or `pass`."
        case "aura":
            return f"{piece} is about to die. An Aura saves him: `play CARD`, or `pass`."
        case "disperse":
            card = f"`play` a {about['suit']} force card, " if about["may_disperse"] else ""
            return f"{power} at {square_text(about['at'])}: {card}roll for its `decay`, or `pass`."
        case "target":
            return _TARGETS[about["purpose"]].format_map(about | {"power": power})
        case "control":
            return f"You control {piece}: give it one action, or `pass`."
        case "free_action":
            return f"{piece} has survived the blast, and may take one free action; or `pass`."
        case "face" if about.get("purpose") == "assail":
            return f"Choose how {piece} lands: `{piece} face FACING`, or `pass` to lay it prone."
    return None
