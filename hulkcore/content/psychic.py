"""A mission's psychic cards: who has a hand, a ready position's cards, and their tables."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from hulkcore.content import decks, document, limits
from hulkcore.content.armoury import Unit
from hulkcore.content.drawing import Drawing
from hulkcore.content.fields import Fields
from hulkcore.content.rulesets import Ruleset
from hulkcore.kernels import boards
from hulkcore.kernels.layout import Square
from hulkcore.rules import state, tables
from hulkcore.rules.psychic import card_phase, cards, piles, warp
from hulkcore.rules.terms import NO_PIECE, Power, Side, Suit, Targeting

LASTING = tuple(power.word for power in Power if warp.is_lasting(power))
LARGEST_GIVEN_HAND = 8
LONGEST_LISTS = {
    **dict.fromkeys((Side.MARINES.word, Side.STEALERS.word), LARGEST_GIVEN_HAND),
    "deck": cards.MOST_STACKED,
    "discards": decks.MOST_CARDS,
}
SECRET_LISTS = (Side.MARINES.word, Side.STEALERS.word, "deck")
START_KEYS = (*LONGEST_LISTS, "trump", "markers")
MARKER_KEYS = ("power", "at")


def _hidden(mission: document.Mission, ruleset: Ruleset) -> list[Unit]:
    """All that blips and ambush counters may become."""
    bought = [brood["unit"] for brood in mission["blips"].get("broods", ())]
    return [ruleset.units[name] for name in (*ruleset.hidden_units, *ruleset.ambush_units, *bought)]


def sides_with_psykers(mission: document.Mission, ruleset: Ruleset) -> set[str]:
    """Any counter of the rule set counts, since what a ready position's blips hide is secret."""
    pieces = document.starting_pieces(mission)
    units = [(each["side"], ruleset.units[each["unit"]]) for each in pieces if each["unit"]]
    units += [(Side.STEALERS.word, unit) for unit in _hidden(mission, ruleset)]
    units += [(side, ruleset.units[unit.spawns]) for side, unit in units if unit.spawns]
    return {side for side, unit in units if unit.mastery}


def read_start(
    start: Fields, ruleset: Ruleset, board: Drawing, mission: document.Mission
) -> dict[str, Any]:
    table = start.table("psychic", START_KEYS)
    found: dict[str, Any] = {}
    for key in filter(table.has, LONGEST_LISTS):
        items = table.items(key, LONGEST_LISTS[key])
        named = (table.as_choice(place, each, ruleset.deck.cards, "card") for place, each in items)
        found[key] = list(filter(None, named))
    for name, used in Counter(card for listed in found.values() for card in listed).items():
        if used > (count := ruleset.deck.cards[name].count):
            table.fault("", f"{name} is listed {used} times, and the deck has {count}")
    for side in ruleset.sides.keys() - sides_with_psykers(mission, ruleset):
        if found.get(side) and not start.faults:
            table.fault(side, f"the {side} have no psyker, and so no hand")
    if trump := table.choice("trump", decks.SUITS, "suit"):
        found["trump"] = trump
    if markers := _read_markers(table, board):
        found["markers"] = markers
    return found


def _read_markers(table: Fields, board: Drawing) -> list[dict[str, Any]]:
    markers: list[dict[str, Any]] = []
    sections = boards.find_sections(board.letters) if table.has("markers") else []
    section_of = {point: number for number, each in enumerate(sections) for point in each}
    for entry in table.tables("markers", limits.PIECES, MARKER_KEYS):
        power = entry.choice("power", LASTING, "lasting power", required=True)
        entry.raw("at", required=True)
        if not (at := board.square(entry, "at")) or not power or tuple(at) not in section_of:
            continue
        if any(section_of[tuple(each["at"])] == section_of[tuple(at)] for each in markers):
            entry.fault("at", "that section has a marker already")
        markers.append({"power": power, "at": at})
    return markers


def fill(flat: tables.Mission, deck: decks.Deck, sides: Iterable[str]) -> None:
    flat.has_cards = True
    for side in sides:
        flat.sides[Side[side.upper()]].has_hand = True
    for word, given in deck.powers.items():
        spell = flat.spells[Power[word.upper()]]
        spell.suit, spell.targeting = Suit[given.suit.upper()], Targeting[given.targeting.upper()]
        spell.range, spell.unstoppable = given.range, given.unstoppable
    first = 0
    for face, card in zip(flat.cards, deck.cards.values(), strict=True):
        face.power, face.bonus, face.count = Power[card.power.upper()], card.bonus, card.count
        face.suit, face.force = _suit(card.suit), _suit(card.force)
        face.first_bit = first
        first += card.count
    flat.all_cards = (1 << first) - 1


def _suit(word: str | None) -> Suit:
    return Suit[(word or "none").upper()]


def pile_of(g: state.Game, numbers: Iterable[int]) -> int:
    pile = piles.EMPTY
    for number in numbers:
        pile = piles.added(g, pile, number)
    return pile


def furnish(
    g: state.Game,
    mission: document.Mission,
    names: list[str],
    squares: Mapping[tuple[int, ...], Square],
) -> None:
    given = mission["start"].get("psychic", {}) if "start" in mission else {}
    numbers = {key: list(map(names.index, given[key])) for key in LONGEST_LISTS if key in given}
    table = cards.table(g)
    for side in (Side.MARINES, Side.STEALERS):
        held = pile_of(g, numbers[side.word]) if side.word in numbers else cards.UNDEALT
        cards.set_hand(g, side, held, piles.EMPTY)
    table.discards = pile_of(g, numbers.get("discards", ()))
    for number in reversed(numbers.get("deck", ())):
        table.stacked = table.stacked << cards.STACK_BITS | number + 1
    table.trump, table.dazed = _suit(given.get("trump")), NO_PIECE
    for marker in given.get("markers", ()):
        warp.put(g, squares[tuple(marker["at"])], Power[marker["power"].upper()], False)


def most_casts(g: state.Game, mission: document.Mission, ruleset: Ruleset) -> int:
    """That one decision can offer: each psyker, card and square, and both ways to pay."""
    if not g.mission.has_cards:
        return 0
    pieces = document.starting_pieces(mission)
    psykers = Counter(each["side"] for each in pieces if ruleset.units[each["unit"]].mastery)
    marines, stealers = psykers[Side.MARINES.word], psykers[Side.STEALERS.word]
    if any(unit.mastery for unit in _hidden(mission, ruleset)):
        stealers += g.mission.rules.model_limit
    if any(unit.spawns and ruleset.units[unit.spawns].mastery for unit in ruleset.units.values()):
        marines, stealers = (side.slot_count for side in g.mission.sides)
    marine_cards = max(marines + 2 * card_phase.OVERDRAW, LARGEST_GIVEN_HAND)
    by_side = (
        marines * (min(marine_cards, decks.MOST_TO_CAST) + 1),
        stealers * (LARGEST_GIVEN_HAND + 1),
    )
    return 2 * len(g.board.tiles) * max(by_side)
