"""The later armies as plain data: in a view, in a saved position, and back again."""

from typing import Any

from hulkcore import caching
from hulkcore.content import armies, broods
from hulkcore.content.scenario import Scenario
from hulkcore.errors import InvalidRecord
from hulkcore.game import codec, forms, types
from hulkcore.kernels import plain
from hulkcore.rules import roster, state
from hulkcore.rules.armies import breeding, farseer, troopers, warlocks, wounds
from hulkcore.rules.terms import NO_ENTRY, Option, Side

_SHOWN_IF_SET = (
    *("kneeling", "aim", "idle_ap", "drowsy", "dozing", "steps", "laboured", "used"),
    *("has_fired", "has_assaulted", "soloist", "rested", "dancing", "may_follow", "stance"),
    *("stuck", "storming", "locked", "screams", "fated", "guided", "marked", "frozen"),
    *("stalking", "half_point", "bonus_ap"),
)
_ORDERS = range(Option.SHOOT, len(Option))
_SIDES = Side.MARINES, Side.STEALERS


class _Fixed:
    def __init__(self, scenario: Scenario) -> None:
        form_of = forms.Forms(scenario.names, len(scenario.empty.pieces)).of
        self.host: forms.Form = form_of(state.Host)
        self.trooper: forms.Form = form_of(state.Trooper)
        self.shown = plain.Plan([(key, None, False) for key in _SHOWN_IF_SET])
        self.names, self.drills = scenario.names, list(scenario.empty.mission.drills)
        self.squads = armies.squad_names(scenario.mission)


_fixed = caching.once_for_each(_Fixed)


def add(
    scenario: Scenario, g: state.Game, observer: Side, pieces: list[state.Piece], view: types.View
) -> None:
    """The pieces are those in play, oldest first."""
    fixed, held = _fixed(scenario), troopers.host(g).troopers
    for piece, shown in zip(pieces, view["pieces"], strict=True):
        _add_trooper(fixed, g, piece, held[piece.slot], shown)
    view["armies"] = {side.word: _army(g, side, observer) for side in _SIDES}
    if scenario.names.broods:
        view["broods"] = [_brood(scenario, g, number) for number in range(len(g.mission.broods))]


def _add_trooper(
    fixed: _Fixed, g: state.Game, piece: state.Piece, trooper: state.Trooper, shown: Any
) -> None:
    names, drill = fixed.names, fixed.drills[piece.profile]
    shown |= fixed.shown(trooper)
    if trooper.squad:
        shown["squad"] = fixed.squads[trooper.squad - 1]
    if drill.spare_wounds:
        shown["wounds"] = wounds.left(g, piece)
    if drill.rolls_psi:
        shown["psi"] = roster.kit(g, piece).psi
    if trooper.surcharge and g.free_shot == piece.slot:
        shown["surcharge"] = trooper.surcharge
    if trooper.loaded and piece.overwatch:
        shown["loaded"] = names.ordnance[trooper.loaded - 1]
    if trooper.haste:
        shown["haste"] = names.options[trooper.haste]
    if trooper.orders:
        counts = {names.options[which]: warlocks.count(trooper, which) for which in _ORDERS}
        shown["orders"] = {name: count for name, count in counts.items() if count}


def _named(pile: int) -> list[str]:
    cards = enumerate(broods.FARSEER_CARDS)
    return [name for card, name in cards for _ in range(farseer.count(pile, card))]


def _army(g: state.Game, side: Side, observer: Side) -> types.ArmyView:
    army = troopers.army(g, side)
    hurried = army.deeds_left if army.is_hurried else None
    shown: types.ArmyView = {"shaken": army.shaken, "hurried": hurried}
    if g.mission.sides[side].has_farseer:
        shown["farseer"] = {
            "deck": farseer.size(farseer.deck(army)),
            "discards": _named(army.discards),
            "size": farseer.size(army.hand),
            "cards": _named(army.hand) if side == observer else None,
            "shown": _named(army.known),
            "crystal_seer": army.has_seer,
        }
    return shown


def _brood(scenario: Scenario, g: state.Game, number: int) -> types.BroodView:
    unit, weapons = scenario.names.outfits[g.mission.broods[number].profile]
    return {
        "name": scenario.names.broods[number],
        "unit": unit,
        "weapons": list(weapons),
        "price": g.mission.broods[number].price,
        "available": breeding.is_available(g, number),
    }


def purse(scenario: Scenario, g: state.Game) -> dict[str, Any]:
    """What the converting blip has to spend, and on what."""
    entry = g.conversion.entry
    listed = (_brood(scenario, g, number) for number in range(len(g.mission.broods)))
    return {
        "entry": None if entry == NO_ENTRY else scenario.names.entries[entry],
        "budget": troopers.host(g).budget,
        "prices": {each["name"]: each["price"] for each in listed if each["available"]},
    }


def saved(scenario: Scenario, g: state.Game) -> dict[str, Any]:
    fixed, host = _fixed(scenario), troopers.host(g)
    save, held = fixed.trooper.save, host.troopers
    listed = [[piece.slot, save(held[piece.slot])] for piece in codec.pieces_in_play(g)]
    return {**fixed.host.save(host), "troopers": [each for each in listed if each[1]]}


def restore(scenario: Scenario, g: state.Game, given: dict[str, Any]) -> None:
    fixed, host, fields = _fixed(scenario), troopers.host(g), dict(given)
    for slot, trooper in fields.pop("troopers"):
        if type(slot) is not int or not 0 <= slot < len(g.pieces) or not g.pieces[slot].serial:
            raise InvalidRecord("position.host.troopers: one is of no piece")
        fixed.trooper.load(host.troopers[slot], trooper, "position.host.troopers")
    fixed.host.load(host, fields, "position.host")


def bookkeeping(scenario: Scenario, g: state.Game) -> dict[str, Any]:
    """The saved form, without the hands."""
    kept = saved(scenario, g)
    for army in kept["armies"]:
        army.pop("hand", None)
    return kept


def add_to_saved(view: types.View, position: dict[str, Any]) -> None:
    """A hand that the seat cannot see has stand-ins, which are then dealt anew."""
    host = position["host"] = plain.copied(view["bookkeeping"]["host"])
    for side, army in zip(_SIDES, host["armies"], strict=True):
        if shown := view["armies"][side.word].get("farseer"):
            army["hand"] = _pile(_stand_ins(shown) if shown["cards"] is None else shown["cards"])


def _pile(cards: list[str]) -> int:
    return sum(farseer.one(broods.FARSEER_CARDS.index(card)) for card in cards)


def _stand_ins(shown: types.FarseerView) -> list[str]:
    unseen = sum(farseer.copies(card) * farseer.one(card) for card in range(farseer.CARDS))
    unseen -= _pile(shown["discards"] + shown["shown"])
    unseen -= shown["crystal_seer"] * farseer.one(Option.CRYSTAL_SEER)
    return shown["shown"] + _named(unseen)[: shown["size"] - len(shown["shown"])]
