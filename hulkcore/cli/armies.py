"""The later armies in one seat's view: their models' states, the Farseer's cards, and questions."""

from collections.abc import Iterator
from typing import Any

from hulkcore.cli.screen import Line, Span
from hulkcore.game.notation import square_text
from hulkcore.game.types import FarseerView, PieceView, View

_STATES = {
    **{state: state for state in ("kneeling", "dozing", "soloist", "dancing", "frozen")},
    "stance": "defensive stance",
    "stuck": "weapon stuck",
    "storming": "shuriken storm",
    "locked": "must fight on",
    "fated": "Battle Fate",
    "guided": "Guide",
    "marked": "Doom",
    "stalking": "Shadow Stalker",
    "half_point": "half a point in hand",
}
_VALUES = {
    "wounds": "wounds {}",
    "aim": "aim +{}",
    "idle_ap": "{} AP to answer for",
    "screams": "dice lost to screams {}",
    "bonus_ap": "{} bonus AP",
    "loaded": "{} loaded",
    "haste": "pays half to {}",
}
_CARDS = {
    "battle-fate": "a squad fights better in close assault",
    "guide": "an Eldar who has not fired makes one shot that kills on a 2",
    "doom": "an enemy model is easier to kill",
    "temporal-freeze": "an enemy model cannot act, react or keep overwatch",
    "storm-of-silence": "a Banshee gains a whole turn's points",
    "shadow-stalker": "overwatch finds a squad of Scorpions harder to hit",
    "temporal-haste": "an Eldar pays half to move, to shoot or to assault",
    "crystal-seer": "draw one more card; it may be kept for a later turn",
    "mind-war": "the enemy's action phase is cut short",
    "force-of-asuryan": "a squad gains a die of points, spent with `cp`",
}
_QUESTIONS = {
    "withdraw": "{piece} has fired, and may step: `{piece} move X,Y`, or `pass`.",
    "backup": "{piece} may call for a new squad: `{piece} call_backup`, or `pass`.",
    "solo": "Choose who performs this turn's solo: `PIECE solo`, or `pass`.",
    "keep": "Keep one of the Farseer's cards: `choose CARD`.",
    "foresee": "The enemy is about to act: `invoke CARD`, or `pass`.",
    "hasten": "{piece} pays half for one kind of action: `choose move`, `shoot` or `assault`.",
}


def notes(piece: PieceView, view: View) -> Iterator[str]:
    """A squad is named for the cards and the calls that take in all of it."""
    if "armies" not in view:
        return
    told: dict[str, Any] = dict(piece)
    squads = {each.get("squad") for each in view["pieces"] if each["side"] == piece["side"]}
    if "squad" in piece and len(squads - {None}) > 1 >= len(view["command_points"]):
        yield f"squad {piece['squad']}"
    yield from (text.format(told[key]) for key, text in _VALUES.items() if key in told)
    yield from (text for key, text in _STATES.items() if key in told)
    yield from (f"{order} orders {count}" for order, count in piece.get("orders", {}).items())


def panel(view: View) -> Iterator[Line]:
    """Short lines, to go beside the board."""
    for side, army in view.get("armies", {}).items():
        if army["shaken"]:
            yield [Span(f"The {side} have lost their Commissar", "warning")]
        if army["hurried"] is not None:
            yield [Span(f"Mind War: the {side} have {army['hurried']} actions", "warning")]
        if farseer := army.get("farseer"):
            yield [Span(f"Farseer of the {side}: hand {farseer['size']}, deck {farseer['deck']}")]
            yield from ([Span(f"  seen: {name}")] for name in farseer["shown"])
            yield from [[Span("  kept: crystal-seer")]] * farseer["crystal_seer"]


def farseers(view: View) -> dict[str, FarseerView]:
    armies = view.get("armies", {})
    return {side: army["farseer"] for side, army in armies.items() if "farseer" in army}


def hand(view: View) -> Iterator[Line]:
    """The viewer's own, with what each card does."""
    for farseer in farseers(view).values():
        if farseer["cards"] is None:
            continue
        if names := farseer["cards"] + ["crystal-seer"] * farseer["crystal_seer"]:
            yield [Span("Your Farseer's cards", "heading")]
            width = max(map(len, names))
            yield from ([Span(f"  {name:<{width}}  {_CARDS[name]}")] for name in names)


def question(decision: str | None, about: dict[str, Any]) -> str | None:
    """None for a decision that is not of these armies."""
    match decision, about.get("purpose"):
        case "breed", _:
            prices = ", ".join(f"{name} {price}" for name, price in about["prices"].items())
            return (
                f"{about['blip']} has {about['budget']} to spend ({prices or 'nothing is left'}): "
                "`choose BROOD`, `BLIP merge`, or `pass` for Genestealers."
            )
        case "target", "farseer":
            return f"Choose a model for {about['card']}: `target X,Y`."
        case "target", "ricochet":
            shot = f"{about['piece']}'s shot may ricochet from {square_text(about['at'])}"
            return f"{shot}: `target X,Y`, or `pass`."
    return _QUESTIONS[decision].format_map(about) if decision in _QUESTIONS else None
