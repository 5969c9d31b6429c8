"""The action indices of one mission: their names, and the table that native code reads."""

from hulkcore.content import decks, drawing
from hulkcore.content.scenario import Scenario
from hulkcore.game import notation
from hulkcore.kernels import records
from hulkcore.rules import actions
from hulkcore.rules.terms import CardUse, Kind
from hulkcore.search.learning import indices

_WAYS = {
    Kind.MOVE: (
        *("forward", "forward-right", "right", "back-right"),
        *("back", "back-left", "left", "forward-left"),
    ),
    Kind.TURN: ("right", "about", "left"),
}


def build(scenario: Scenario) -> tuple[tuple[str, ...], indices.Indexing]:
    names, g = scenario.names, scenario.empty
    indexing = records.allocate(indices.Indexing, verbs=2 * len(Kind))
    indexing.verbs.fill([indices.NO_VERB] * len(indexing.verbs))
    indexing.names_victims = any(key in scenario.mission for key in ("levels", "chutes"))
    labels: list[str] = []
    for is_commanded, kind in _verbs(scenario):
        indexing.verbs[2 * kind + is_commanded] = len(labels)
        labels += [f"{word} cp" if is_commanded else word for word in _words(kind)]
    numbers = 0 if scenario.ruleset.is_compact else actions.LARGEST_NUMBER
    blocks: dict[str, list[str] | range | tuple[str, ...]] = {
        "piece": range(len(g.pieces)),
        "square": [notation.square_text(list(point)) for point in names.points],
        "entry": names.entries,
        "squad": names.squads if g.mission.has_teams else [],
        "facing": drawing.FACINGS,
        "object": names.objects,
        "number": range(1, numbers + 1),
        "card": cards(scenario),
        "option": names.options if g.mission.has_armies else [],
    }
    for block, members in blocks.items():
        setattr(indexing, f"first_{block}", len(labels))
        labels += [f"{block} {member}" for member in members]
    indexing.size = len(labels)
    return tuple(labels), indexing


def cards(scenario: Scenario) -> list[str]:
    """The names that an action's `card` may have."""
    return [*scenario.names.cards, decks.NEMESIS_BLAST] if scenario.empty.mission.has_cards else []


def _words(kind: Kind) -> list[str]:
    if kind == Kind.CARD:
        return [use.word for use in CardUse]
    return [f"{kind.word} {way}" for way in _WAYS.get(kind, ())] or [kind.word]


def _verbs(scenario: Scenario) -> list[tuple[bool, Kind]]:
    """Only those that the mission can use, so that a new deed leaves old missions as they are."""
    mission = scenario.empty.mission
    deeds = {Kind.CANCEL_OVERWATCH, *mission.repertoires}
    others = {Kind.END_TURN, Kind.PASS}
    if mission.has_teams:
        others.add(Kind.HAND_OVER)
    if mission.has_psykers:
        others.add(Kind.BUY_TIME)
    if scenario.ruleset.substitute:
        others.add(Kind.SUBSTITUTE)
    if mission.rules.ambushes:
        others.add(Kind.AMBUSH)
    if mission.has_cards:
        deeds.add(Kind.CAST)
        others.add(Kind.CARD)
    has_farseer = any(side.has_farseer for side in mission.sides)
    if has_farseer:
        others.add(Kind.INVOKE)
    if mission.rules.backup:
        others.add(Kind.CALL_BACKUP)
    if len(mission.broods):
        others.add(Kind.MERGE)
    if any(drill.solos for drill in mission.drills):
        others.add(Kind.SOLO)
    paid = deeds if has_farseer or any(side.command_points for side in mission.sides) else set()
    return sorted([*((False, kind) for kind in others | deeds), *((True, kind) for kind in paid)])
