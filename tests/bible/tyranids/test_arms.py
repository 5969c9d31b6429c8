"""What the creatures may carry, what it costs, and what it does."""

import pytest

import hulkcore
from tests.bible.helpers import ap, position, rolling, stealer_turn, unit
from tests.bible.tyranids.helpers import fight, nest
from tests.rules.helpers import flames, ids
from tests.support import EAST, WEST, legal, piece, terminator

pytestmark = pytest.mark.rule("bible.tyranid.arms")

# In sixths of a Genestealer.
BASE_PRICES = {"termagant": 2, "gargoyle": 3, "warrior": 36, "hive-tyrant": 54}


def brood(name, weapons):
    return nest(1, {"unit": name, "weapons": weapons.split()})


@pytest.mark.parametrize(
    ("name", "weapons", "extra"),
    [
        ("termagant", "fleshborer", 0),
        ("termagant", "spike-rifle", 0),
        ("termagant", "strangleweb", 0),
        ("gargoyle", "fleshborer", 0),
        ("gargoyle", "flamespurt", 1),
        ("warrior", "deathspitter", 0),
        ("warrior", "venom-cannon", 2),
        ("warrior", "devourer", 1),
        ("warrior", "bone-swords", 0),
        ("warrior", "bone-sword second-lash-whip", 0),
        ("warrior", "lash-whip second-spinefist", 0),
        ("hive-tyrant", "deathspitter spinefist second-spinefist", 0),
        ("hive-tyrant", "venom-cannon bone-sword second-lash-whip", 2),
    ],
)
def test_a_weapons_price(name, weapons, extra):
    (offer,) = brood(name, weapons).view(None)["broods"]
    assert offer["price"] == BASE_PRICES[name] + 6 * extra


@pytest.mark.parametrize(
    ("name", "weapons"),
    [
        ("warrior", "deathspitter bone-sword"),
        ("warrior", "deathspitter second-lash-whip"),
        ("warrior", "bone-swords second-lash-whip"),
        ("hive-tyrant", "deathspitter venom-cannon"),
        ("hive-tyrant", "bone-swords second-spinefist"),
        ("termagant", "venom-cannon"),
        ("termagant", "flamespurt"),
        ("gargoyle", "spike-rifle"),
        ("hormagaunt", "fleshborer"),
        ("carnifex", "lash-whip"),
        ("warrior", "assault-cannon"),
    ],
)
def test_a_blip_buys_no_arms_that_the_list_forbids(name, weapons):
    with pytest.raises(hulkcore.InvalidMission):
        brood(name, weapons)


@pytest.mark.parametrize(("name", "dice", "bonus"), [("warrior", 1, 1), ("hive-tyrant", 3, 2)])
@pytest.mark.parametrize(
    ("weapons", "more_dice", "more_bonus", "parries"),
    [
        ("bone-sword", 0, 1, 1),
        ("bone-swords", 1, 1, 1),
        ("lash-whip", 1, 1, 0),
        ("spinefist", 0, 1, 0),
        ("bone-sword second-lash-whip", 1, 2, 1),
        ("spinefist second-spinefist", 0, 2, 0),
        ("lash-whip second-lash-whip", 2, 2, 0),
    ],
)
def test_close_weapons_add_to_the_lists_figures(
    name, dice, bonus, weapons, more_dice, more_bonus, parries
):
    creature = unit(name, WEST, weapons=weapons.split())
    assert fight(creature) == (dice + more_dice, bonus + more_bonus, parries)


def test_a_bone_sword_parries_only_to_the_front():
    assert fight(unit("warrior", EAST, weapons=["bone-swords"]))[2] == 0


def test_a_warrior_with_close_weapons_cannot_shoot_and_a_hive_tyrant_with_both_can():
    for name, weapons in [("warrior", []), ("hive-tyrant", ["deathspitter"])]:
        creature = unit(name, WEST, weapons=[*weapons, "bone-swords"])
        game = stealer_turn("M.G", M=terminator(WEST), G=creature)
        assert bool(legal(game, "G shoot")) == bool(weapons)


@pytest.mark.parametrize(
    ("name", "gun"),
    [("termagant", "fleshborer"), ("gargoyle", "fleshborer"), ("warrior", "deathspitter")],
)
def test_the_gun_that_it_has_for_nothing(name, gun):
    assert gun in piece(position("G", G=unit(name, EAST)), "G")["weapons"]


@pytest.mark.parametrize(
    ("name", "gun"),
    [
        *[("termagant", gun) for gun in ("fleshborer", "spike-rifle", "strangleweb")],
        *[("warrior", gun) for gun in ("deathspitter", "venom-cannon", "devourer")],
        ("zoanthrope", "warp-blast"),
    ],
)
def test_each_gun_can_kill_a_guardsman_and_none_keeps_overwatch(name, gun):
    game = stealer_turn("M.G", M=unit("guardsman", WEST), G=unit(name, WEST, weapons=[gun]))
    assert game.preview("G shoot 0,0")["kill"] > 0
    assert legal(game, "G overwatch") == set()


def test_a_flamespurt_sets_a_section_on_fire():
    gargoyle = unit("gargoyle", WEST, weapons=["flamespurt"])
    game = stealer_turn("M..G", sections="aabb", M=unit("guardsman", WEST), G=gargoyle)
    rolling(game, [6], "G flame 0,0")
    assert (ids(game), flames(game), ap(game, "G")) == (["G"], {(0, 0), (1, 0)}, 7)
