"""A mission or a view as SVG, with a caption of all that the table does not show."""

from collections.abc import Iterator

from hulkcore.epic import summaries, views
from hulkcore.epic.content.missions import Scenario
from hulkcore.epic.content.reading import Data
from hulkcore.epic.content.terms import SIDES
from hulkcore.epic.rules import opening, secrets
from hulkcore.game import captions
from hulkcore.game.summaries import title
from hulkcore.pictures import tabletop
from hulkcore.pictures.page import Caption


def of_view(mission: Data, view: Data, shows_secrets: bool = False) -> str:
    if view["result"]:
        now = summaries.outcome(view)
    else:
        now = f"The {view['to_act']} side is to decide: {summaries.words(view['decision'])}."
    viewer = view["seat"] and f"the {view['seat']} side"
    lead = [
        f"{summaries.turn(view)}. {now}",
        captions.viewpoint(viewer, view["version"], shows_secrets),
    ]
    sections = {
        "Position": [*_sides(view), *summaries.counters_and_markers(view)],
        "Victory": summaries.endings(view),
    }
    return tabletop.draw(view, Caption(title(mission), lead, sections, list(_table(view))))


def of_mission(scenario: Scenario, shows_secrets: bool = False) -> str:
    mission, view = scenario.mission, as_written(scenario, shows_secrets)
    extent, *forces = summaries.facts(mission)
    sections = {
        "Briefing": mission["briefing"].split("\n\n"),
        "Set-up": [*forces, *summaries.counters_and_markers(view)],
        "Victory": summaries.endings(view),
    }
    return tabletop.draw(view, Caption(title(mission), [extent], sections, list(_table(view))))


def as_written(scenario: Scenario, shows_secrets: bool = False) -> Data:
    """A view without a decision, from before any die is rolled or any order is shown."""
    b = opening.position(scenario)
    return views.of_table(b if shows_secrets else secrets.masked(b, None))


def _sides(view: Data) -> Iterator[str]:
    for side in SIDES:
        yield summaries.standing(view, side)
        yield "; ".join(_detachment(*each) for each in summaries.forces(view, side))


def _detachment(detachment: Data, pieces: list[Data]) -> str:
    notes = [" ".join(piece["id"] for piece in pieces), *summaries.orders(detachment)]
    return f"{detachment['id']} ({', '.join(notes)})"


def _table(view: Data) -> Iterator[str]:
    """For a reader who cannot see it."""
    for piece in view["pieces"]:
        notes = [summaries.place(piece), *summaries.notes(piece, view)]
        yield f"{piece['id']}, {piece['side']} {piece['unit']}: {', '.join(notes)}"
    yield from map(summaries.building, view["buildings"])
