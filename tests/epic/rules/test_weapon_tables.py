"""Both weapon tables, cell by cell, as the book prints them."""

from tests.epic.rules.helpers import (
    ADVANCE,
    FIRST_FIRE,
    accepts,
    battle,
    cases,
    dead,
    needed,
    play,
    raider,
    refusal,
    rhino,
    rule,
    tactical,
    turret,
)

# Name, mode, each band's (centimetres, score), the critical hit roll, and (B)urst or (F)ollowing.
AT_VEHICLES = [
    ("melta-gun", "", [(12, 5)], 6, ""),
    ("plasma-gun", "", [(24, 6)], None, "F"),
    ("auto-cannon", "", [(36, 5), (72, 6)], 6, ""),
    ("las-cannon", "", [(30, 4), (60, 6)], 4, ""),
    ("missile", "", [(36, 5), (72, 6)], 5, ""),
    ("multi-launcher", "", [(36, 4), (72, 6)], 5, "B"),
    ("multi-melta", "", [(12, 5), (24, 6)], 3, ""),
    ("heavy-plasma", "sustained", [(20, 6)], 6, "F"),
    ("heavy-plasma", "maximal", [(36, 4), (72, 6)], 5, ""),
    ("defence-laser", "", [(72, 3)], 2, "B"),
    ("macro-cannon", "", [(72, 3)], 3, "B"),
    ("plasma-cannon", "sustained", [(20, 4)], 6, "F"),
    ("plasma-cannon", "maximal", [(36, 3), (72, 6)], 3, "B"),
]
# The same, with the saving throw modifier in place of the critical hit roll.
AT_INFANTRY = [
    ("bolt-pistol", "", [(8, 4)], -1, ""),
    ("bolter", "", [(12, 4), (24, 5)], -1, ""),
    ("vehicle-bolter", "", [(24, 6)], 0, ""),
    ("melta-gun", "", [(12, 6)], -1, ""),
    ("plasma-gun", "", [(8, 4), (24, 5)], -1, ""),
    ("auto-cannon", "", [(72, 5)], -1, ""),
    ("heavy-bolter", "", [(20, 4), (40, 6)], -1, ""),
    ("las-cannon", "", [(60, 6)], -1, ""),
    ("missile", "frag", [(72, 5)], 0, ""),
    ("missile", "plasma", [(72, 5)], -1, ""),
    ("heavy-plasma", "sustained", [(20, 4), (40, 6)], -1, ""),
    ("heavy-plasma", "maximal", [(72, 5)], -1, ""),
    ("multi-launcher", "", [(72, 5)], -1, "B"),
    ("multi-melta", "", [(12, 4), (24, 5)], -1, ""),
    ("defence-laser", "", [(72, 4)], -2, "B"),
    ("macro-cannon", "", [(72, 4)], -2, "B"),
    ("plasma-cannon", "sustained", [(20, 4), (40, 6)], -2, "F"),
    ("plasma-cannon", "maximal", [(36, 4), (72, 6)], -2, "B"),
]
COLUMNS = ("weapon", "mode", "bands", "damage", "mark")

pytestmark = rule(
    "epic.reference",
    "epic.weapon.bolt-pistol",
    "epic.weapon.bolter",
    "epic.weapon.vehicle-bolter",
    "epic.weapon.heavy-bolter",
    "epic.weapon.melta-gun",
    "epic.weapon.multi-melta",
    "epic.weapon.plasma-gun",
    "epic.weapon.auto-cannon",
    "epic.weapon.las-cannon",
    "epic.weapon.missile",
    "epic.weapon.multi-launcher",
    "epic.weapon.heavy-plasma",
    "epic.weapon.defence-laser",
    "epic.weapon.macro-cannon",
    "epic.weapon.plasma-cannon",
)


def aimed(weapon, mode, unit, distance, dice=(), **others):
    """A game in which the target's edge is that far away, and the text of the shot."""
    stands_still = weapon in ("plasma-gun", "heavy-plasma") or mode == "maximal"
    order = FIRST_FIRE if stands_still else ADVANCE
    game = battle(
        "combat",
        dice=dice,
        i1=turret(weapon, 100, 100, order),
        r1=unit(100, 100 - distance - (1.5 if unit is raider else 1)),
        # These two keep the side firing when the target is out of reach.
        i2=turret("las-cannon", 20, 190, order),
        r2=rhino(20, 180),
        **others,
    )
    return game, f"i1 fire {weapon} r1" + (f" mode={mode}" if mode else "")


def check_bands(weapon, mode, unit, bands, bonus=0):
    nearest = 5
    for furthest, score in bands:
        for distance in (nearest, furthest):
            assert needed(*aimed(weapon, mode, unit, distance)) == score - bonus
        nearest = furthest + 0.02
    assert refusal(*aimed(weapon, mode, unit, nearest)) == "out_of_range"


@cases(COLUMNS, AT_VEHICLES)
def test_ranges_and_scores_against_vehicles(weapon, mode, bands, damage, mark):
    # Of the weapons that need first fire orders, only this one has no note that denies it the +1.
    check_bands(weapon, mode, raider, bands, (weapon, mode) == ("plasma-cannon", "maximal"))


@cases(COLUMNS, AT_INFANTRY)
def test_ranges_and_scores_against_infantry(weapon, mode, bands, damage, mark):
    check_bands(weapon, mode, tactical, bands)


@rule("epic.vehicle-damage")
@cases(COLUMNS, [row for row in AT_VEHICLES if row[3]])
def test_critical_hit_rolls(weapon, mode, bands, damage, mark):
    for die, lost in [(damage, {"r1"}), (damage - 1, set())]:
        game, shot = aimed(weapon, mode, raider, 6, [6, *[1] * (mark == "F"), die, 6])
        play(game, shot)
        assert dead(game) == lost


@cases(("die", "save", "lost"), [(2, 1, set()), (3, 1, {"r1"}), (6, 6, set())])
def test_a_plasma_gun_is_deflected_on_a_two_and_is_never_critical(die, save, lost):
    game, shot = aimed("plasma-gun", "", raider, 6, [6, 1, die, save])
    play(game, shot)
    assert dead(game) == lost


@rule("epic.infantry-save")
@cases(COLUMNS, AT_INFANTRY)
def test_saving_throw_modifiers(weapon, mode, bands, damage, mark):
    for die, lost in [(4 - damage, set()), (3 - damage, {"r1"})]:
        game, shot = aimed(weapon, mode, tactical, 6, [6, *[1] * (mark == "F"), die])
        play(game, shot)
        assert dead(game) == lost


@rule("epic.burst", "epic.following-fire")
@cases(
    ("unit", *COLUMNS),
    [(raider, *row) for row in AT_VEHICLES] + [(tactical, *row) for row in AT_INFANTRY],
)
def test_which_weapons_burst_and_which_follow(unit, weapon, mode, bands, damage, mark):
    game, shot = aimed(weapon, mode, unit, 6, [6, 1, 1, 1, 1], r3=unit(103.2, 92.5))
    shots = [(each["target"], each["dice"]) for each in play(game, shot) if each["type"] == "shot"]
    assert (
        shots == {"": [("r1", [6])], "F": [("r1", [6, 1])], "B": [("r1", [6]), ("r3", [1])]}[mark]
    )


@cases("weapon", ["bolt-pistol", "bolter", "vehicle-bolter", "heavy-bolter"])
def test_bolters_cannot_hurt_a_vehicle(weapon):
    assert refusal(*aimed(weapon, "", raider, 5)) == "no_effect"


@rule("epic.plasma")
@cases(
    ("weapon", "mode", "on_the_move"),
    [
        ("plasma-gun", "", False),
        ("heavy-plasma", " mode=sustained", False),
        ("heavy-plasma", " mode=maximal", False),
        ("plasma-cannon", " mode=sustained", True),
        ("plasma-cannon", " mode=maximal", False),
    ],
)
def test_plasma_that_needs_first_fire_orders(weapon, mode, on_the_move):
    game = battle("combat", i1=turret(weapon, 100, 100), r1=rhino(100, 90))
    assert accepts(game, f"i1 fire {weapon} r1{mode}") == on_the_move
