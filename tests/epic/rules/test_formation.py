"""The chain of 6 cm, and what a detachment must do when it breaks."""

from tests.epic.rules.helpers import (
    ADVANCE,
    NONE,
    accepts,
    bar,
    battle,
    cases,
    dead,
    detachment,
    give_orders,
    play,
    raider,
    refusal,
    rhino,
    rule,
    tactical,
)

pytestmark = rule("epic.formation")


def in_a_row(unit, xs, order=NONE, **keys):
    return {f"i{n}": unit(x, 100, order, detachment="A", **keys) for n, x in enumerate(xs, 1)}


@cases(
    ("xs", "whole"),
    [
        ([100, 109], True),
        ([100, 109.05], False),
        ([91, 100, 109], True),
        ([87, 91, 101, 105], False),
    ],
)
def test_a_broken_chain_must_be_given_advance_orders(xs, whole):
    game = battle("orders", **in_a_row(raider, xs))
    assert detachment(game, "A")["in_formation"] == whole
    assert accepts(game, "order A charge") == whole
    if not whole:
        give_orders(game)
        assert detachment(game, "A")["order"] == ADVANCE


def test_a_move_may_not_break_the_chain():
    game = battle("movement", **in_a_row(raider, [100, 105], ADVANCE))
    play(game, "i1 move 100,84")
    assert refusal(game, "done") == "formation"
    assert refusal(game, "i2 move 105,91.6") == "formation"  # hypot(5, 7.6) - 3 = 6.10
    play(game, "i2 move 105,91.4")  # 5.93


def test_a_split_detachment_must_close_up():
    game = battle("movement", **in_a_row(raider, [100, 115], ADVANCE))
    assert refusal(game, "i1 move 90,100") == "formation"
    assert refusal(game, "done") == "formation"
    play(game, "i1 move 108,100")
    assert detachment(game, "A")["in_formation"]


@rule("epic.buildings")
@cases(("x", "whole"), [(111.5, True), (111.6, False)])
def test_a_stand_within_6_cm_of_a_building_is_with_all_who_are_in_it(x, whole):
    game = battle("orders", buildings=[bar()], **in_a_row(tactical, [97, x], commander=True))
    assert detachment(game, "A")["in_formation"] == whole


@rule("epic.buildings")
@cases(("x", "whole"), [(115, True), (115.1, False)])
def test_two_buildings_within_6_cm_link_those_inside(x, whole):
    stands = in_a_row(tactical, [97, x + 3], commander=True)
    game = battle("orders", buildings=[bar(), bar(x)], **stands)
    assert detachment(game, "A")["in_formation"] == whole


@rule("epic.transport")
@cases(("x", "whole"), [(108, True), (109, False)])
def test_passengers_keep_formation_by_their_vehicles(x, whole):
    game = battle(
        "orders",
        i1=rhino(100, 100),
        i2=rhino(x, 100),
        i3=tactical(aboard="i1", detachment="A", commander=True),
        i4=tactical(aboard="i2", detachment="A"),
    )
    assert detachment(game, "A")["in_formation"] == whole


@rule("epic.disband")
def test_disbanding_a_straggler_frees_the_rest():
    game = battle("orders", **in_a_row(tactical, [100, 103, 130], commander=True))
    assert not accepts(game, "order A first_fire")
    play(game, "i3 disband")
    assert dead(game) == {"i3"}
    assert accepts(game, "order A first_fire")


@rule("epic.disband")
def test_stands_may_disband_in_mid_turn_but_vehicles_never():
    game = battle("movement", **in_a_row(tactical, [100, 103, 130], ADVANCE))
    assert accepts(game, "i3 disband")
    assert not accepts(battle("orders", **in_a_row(raider, [100, 130])), "i2 disband")


@rule("epic.transport")
def test_carriers_of_two_detachments_keep_their_passengers_together():
    game = battle(
        "movement",
        i1=rhino(100, 100, ADVANCE),
        i2=rhino(105, 100, ADVANCE),
        i3=tactical(aboard="i1", detachment="A", commander=True),
        i4=tactical(aboard="i2", detachment="A"),
    )
    play(game, "i1 hold")
    assert refusal(game, "i2 move 105,80") == "formation"
    assert accepts(game, "i2 move 105,95")


@rule("epic.disband", "epic.transport")
def test_the_books_survivors_of_a_wreck_disband_and_the_rest_ride_on():
    game = battle(
        "orders",
        i1=rhino(100, 100),
        i2=tactical(aboard="i1", detachment="A", commander=True),
        i3=tactical(100, 110, detachment="A"),
        i4=tactical(103, 110, detachment="A"),
    )
    play(game, "i3 disband", "i4 disband")
    give_orders(game, A=NONE, i1=ADVANCE)
    assert accepts(game, "i1 move 100,80")


@rule("epic.disband", "epic.support.stasis")
def test_a_stand_in_stasis_cannot_disband():
    field = {"id": "k1", "kind": "stasis", "at": [130, 100]}
    game = battle("orders", markers=[field], **in_a_row(tactical, [100, 103, 130], commander=True))
    assert {"type": "disband", "piece": "i3"} not in game.legal_actions()
    assert refusal(game, "i3 disband") == "frozen"
