"""Arcs, sight, cover, modifiers, damage and snap fire."""

import math

import pytest

from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FALL_BACK,
    FIRST_FIRE,
    IMPERIAL,
    NONE,
    REBEL,
    accepts,
    bar,
    battle,
    cases,
    dead,
    needed,
    piece,
    play,
    raider,
    refusal,
    rest_of_turn,
    rhino,
    rolled,
    rule,
    skip_to,
    tactical,
    told,
    turret,
    verdict,
    whirlwind,
)

SHOT = "i1 fire las-cannon r1"


def duel(target, order=ADVANCE, weapon="las-cannon", **keys):
    """The firer looks north from 100,120."""
    return battle("combat", i1=turret(weapon, 100, 120, order), r1=target, **keys)


@rule("epic.mounts", "epic.targeting")
@cases("facing", [0, 130])
@cases(
    ("code", "middle", "arc"),
    [
        ("SwL", 270, 180),
        ("SwR", 90, 180),
        ("SwF", 0, 180),
        ("SwB", 180, 180),
        ("FxF", 0, 90),
        ("FxB", 180, 90),
        ("Tt", 0, 360),
    ],
)
def test_the_arc_of_each_mount(code, middle, arc, facing):
    # At 50 cm a Rhino's base spans under 2 degrees to each side of its centre.
    offsets = [0, arc / 2, -arc / 2, arc / 2 + 4, -arc / 2 - 4] if arc < 360 else [0, 90, 180, 270]
    targets = {}
    for n, offset in enumerate(offsets, 1):
        bearing = math.radians(facing + middle + offset)
        targets[f"r{n}"] = rhino(100 + 50 * math.sin(bearing), 100 - 50 * math.cos(bearing))
    firer = rhino(100, 100, ADVANCE, facing=facing, weapons=[f"las-cannon {code}"])
    game = battle("combat", i1=firer, **targets)
    inside = ["r1", "r2", "r3", "r4"] if arc == 360 else ["r1", "r2", "r3"]
    assert sorted(game.sight("i1")["weapons"][0]["targets"]) == inside
    assert verdict(game, "i1 fire las-cannon r4") == (None if arc == 360 else "out_of_arc")


@rule("epic.unit.land-raider", "epic.barrels", "epic.targeting")
def test_a_land_raiders_four_mounts_each_pick_one_target():
    game = battle(
        "combat",
        dice=[1] * 6,
        i1=raider(100, 100, ADVANCE),
        r1=rhino(80, 100),
        r2=rhino(120, 100),
        r3=tactical(100, 80),
        r4=tactical(100, 120),
    )
    assert refusal(game, "i1 fire las-cannon-1 r2") == "out_of_arc"
    assert refusal(game, "i1 fire heavy-bolter-1 r4") == "out_of_arc"
    play(game, "i1 fire las-cannon-1 r1")
    assert refusal(game, "i1 fire las-cannon-1 r1") == "already_fired"
    play(game, "i1 fire las-cannon-2 r2", "i1 fire heavy-bolter-1 r3", "i1 fire heavy-bolter-2 r4")
    assert [len(shot["dice"]) for shot in told(game, "shot")] == [2, 2, 1, 1]


@rule("epic.barrels")
def test_four_barrels_roll_four_dice_and_each_hit_does_damage():
    dice = [4, 3, 6, 1, 1, 4]
    firer = rhino(100, 120, ADVANCE, weapons=["las-cannon Tt4"])
    game = battle("combat", dice=dice, i1=firer, r1=raider(100, 100))
    play(game, SHOT)
    assert (told(game, "shot")[0]["hits"], rolled(game), dead(game)) == (2, dice, {"r1"})


@rule("epic.to-hit")
@cases(
    ("order", "target", "score"),
    [
        (ADVANCE, raider(100, 100), 4),
        (NONE, raider(100, 100), 4),
        (FIRST_FIRE, raider(100, 100), 3),
        (CHARGE, raider(100, 100), 5),
        (ADVANCE, raider(100, 100, FALL_BACK), 5),
        (CHARGE, raider(100, 100, FALL_BACK), 6),  # the book's example of two modifiers
        (ADVANCE, rhino(100, 100), 3),
        (ADVANCE, rhino(100, 100, FIRST_FIRE), 3),
    ],
)
def test_modifiers_against_vehicles(order, target, score):
    for die in (score - 1, score):
        game = skip_to(duel(target, order, dice=[die, 1]), "fire", IMPERIAL)
        play(game, SHOT)
        assert told(game, "shot")[0]["hits"] == (die == score)


@rule("epic.to-hit", "epic.rubble", "epic.buildings")
@cases(
    ("order", "theirs", "buildings", "score"),
    [
        (ADVANCE, NONE, [], 4),
        (FIRST_FIRE, NONE, [], 4),
        (CHARGE, NONE, [], 5),
        (ADVANCE, FALL_BACK, [], 5),
        (FIRST_FIRE, FIRST_FIRE, [], 5),
        (ADVANCE, NONE, [bar()], 6),
        (FIRST_FIRE, FIRST_FIRE, [bar()], 6),
        (ADVANCE, NONE, [bar(rubble=True)], 6),
    ],
)
def test_modifiers_against_infantry(order, theirs, buildings, score):
    game = duel(tactical(100, 100, theirs), order, "heavy-bolter", buildings=buildings)
    assert needed(skip_to(game, "fire", IMPERIAL), "i1 fire heavy-bolter r1") == score


@rule("epic.seven-plus")
@cases(("die", "hits"), [(1, 0), (2, 1)])
def test_a_one_always_misses(die, hits):
    game = duel(rhino(100, 100), FIRST_FIRE, "macro-cannon", dice=[die, 1])  # 3, less 2
    play(game, "i1 fire macro-cannon r1")
    assert told(game, "shot")[0]["hits"] == hits


@rule("epic.seven-plus")
@cases(
    ("theirs", "buildings", "second"),
    [(NONE, [], 4), (FALL_BACK, [], 5), (NONE, [bar()], 6), (FALL_BACK, [bar()], 6)],
)
def test_seven_eight_nine_and_ten_take_a_second_roll(theirs, buildings, second):
    for dice, hits in [([6, second], 1), ([6, second - 1], 0), ([5], 0)]:
        game = duel(tactical(100, 100, theirs), CHARGE, dice=dice, buildings=buildings)
        play(skip_to(game, "fire", IMPERIAL), SHOT)
        assert (told(game, "shot")[0]["dice"], told(game, "shot")[0]["hits"]) == (dice, hits)


@rule("epic.seven-plus", "epic.cover")
def test_the_books_charging_land_raider_needs_an_eight():
    game = battle(
        "combat",
        dice=[6, 4, 6, 5, 1],
        buildings=[bar(60, 94, facing=90)],  # its southern end, at y = 98.5, hides half the target
        i1=raider(100, 98.5, CHARGE),
        r1=raider(55, 98.5),
    )
    play(skip_to(game, "fire", IMPERIAL), "i1 fire las-cannon-1 r1")
    assert (told(game, "shot")[0]["needed"], told(game, "shot")[0]["hits"]) == (8, 1)


@rule("epic.following-fire")
def test_following_fire_goes_on_until_it_misses():
    dice = [4, 6, 5, 3, 1, 1, 6]
    game = duel(raider(100, 105), weapon="plasma-cannon", dice=dice)
    play(game, "i1 fire plasma-cannon r1 mode=sustained")
    assert (told(game, "shot")[0]["hits"], rolled(game), dead(game)) == (3, dice, {"r1"})


@rule("epic.vehicle-damage")
@cases(
    ("dice", "lost"),
    [
        ([4, 1], set()),
        ([4, 2, 3], set()),
        ([4, 2, 2], {"r1"}),
        ([4, 3, 3], set()),
        ([4, 4], {"r1"}),
    ],
)
def test_a_hit_is_deflected_superficial_or_critical(dice, lost):
    game = duel(raider(100, 100), dice=dice)
    play(game, SHOT)
    assert (dead(game), rolled(game)) == (lost, dice)


@rule("epic.vehicle-damage")
@cases(("die", "fires_back"), [(1, True), (6, False)])
def test_a_destroyed_vehicle_does_not_fire_back(die, fires_back):
    game = duel(raider(100, 100, ADVANCE, facing=90), dice=[6, die])
    play(game, SHOT)
    assert ((REBEL, "fire") in rest_of_turn(game)) == fires_back


def test_the_odds_of_a_twin_las_cannon():
    barrel = 1 / 2 * (3 / 6 + 2 / 6 * 2 / 6)  # a hit, then a critical or a failed save of 3
    game = battle("combat", i1=raider(100, 100, ADVANCE), r1=raider(80, 100))
    assert game.preview("i1 fire las-cannon-1 r1")["kill"] == pytest.approx(1 - (1 - barrel) ** 2)


def score_or_none(game):
    """What the las-cannon needs, or None if it cannot see."""
    return needed(game, SHOT) if "r1" in game.sight("i1")["weapons"][0]["targets"] else None


@rule("epic.targeting", "epic.cover")
@cases(("west_end", "score"), [(102, 4), (100, 5), (98, None)])
def test_a_building_hides_none_part_or_all_of_a_target(west_end, score):
    assert score_or_none(duel(raider(100, 95), buildings=[bar(west_end + 4.5)])) == score


@rule("epic.targeting", "epic.cover")
@cases(
    ("height", "wall_y", "score"),
    [
        (1.6, 108, None),  # taller than both
        (1.4, 108, 5),  # taller than the Rhino alone
        (1.4, 117.3, None),  # and the Rhino touches it
        (1, 108, 5),
        (1, 117.3, 4),  # the firer is hull down, which does not help the target
        (1, 103, 5),  # the target is
    ],
)
def test_the_height_of_terrain(height, wall_y, score):
    assert (
        score_or_none(duel(raider(100, 100), buildings=[bar(100, wall_y, height=height)])) == score
    )


@rule("epic.cover")
def test_two_vehicles_hull_down_at_one_wall_both_have_cover():
    assert score_or_none(duel(raider(100, 114.3), buildings=[bar(100, 117.3, height=1)])) == 5


@rule("epic.cover")
@cases(("x", "score"), [(101, 5), (104, 4)])
def test_another_vehicle_gives_cover(x, score):
    assert score_or_none(duel(raider(100, 95), r2=rhino(x, 100))) == score


@rule("epic.targeting")
def test_round_a_corner_only_the_outer_las_cannon_sees():
    game = battle(
        "combat", buildings=[bar(95.8, 117)], i1=raider(100, 120.2, ADVANCE), r1=raider(100, 80)
    )
    assert refusal(game, "i1 fire las-cannon-1 r1") == "no_sight"
    assert accepts(game, "i1 fire las-cannon-2 r1")


@rule("epic.burst")
@cases(("x", "victims"), [(103.9, ["r1", "i2"]), (104.1, ["r1"])])
def test_a_burst_attacks_whatever_is_even_partly_under_it(x, victims):
    game = duel(raider(100, 100), weapon="multi-launcher", dice=[1, 1], i2=raider(x, 100))
    play(game, "i1 fire multi-launcher r1 at=100,100")
    assert [shot["target"] for shot in told(game, "shot")] == victims


def crossing(order=FIRST_FIRE, **keys):
    """A Rhino dashes east along y = 100, past a las-cannon that is 20 cm to the south."""
    game = battle(
        "movement",
        i1=rhino(90, 100, CHARGE, facing=90),
        i2=rhino(130, 100),
        r1=turret("las-cannon", 100, 120, order),
        **keys,
    )
    play(game, "i1 move 115,100")
    return game


@rule("epic.snap-fire")
def test_snap_fire_has_no_bonus_and_takes_the_place_of_firing_later():
    game = crossing(dice=[2])
    play(game, "r1 snap_fire after=10")
    assert (told(game, "shot")[0]["needed"], told(game, "shot")[0]["hits"]) == (3, 0)
    assert piece(game, "i1")["at"] == [115, 100]
    assert (REBEL, "fire") not in rest_of_turn(game)


@rule("epic.snap-fire")
def test_who_holds_his_snap_fire_keeps_the_bonus():
    game = crossing()
    play(game, "pass")
    assert needed(game, "r1 fire las-cannon i1") == 2


@rule("epic.snap-fire")
@cases("order", [ADVANCE, NONE])
def test_snap_fire_needs_first_fire_orders(order):
    assert crossing(order).decision != "snap_fire"


@rule("epic.snap-fire")
def test_snap_fire_catches_a_dash_from_cover_to_cover():
    game = crossing(dice=[3, 4], buildings=[bar(92, 105), bar(110, 105)])
    assert refusal(game, "r1 snap_fire after=0") == "no_sight"
    assert refusal(game, "r1 snap_fire after=25") == "no_sight"
    assert not accepts(game, "r1 snap_fire after=26")
    play(game, "r1 snap_fire after=10")
    assert dead(game) == {"i1"}


@rule("epic.snap-fire", "epic.ram")
def test_a_rammer_that_is_shot_down_never_arrives():
    game = battle(
        "movement",
        dice=[6, 6],
        i1=raider(100, 100, CHARGE),
        r1=turret("las-cannon", 100, 85, FIRST_FIRE),
    )
    play(game, "i1 move target=r1", "r1 snap_fire")
    assert (dead(game), rolled(game)) == ({"i1"}, [6, 6])


@rule("epic.snap-fire", "epic.infantry-targets", "epic.close-combat")
@cases(("other", "farthest"), [((105, 100), 3), ((102, 100), 0)])
def test_snap_fire_at_one_who_breaks_off_is_listed_only_while_it_is_legal(other, farthest):
    """Out of contact, it must be the closest stand, and nobody else may engage the firer."""
    game = battle(
        "movement",
        i1=tactical(100, 102, FALL_BACK),
        i2=tactical(*other),
        r1=tactical(100, 100, FIRST_FIRE),
    )
    play(game, "i1 move 100,110")
    listed = [each["after"] for each in game.legal_actions() if each["type"] == "snap_fire"]
    assert max(listed) == farthest
    assert accepts(game, f"r1 snap_fire after={farthest}")


@rule("epic.unit.whirlwind")
def test_a_whirlwind_keeps_the_rhinos_bolters():
    game = battle("combat", i1=rhino(100, 100, ADVANCE), i2=whirlwind(110, 100, ADVANCE))
    bolters = [
        next(each for each in game.sight(name)["weapons"] if each["id"] == "vehicle-bolter")
        for name in ("i1", "i2")
    ]
    assert bolters[0]["arc"] == bolters[1]["arc"]


@rule("epic.snap-fire", "epic.plasma")
@cases(("mode", "code"), [("maximal", None), ("maximum", "unknown_weapon")])
def test_snap_fire_refuses_a_mode_that_no_weapon_has(mode, code):
    gun = turret("heavy-plasma", 100, 80, FIRST_FIRE)
    game = battle("movement", i1=raider(100, 100, ADVANCE), r1=gun)
    play(game, "i1 move 100,90")
    assert verdict(game, f"r1 snap_fire mode={mode}") == code
