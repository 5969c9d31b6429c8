"""Each hit that would kill takes one wound, and the greatest creatures heal."""

import pytest

from tests.bible.guard.helpers import plays_on_alike, wounds
from tests.bible.helpers import armed, end_phases, needed, position, rolling, stealer_turn, unit
from tests.bible.terrain.helpers import at, site, stealer_site, terrain
from tests.rules.helpers import asked, ids, losses, of_type
from tests.support import EAST, NORTH, WEST, flamer, legal, terminator

pytestmark = pytest.mark.rule("bible.force.tyranid")

HEALERS = [
    pytest.param("carnifex", 6, marks=pytest.mark.rule("bible.unit.carnifex")),
    pytest.param("hive-tyrant", 4, marks=pytest.mark.rule("bible.unit.hive-tyrant")),
]
AGREED = {"regeneration": True}


def swarm(facing=WEST, **keys):
    """It has three wounds."""
    return unit("ripper-swarm", facing, **keys)


@pytest.mark.parametrize(("dice", "left"), [([3, 3], 3), ([4, 1], 2), ([6, 6], 2)])
def test_a_shot_takes_one_wound_however_many_of_its_dice_hit(dice, left):
    game = position("M.G", M=terminator(EAST), G=swarm())
    rolling(game, dice, "M shoot 2,0")
    assert (wounds(game, "G"), losses(game, "stealers")) == (left, 0)


def test_a_wound_does_not_end_sustained_fire():
    game = position("M.G", M=terminator(EAST), G=unit("carnifex", WEST))
    assert needed(rolling(game, [1, 2, 5, 1, 1, 2], *["M shoot 2,0"] * 3)) == [6, 5, 4]


@pytest.mark.parametrize(("left", "chance"), [(2, 0), (1, 3 / 4)])
def test_a_preview_counts_only_the_last_wound_as_a_kill(left, chance):
    game = position("M.G", M=terminator(EAST), G=swarm(wounds=left))
    assert game.preview("M shoot 2,0")["kill"] == pytest.approx(chance)


def crossfire(left):
    watchers = {"M": terminator(EAST, overwatch=True), "N": terminator(WEST, overwatch=True)}
    return stealer_turn("M..G.N", **watchers, G=swarm(wounds=left))


def test_each_watchers_hit_takes_a_wound():
    game = crossfire(3)
    rolling(game, [4, 1, 4, 1], "G move 2,0")
    assert (wounds(game, "G"), "G move 1,0" in legal(game)) == (1, True)


@pytest.mark.parametrize(("left", "chance"), [(3, 0), (2, 9 / 16), (1, 15 / 16)])
def test_and_a_preview_knows_it(left, chance):
    assert crossfire(left).preview("G move 2,0")["killed"] == pytest.approx(chance)


def test_more_hits_than_wounds_make_one_kill():
    game = crossfire(1)
    rolling(game, [4, 1, 4, 1], "G move 2,0")
    assert (ids(game), losses(game, "stealers")) == (["M", "N"], 1)


def test_an_attacker_that_loses_is_wounded_and_may_attack_again():
    game = stealer_turn("MG", M=terminator(EAST), G=swarm())
    rolling(game, [1, 6], "G assault 0,0")
    assert (wounds(game, "G"), "G assault 0,0" in legal(game)) == (2, True)


def test_a_defender_that_loses_is_wounded_whatever_the_margin():
    game = position("MG", M=terminator(EAST), G=swarm(NORTH))
    rolling(game, [6, 1], "M assault 1,0")
    assert (wounds(game, "G"), at(game, "G")) == (2, (1, 0))


def test_each_flamer_shot_takes_one_and_moving_in_its_fire_none():
    game = position("M..G", sections="abbb", M=flamer(EAST), G=swarm())
    rolling(game, [2], "M flame 3,0")
    assert wounds(game, "G") == 2
    rolling(game, [2], "M flame 1,0", "end_turn", "G move 2,0")
    assert wounds(game, "G") == 1


def test_a_blast_takes_one():
    game = position("M..G", sections="abbb", M=armed(EAST, "bolter", "grenade-plasma"), G=swarm())
    rolling(game, [6], "M fire 3,0 grenade-plasma")
    assert wounds(game, "G") == 2


def test_a_melta_bomb_takes_one_and_leaves_the_floor_whole_under_a_survivor():
    game = site("M.G", M=armed(EAST, "bolter", "melta"), G=unit("carnifex", WEST))
    rolling(game, [1], "M fire 2,0 melta")
    assert (wounds(game, "G"), terrain(game, "pitfall")) == (5, {})


def test_a_marine_who_lands_on_it_kills_it_outright():
    game = site("Mo.", ".G.", M=terminator(EAST), G=swarm())
    rolling(game, [1], "M jump 1,0")
    assert (ids(game), at(game)) == (["M"], (1, 0))


def test_so_does_a_chute_or_a_lifts_door():
    chute = {"chutes": [{"at": [1, 0], "heading": EAST}]}
    lift = {"lifts": [{"squares": [[2, 0]], "door": [1, 0]}]}
    for diagram, keys in [("G.", chute), ("G/.", lift)]:
        game = stealer_site(diagram, G=swarm(EAST), **keys)
        rolling(game, [], "G move 1,0", "end_turn")
        assert (ids(game), losses(game, "stealers")) == ([], 1)


def test_a_saved_game_keeps_its_wounds():
    game = position("M.G", M=terminator(EAST), G=swarm())
    rolling(game, [6, 1], "M shoot 2,0")
    assert plays_on_alike(game, "M turn north")


@pytest.mark.parametrize(("name", "most"), HEALERS)
@pytest.mark.parametrize(("die", "left"), [(5, 1), (6, 2)])
def test_it_regains_one_wound_on_a_6_as_the_stealers_turn_ends(name, most, die, left):
    game = position("G", G=unit(name, EAST, wounds=1), rules=AGREED)
    rolling(game, [], "end_turn")
    rolling(game, [die], "end_turn")
    assert (wounds(game, "G"), asked(game)) == (left, ("marines", "act"))


@pytest.mark.parametrize(("name", "most"), HEALERS)
def test_it_never_has_more_than_it_began_with(name, most):
    game = stealer_turn("G", G=unit(name, EAST, wounds=most - 1), rules=AGREED)
    rolling(game, [6], "end_turn", "end_turn", "end_turn")
    assert wounds(game, "G") == most


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("carnifex", {}),
        ("hive-tyrant", {}),
        *[
            (name, AGREED)
            for name in ("ripper-swarm", "patriarch", "zoanthrope", "warrior", "lictor")
        ],
    ],
)
def test_no_other_creature_heals_and_none_unless_the_players_agree(name, rules):
    game = stealer_turn("G", G=unit(name, EAST, wounds=1), rules=rules)
    end_phases(game, 2)
    assert (of_type(game.events(None), "regenerated"), wounds(game, "G")) == ([], 1)
