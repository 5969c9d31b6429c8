"""The Guard's list: what each rank carries, how it moves and fights, and how it is hit."""

import pytest

from tests.bible.guard.helpers import deeds, guardsman
from tests.bible.helpers import (
    FRONT,
    LEFT,
    REAR,
    ap,
    armed,
    defence,
    needed,
    position,
    rolling,
    stealer_turn,
    unit,
)
from tests.bible.terrain.helpers import at, site
from tests.rules.helpers import cost, ids
from tests.support import EAST, NORTH, WEST, genestealer, legal, piece, play, refusal, terminator

force = pytest.mark.rule("bible.force.guard")
sidestep = pytest.mark.rule("bible.guard.sidestep")

# The rule, the weapons, the dice, bonus and parries to the front, and whether he picks objects up.
RANKS = {
    "guardsman": ("bible.guard.trooper", "lasgun", (1, -3, 0), False),
    "assault-guardsman": ("bible.guard.trooper", "laspistol chainsword", (1, -1, 1), False),
    "special-guardsman": ("bible.guard.trooper", "flamer", (1, -4, 0), False),
    "heavy-guardsman": ("bible.guard.trooper", "missile", (1, -4, 0), False),
    "guard-sergeant": ("bible.guard.sergeant", "laspistol chainsword", (1, -2, 1), False),
    "guard-captain": ("bible.guard.captain", "bolt-pistol power-sword", (1, 0, 1), False),
    "com-link": ("bible.guard.com-link", "bolt-pistol", (1, 0, 0), True),
    "commissar": ("bible.unit.commissar", "bolt-pistol power-sword", (1, 0, 1), False),
    "ratling": ("bible.unit.ratling", "sniper-rifle", (1, -4, 0), True),
    "ratling-sergeant": ("bible.unit.ratling", "sniper-rifle", (1, -3, 0), True),
    "ogryn": ("bible.unit.ogryn", "hand-weapons", (2, 1, 0), True),
    "ogryn-leader": ("bible.unit.ogryn-leader", "hand-weapons", (2, 2, 0), True),
}
MEN = list(RANKS)[:10]
each_rank = pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.rule(row[0])) for name, row in RANKS.items()]
)


@each_rank
def test_a_ranks_weapons_and_close_assault(name):
    _, weapons, fight, _ = RANKS[name]
    assert set(piece(position("M", M=unit(name, EAST)), "M")["weapons"]) == set(weapons.split())
    assert defence(unit(name, FRONT)) == fight


@each_rank
def test_only_a_com_link_an_ogryn_or_a_ratling_picks_an_object_up(name):
    game = position("M", M=unit(name, EAST), objects=[{"name": "box", "at": [0, 0]}])
    assert ("take" in deeds(game)) == RANKS[name][3]


@force
@each_rank
def test_a_man_is_shot_at_as_a_hybrid_and_an_ogryn_as_power_armour(name):
    game = position("M.T", M=terminator(EAST), T=unit(name, EAST, side="stealers"))
    assert needed(rolling(game, [1, 2], "M shoot 2,0")) == [4 if name in MEN else 5]


@force
@pytest.mark.parametrize("name", MEN)
def test_a_man_has_5_points_and_pays_1_for_a_quarter_turn(name):
    game = position("...\n.M.\n...", M=unit(name, NORTH))
    actions = ("move 1,0", "move 0,0", "move 1,2", "turn east", "turn south")
    assert (ap(game), [cost(game, f"M {each}") for each in actions]) == (5, [1, 1, 2, 1, 2])


@pytest.mark.rule("bible.guard.trooper")
@pytest.mark.parametrize(
    ("name", "gun"),
    [
        ("special-guardsman", "plasma"),
        ("special-guardsman", "melta-gun"),
        ("heavy-guardsman", "las-cannon"),
        ("heavy-guardsman", "heavy-plasma"),
    ],
)
def test_every_special_and_heavy_weapon_leaves_him_at_minus_4(name, gun):
    assert defence(unit(name, FRONT, weapons=[gun])) == (1, -4, 0)


@pytest.mark.rule("bible.guard.trooper")
def test_a_chainsword_helps_only_to_the_front_and_a_pistol_not_to_the_rear():
    fights = [defence(unit("assault-guardsman", side)) for side in (LEFT, REAR)]
    assert fights == [(1, -2, 0), (1, -3, 0)]


@force
def test_a_carrier_cannot_use_his_close_assault_weapons():
    box = [{"name": "box", "carrier": "M"}]
    assert defence(unit("ogryn", FRONT), objects=box) == (1, -1, 0)


@force
def test_a_guardsman_spares_his_friends_and_falls_down_a_pitfall_as_a_marine_does():
    pieces = {"M": unit("special-guardsman", EAST), "G": genestealer(WEST), "N": guardsman()}
    game = position("M.GN", sections="abbb", **pieces)
    assert refusal(game, "M flame 2,0") == "friend_in_the_way"
    game = site("Mo.", "...", M=guardsman())
    rolling(game, [1, 1], "M move 1,0,1")
    assert at(game) == (1, 0)


@force
def test_he_keeps_overwatch_with_his_lasgun_on_either_side():
    game = stealer_turn("M...T", M=armed(WEST, "bolter"), T=guardsman(WEST, side="stealers"))
    play(game, "T overwatch")
    assert ap(game, "T") == 3
    rolling(game, [6], "end_turn", "M move 1,0")
    assert ids(game) == ["T"]


@sidestep
@pytest.mark.parametrize("name", MEN)
def test_a_man_steps_to_either_side_for_2_as_a_genestealer_does(name):
    game = position(".M.", M=unit(name, NORTH))
    assert [cost(game, f"M move {x},0") for x in (0, 2)] == [2, 2]
    play(game, "M move 0,0")
    assert piece(game, "M")["facing"] == NORTH


@sidestep
def test_a_sidestep_and_a_shot_are_one_action():
    game = position("#G\n#.\nM.", M=guardsman(NORTH), G=genestealer("south"))
    assert legal(game, "M shoot") == set()
    rolling(game, [6], "M move 1,2", "M shoot 1,0")
    assert (ids(game), ap(game)) == (["M"], 3)
