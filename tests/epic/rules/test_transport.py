"""Stands in vehicles."""

from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FALL_BACK,
    FIRST_FIRE,
    IMPERIAL,
    NONE,
    REBEL,
    accepts,
    battle,
    cases,
    dead,
    decline,
    firers,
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
    turret,
    verdict,
    whirlwind,
)

pytestmark = rule("epic.transport")
ORDERS = [FIRST_FIRE, ADVANCE, CHARGE, FALL_BACK, NONE]


@cases("vehicle", ORDERS)
@cases("stand", ORDERS)
def test_the_orders_for_embarking(stand, vehicle):
    game = battle(
        "movement",
        spares=False,
        i1=tactical(100, 106, stand, commander=True),
        i2=rhino(100, 100, vehicle),
    )
    allowed = stand in (ADVANCE, FALL_BACK) and vehicle == FIRST_FIRE
    assert accepts(game, "i1 embark i2") == allowed
    assert piece(game, "i1")["status"] == ("aboard" if allowed else "table")


@cases(("y", "code"), [(110.2, None), (110.3, "too_far")])
def test_a_stand_must_reach_the_vehicle(y, code):
    game = battle("movement", i1=tactical(100, y, ADVANCE), i2=rhino(100, 100, FIRST_FIRE))
    assert verdict(game, "i1 embark i2") == code


@rule("epic.unit.land-raider", "epic.unit.rhino", "epic.unit.whirlwind")
@cases("unit", [raider, rhino, whirlwind])
def test_each_vehicle_carries_ten_marines(unit):
    stands = {f"i{n}": tactical(94 + 3 * n, 105, ADVANCE) for n in (1, 2, 3)}
    game = battle("movement", i4=unit(100, 100, FIRST_FIRE), **stands)
    play(game, "i1 embark i4", "i2 embark i4")
    assert refusal(game, "i3 embark i4") == "no_room"


def riding(stand, vehicle, **keys):
    passenger = tactical(order=stand, aboard="i2", commander=True)
    return battle("movement", i2=rhino(100, 100, vehicle), i1=passenger, **keys)


@cases("vehicle", [FIRST_FIRE, ADVANCE, CHARGE, NONE])
@cases("stand", ORDERS)
def test_the_orders_for_disembarking(stand, vehicle):
    game = riding(stand, vehicle)
    while game.decision == "move" and not accepts(game, "i1 disembark 102.5,100"):
        decline(game)
    allowed = stand in (ADVANCE, CHARGE) and vehicle in (ADVANCE, FIRST_FIRE)
    assert piece(game, "i1")["status"] == ("table" if allowed else "aboard")


@cases(("order", "limit"), [(ADVANCE, 8), (CHARGE, 16)])
def test_a_stand_gets_off_in_mid_move_and_both_go_on(order, limit):
    game = riding(order, ADVANCE)
    while "i2" not in game.view(IMPERIAL)["pending"]["waiting"]:
        decline(game)
    play(game, "i2 move 100,90 more")
    assert refusal(game, "i1 disembark 105,90") == "not_beside"
    play(game, "i1 disembark 102.5,90")
    assert refusal(game, "i2 move 100,79.9") == "too_far"
    play(game, "i2 move 100,80")
    assert refusal(game, f"i1 move {102.6 + limit},90") == "too_far"
    assert accepts(game, f"i1 move {102.5 + limit},90")


def test_a_stand_does_not_fire_in_the_turn_that_it_gets_off():
    game = riding(ADVANCE, FIRST_FIRE, r1=tactical(110, 100), i3=tactical(115, 100))
    play(game, "i1 disembark 102.5,100")
    skip_to(game, "fire", IMPERIAL)
    decline(game)  # the Rhino's first fire
    assert firers(game) == {"i3"}


@cases("order", [ADVANCE, CHARGE])
def test_only_a_charging_stand_gets_off_into_contact(order):
    game = riding(order, FIRST_FIRE, r1=tactical(104.5, 100))
    assert accepts(game, "i1 disembark 102.5,100") == (order == CHARGE)


@cases(
    ("dice", "lost"),
    [([6, 4], {"r1", "r2", "r3"}), ([6, 3, 3, 4, 3], {"r1", "r3"}), ([6, 3, 4], set())],
)
def test_passengers_die_with_a_critical_hit_and_otherwise_may_save(dice, lost):
    game = battle(
        "combat",
        dice=dice,
        i1=turret("las-cannon", 100, 110, FIRST_FIRE),
        i2=tactical(110, 100, commander=True),
        r1=rhino(100, 100),
        r2=tactical(order=ADVANCE, aboard="r1", commander=True),
        r3=tactical(order=ADVANCE, aboard="r1", commander=True),
    )
    play(game, "i1 fire las-cannon r1")
    assert (dead(game), rolled(game)) == (lost, dice)
    if lost == {"r1", "r3"}:
        x, y = piece(game, "r2")["at"]
        assert abs(complex(x - 100, y - 100)) <= 3.2
        assert (REBEL, "fire") not in rest_of_turn(game)
