"""Morale, movement, overruns and the fire of stands."""

from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FALL_BACK,
    FIRST_FIRE,
    NONE,
    accepts,
    assault,
    bar,
    battle,
    cases,
    dead,
    detachment,
    devastator,
    play,
    raider,
    refusal,
    rest_of_turn,
    rhino,
    rolled,
    routed,
    rule,
    support,
    tactical,
    titan,
    told,
    turret,
    verdict,
)


def leaderless(count, dice, buildings=(), **keys):
    stands = {f"i{n + 1}": tactical(97 + 3 * n, 100, detachment="A", **keys) for n in range(count)}
    return battle("orders", dice=dice, buildings=buildings, **stands)


@rule("epic.morale", "epic.elite")
@cases(
    ("count", "keys", "modifier"),
    [
        (3, {}, 0),
        (2, {}, -2),
        (3, {"fell_back": True}, -1),
        (3, {"buildings": [bar()]}, 1),
        (3, {"buildings": [bar(rubble=True)]}, 1),
        (4, {"buildings": [bar()]}, 0),  # the fourth is outside
        (3, {"elite": True}, 2),
    ],
)
def test_the_morale_table(count, keys, modifier):
    for die in range(1, 7):
        score = die + modifier
        outcome = "pass" if score >= 6 else "pinned" if score >= 2 else "fall_back"
        assert detachment(leaderless(count, [die, 6, 6, 6, 6], **keys), "A")["morale"] == outcome


@rule("epic.morale")
@cases(
    ("die", "permitted"),
    [(6, {FIRST_FIRE, ADVANCE, CHARGE, FALL_BACK, NONE}), (5, {FALL_BACK, NONE}), (1, {FALL_BACK})],
)
def test_the_orders_that_morale_permits(die, permitted):
    orders = [FIRST_FIRE, ADVANCE, CHARGE, FALL_BACK, NONE]
    given = {each for each in orders if accepts(leaderless(3, [die, 6, 6, 6]), f"order A {each}")}
    assert given == permitted


@rule("epic.morale")
def test_each_stand_routs_on_a_one_or_two():
    assert routed(leaderless(3, [1, 2, 3, 1])) == {"i1", "i3"}


@rule("epic.morale")
def test_falling_back_counts_against_the_next_test():
    stands = {f"i{n}": tactical(95 + 3 * n, 100, FALL_BACK, detachment="A") for n in (1, 2, 3)}
    game = battle("end", dice=[6], **stands)
    rest_of_turn(game)
    assert detachment(game, "A")["morale"] == "pinned"


@rule("epic.commanders")
@cases(("save", "tests"), [(5, 0), (4, 1)])
def test_a_commander_dies_with_his_stand_and_then_morale_is_tested(save, tests):
    game = battle(
        "combat",
        dice=[6, save],
        i1=turret("las-cannon", 100, 150),
        r1=tactical(100, 103, detachment="A", commander=True),
        r2=tactical(100, 100, detachment="A"),
    )
    play(game, "i1 fire las-cannon r1")
    rest_of_turn(game)
    assert len(told(game, "morale_tested")) == tests


def marching(stand, **keys):
    return battle("movement", spares=False, i1=stand, r9=rhino(100, 195), **keys)


@rule("epic.infantry-move", "epic.jump-packs", "epic.unit.assault")
@cases(("unit", "fast"), [(tactical, 16), (support, 16), (devastator, 16), (assault, 30)])
@cases("order", [ADVANCE, CHARGE, FALL_BACK])
def test_how_far_a_stand_moves(unit, fast, order):
    limit = 8 if order == ADVANCE else fast
    game = marching(unit(100, 100, order))
    assert refusal(game, f"i1 move 100,{99.98 - limit:.2f}") == "too_far"
    assert accepts(game, f"i1 move 100,{100 - limit}")


@rule("epic.infantry-move")
def test_a_stand_turns_as_often_as_it_likes():
    assert accepts(
        marching(tactical(100, 100, CHARGE)), "i1 move 100,102 102,102 102,98 98,98 99,99"
    )


@rule("epic.jump-packs")
@cases(
    ("stand", "obstacle", "code"),
    [
        (assault(100, 100, CHARGE), {"r1": raider(100, 96)}, None),
        (assault(100, 100, CHARGE), {"r1": tactical(100, 96)}, None),
        (tactical(100, 100, CHARGE), {"r1": raider(100, 96)}, "blocked"),
        (assault(100, 100, CHARGE), {"r1": titan(100, 94)}, "blocked"),
        (assault(100, 100, CHARGE), {"buildings": [bar(100, 96)]}, "blocked"),
    ],
)
def test_jump_packs_clear_troops_and_vehicles_only(stand, obstacle, code):
    assert verdict(marching(stand, **obstacle), "i1 move 100,86") == code


@rule("epic.rubble")
def test_rubble_costs_double():
    game = marching(tactical(100, 103, ADVANCE), buildings=[bar(rubble=True)])
    assert refusal(game, "i1 move 100,97.9") == "too_far"  # 5.1 cm, 3 of them in rubble
    assert accepts(game, "i1 move 100,98.1")


@rule("epic.infantry-move")
@cases(("order", "code"), [(CHARGE, None), (ADVANCE, "wrong_orders")])
@cases("move", ["target=r1", "100,97"])
def test_only_a_charge_moves_into_contact(order, code, move):
    game = marching(tactical(100, 100, order), r1=tactical(100, 95))
    assert verdict(game, f"i1 move {move}") == code


@rule("epic.infantry-move")
@cases("order", [ADVANCE, CHARGE, FALL_BACK])
def test_only_falling_back_leaves_a_close_combat(order):
    game = marching(tactical(100, 100, order), r1=tactical(100, 102))
    assert accepts(game, "i1 move 100,94") == (order == FALL_BACK)


@rule("epic.overrun")
@cases(
    ("dice", "lost"),
    [
        ([2, 2, 3, 3, 3], {"r1"}),  # 4 + 4 against 6 + 1
        ([2, 2, 3, 3, 4], set()),
        ([2, 2, 4, 4, 2], {"i1"}),
        ([2, 2, 4, 4, 3], set()),
        ([2, 2, 3, 4, 2, 3], {"i1", "r1"}),
    ],
)
def test_the_loser_of_an_overrun_must_save(dice, lost):
    game = marching(raider(100, 100, CHARGE), r1=tactical(100, 90), dice=dice)
    play(game, "i1 move target=r1")
    assert (dead(game), rolled(game)[: len(dice)]) == (lost, dice)


@rule("epic.overrun")
@cases("save", [1, 6])
def test_a_vehicle_drives_on_after_an_overrun_with_what_is_left(save):
    game = marching(raider(100, 100, CHARGE), r1=tactical(100, 90), dice=[6, 6, 1, 1, save])
    play(game, "i1 move target=r1")
    assert refusal(game, "i1 move 100,75.9") == "too_far"
    assert accepts(game, "i1 move 100,76.1")


@rule("epic.overrun")
def test_an_overrun_needs_charge_orders_and_a_stand_in_the_open():
    assert not accepts(
        marching(raider(100, 110, ADVANCE), r1=tactical(100, 100)), "i1 move target=r1"
    )
    game = marching(raider(100, 110, CHARGE), r1=tactical(100, 100), buildings=[bar()])
    assert not accepts(game, "i1 move target=r1")


@rule("epic.orders", "epic.infantry-targets")
@cases(
    ("order", "fired"),
    [
        (FIRST_FIRE, ["bolter", "melta-gun", "missile"]),
        (ADVANCE, ["bolter", "melta-gun"]),
        (CHARGE, []),
        (FALL_BACK, []),
    ],
)
def test_the_weapons_that_a_stand_may_fire_all_round(order, fired):
    weapons = ["bolter", "melta-gun", "missile"]
    stand = tactical(100, 100, order, weapons=weapons)
    game = battle("combat", dice=[1] * 3, i1=stand, r1=tactical(100, 108))
    assert [each for each in weapons if accepts(game, f"i1 fire {each} r1")] == fired
    assert [shot["dice"] for shot in told(game, "shot")] == [[1]] * len(fired)


@rule("epic.infantry-targets")
def test_a_weapon_fires_at_a_vehicle_or_a_stand_but_not_both():
    game = battle(
        "combat",
        dice=[1, 1],
        i1=raider(100, 100, ADVANCE),
        r1=rhino(80, 100),
        r2=tactical(90, 90),
        r3=rhino(120, 100),
    )
    play(game, "i1 fire las-cannon-1 r1")
    assert refusal(game, "i1 fire las-cannon-1 r2") == "already_fired"


@rule("epic.infantry-targets")
@cases(
    ("other", "buildings", "code"),
    [
        (tactical(109.9, 100), [], "not_closest"),
        (tactical(110, 100), [], None),
        (tactical(109.9, 100), [bar(105, 100, facing=90)], None),
        (rhino(105, 100), [], None),
    ],
)
def test_fire_at_infantry_goes_to_the_closest_stand_in_sight(other, buildings, code):
    game = battle(
        "combat",
        buildings=buildings,
        i1=tactical(100, 100, ADVANCE),
        r1=tactical(100, 90),
        r2=other,
    )
    assert verdict(game, "i1 fire bolter r1") == code


@rule("epic.infantry-targets", "epic.burst")
def test_a_burst_may_be_placed_freely_if_it_covers_the_closest_stand():
    game = battle(
        "combat",
        dice=[1, 1],
        i1=turret("multi-launcher", 100, 130),
        r1=tactical(100, 100),
        r2=tactical(100, 94),
    )
    assert not accepts(game, "i1 fire multi-launcher r2 at=100,96")
    assert not accepts(game, "i1 fire multi-launcher r1 at=100,96")
    play(game, "i1 fire multi-launcher r1 at=100,97")
    assert [shot["target"] for shot in told(game, "shot")] == ["r1", "r2"]
