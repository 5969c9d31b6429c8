"""How vehicles drive, fall back and ram."""

from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FALL_BACK,
    FIRST_FIRE,
    NONE,
    accepts,
    bar,
    battle,
    cases,
    dead,
    piece,
    play,
    raider,
    refusal,
    refused,
    rhino,
    rolled,
    rule,
    tactical,
    verdict,
)


def driving(order, **keys):
    return battle("movement", spares=False, i1=raider(100, 100, order), r9=rhino(100, 195), **keys)


@rule("epic.vehicle-move", "epic.unit.land-raider")
@cases(("order", "limit"), [(ADVANCE, 16), (CHARGE, 24), (FALL_BACK, 24)])
def test_a_land_raider_moves_16_or_24(order, limit):
    game = driving(order)
    assert refusal(game, f"i1 move 100,{99.98 - limit:.2f}") == "too_far"
    play(game, f"i1 move 100,{100 - limit}")
    assert piece(game, "i1")["at"] == [100, 100 - limit]


@rule("epic.vehicle-move")
def test_the_legs_of_a_move_add_up_and_a_refusal_gives_the_measurement():
    game = driving(ADVANCE)
    message = str(refused(game, "i1 move 100,90.5 106,82.5"))  # 9.5, and a 6-8-10 triangle
    assert all(part in message for part in ("19.5 cm", "advance", "16"))
    play(game, "i1 move 100,94 106,86")
    assert (piece(game, "i1")["at"], piece(game, "i1")["facing"]) == ([106, 86], 37)


@rule("epic.vehicle-move")
@cases(
    ("order", "move", "code"),
    [
        (CHARGE, "100,95 105,95", None),
        (CHARGE, "100,95 105,95.5", "too_many_turns"),
        (CHARGE, "100,95 facing=90", None),
        (CHARGE, "100,95 facing=91", "too_many_turns"),
        (CHARGE, "101,95 facing=0", "too_many_turns"),
        (CHARGE, "100,97 100,94 103,94 106,94", None),
        (ADVANCE, "100,95 105,95 105,90", None),
        (ADVANCE, "100,95 105,95 105,90 facing=10", "too_many_turns"),
        (ADVANCE, "100,105", None),
        (ADVANCE, "100,105 101,110", "too_many_turns"),
        (ADVANCE, "facing=180", None),
        (FALL_BACK, "100,102 110,102", None),
        (FALL_BACK, "100,102 110,102 110,90", "too_many_turns"),
        (FALL_BACK, "100,95 105,95 105,90", "too_many_turns"),
    ],
)
def test_the_turns_that_each_order_allows(order, move, code):
    assert verdict(driving(order), f"i1 move {move}") == code


@rule("epic.vehicle-move")
def test_a_vehicle_may_stay_put_and_moves_only_once():
    game = driving(CHARGE, i2=raider(120, 100, CHARGE), i3=raider(140, 100, CHARGE))
    play(game, "i1 move 100,99", "i2 hold")
    assert refusal(game, "i1 move 100,98") == "not_now"
    assert piece(game, "i2")["at"] == [120, 100]


@rule("epic.vehicle-move", "epic.orders")
@cases("order", [FIRST_FIRE, NONE])
def test_first_fire_and_no_orders_allow_not_even_a_turn(order):
    assert not accepts(driving(order, i2=raider(120, 100, ADVANCE)), "i1 move facing=10")


@rule("epic.vehicle-move", "epic.rubble")
@cases(("gap", "code"), [(0.1, None), (-0.1, "blocked")])
@cases("obstacle", ["building", "rubble", "friend", "enemy"])
def test_a_vehicle_passes_beside_an_obstacle_and_never_through_it(obstacle, gap, code):
    things = {
        "building": {"buildings": [bar(106 + gap, 92)]},
        "rubble": {"buildings": [bar(106 + gap, 92, rubble=True)]},
        "friend": {"i2": raider(103 + gap, 92)},
        "enemy": {"r1": raider(103 + gap, 92)},
    }
    assert verdict(driving(ADVANCE, **things[obstacle]), "i1 move 100,85") == code


@rule("epic.fall-back")
@cases(
    ("action", "lost"),
    [
        ("i1 move 100,96", set()),
        ("i1 move 100,96.05", {"i1"}),
        ("i1 move 100,110", {"i1"}),
        ("i1 hold", {"i1"}),
        ("done", {"i1"}),
    ],
)
def test_falling_back_takes_4_cm_away_from_the_enemy_or_the_crew_runs(action, lost):
    game = driving(FALL_BACK)
    play(game, action)
    assert dead(game) == lost


@rule("epic.fall-back")
@cases(("y", "lost"), [(95.5, set()), (94.5, {"i1"})])
def test_falling_back_must_gain_on_every_enemy(y, lost):
    game = driving(FALL_BACK, r1=rhino(130, y))  # at y = 95 it is as far from both ends
    play(game, "i1 move 100,90")
    assert dead(game) == lost


@rule("epic.fall-back")
def test_the_second_player_measures_from_the_start_of_the_turn():
    game = battle(
        "movement", spares=False, i1=rhino(100, 100, FALL_BACK), r1=rhino(100, 120, FALL_BACK)
    )
    play(game, "i1 move 100,80", "r1 move 100,115")  # 20 apart at first, and now 35
    assert dead(game) == set()


@rule("epic.fall-back")
def test_only_a_vehicle_that_falls_back_may_reverse_and_at_half_rate():
    def backing(order):
        return battle("movement", spares=False, i1=raider(100, 100, order), r1=rhino(100, 10))

    game = backing(FALL_BACK)
    assert refusal(game, "i1 move 100,112.05 reverse") == "too_far"
    play(game, "i1 move 100,112 reverse")
    assert (piece(game, "i1")["at"], piece(game, "i1")["facing"]) == ([100, 112], 0)
    assert not accepts(backing(ADVANCE), "i1 move 100,102 reverse")


@rule("epic.ram")
@cases(
    ("target", "dice", "lost"),
    [
        (raider, [3, 3, 3, 3], set()),
        (raider, [3, 3, 2, 3], {"i1"}),
        (raider, [3, 3, 3, 2], {"r1"}),
        (raider, [4, 3, 3], {"r1"}),
        (raider, [5, 3, 2], {"i1", "r1"}),
        (raider, [6, 3], {"r1"}),
        (raider, [1, 3, 3], {"i1"}),
        (raider, [1, 4], {"i1"}),
        (rhino, [5, 3], {"r1"}),  # the Rhino's +1 goes to its enemy
        (rhino, [2, 3, 3, 4], set()),
    ],
)
def test_a_ram(target, dice, lost):
    game = driving(CHARGE, dice=dice, r1=target(100, 90), r2=rhino(5, 5))
    play(game, "i1 move target=r1")
    assert (dead(game), rolled(game)) == (lost, dice)


@rule("epic.ram")
def test_a_ram_needs_charge_orders_and_ends_the_move():
    assert refusal(driving(ADVANCE, r1=raider(100, 90)), "i1 move target=r1") == "wrong_orders"
    game = driving(CHARGE, dice=[6, 1], r1=raider(100, 90), i2=raider(120, 100, CHARGE))
    play(game, "i1 move 100,93")
    assert dead(game) == {"r1"}
    assert refusal(game, "i1 move 100,85") == "not_now"


@rule("epic.vehicle-move")
@cases("move", ["more", "100.01,100 more"])
def test_a_move_cannot_be_kept_open_by_standing_still_or_creeping_sideways(move):
    assert not accepts(driving(CHARGE), f"i1 move {move}")


@rule("epic.ram")
@cases(("facing", "code"), [(0, None), (90, "not_allowed")])
def test_a_rammer_cannot_turn_after_the_contact(facing, code):
    game = battle("movement", i1=raider(100, 110, CHARGE), r1=rhino(100, 100))
    assert verdict(game, f"i1 move target=r1 facing={facing}") == code


@rule("epic.ram", "epic.overrun")
@cases("victim", [raider(100, 100), tactical(100, 100.5)])
@cases(
    ("facing", "turn", "code"),
    [(0, "", None), (180, "", "not_allowed"), (135, "", "not_allowed"), (135, "facing=45", None)],
)
def test_a_vehicle_that_starts_in_contact_runs_only_into_what_is_ahead(victim, facing, turn, code):
    game = battle("movement", i1=raider(100, 103, CHARGE, facing=facing), r1=victim)
    assert verdict(game, f"i1 move target=r1 {turn}") == code
