"""Entering buildings, seeing out of them, and bringing them down."""

from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FALL_BACK,
    IMPERIAL,
    REBEL,
    accepts,
    bar,
    battle,
    building,
    cases,
    dead,
    piece,
    play,
    refusal,
    rest_of_turn,
    rolled,
    rule,
    tactical,
    turret,
)

pytestmark = rule("epic.buildings")


@cases(("shape", "room"), [("cross", 5), ("tee", 4), ("block", 6), ("hall", 8)])
def test_how_many_stands_a_building_holds(shape, room):
    game = battle("orders", buildings=[{"shape": shape, "at": [100, 100]}])
    assert len(building(game)["cells"]) == room


@cases(("y", "enters"), [(102.5, True), (102.7, False)])
def test_a_stand_enters_if_it_began_the_phase_at_the_wall(y, enters):
    game = battle("movement", buildings=[bar()], i1=tactical(100, y, ADVANCE))
    assert accepts(game, "i1 enter 103,100") == enters
    assert piece(game, "i1")["building"] == ("b1" if enters else None)


def test_a_stand_cannot_walk_up_and_enter_in_one_turn():
    game = battle("movement", buildings=[bar()], i1=tactical(100, 105, ADVANCE))
    play(game, "i1 move 100,102.5 more")
    assert not accepts(game, "i1 enter 100,100")


@cases(("other", "cell", "enters"), [("i2", 97, False), ("i2", 100, True), ("r1", 100, False)])
def test_a_taken_cell_or_an_enemy_inside_keeps_a_stand_out(other, cell, enters):
    inside = {other: tactical(97, 100)}
    game = battle("movement", buildings=[bar()], i1=tactical(103, 102.5, CHARGE), **inside)
    assert accepts(game, f"i1 enter {cell},100") == enters


@cases("order", [ADVANCE, CHARGE])
def test_touching_an_enemys_building_needs_charge_orders(order):
    game = battle("movement", buildings=[bar()], i1=tactical(103, 106, order), r1=tactical(97, 100))
    assert accepts(game, "i1 move 103,102.5") == (order == CHARGE)


def test_a_stand_leaves_by_any_wall_and_then_moves_in_full():
    game = battle("movement", buildings=[bar()], i1=tactical(97, 100, ADVANCE))
    assert refusal(game, "i1 move 110,100") == "not_beside"
    assert refusal(game, "i1 move 105.6,100 113.7,100") == "too_far"
    play(game, "i1 move 105.6,100 113.6,100")
    assert piece(game, "i1")["building"] is None


@cases("order", [ADVANCE, CHARGE, FALL_BACK])
def test_a_stand_moves_about_inside_unless_it_is_falling_back(order):
    game = battle("movement", buildings=[bar()], i1=tactical(97, 100, order))
    assert accepts(game, "i1 enter 103,100") == (order != FALL_BACK)


@cases(("x", "sees"), [(103, True), (97, False)])
def test_sight_passes_only_a_wall_that_the_stand_touches(x, sees):
    game = battle("combat", buildings=[bar()], i1=tactical(x, 100), r1=tactical(115, 100))
    assert ("r1" in game.sight("i1")["visible"]) == sees
    assert ("i1" in game.sight("r1")["visible"]) == sees


@cases(("action", "firers"), [("done", [IMPERIAL, REBEL]), ("i1 lie_low", [])])
def test_a_hiding_stand_neither_sees_nor_is_seen(action, firers):
    game = battle("combat", buildings=[bar()], i1=tactical(103, 100), r1=tactical(125, 100))
    play(game, action)
    assert [side for side, decision in rest_of_turn(game) if decision == "fire"] == firers


@rule("epic.collapse")
@cases(("dice", "damage"), [([2], 0), ([3, 3], 0), ([3, 4], 1)])
def test_a_building_is_hit_at_plus_one_and_minds_only_critical_hits(dice, damage):
    game = battle("combat", dice=dice, buildings=[bar()], i1=turret("las-cannon", 100, 120))
    play(game, "i1 fire las-cannon b1")
    assert (building(game)["damage"], rolled(game)) == (damage, dice)


@rule("epic.collapse")
@cases(
    ("damage", "die", "falls"),
    [(2, 6, False), (3, 5, False), (3, 6, True), (4, 4, False), (4, 5, True), (8, 1, True)],
)
def test_an_unstable_building_may_fall_on_those_inside(damage, die, falls):
    game = battle(
        "end",
        dice=[die],
        buildings=[bar(damage=damage)],
        i1=tactical(100, 100, commander=True),
        i2=tactical(100, 102.5, commander=True),
    )
    assert (building(game)["rubble"], dead(game)) == (falls, {"i1"} if falls else set())
