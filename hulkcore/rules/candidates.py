"""The deeds worth trying for each profile on each spot, tabulated when the mission is loaded.

Deeds with a wide aim, such as into the fire arc, come last. Where they are many they are not
tabulated, but numbered.
"""

from collections.abc import Iterator
from typing import Final

from hulkcore.kernels import flat
from hulkcore.rules import actions, aims, deeds, menu, native, roster, signs, state, tables
from hulkcore.rules.terms import Action, Kind, Slot

_MOST_WIDE_IN_A_ROW: Final = 48
_BYTES_OF_A_ROW: Final = 128  # of most rows, or more


def nth(g: state.Game, offer: menu.Offer, number: int) -> Action:
    """Of those in the offer's row, and not commanded."""
    row = g.mission.rows[offer.row]
    if number < row.tabulated:
        deed = Action(g.mission.candidates.deeds[row.first + number].deed)
        return actions.assigned(deed, Slot(offer.piece))
    piece = g.pieces[offer.piece]
    deed = _nth_wide(g, roster.profile(g, piece), aims.spot(g, piece), number - row.tabulated)
    return actions.assigned(deed, piece.slot)


def fetch_soon(g: state.Game, offer: menu.Offer) -> None:
    """The table is far larger than the processor's nearest cache."""
    flat.prefetch(g.mission.candidates.deeds[g.mission.rows[offer.row].first], _BYTES_OF_A_ROW)


def is_promising(g: state.Game, own_signs: int, deed: Action) -> bool:
    """False only if its judge would refuse it."""
    shown = own_signs | signs.of_target(g, deed)
    is_invited = shown & deeds.DEEDS[actions.kind(deed)].needs != 0
    return int(is_invited) > shown & deeds.DEEDS[actions.kind(deed)].shuns


def sift(g: state.Game, out: menu.Menu, offer: menu.Offer) -> int:
    """Put the offer's promising deeds in the menu, without a branch, and return how many."""
    row = g.mission.rows[offer.row]
    slot = Slot(offer.piece)
    own_signs = signs.of_piece(g.pieces[slot])
    kept = 0
    for index in range(row.first, row.first + row.tabulated):
        deed = Action(g.mission.candidates.deeds[index].deed)
        out.promising[kept] = actions.assigned(deed, slot)
        kept += int(is_promising(g, own_signs, deed))
    for number in range(row.tabulated, row.count):
        out.promising[kept] = nth(g, offer, number)
        kept += int(is_promising(g, own_signs, out.promising[kept]))
    return kept


def _nth_wide(g: state.Game, profile: tables.Profile, spot: int, number: int) -> Action:
    place = profile.first_deed + profile.deed_count - 1
    aim = deeds.DEEDS[g.mission.repertoires[place]].aim
    targets = aims.count(g, aim, spot)
    while number >= targets:
        number -= targets
        place -= 1
        aim = deeds.DEEDS[g.mission.repertoires[place]].aim
        targets = aims.count(g, aim, spot)
    return actions.plain(g.mission.repertoires[place], aims.nth(g, aim, spot, number))


@native.exported
def is_narrow(kind: Kind) -> bool:
    """A repertoire lists these first."""
    return not aims.is_wide(deeds.DEEDS[kind].aim)


def _repertoire(g: state.Game, profile: tables.Profile) -> Iterator[Kind]:
    for place in range(profile.first_deed, profile.first_deed + profile.deed_count):
        yield g.mission.repertoires[place]


def _count_targets(g: state.Game, profile: tables.Profile, spot: int, narrow: bool) -> int:
    targets = 0
    for kind in _repertoire(g, profile):
        if is_narrow(kind) == narrow:
            targets += aims.count(g, deeds.DEEDS[kind].aim, spot)
    return targets


@native.exported_without_gil
def table_size(g: state.Game) -> int:
    """It is a little more than is needed, since some targets will not fit."""
    size = 1  # so that `fetch_soon` stays in bounds when the last offer is empty
    for profile in g.mission.profiles:
        for spot in range(g.mission.spot_count):
            wide = _count_targets(g, profile, spot, False)
            size += _count_targets(g, profile, spot, True) + wide * int(wide <= _MOST_WIDE_IN_A_ROW)
    return size


@native.exported_without_gil
def tabulate(g: state.Game) -> int:
    """Fill the mission's `rows` and `candidates`, and return the highest count."""
    highest = 0
    first = 0
    for place in range(len(g.mission.rows)):
        row = g.mission.rows[place]
        row.first = first
        profile = g.mission.profiles[place // g.mission.spot_count]
        _fill_row(g, profile, place % g.mission.spot_count, row)
        first += row.tabulated
        highest = max(highest, row.count)
    return highest


def _fill_row(g: state.Game, profile: tables.Profile, spot: int, row: tables.Row) -> None:
    for kind in _repertoire(g, profile):
        aim = deeds.DEEDS[kind].aim
        for number in range(aims.count(g, aim, spot) if is_narrow(kind) else 0):
            deed = actions.plain(kind, aims.nth(g, aim, spot, number))
            if _fits(g, profile, spot, deed):
                _append(g, row, deed)
    wide = _count_targets(g, profile, spot, False)
    row.count = row.tabulated + wide
    for number in range(wide if wide <= _MOST_WIDE_IN_A_ROW else 0):
        _append(g, row, _nth_wide(g, profile, spot, number))


def _append(g: state.Game, row: tables.Row, deed: Action) -> None:
    g.mission.candidates.deeds[row.first + row.tabulated].deed = deed
    row.tabulated += 1


def _fits(g: state.Game, profile: tables.Profile, spot: int, deed: Action) -> bool:
    kind = actions.kind(deed)
    if aims.is_entry(g, spot):
        return deeds.DEEDS[kind].from_entry
    return deeds.DEEDS[kind].fits(g, profile, spot, deed)
