"""Close assaults between stands, against vehicles and into buildings."""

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
    bar,
    battle,
    cases,
    dead,
    give_orders,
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
    support,
    tactical,
    told,
    turret,
)

pytestmark = rule("epic.close-combat")


def bonuses(game):
    """What each side added to its 2D6 in the first fight, the First Player's first."""
    fight, dice = told(game, "close_assault")[0], rolled(game)
    return [fight["scores"][0] - sum(dice[:2]), fight["scores"][1] - sum(dice[2:4])]


@cases(
    ("dice", "lost"),
    [
        ([3, 4, 3, 3, 3], {"r1"}),
        ([3, 4, 3, 3, 4], set()),
        ([1, 1, 6, 6, 3], {"i1"}),
        ([3, 3, 2, 4, 3, 3], {"i1", "r1"}),
        ([3, 3, 2, 4, 4, 3], {"r1"}),
    ],
)
def test_the_lower_score_must_save_and_on_a_tie_both(dice, lost):
    stands = {"i1": tactical(100, 100, commander=True), "r1": tactical(102, 100, commander=True)}
    game = battle("close_combat", dice=dice, **stands)
    assert (dead(game), rolled(game)) == (lost, dice)


@rule("epic.vehicle-combat", "epic.commanders", "epic.elite")
@cases(
    ("ours", "theirs", "added"),
    [
        (tactical(100, 100, CHARGE), support(102, 100), [2, 0]),
        (tactical(100, 100, FALL_BACK), support(102, 100, FIRST_FIRE), [-1, 0]),
        (support(100, 100, commander=True), support(102, 100, elite=True), [1, 2]),
        (support(100, 100), raider(102.5, 100), [0, 2]),
        (support(100, 100, CHARGE), raider(102.5, 100, FIRST_FIRE), [1, 0]),
        (support(100, 100, FALL_BACK), raider(102.5, 100, CHARGE), [-2, 3]),
        (support(100, 100), rhino(102.2, 100, FALL_BACK), [1, 0]),
    ],
)
def test_the_close_assault_table(ours, theirs, added):
    assert bonuses(battle("close_combat", i1=ours, r1=theirs)) == added


def test_stands_that_do_not_touch_do_not_fight():
    game = battle("close_combat", i1=tactical(100, 100), r1=tactical(102.1, 100))
    assert told(game, "close_assault") == []


@cases("order", [FIRST_FIRE, ADVANCE, NONE])
def test_an_engaged_stand_fires_only_on_first_fire_and_only_at_its_attacker(order):
    game = battle("combat", i1=support(100, 100, order), r1=tactical(102, 100), r2=rhino(100, 60))
    assert not accepts(game, "i1 fire missile r2")
    assert accepts(game, "i1 fire bolter r1") == (order == FIRST_FIRE)


def test_an_engaged_stand_cannot_be_given_first_fire():
    stands = {"i1": tactical(100, 100, commander=True), "r1": tactical(102, 100, commander=True)}
    game = battle("orders", **stands)
    assert not accepts(game, "order i1 first_fire")
    assert accepts(game, "order i1 charge")


@rule("epic.vehicle-combat")
def test_vehicles_in_contact_shoot_and_do_not_fight():
    game = battle("combat", dice=[1], i1=turret("las-cannon", 100, 100), r1=rhino(102.4, 100))
    play(game, "i1 fire las-cannon r1")
    rest_of_turn(game)
    assert told(game, "close_assault") == []


@rule("epic.multiple-combat")
@cases(("primary", "added"), [("i1", 8), ("i2", 6)])
def test_each_secondary_attacker_adds_three_and_only_the_primary_is_at_risk(primary, added):
    game = battle(
        "close_combat",
        dice=[1, 1, 6, 6, 1],
        i1=tactical(98, 100, CHARGE),
        i2=support(102, 100),
        i3=support(100, 102),
        r1=support(100, 100),
    )
    play(game, f"{primary} primary")
    assert (bonuses(game), dead(game)) == ([added, 0], {primary})


@rule("epic.multiple-combat")
def test_nobody_gangs_up_while_an_enemy_is_left_unfought():
    chain = {"i1": 98, "r1": 100, "i2": 102, "r2": 104}
    game = battle("close_combat", **{name: support(x, 100) for name, x in chain.items()})
    assert [fight["pieces"] for fight in told(game, "close_assault")] == [
        ["i1", "r1"],
        ["i2", "r2"],
    ]


@rule("epic.multiple-combat")
@cases("first", [IMPERIAL, REBEL])
def test_the_first_player_settles_who_fights_whom(first):
    chain = {"i1": 96, "r1": 98, "i2": 100, "r2": 102, "i3": 104}
    game = battle("close_combat", first=first, **{n: support(x, 100) for n, x in chain.items()})
    assert asked(game) == (first, "pair")


def storming(dice, order=NONE, **keys):
    game = battle(
        "movement",
        dice=dice,
        i1=support(103, 110, CHARGE, commander=True),
        r1=support(97, 100, order, commander=True),
        **{"buildings": [bar()], **keys},
    )
    play(game, "i1 move target=b1")
    return game


@rule("epic.building-combat")
def test_attackers_fight_from_the_wall_at_minus_two_and_move_in_when_they_have_won():
    game = storming([6, 6, 1, 1, 1])
    assert piece(game, "i1")["building"] is None
    skip_to(game, "occupy")
    assert (bonuses(game), dead(game)) == ([0, 1], {"r1"})
    play(game, "i1 enter 100,100")
    assert piece(game, "i1")["building"] == "b1"


@rule("epic.building-combat", "epic.buildings")
def test_hiding_is_no_help_against_an_assault():
    game = storming([6, 6, 1, 1, 1])
    play(skip_to(game, "lie_low"), "r1 lie_low")
    assert dead(game) == {"r1"}


@rule("epic.building-combat")
def test_attackers_have_hard_cover_only_in_later_turns():
    game = storming([3, 4, 3, 3, 6, 6], r2=turret("auto-cannon", 103, 140, NONE))
    assert needed(skip_to(game, "fire", REBEL), "r2 fire auto-cannon i1") == 5
    rest_of_turn(game)
    assert needed(skip_to(give_orders(game), "fire", REBEL), "r2 fire auto-cannon i1") == 7


@rule("epic.building-combat")
def test_attackers_die_when_the_building_falls():
    tie = [3, 4, 3, 3, 6, 6]
    game = storming([*tie, 1, 6, 6, 1, 1, 6, 6], buildings=[bar(damage=3)])
    rest_of_turn(game)
    assert dead(game) == set()
    rest_of_turn(give_orders(game))
    assert dead(game) == {"i1", "r1"}


@rule("epic.building-combat", "epic.overrun")
def test_attackers_who_have_broken_in_cannot_be_overrun():
    game = storming([3, 4, 3, 3, 6, 6], r2=raider(100, 120))
    rest_of_turn(game)
    skip_to(give_orders(game, r2=CHARGE), "move", REBEL)
    assert refusal(game, "r2 move target=i1") == "not_allowed"
