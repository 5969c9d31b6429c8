"""The sequence of play, orders, and the end of the game."""

from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FALL_BACK,
    FIRST_FIRE,
    IMPERIAL,
    NONE,
    REBEL,
    accepts,
    asked,
    battle,
    cases,
    decline,
    detachment,
    firers,
    give_orders,
    piece,
    play,
    raider,
    refusal,
    rest_of_turn,
    rhino,
    rule,
)

ORDERS = [FIRST_FIRE, ADVANCE, CHARGE, FALL_BACK, NONE]


def two_lines(phase, **keys):
    """Each side has a Land Raider on each order, back to back and 40 cm from the enemy's."""
    pieces = {}
    for n, order in enumerate(ORDERS, 1):
        pieces[f"i{n}"] = raider(80 + 8 * n, 120, order, facing=90)
        pieces[f"r{n}"] = raider(80 + 8 * n, 80, order, facing=90)
    return battle(phase, spares=False, **pieces, **keys)


@rule("epic.turn")
@cases(("first", "one", "two"), [(IMPERIAL, "i", "r"), (REBEL, "r", "i")])
def test_fall_back_then_charge_then_advance_with_the_first_player_ahead(first, one, two):
    game, movers = two_lines("movement", first=first), []
    while game.view(None)["phase"] == "movement":
        if game.decision == "move":
            movers.append(game.view(None)["pending"]["waiting"])
        decline(game)
    assert movers == [[side + n] for n in "432" for side in (one, two)]


@rule("epic.fire-order", "epic.orders")
@cases(("first", "one", "two"), [(IMPERIAL, "i", "r"), (REBEL, "r", "i")])
def test_first_fire_then_advance_and_no_orders_then_charge(first, one, two):
    game, turns = two_lines("combat", first=first), []
    while game.decision == "fire":
        turns.append(sorted(firers(game)))
        decline(game)
    assert turns == [[side + n for n in ns] for ns in ("1", "25", "3") for side in (one, two)]


@rule("epic.fire-order")
def test_a_shot_cannot_be_saved_for_a_later_segment():
    game = two_lines("combat")
    play(game, "done", "done")
    assert not accepts(game, "i1 fire las-cannon-1 r1")
    assert accepts(game, "i2 fire las-cannon-1 r2")


@rule("epic.fire-order")
@cases(("second", "may_return"), [("i2", True), ("i3", False)])
def test_fire_goes_one_detachment_at_a_time(second, may_return):
    game = battle(
        "combat",
        dice=[1] * 6,
        i1=raider(100, 120, ADVANCE, detachment="A"),
        i2=raider(105, 120, ADVANCE, detachment="A"),
        i3=raider(95, 120, ADVANCE),
        r1=rhino(80, 100),
        r2=rhino(120, 100),
    )
    play(game, "i1 fire las-cannon-1 r1")
    switched = accepts(game, f"{second} fire las-cannon-1 r1")
    assert (switched and accepts(game, "i1 fire las-cannon-2 r2")) == may_return


@rule("epic.turn")
def test_the_first_player_changes_every_turn_and_orders_are_cleared():
    game = battle("end", i1=raider(100, 100, CHARGE))
    rest_of_turn(game)
    assert (game.view(None)["turn"], game.view(None)["first_player"]) == (2, REBEL)
    assert detachment(game, "i1")["order"] is None
    rest_of_turn(give_orders(game))
    assert (game.view(None)["turn"], game.view(None)["first_player"]) == (3, IMPERIAL)


@rule("epic.orders")
@cases("order", ORDERS)
def test_an_order_binds_the_whole_detachment(order):
    game = battle(
        "orders",
        spares=False,
        i1=raider(100, 100, detachment="A"),
        i2=raider(105, 100, detachment="A"),
        r1=rhino(100, 190),
    )
    give_orders(game, A=order)
    moves = order in (ADVANCE, CHARGE, FALL_BACK)
    assert [accepts(game, "i1 move 100,95"), accepts(game, "i2 move 105,95")] == [moves, moves]


@rule("epic.orders")
def test_orders_cannot_be_changed_or_given_to_the_enemy():
    game = battle("orders", i1=raider(100, 100), r1=raider(100, 20))
    assert not accepts(game, "order r1 charge")
    give_orders(game, i1=ADVANCE)
    assert refusal(game, "order i1 charge") == "wrong_decision"


@rule("epic.timed-orders")
def test_timed_orders_allow_two_minutes_and_leave_the_rest_without_orders():
    game = battle("orders", options={"timed_orders": True}, i1=raider(90, 90), i2=raider(99, 90))
    assert game.view(IMPERIAL)["timer"]["seconds"] == 120
    play(game, "order i1 advance")
    game.timeout()
    assert asked(game) == (REBEL, "orders")
    assert [detachment(game, name)["order"] for name in ("i1", "i2")] == [ADVANCE, NONE]
    assert battle("orders").view(IMPERIAL)["timer"] is None


def shown_orders(game):
    return {each["id"]: each["order"] for each in game.view(None)["detachments"]}


@rule("epic.reveal")
@cases("staged", [False, True])
def test_orders_are_shown_as_movement_begins_or_segment_by_segment(staged):
    game = battle(
        "orders",
        options={"staged_reveal": staged},
        i1=raider(100, 150),
        i2=raider(110, 150),
        i3=raider(120, 150),
        r1=raider(120, 100, facing=90),
    )
    give_orders(game, i1=CHARGE, i2=ADVANCE, i3=FIRST_FIRE)
    seen = []
    for _ in range(3):
        seen.append([shown_orders(game)[name] for name in ("i1", "i2", "i3")])
        decline(game)
    everything = [CHARGE, ADVANCE, FIRST_FIRE]
    in_stages = [[CHARGE, None, None], [CHARGE, ADVANCE, None], everything]
    assert seen == (in_stages if staged else [everything] * 3)


@rule("epic.reveal")
def test_snap_fire_shows_the_firers_orders():
    game = battle(
        "orders",
        dice=[1] * 4,
        options={"staged_reveal": True},
        i1=raider(100, 120),
        i2=raider(110, 120),
        r1=raider(100, 100, facing=90),
    )
    give_orders(game, i1=CHARGE, i2=ADVANCE, r1=FIRST_FIRE)
    play(game, "i1 move 100,110")
    assert shown_orders(game)["r1"] is None
    play(game, "r1 snap_fire")
    assert shown_orders(game)["r1"] == FIRST_FIRE


@rule("epic.game-end")
def test_a_vehicle_that_leaves_is_gone_and_the_last_side_on_the_table_wins():
    game = battle(
        "movement",
        spares=False,
        i1=raider(100, 16, ADVANCE),
        i2=raider(120, 16.5, ADVANCE),
        i3=raider(140, 5, ADVANCE),
        r1=rhino(100, 190),
    )
    assert refusal(game, "i2 exit 120,0") == "too_far"
    assert not accepts(game, "i1 exit 100,5")
    play(game, "i1 exit 100,0")
    assert piece(game, "i1")["status"] == "left"
    assert not accepts(game, "i1 move 100,5")
    assert not game.is_over

    game = battle("movement", spares=False, i1=raider(100, 16, ADVANCE), r1=rhino(100, 190))
    play(game, "i1 exit 100,0")
    assert game.result["winner"] == REBEL


@rule("epic.game-end")
def test_a_side_may_concede_at_any_time():
    game = two_lines("movement")
    game.resign(REBEL)
    assert (game.result["winner"], game.result["reason"]) == (IMPERIAL, "resigned")
