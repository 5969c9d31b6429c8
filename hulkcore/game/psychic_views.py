"""The psychic card game as plain data: in a view, in a saved position, and back again."""

from typing import Any

from hulkcore import caching
from hulkcore.content import decks, psychic
from hulkcore.content.scenario import Scenario
from hulkcore.errors import InvalidRecord, quoted
from hulkcore.game import codec, types
from hulkcore.kernels import grid, plain
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import roster, squares, state
from hulkcore.rules.psychic import card_phase, cards, force_battles, piles, warp
from hulkcore.rules.terms import NO_PIECE, Area, Cause, Power, Side, Step

_SIDES = Side.MARINES, Side.STEALERS
_FORCE_PURPOSES = {
    (Step.DISPEL, False): "counter",
    (Step.UPHOLD, False): "reinforce",
    (Step.DISPEL, True): "disperse",
    (Step.UPHOLD, True): "maintain",
}
_TARGET_PURPOSES = {Step.LEAP: "arc", Step.PICK_MODEL: "model", Step.SCAN: "blip"}


@caching.once_for_each
def _faces(scenario: Scenario) -> dict[str, types.CardView]:
    deck = scenario.ruleset.deck
    faces: dict[str, types.CardView] = {}
    for name, card in deck.cards.items():
        area = decks.AREAS[card.power]
        spell = None if area == Area.SELF.word else deck.powers[card.power]
        faces[name] = {
            "power": card.power,
            "suit": str(card.suit),
            "force": card.force,
            "bonus": card.bonus,
            "count": card.count,
            "area": area,
            "targeting": spell.targeting if spell else None,
            "range": (spell.range or None) if spell else None,
            "unstoppable": spell is not None and spell.unstoppable,
        }
    return faces


def _named(scenario: Scenario, g: state.Game, pile: int) -> list[str]:
    return [
        name
        for card, name in enumerate(scenario.names.cards)
        if piles.has(g, pile, card)
        for _ in range(piles.count(g, pile, card))
    ]


def _section(scenario: Scenario, g: state.Game, square: Square) -> list[types.Point]:
    return list(
        map(scenario.names.point, squares.listed(g.board.sections, squares.section(g, square)))
    )


def markers(scenario: Scenario, g: state.Game) -> list[types.MarkerView]:
    marked = grid.squares_with(g.board, g.barriers, 255 - squares.BARRIER - warp.STRUCK)
    return [
        {
            "power": warp.marker_at(g, square).word,
            "squares": _section(scenario, g, square),
            "fresh": warp.has(g, square, warp.FRESH),
        }
        for square in marked
        if warp.first_square(g, square) == square
    ]


def add(scenario: Scenario, g: state.Game, observer: Side, view: types.View) -> None:
    table = cards.table(g)
    out = table.marine_hand, table.stealer_hand, table.discards
    view["psychic"] = {
        "trump": table.trump.word,
        "deck": g.mission.all_cards.bit_count() - sum(map(int.bit_count, out)),
        "discards": _named(scenario, g, table.discards),
        "hands": {
            side.word: {
                "size": cards.hand(g, side).bit_count(),
                "limit": cards.hand_limit(g, side),
                "cards": _named(scenario, g, cards.hand(g, side)) if side == observer else None,
                "shown": _named(scenario, g, cards.shown(g, side)),
            }
            for side in _SIDES
            if g.mission.sides[side].has_hand
        },
        "markers": markers(scenario, g),
        "cards": plain.copied(_faces(scenario)),
    }
    for piece, shown in zip(codec.pieces_in_play(g), view["pieces"], strict=True):
        if mastery := roster.profile(g, piece).mastery:
            shown["mastery"] = mastery
        if piece.doom != Cause.NONE:
            shown["doomed"] = piece.doom.word


def struck(scenario: Scenario, g: state.Game) -> list[types.Point]:
    return list(map(scenario.names.point, grid.squares_with(g.board, g.barriers, warp.STRUCK)))


def bookkeeping(scenario: Scenario, g: state.Game) -> dict[str, Any]:
    """An Aura is asked about in the middle of a deed, when rolls may still be due."""
    table = cards.table(g)
    return {
        "last_before_blip": table.last_before_blip,
        "dazed": None if table.dazed == NO_PIECE else table.dazed,
        "struck": struck(scenario, g),
        "caught": [piece.slot for piece in g.pieces.having("caught")],
    }


def add_to_saved(scenario: Scenario, view: types.View, saved: dict[str, Any]) -> None:
    """From a view, to the position that the rest of it has given."""
    kept = view["bookkeeping"]["psychic"]
    saved["psychic"] = [_record_of(scenario, view)]
    saved["psychic_markers"], saved["struck"] = view["psychic"]["markers"], kept["struck"]
    for piece, shown in zip(saved["pieces"], view["pieces"], strict=True):
        piece["doom"] = shown.get("doomed", Cause.NONE.word)
        piece["caught"] = piece["slot"] in kept["caught"]


def _record_of(scenario: Scenario, view: types.View) -> dict[str, Any]:
    """The saved form. A hand that the seat cannot see has stand-ins, which are then dealt anew."""
    g, names, shown = scenario.empty, scenario.names.cards, view["psychic"]
    left = {name: card.count for name, card in scenario.ruleset.deck.cards.items()}
    known = {
        side: list(hand["shown"] if hand["cards"] is None else hand["cards"])
        for side, hand in shown["hands"].items()
    }
    for name in (*shown["discards"], *(name for hand in known.values() for name in hand)):
        left[name] -= 1
    if min(left.values()) < 0:
        raise InvalidRecord("psychic: it has more copies of a card than the deck")
    spare = [name for name, count in left.items() for _ in range(count)]
    kept = view["bookkeeping"]["psychic"]
    saved = {
        "trump": shown["trump"],
        "discards": psychic.pile_of(g, map(names.index, shown["discards"])),
        "last_before_blip": kept["last_before_blip"],
        "dazed": kept["dazed"],
    }
    for side, hand in shown["hands"].items():
        held = known[side] + [spare.pop() for _ in range(hand["size"] - len(known[side]))]
        if any(hand["shown"].count(name) > held.count(name) for name in hand["shown"]):
            raise InvalidRecord("psychic: a card that was shown is not in the hand")
        owner = side.removesuffix("s")
        saved[f"{owner}_hand"] = psychic.pile_of(g, map(names.index, held))
        saved[f"{owner}_shown"] = psychic.pile_of(g, map(names.index, hand["shown"]))
    return saved


def restore(scenario: Scenario, g: state.Game, fields: dict[str, Any]) -> None:
    """Take the markers, and the squares that an Arc has struck, out of a saved position."""
    for marker in fields.pop("psychic_markers", ()):
        square = scenario.names.square(marker["squares"][0])
        if marker["power"] not in psychic.LASTING or warp.marker_at(g, square) != Power.NONE:
            raise InvalidRecord(f"position.psychic_markers: there cannot be {quoted(marker)}")
        warp.put(g, square, Power[marker["power"].upper()], marker["fresh"] is True)
    for point in fields.pop("struck", ()):
        warp.set_bit(g, scenario.names.square(point), warp.STRUCK)


def pending(scenario: Scenario, g: state.Game) -> dict[str, Any] | None:
    """None for a decision that is not of the card game."""
    frame = g.doing
    piece, at = codec.slot_id(scenario, g, frame.piece), scenario.names.point_or_none(frame.square)
    match frame.step:
        case Step.DISCARD:
            return {"must": card_phase.excess(g, frame.side)}
        case Step.DISPEL | Step.UPHOLD:
            purpose = _FORCE_PURPOSES[frame.step, force_battles.is_over_a_marker(g)]
            return {"piece": piece, **_power(g, frame.remaining), "at": at, "purpose": purpose}
        case Step.AURA:
            return {"piece": piece, "cause": g.pieces[frame.piece].doom.word}
        case Step.DISPERSE:
            return {
                **_power(g, warp.marker_at(g, frame.square)),
                "at": at,
                "squares": _section(scenario, g, frame.square),
                "may_disperse": force_battles.disperser(g, frame.side, frame.square) != NO_PIECE,
            }
        case Step.LEAP | Step.PICK_MODEL | Step.SCAN:
            return {
                "piece": piece,
                "power": Power(frame.remaining).word,
                "purpose": _TARGET_PURPOSES[frame.step],
                "remaining": max(frame.item, 1),
            }
        case Step.ASSAIL:
            square = g.pieces[frame.piece].at
            assert square != NOWHERE
            return {"piece": piece, "at": scenario.names.point(square), "purpose": "assail"}
        case Step.SPRAWL:
            return {"piece": piece, "purpose": "assail"}
    return None


def _power(g: state.Game, power: int) -> dict[str, str]:
    return {"power": Power(power).word, "suit": g.mission.spells[power].suit.word}
