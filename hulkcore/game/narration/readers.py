"""Read each key of an event from the numbers that the rules logged."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hulkcore.content import drawing
from hulkcore.content.scenario import Scenario
from hulkcore.game import codec
from hulkcore.kernels.layout import NOWHERE, Facing
from hulkcore.rules import events, ground
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import NO_ENTRY, Damage, Outcome, Phase, Power, Side, Suit, Terrain


class Source(NamedTuple):
    """One numeric event, with the dice and squares that belong to it."""

    scenario: Scenario
    raw: events.Event
    dice: list[int]
    squares: list[int]

    def piece(self, mention: events.Mention) -> str | None:
        return (
            self.scenario.names.piece(mention.serial, mention.profile) if mention.serial else None
        )

    def point(self, square: int) -> list[int] | None:
        return self.scenario.names.point_or_none(square)

    def struck_point(self) -> list[int] | None:
        """A door's square, or the floorless one of a wall."""
        if self.raw.at != NOWHERE:
            return self.point(self.raw.at)
        origin = self.scenario.names.point(self.raw.origin)
        return list(drawing.ahead(origin, self.raw.facing.word))


def _amount(source: Source) -> int:
    return source.raw.amount


def _against(source: Source) -> int:
    return source.raw.against


def _succeeded(source: Source) -> bool:
    return source.raw.outcome == Outcome.SUCCESS


def _card(source: Source) -> str:
    if source.raw.happening == Happening.CAST:
        return codec.cast_name(source.scenario, source.raw.amount)
    return source.scenario.names.cards[source.raw.amount]


_FIGHT_OUTCOMES = {
    Outcome.SUCCESS: "won",
    Outcome.FAILURE: "held",
    Outcome.REPULSED: "held",  # nobody dies
    Outcome.BACKFIRE: "lost",
}

READERS: dict[str, Callable[[Source], Any]] = {
    "piece": lambda s: s.piece(s.raw.piece),
    "target": lambda s: s.piece(s.raw.target),
    "unit": lambda s: s.scenario.names.outfits[s.raw.piece.profile].unit,
    "side": lambda s: s.raw.side.word,
    "winner": lambda s: None if s.raw.side == Side.NONE else s.raw.side.word,
    "reason": lambda s: s.scenario.names.reasons[s.raw.amount],
    "phase": lambda s: Phase(s.raw.amount).word,
    "from": lambda s: s.point(s.raw.origin),
    "to": lambda s: s.point(s.raw.at),
    "at": lambda s: s.struck_point() if s.raw.origin != NOWHERE else s.point(s.raw.at),
    "squares": lambda s: [s.point(square) for square in s.squares],
    "facing": lambda s: None if s.raw.facing == Facing.NONE else s.raw.facing.word,
    "entry": lambda s: None if s.raw.entry == NO_ENTRY else s.scenario.names.entries[s.raw.entry],
    "object": lambda s: s.scenario.names.objects[s.raw.item],
    "weapon": lambda s: s.scenario.names.ordnance[s.raw.against],
    "wall": lambda s: s.scenario.names.walls[s.raw.amount],
    "cause": lambda s: s.raw.cause.word,
    "dice": lambda s: s.dice if s.raw.own_dice < 0 else s.dice[: s.raw.own_dice],
    "defence_dice": lambda s: s.dice[s.raw.own_dice :],
    "outcome": lambda s: _FIGHT_OUTCOMES[s.raw.outcome],
    "handling": lambda s: ("safe", "fumbled", "damaged")[s.raw.outcome],
    "overwatch": lambda s: s.raw.happening == Happening.OVERWATCH_SHOT,
    "lurking": lambda s: s.raw.flag,
    "voluntary": lambda s: s.raw.flag,
    "hit": _succeeded,
    "jam": _succeeded,
    **dict.fromkeys(("real", "upright", "deflected", "survives"), _succeeded),
    "falls": lambda s: not _succeeded(s),
    "kind": lambda s: Terrain(s.raw.amount).word,
    "leaves": lambda s: {ground.RUBBLE: "rubble", ground.PITFALL: "pitfall"}.get(s.raw.against),
    "count": lambda s: None if s.raw.amount < 0 else s.raw.amount,
    "hides": lambda s: None if s.raw.counter < 0 else s.scenario.names.hidden_units[s.raw.counter],
    "pool": lambda s: s.scenario.names.pool(s.raw.side, s.raw.group),
    "seat": lambda s: s.scenario.names.seats[s.raw.group],
    "next_seat": lambda s: s.scenario.names.seats[s.raw.amount],
    "reload": lambda s: None if s.raw.item < 0 else s.scenario.names.objects[s.raw.item],
    **dict.fromkeys(("turn", "drawn", "points", "ammo", "score", "die", "seconds"), _amount),
    "jams": _amount,
    **dict.fromkeys(("ap", "turns"), _amount),
    "suit": lambda s: Suit(s.raw.amount).word,
    "card": _card,
    "cards": lambda s: [s.scenario.names.cards[n] for n in (s.raw.amount, s.raw.against) if n >= 0],
    "power": lambda s: Power(s.raw.group).word,
    "use": lambda s: events.CardRole(s.raw.against).word,
    "why": lambda s: events.Fading(s.raw.against).word,
    "decays": _succeeded,
    **dict.fromkeys(("dozes", "stuck"), lambda s: not _succeeded(s)),
    "wounds": _amount,
    "budget": _against,
    "damage": lambda s: Damage(s.raw.amount).word,
    "option": lambda s: s.scenario.names.options[s.raw.amount],
    "new_die": lambda s: s.dice[-1],
    "heading": lambda s: None if s.raw.facing == Facing.NONE else s.raw.facing.word,
    **dict.fromkeys(("spent", "needed", "defence_score", "markers", "psi"), _against),
}


NEEDS: dict[str, Callable[[Source], bool]] = {
    "hides": lambda s: bool(s.scenario.ruleset.counters),
    "pool": lambda s: s.scenario.rules["squad_command_points"],
    "ammo": lambda s: s.raw.flag,
}
"""Whether an event has its optional key."""
