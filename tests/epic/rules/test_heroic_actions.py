"""Fool or hero."""

from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FIRST_FIRE,
    IMPERIAL,
    NONE,
    accepts,
    battle,
    cases,
    dead,
    piece,
    play,
    raider,
    refusal,
    rhino,
    rule,
    skip_to,
    support,
    tactical,
    told,
)

SUCCESS, FAILURE, DISASTER = [4, 4], [3, 4], [1, 2]


def led(phase, order, dice, xs=(100, 103), elite=False, **keys):
    """The commander is with i1."""
    stands = {
        f"i{n}": support(x, 100, order, detachment="A", commander=n == 1, elite=elite)
        for n, x in enumerate(xs, 1)
    }
    return battle(phase, dice=dice, options={"heroic_actions": True}, **stands, **keys)


@rule("epic.hero.roll", "epic.hero.double", "epic.elite")
@cases(
    ("dice", "elite", "limit", "lives"),
    [
        ([4, 4], False, 16, True),
        ([3, 4], False, 8, True),
        ([2, 2], False, 8, True),
        ([1, 2], False, 8, False),
        ([3, 4], True, 16, True),
        ([3, 3], True, 8, True),
        ([1, 2], True, 8, True),
        ([1, 1], True, 8, False),
    ],
)
def test_on_the_double(dice, elite, limit, lives):
    game = led("movement", ADVANCE, dice, elite=elite)
    play(game, "i1 heroic double")
    assert (piece(game, "i1")["commander"], dead(game)) == (lives, set())
    assert refusal(game, f"i2 move 103,{99.9 - limit:.1f}") == "too_far"
    assert accepts(game, f"i2 move 103,{100 - limit}")


@rule("epic.hero.roll", "epic.hero.double", "epic.hero.up-and-at-em")
@cases("feat", ["double", "up_and_at_em"])
def test_a_feat_takes_a_commander_advance_orders_and_comes_once_before_the_move(feat):
    assert not accepts(led("movement", ADVANCE, SUCCESS), f"i2 heroic {feat}")
    assert not accepts(led("movement", CHARGE, SUCCESS), f"i1 heroic {feat}")
    for earlier in ("i1 heroic double", "i2 move 103,99"):
        game = led("movement", ADVANCE, FAILURE)
        play(game, earlier)
        assert not accepts(game, f"i1 heroic {feat}")
    basic = battle("movement", i1=support(100, 100, ADVANCE, commander=True))
    assert not accepts(basic, f"i1 heroic {feat}")


@rule("epic.hero.up-and-at-em")
@cases("dice", [SUCCESS, FAILURE, DISASTER])
def test_up_and_at_em_lets_an_advance_reach_close_combat(dice):
    game = led("movement", ADVANCE, dice, r1=tactical(103, 94))
    play(game, "i1 heroic up_and_at_em")
    assert accepts(game, "i2 move target=r1") == (dice == SUCCESS)
    assert piece(game, "i1")["commander"] == (dice != DISASTER)


@rule("epic.hero.takeout")
@cases(("dice", "lost"), [(SUCCESS, {"r1"}), (FAILURE, set()), (DISASTER, set())])
def test_takeout_makes_even_a_winning_vehicle_save(dice, lost):
    game = led("movement", NONE, [*dice, 6, 6, 1, 1, 6, 2], r1=raider(100, 110, CHARGE))
    play(game, "r1 move target=i1", "i1 heroic takeout")
    assert (dead(game), piece(game, "i1")["commander"]) == (lost, dice != DISASTER)


@rule("epic.hero.takeout")
def test_takeout_is_for_the_command_stand_alone():
    game = led("movement", NONE, [], r1=raider(103, 110, CHARGE))
    play(game, "r1 move target=i2")
    assert len(told(game, "overran")) == 1


def volleys(game, shot):
    return sum(accepts(game, shot) for _ in range(3))


@rule("epic.hero.fire")
@cases(("dice", "near"), [(SUCCESS, 2), (FAILURE, 1), (DISASTER, 1)])
def test_fire_fire_fire_doubles_the_basic_weapons_within_6_cm(dice, near):
    game = led("combat", FIRST_FIRE, dice + [1] * 9, (100, 108, 91.9), r1=tactical(100, 90))
    play(game, "i1 heroic fire")
    shots = ["i1 fire bolter r1", "i2 fire bolter r1", "i3 fire bolter r1", "i1 fire missile r1"]
    assert [volleys(game, shot) for shot in shots] == [near, near, 1, 1]


@rule("epic.hero.fire")
def test_fire_fire_fire_gives_one_more_volley_after_snap_fire():
    game = led("movement", FIRST_FIRE, [1, 1, *SUCCESS, 1, 1], r1=tactical(100, 90, ADVANCE))
    play(game, "r1 move 100,91", "i1 snap_fire")
    play(skip_to(game, "fire", IMPERIAL), "i1 heroic fire")
    assert [volleys(game, "i1 fire bolter r1"), volleys(game, "i1 fire missile r1")] == [1, 0]


@rule("epic.hero.charge")
@cases(("dice", "added"), [(SUCCESS, [3, 1, 1]), (FAILURE, [1, 0, 0]), (DISASTER, [-1, -1, 0])])
def test_charge_changes_the_close_assault_factors(dice, added):
    xs = (100, 108, 91.9)
    enemies = {f"r{n}": support(x, 98) for n, x in enumerate(xs, 1)}
    game = led("close_combat", NONE, dice + [3, 3, 6, 6, 6] * 3, xs, **enemies)
    play(game, "i1 heroic charge")
    assert [fight["scores"][0] - 6 for fight in told(game, "close_assault")] == added


@rule("epic.hero.charge")
def test_charge_needs_the_command_stand_to_be_engaged():
    assert led("close_combat", NONE, [], r1=support(103, 98)).decision != "heroics"


@rule("epic.hero.rally")
@cases("dice", [SUCCESS, FAILURE, DISASTER])
def test_rally_to_me_regroups_despite_orders_and_enemies(dice):
    lost = {
        name: support(order=CHARGE, detachment="A", status="destroyed") for name in ("i3", "i4")
    }
    game = led("end", CHARGE, dice, r1=rhino(100, 90), **lost)
    play(game, "i1 heroic rally")
    assert accepts(game, "i3 regroup 100,102.5") == (dice == SUCCESS)
    assert piece(game, "i1")["commander"] == (dice != DISASTER)
