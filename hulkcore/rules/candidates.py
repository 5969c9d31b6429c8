"""The deeds worth trying for each profile on each spot, tabulated when the mission is loaded.

Deeds with a wide aim, such as into the fire arc, are not tabulated, but numbered after the others.
"""

from collections.abc import Iterator

from hulkcore.rules import actions, aims, deeds, menu, native, state, tables
from hulkcore.rules.terms import Action, Kind


def nth(g: state.Game, piece: state.Piece, spot: int, number: int) -> Action:
    table = g.mission.candidates
    row = menu.row(g, piece, spot)
    index = table.starts[row] + number
    if index < table.starts[row + 1]:
        return actions.assigned(Action(table.deeds[index]), piece.slot)
    return _nth_wide(g, piece, spot, index - table.starts[row + 1])


def _nth_wide(g: state.Game, piece: state.Piece, spot: int, number: int) -> Action:
    profile = g.mission.profiles[piece.profile]
    place = profile.first_deed + profile.deed_count - 1
    aim = deeds.DEEDS[g.mission.repertoires[place]].aim
    targets = aims.count(g, aim, spot)
    while number >= targets:
        number -= targets
        place -= 1
        aim = deeds.DEEDS[g.mission.repertoires[place]].aim
        targets = aims.count(g, aim, spot)
    return actions.by(piece.slot, g.mission.repertoires[place], aims.nth(g, aim, spot, number))


@native.exported
def is_tabulated(kind: Kind) -> bool:
    """A repertoire lists these first."""
    return not aims.is_wide(deeds.DEEDS[kind].aim)


def _repertoire(g: state.Game, profile: tables.Profile) -> Iterator[Kind]:
    for place in range(profile.first_deed, profile.first_deed + profile.deed_count):
        yield g.mission.repertoires[place]


@native.exported_without_gil
def table_size(g: state.Game) -> int:
    size = 0
    for profile in g.mission.profiles:
        for kind in _repertoire(g, profile):
            if is_tabulated(kind):
                for spot in range(g.mission.spot_count):
                    size += aims.count(g, deeds.DEEDS[kind].aim, spot)
    return size


@native.exported_without_gil
def tabulate(g: state.Game) -> int:
    """Fill the mission's `candidates` and `candidate_counts`, and return the highest count."""
    highest = 0
    row = 0
    for profile in g.mission.profiles:
        for spot in range(g.mission.spot_count):
            count = _fill_row(g, profile, spot, row)
            g.mission.candidate_counts[row] = count
            highest = max(highest, count)
            row += 1
    return highest


def _fill_row(g: state.Game, profile: tables.Profile, spot: int, row: int) -> int:
    table = g.mission.candidates
    stop = table.starts[row]
    count = 0
    for kind in _repertoire(g, profile):
        aim = deeds.DEEDS[kind].aim
        count += aims.count(g, aim, spot)
        if is_tabulated(kind):
            for number in range(aims.count(g, aim, spot)):
                table.deeds[stop] = actions.plain(kind, aims.nth(g, aim, spot, number))
                stop += 1
    table.starts[row + 1] = stop
    return count
