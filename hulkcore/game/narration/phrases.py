"""An event's values as they read in a sentence."""

from collections.abc import Callable

from hulkcore.game import notation, terrain_views
from hulkcore.game.narration.readers import Source
from hulkcore.game.types import Event
from hulkcore.rules.terms import Phase, Terrain


def _dice(key: str) -> Callable[[Source, Event], str]:
    return lambda s, e: " ".join(map(str, e[key])) or "no dice"


def _at(source: Source, event: Event) -> str:
    return notation.square_text(event["at"])


def _verdict(source: Source, event: Event) -> str:
    if "lurking" in event:
        return ", and must lurk" if event["lurking"] else ""
    return "a hit" if event["hit"] else "no effect"


def _phase_name(source: Source, event: Event) -> str:
    if event["phase"] == Phase.END.word:
        return "The end phase"
    return f"The {event['side']}' {event['phase']} phase"


def _pool_name(source: Source, event: Event) -> str:
    pool = event.get("pool", event["side"])
    return f"The {event['side']}" + ("" if pool == event["side"] else f" ({pool})")


def _contents(source: Source, event: Event) -> str:
    if event["count"] == 0:
        return "nothing"
    return f"{event['count']} ({event['hides']})" if event.get("hides") else str(event["count"])


def _shown(source: Source, event: Event) -> str:
    """What a blip hid, if it is turned over as it goes."""
    if source.raw.counter < 0:
        return ""
    return f": it stood for {_contents(source, event)}"


def _tally(source: Source, event: Event) -> str:
    """The score too, unless it is simply the best die."""
    dice = _dice("dice")(source, event)
    return dice if event["score"] == max(event["dice"], default=0) else f"{event['score']} ({dice})"


def _label(source: Source, event: Event) -> str:
    return str(source.scenario.mission["objects"][source.raw.item]["label"])


_PERILS = {
    "shot": "{piece} shoots at {label}, needing {needed}",
    "assault": "{piece} strikes {label}",
    "fire": "The fire reaches {label}",
    "explosion": "A blast reaches {label}",
}

_CARD_ROLES = {"force": "as a force card", "aura": "as a shield", "bonus": "for its bonus"}
_FADINGS = {
    "dispersed": "is dispersed",
    "decayed": "fades away",
    "drifted": "drifts on",
    "vanished": "drifts off the board",
}

PHRASES: dict[str, Callable[[Source, Event], str]] = {
    "culprit": lambda s, e: e["piece"] or "The Vortex",
    "power": lambda s, e: e["power"].replace("_", " ").title(),
    "damage": lambda s, e: e["damage"].replace("_", " "),
    "use": lambda s, e: _CARD_ROLES[e["use"]],
    "why": lambda s, e: _FADINGS[e["why"]],
    "cards": lambda s, e: " and ".join(e["cards"]),
    "heading": lambda s, e: e["heading"] or "none",
    "pool_name": _pool_name,
    "contents": _contents,
    "plight": lambda s, e: "is shut" if s.raw.flag else "may not wait",
    "substitute": lambda s, e: str(s.scenario.ruleset.substitute),
    "shown": _shown,
    "rounds": lambda s, e: f"; shots left: {e['ammo']}" if "ammo" in e else "",
    "tally": _tally,
    "peril": lambda s, e: _PERILS[e["cause"]].format(**e, label=_label(s, e)),
    "whose": lambda s, e: "his" if e["piece"] == e["target"] else f"{e['target']}'s",
    "at": _at,
    "to": lambda s, e: notation.square_text(e["to"]),
    "dice": _dice("dice"),
    "defence_dice": _dice("defence_dice"),
    "squares": lambda s, e: "1 square" if len(s.squares) == 1 else f"{len(s.squares)} squares",
    "where": lambda s, e: f"in entry area {e['entry']}" if e["entry"] else f"at {_at(s, e)}",
    "aim": lambda s, e: (
        e["target"] or f"the {terrain_views.name_at(s.scenario, s.raw.at)} at {_at(s, e)}"
    ),
    "thing": lambda s, e: terrain_views.name_of(Terrain(s.raw.amount)),
    "passage": lambda s, e: "and is deflected" if e["deflected"] else "and gets through",
    "descent": lambda s, e: "and drops through" if e["falls"] else "and goes off there",
    "label": _label,
    "verdict": _verdict,
    "result": lambda s, e: f"The {e['winner']} win" if e["winner"] else "The game is drawn",
    "phase_name": _phase_name,
    "reason": lambda s, e: e["reason"].replace("_", " "),
}
