"""The Tyranid list: each creature's dice, wounds, turning and armour."""

import pytest

from tests.bible.guard.helpers import deeds, totals
from tests.bible.helpers import ap, needed, position, rolling, stealer_turn, unit
from tests.bible.terrain.helpers import stealer_site
from tests.bible.tyranids.helpers import fight
from tests.rules.helpers import cost, ids
from tests.support import EAST, NORTH, WEST, legal, terminator

pytestmark = pytest.mark.rule("bible.force.tyranid")

# What a storm bolter needs.
HYBRID, GENESTEALER = 4, 6
# The rule, close assault dice and bonus, wounds, what a quarter turn costs, and the score to hit.
LIST = {
    "ripper-swarm": ("bible.unit.ripper", 1, -2, 3, 0, HYBRID),
    "termagant": ("bible.unit.termagant", 1, -2, 1, 0, HYBRID),
    "hormagaunt": ("bible.unit.hormagaunt", 1, 0, 1, 0, HYBRID),
    "gargoyle": ("bible.unit.gargoyle", 1, -2, 1, 0, HYBRID),
    "genestealer": ("bible.unit.genestealer", 3, 0, 1, 0, GENESTEALER),
    "patriarch": ("bible.unit.patriarch", 4, 3, 2, 0, GENESTEALER),
    "zoanthrope": ("bible.unit.zoanthrope", 1, 0, 2, 1, GENESTEALER),
    "warrior": ("bible.unit.warrior", 1, 1, 2, 1, GENESTEALER),
    "lictor": ("bible.unit.lictor", 2, 2, 3, 0, GENESTEALER),
    "carnifex": ("bible.unit.carnifex", 2, 3, 6, 1, GENESTEALER),
    "hive-tyrant": ("bible.unit.hive-tyrant", 3, 2, 4, 1, GENESTEALER),
}
HUGE = ["lictor", "carnifex", "hive-tyrant"]
# These are house values.
ACTION_POINTS = dict(zip(LIST, [4, 6, 6, 9, 6, 6, 4, 5, 6, 4, 5], strict=True))

each_creature = pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.rule(row[0])) for name, row in LIST.items()]
)


@each_creature
def test_its_close_assault_is_the_same_to_front_and_rear(name):
    assert [fight(unit(name, facing)) for facing in (WEST, EAST)] == [(*LIST[name][1:3], 0)] * 2


@each_creature
def test_the_score_that_hits_it(name):
    game = position("M.G", M=terminator(EAST), G=unit(name, EAST))
    assert needed(rolling(game, [1, 2], "M shoot 2,0")) == [LIST[name][5]]


@each_creature
def test_it_dies_of_its_last_wound_and_no_sooner(name):
    game = position("M.G", M=terminator(EAST), G=unit(name, EAST), cp=2)
    alive = []
    for _ in range(LIST[name][3]):
        alive.append("G" in ids(game))
        rolling(game, [6, 1], "M shoot 2,0")
    assert (all(alive), ids(game)) == (True, ["M"])


@each_creature
def test_its_action_points_and_what_it_pays_for_a_quarter_turn(name):
    game = stealer_turn("G", G=unit(name, NORTH))
    assert (ap(game, "G"), cost(game, "G turn east")) == (ACTION_POINTS[name], LIST[name][4])


@each_creature
def test_it_ignores_a_canister(name):
    can = {"name": "can", "kind": "canister", "at": [0, 0]}
    assert "take" not in deeds(stealer_turn("G.", G=unit(name, EAST), objects=[can]), "G")


@each_creature
def test_a_huge_one_fits_no_ladder_or_shaft(name):
    ladder = stealer_site(".h.", ".G.", G=unit(name, EAST))
    assert bool(legal(ladder, "G climb")) == (name not in HUGE)
    if name in HUGE:
        assert legal(stealer_site("Gss", G=unit(name, EAST)), "G move") == set()


@pytest.mark.parametrize(
    ("names", "rolls"),
    [
        pytest.param("patriarch", range(2, 8), marks=pytest.mark.rule("bible.unit.patriarch")),
        pytest.param("hive-tyrant", range(1, 7), marks=pytest.mark.rule("bible.unit.hive-tyrant")),
        ("ripper-swarm termagant hormagaunt gargoyle zoanthrope warrior lictor carnifex", [0]),
    ],
)
def test_only_a_patriarch_or_a_hive_tyrant_brings_command_points(names, rolls):
    models = {name: unit(each, EAST) for name, each in zip("ABCDEFGH", names.split(), strict=False)}
    assert totals(stealer_turn("#".join(models), **models), "stealers") == set(rolls)
