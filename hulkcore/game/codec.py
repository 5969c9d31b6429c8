"""Between an action as a dict and the int that the rules use."""

import functools
import operator
from collections.abc import Iterable
from typing import Any, NamedTuple, cast

from hulkcore import integers
from hulkcore.content import decks, drawing
from hulkcore.content.scenario import Scenario
from hulkcore.errors import IllegalAction, malformed, quoted, unknown
from hulkcore.game import notation, types
from hulkcore.game.notation import KEYS, NUMBER_KEYS, SQUARE_KEYS, WORDS
from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import actions, engine, foes, refusals, state
from hulkcore.rules.armies import breeding
from hulkcore.rules.psychic import cards
from hulkcore.rules.refusals import Refusal
from hulkcore.rules.terms import NO_PIECE, Action, CardUse, Kind, Slot, Step

_CACHED_OUTLINES = 8192
_SERIAL = operator.attrgetter("serial")
_TYPES = {kind: "assault" if kind == Kind.BREACH else kind.word for kind in Kind}
"""To a player, an attack on a wall is an assault like any other."""


def piece_id(scenario: Scenario, piece: state.Piece) -> str:
    return scenario.names.piece(piece.serial, piece.profile)


def slot_id(scenario: Scenario, g: state.Game, slot: Slot) -> str | None:
    return None if slot == NO_PIECE else piece_id(scenario, g.pieces[slot])


def assaulted_by(kit: state.Kit) -> list[Slot]:
    """The earliest first."""
    if not kit.assaulted:
        return []
    slots = (foes.nth(kit.assaulted, number) for number in reversed(range(foes.MOST)))
    return [Slot(slot) for slot in slots if slot >= 0]


def as_foes(slots: Iterable[Slot]) -> int:
    return functools.reduce(foes.added, slots, 0)


def pieces_in_play(g: state.Game) -> list[state.Piece]:
    """Oldest first."""
    return sorted(g.pieces.having("serial"), key=_SERIAL)


def find_piece(scenario: Scenario, g: state.Game, name: object) -> state.Piece:
    serial = scenario.names.serial(name) if isinstance(name, str) else None
    for piece in g.pieces.having("serial"):
        if piece.serial == serial and piece_id(scenario, piece) == name:
            return piece
    raise IllegalAction("unknown_piece", f"there is no piece {quoted(name)} in play")


def checked_int(g: state.Game, action: object) -> Action:
    number = integers.whole(action)
    if number is not None and abs(number) < 1 << 62 and actions.is_well_formed(g, Action(number)):
        return Action(number)
    raise malformed(f"{quoted(action)} is not an action in this position")


class _Outline(NamedTuple):
    """What an int says in any game."""

    keys: dict[str, Any]
    """In their order. Those that only a game can name are null."""
    slot: Slot
    square_key: str | None
    square: int
    named_keys: tuple[str, ...]


@functools.lru_cache(_CACHED_OUTLINES)
def _outline(action: Action) -> _Outline:
    kind, number = actions.kind(action), actions.number(action)
    word = CardUse(number).word if kind == Kind.CARD else _TYPES[kind]
    keys: dict[str, Any] = {"type": word}
    slot, square_key, named = NO_PIECE, None, []
    for key in KEYS[word]:
        keys[key] = None
        if key == "piece":
            slot = actions.slot(action)
        elif key in SQUARE_KEYS and kind != Kind.BREACH:
            square_key = key
        elif key in WORDS:
            keys[key] = WORDS[key][number]
        elif key in NUMBER_KEYS:
            keys[key] = number
        else:
            named.append(key)
    if actions.is_commanded(action):
        keys["cp"] = True
    return _Outline(keys, slot, square_key, actions.square(action), tuple(named))


def decode(scenario: Scenario, g: state.Game, action: Action) -> types.Action:
    return decode_all(scenario, g, (action,))[0]


def decode_all(scenario: Scenario, g: state.Game, listed: Iterable[Action]) -> list[types.Action]:
    """A piece's actions are listed together, so its id is worked out once."""
    every: list[Any] = []
    points, latest_slot, latest_id = scenario.names.points, NO_PIECE, ""
    for action in listed:
        keys, slot, square_key, square, named_keys = _outline(action)
        decoded = keys.copy()
        if slot != NO_PIECE:
            if slot != latest_slot:
                latest_slot, latest_id = slot, piece_id(scenario, g.pieces[slot])
            decoded["piece"] = latest_id
        if square_key:
            decoded[square_key] = [*points[square]]
        for key in named_keys:
            decoded[key] = _named(scenario, g, action, key)
        every.append(decoded)
    return every


def _named(scenario: Scenario, g: state.Game, action: Action, key: str) -> object:
    names = scenario.names
    match key:
        case "card" if actions.kind(action) == Kind.CAST:
            return cast_name(scenario, actions.number(action))
        case "card":
            return names.cards[actions.card(action)]
        case "entry":
            return names.entries[actions.entry(action)]
        case "weapon":
            return names.ordnance[actions.number(action)]
        case "option":
            return names.options[actions.option(action)]
        case "squad":
            return names.squads[actions.squad(action)]
        case "object":
            return names.objects[actions.item(action)]
        case _:  # the wall of a breach, which is no square
            return _point_ahead(scenario, g.pieces[actions.slot(action)])


def encode(scenario: Scenario, g: state.Game, given: object) -> Action:
    """Where only command points could pay for it, an action without `cp` means the one with."""
    action = notation.checked(given)
    names = scenario.names
    kind = notation.KINDS[action["type"]]
    piece = find_piece(scenario, g, action["piece"]) if "piece" in action else None
    place = detail = 0
    if point := action.get("to") or action.get("at"):
        place = names.squares.get(tuple(point), NOWHERE)
        if place == NOWHERE:
            if kind != Kind.ASSAULT or piece is None or point != _point_ahead(scenario, piece):
                raise IllegalAction(
                    "no_floor", f"there is no floor at {notation.square_text(point)}"
                )
            kind, place = Kind.BREACH, 0
    if "entry" in action:
        place = _number_of("entry", action["entry"], names.entries)
    if "squad" in action:
        place = _number_of("squad", action["squad"], names.squads)
    if "option" in action:
        place = _option_number(scenario, g, action["option"])
    for key, value in action.items():
        if key in WORDS or key in NUMBER_KEYS:
            detail = WORDS[key].index(value) if key in WORDS else cast(int, value)
    if "weapon" in action:
        detail = _number_of("weapon", action["weapon"], names.ordnance)
    if "object" in action:
        detail = _number_of("object", action["object"], names.objects)
    if kind == Kind.CAST:
        detail = _number_to_cast(scenario, g, action["card"])
    elif kind == Kind.CARD:
        detail = CardUse[action["type"].upper()]
        place = _card_number(scenario, g, action["card"]) if "card" in action else place
    encoded = actions.make(kind, piece.slot if piece else 0, place, detail)
    if "cp" in action or engine.judge(g, encoded) == _COMMAND_POINTS_ONLY:
        return actions.commanded(encoded)
    return encoded


_COMMAND_POINTS_ONLY = refusals.refuse(Refusal.COMMAND_POINTS_ONLY)


def _number_of(what: str, name: str, known: list[str]) -> int:
    if name not in known:
        raise IllegalAction(f"unknown_{what}", unknown(what, name, known))
    return known.index(name)


def _option_number(scenario: Scenario, g: state.Game, name: str) -> int:
    """A brood may be named like another option."""
    names = scenario.names
    if g.doing.step == Step.BREED and name in names.broods:
        return breeding.first_option(g) + names.broods.index(name)
    return _number_of("option", name, names.options)


def cast_name(scenario: Scenario, number: int) -> str:
    return decks.NEMESIS_BLAST if number == cards.NEMESIS_BLAST else scenario.names.cards[number]


def _card_number(scenario: Scenario, g: state.Game, name: str) -> int:
    if not g.mission.has_cards:
        raise IllegalAction("unknown_card", "this game is not played with psychic cards")
    return _number_of("card", name, scenario.names.cards)


def _number_to_cast(scenario: Scenario, g: state.Game, name: str) -> int:
    """The Auras come last, where a cast has no room for their numbers."""
    if name == decks.NEMESIS_BLAST and g.mission.has_cards:
        return cards.NEMESIS_BLAST
    number = _card_number(scenario, g, name)
    if scenario.ruleset.deck.cards[name].power == decks.AURA:
        raise IllegalAction(
            Refusal.WRONG_CARD.word, "an Aura is not cast, but played against a kill"
        )
    return number


def _point_ahead(scenario: Scenario, piece: state.Piece) -> types.Point:
    if piece.at == NOWHERE or piece.facing.word not in drawing.FACINGS:
        return [-1, -1]
    return list(drawing.ahead(scenario.names.point(piece.at), piece.facing.word))
