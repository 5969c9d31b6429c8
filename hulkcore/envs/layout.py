"""The parts of one mission's observations, and the tables that the native code reads."""

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence

from hulkcore import caching
from hulkcore.content.scenario import Scenario
from hulkcore.envs import features, goals, space
from hulkcore.game import decisions
from hulkcore.kernels import flat, records
from hulkcore.kernels.layout import FACINGS
from hulkcore.rules.terms import DIE_FACES, SIDES, Phase, Step
from hulkcore.search.learning import drafts, sheets
from hulkcore.search.learning.sheets import Column, Fact, Plane

_WITH_CARDS = ("discard", "force", "aura", "disperse", "target", "control", "free_action")
_WITH_ARMIES = ("withdraw", "backup", "breed", "solo", "keep", "foresee", "hasten")
DECISIONS = (
    *("deploy", "carry", "reinforce", "act", "react", "place", "face", "move_object"),
    *("substitute", "inspire", "buy_time", "hold_fire", "overkill", "template", "extend_flame"),
    *("channel", "parry", "reroll", "detonate", "ambush"),
    *_WITH_CARDS,
    *_WITH_ARMIES,
)


class Layout:
    def __init__(self, scenario: Scenario) -> None:
        g, is_compact = scenario.empty, scenario.ruleset.is_compact
        self.actions, indexing = space.build(scenario)
        first_plane, first_column = (
            (Plane.ON_GUARD, Column.SEAT) if is_compact else (Plane.SMOKE, Column.GRENADES)
        )
        more_planes, more_columns = features.planes(scenario), features.columns(scenario)
        planes = [each for each in Plane if each < first_plane] + more_planes
        columns = [each for each in Column if each < first_column] + more_columns
        self.outfits = _outfit_names(scenario)
        self.planes = (*(each.word for each in planes), *(f"outfit {n}" for n in self.outfits))
        self.columns = tuple(each.word for each in columns)
        widths = _widths(scenario, indexing.first_piece)
        self.facts = {fact.word: widths[fact] for fact in Fact if widths[fact]}
        self.course = goals.course(scenario)

        self.form = form = records.allocate(
            sheets.Format,
            planes=len(Plane),
            columns=len(Column),
            fact_starts=len(Fact) + 1,
            decisions=len(Step),
        )
        form.indexing = indexing
        form.has_optional_parts = bool(
            more_planes or more_columns or any(features.facts(scenario).values())
        )
        form.planes.fill(_places(Plane, planes))
        form.columns.fill(_places(Column, columns))
        form.first_outfit = len(planes)
        form.first_row = len(self.planes) * len(g.occupants)
        form.row_length = len(self.columns)
        first_fact = form.first_row + len(g.pieces) * form.row_length
        form.fact_starts.fill(
            itertools.accumulate(map(widths.__getitem__, Fact), initial=first_fact)
        )
        form.size = self.size = form.fact_starts[len(Fact)]
        form.max_turns = scenario.options["max_turns"]
        asked = _decisions(scenario)
        for step, name in decisions.NAMES.items():
            form.decisions[step] = asked.index(name) if name in asked else sheets.ABSENT

        count = len(self.actions)
        self.draft_lengths = {
            "is_open": count // drafts.WORD_BITS + 1,
            "last_legal": len(g.pieces),
            "options": count,
        }
        self._draft = records.allocate(drafts.Draft, **self.draft_lengths)

    def new_draft(self) -> drafts.Draft:
        return flat.clone(self._draft)

    def is_like(self, other: "Layout") -> bool:
        return self is other or self._names() == other._names()

    def _names(self) -> tuple[object, ...]:
        return self.actions, self.planes, self.columns, self.facts


of = caching.once_for_each(Layout)


def _places(every: Iterable[int], kept: Sequence[int]) -> list[int]:
    return [kept.index(each) if each in kept else sheets.ABSENT for each in every]


def _outfit_names(scenario: Scenario) -> tuple[str, ...]:
    """A unit's name, with its weapons if it comes with several sets of them."""
    outfits = scenario.names.outfits
    counts = Counter(outfit.unit for outfit in outfits)
    return tuple(
        f"{unit} ({', '.join(weapons)})" if counts[unit] > 1 else unit for unit, weapons in outfits
    )


def _decisions(scenario: Scenario) -> list[str]:
    mission = scenario.empty.mission
    needs = {
        "detonate": any(each.melee.guts_section for each in mission.profiles),
        "ambush": mission.rules.ambushes,
        **dict.fromkeys(_WITH_CARDS, mission.has_cards),
        **dict.fromkeys(_WITH_ARMIES, mission.has_armies),
        "target": mission.has_cards or mission.has_armies,
    }
    return [name for name in DECISIONS if needs.get(name, True)]


def _widths(scenario: Scenario, verbs: int) -> dict[Fact, int]:
    g, seats = scenario.empty, len(scenario.names.seats)
    extras, teams = int(not scenario.ruleset.is_compact), int(g.mission.has_teams)
    return {
        **dict.fromkeys(Fact, 1),
        **dict.fromkeys((Fact.SEAT, Fact.TO_ACT), seats),
        **dict.fromkeys((Fact.TURN_OF, Fact.LOSSES, Fact.ESCAPED), SIDES),
        **dict.fromkeys((Fact.POINTS_KNOWN, Fact.POINTS_DRAWN, Fact.POINTS_SPENT), SIDES),
        **dict.fromkeys((Fact.SQUAD_DRAWN, Fact.SQUAD_SPENT, Fact.SQUAD_GRANTED), len(g.pools)),
        **dict.fromkeys(
            (Fact.OBJECT_STATE, Fact.OBJECT_DAMAGED, Fact.OBJECT_IN_QUESTION), len(g.items)
        ),
        **dict.fromkeys((Fact.COMMANDER, Fact.FINISHED), teams * seats),
        **dict.fromkeys((Fact.SCORES, Fact.IN_DISARRAY), extras * SIDES),
        Fact.PHASE: len(Phase),
        Fact.DECISION: len(_decisions(scenario)),
        Fact.VERB: verbs,
        Fact.PROGRESS: len(g.mission.conditions),
        Fact.DISCARDS: len(g.discards),
        Fact.SEALED: len(g.entries),
        Fact.TOWARDS: FACINGS,
        Fact.HATCHING: extras,
        Fact.DICE: extras * SIDES * DIE_FACES,
        Fact.SUBSTITUTED: extras * seats,
        **features.facts(scenario),
    }
