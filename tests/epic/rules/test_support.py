"""Calling off-table support, and what each barrage and missile does."""

import pytest

from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FIRST_FIRE,
    IMPERIAL,
    REBEL,
    accepts,
    bar,
    battle,
    building,
    cases,
    dead,
    firers,
    give_orders,
    markers,
    piece,
    play,
    raider,
    refusal,
    rest_of_turn,
    rhino,
    rule,
    skip_to,
    support,
    tactical,
    titan,
    told,
    turret,
)

ON_TARGET, OFF_TARGET = 4, 3


def calling(dice, order=FIRST_FIRE, elite=False, **keys):
    stands = {
        name: support(x, 150, order, detachment="A", commander=name != "i3", elite=elite)
        for name, x in [("i1", 100), ("i2", 103), ("i3", 106)]
    }
    counters = {IMPERIAL: ["light-barrage", "vortex"]}
    return battle(keys.pop("phase", "end"), dice=dice, support=counters, **stands, **keys)


def stock(game):
    return game.view(IMPERIAL)["support"][IMPERIAL]["counters"]


@rule("epic.support.call", "epic.elite")
@cases(
    ("die", "elite", "comes"),
    [(4, False, True), (3, False, False), (3, True, True), (2, True, False)],
)
def test_support_comes_on_a_four(die, elite, comes):
    game = calling([die], elite=elite)
    play(game, "i1 call_support vortex")
    assert piece(game, "i1")["has_support"] == comes


@rule("epic.support.call")
def test_one_unengaged_commander_of_a_detachment_on_first_fire_may_call():
    call = "i1 call_support vortex"
    assert not accepts(calling([6], ADVANCE), call)
    assert not accepts(calling([6], r1=support(100, 148)), call)
    assert not accepts(calling([6]), "i3 call_support vortex")
    assert not accepts(calling([6]), "i1 call_support stasis")
    game = calling([1])
    play(game, call)
    assert not accepts(game, "i2 call_support vortex")


@rule("epic.support.call", "epic.hero.roll")
def test_a_commander_cannot_call_in_the_turn_of_a_heroic_action():
    game = calling([3, 4], phase="combat", options={"heroic_actions": True}, r1=support(100, 130))
    play(game, "i1 heroic fire")
    assert not accepts(skip_to(game, "end_phase"), "i1 call_support vortex")
    assert accepts(game, "i2 call_support vortex")


@rule("epic.support.call")
@cases(
    ("counter", "left"),
    [("vortex", ["light-barrage"]), ("light-barrage", ["light-barrage", "vortex"])],
)
@cases("order", [FIRST_FIRE, ADVANCE])
def test_fired_or_lost_to_other_orders_a_missile_is_gone_and_a_barrage_returns(
    order, counter, left
):
    game = calling([6, ON_TARGET])
    play(game, f"i1 call_support {counter}")
    give_orders(game, A=order)
    assert accepts(game, "i1 fire_support 100,50") == (order == FIRST_FIRE)
    assert (piece(game, "i1")["has_support"], sorted(stock(game))) == (False, left)


def spotting(counter, dice, phase="combat", **keys):
    spotter = support(100, 190, FIRST_FIRE, commander=True, support=counter)
    return battle(phase, dice=dice, i1=spotter, **keys)


def strike(counter, dice, **keys):
    """It is aimed at 100,100, from 90 cm to the south."""
    game = skip_to(spotting(counter, dice, **keys), "fire", IMPERIAL)
    play(game, "i1 fire_support 100,100")
    return game


@rule("epic.support.call")
@cases("attacker", [tactical(100, 180, CHARGE), raider(100, 180, CHARGE, facing=180)])
def test_close_combat_or_an_overrun_loses_the_counter(attacker):
    game = spotting("vortex", [1, 1, 6, 6, 1], "movement", r1=attacker)
    play(game, "r1 move target=i1", "pass")
    assert not piece(game, "i1")["has_support"]


@rule("epic.support.call")
def test_a_heroic_action_loses_the_counter():
    game = spotting("vortex", [3, 4], options={"heroic_actions": True}, r1=tactical(100, 180))
    play(game, "i1 heroic fire")
    assert not piece(game, "i1")["has_support"]


@rule("epic.support.call")
def test_the_commander_must_see_the_point():
    game = spotting("vortex", [], buildings=[bar(100, 150)])
    assert refusal(game, "i1 fire_support 100,100") == "no_sight"
    assert accepts(game, "i1 fire_support 150,5")


@rule("epic.support.call")
@cases("maintained", [False, True])
def test_a_barrage_may_be_maintained_by_agreement(maintained):
    options = {"maintained_barrages": maintained}
    game = spotting("light-barrage", [ON_TARGET, 1, 1], options=options, r1=rhino(100, 100))
    assert accepts(game, "i1 fire_support 100,100 keep") == maintained
    if maintained:
        assert not accepts(game, "i1 fire_support 100,100")
        rest_of_turn(game)
        assert accepts(give_orders(game, i1=FIRST_FIRE), "i1 fire_support 100,100")


@rule("epic.support.deviation")
@cases(
    ("dice", "lands"),
    [
        ([ON_TARGET], [100, 100]),
        ([OFF_TARGET, 1, 4, 6], [100, 110]),
        ([OFF_TARGET, 2, 4, 6], [91.34, 105]),
        ([OFF_TARGET, 4, 1, 1], [100, 98]),
        ([OFF_TARGET, 5, 6, 6], [110.39, 94]),
    ],
)
def test_deviation_is_2d6_with_the_one_pointing_at_the_commander(dice, lands):
    assert told(strike("haywire", dice), "support_fired")[0]["at"] == pytest.approx(lands, abs=0.02)


@rule("epic.support.barrage")
def test_a_barrage_covers_the_template_and_two_circles_that_touch_it():
    game = strike(
        "light-barrage",
        [ON_TARGET, 1, 4, 5, 1, 5, 1, 5, 1],
        i2=tactical(100, 100),
        r1=tactical(100, 108.4),
        r2=tactical(100, 91.6),
        r3=tactical(103.6, 100),
        r4=tactical(102.1, 108),
    )
    assert dead(game) == {"i2", "r1", "r2"}


@rule("epic.support.barrage")
@cases(("weight", "score", "modifier"), [("light", 5, 0), ("medium", 5, -1), ("heavy", 4, -2)])
def test_barrages_against_infantry(weight, score, modifier):
    for dice, lost in [
        ([score - 1, 1], set()),
        ([score, 4 - modifier], set()),
        ([score, 3 - modifier], {"r1"}),
    ]:
        assert dead(strike(f"{weight}-barrage", [4, 1, 1, *dice], r1=tactical(100, 100))) == lost


@rule("epic.support.barrage")
@cases(("weight", "score", "critical"), [("medium", 6, 5), ("heavy", 3, 3)])
def test_barrages_against_vehicles(weight, score, critical):
    for dice, lost in [
        ([score - 1, 6], set()),
        ([score, critical - 1, 6], set()),
        ([score, critical, 6], {"r1"}),
    ]:
        assert dead(strike(f"{weight}-barrage", [4, 1, 1, *dice], r1=raider(100, 100))) == lost


@rule("epic.support.barrage")
def test_a_light_barrage_cannot_hurt_a_vehicle():
    assert dead(strike("light-barrage", [4, 1, 1, 6, 6, 6], r1=rhino(100, 100))) == set()


@rule("epic.support.haywire")
def test_haywire_destroys_the_vehicles_under_the_template_and_no_stand():
    game = strike(
        "haywire", [4], r1=raider(103.9, 100), r2=raider(95.9, 100), r3=tactical(100, 100)
    )
    assert dead(game) == {"r1"}
    assert dead(strike("haywire", [4], r1=titan(100, 100))) == set()


@rule("epic.support.blind")
def test_three_blind_markers_go_within_6_cm_and_off_buildings():
    game = strike("blind", [4], buildings=[bar(100, 95)])
    assert not accepts(game, "place_marker 106.1,100")
    assert not accepts(game, "place_marker 100,95")
    play(game, "place_marker 106,100", "place_marker 100,100", "place_marker 94,100")
    assert (len(markers(game, "blind")), game.decision != "place_marker") == (3, True)


def marker(kind, x=100, y=100, name="k1", **keys):
    return {"id": name, "kind": kind, "at": [x, y], "side": IMPERIAL, **keys}


@rule("epic.support.blind")
@cases(("die", "sees"), [(1, True), (2, False)])
def test_blind_blocks_even_a_titans_sight_until_it_clears_on_a_one(die, sees):
    game = battle(
        "combat", dice=[die], markers=[marker("blind")], i1=titan(100, 110), r1=rhino(100, 90)
    )
    assert ("r1" in game.sight("i1")["visible"], len(markers(game, "blind"))) == (sees, not sees)


def lay_mines(game):
    places = ["100,100 live", "106,100 live", "94,100", "100,94"]
    play(game, *(f"place_marker {place}" for place in places))


@rule("epic.support.mines")
def test_two_mines_and_two_dummies_are_laid_face_down():
    game = strike("mines", [4])
    assert not accepts(game, "place_marker 106.1,100")
    play(game, "place_marker 100,100 live", "place_marker 106,100 live")
    assert not accepts(game, "place_marker 94,100 live")
    play(game, "place_marker 94,100", "place_marker 100,94")
    loads = [each["load"] for each in game.view(IMPERIAL)["markers"]]
    assert sorted(loads) == ["dummy", "dummy", "explosive", "explosive"]
    assert [each["load"] for each in game.view(REBEL)["markers"]] == [None] * 4


@rule("epic.support.mines")
def test_mines_are_harmless_through_the_next_turns_movement():
    game = strike("mines", [4], r1=rhino(100, 110))
    lay_mines(game)
    rest_of_turn(game)
    play(give_orders(game, r1=ADVANCE), "r1 move 100,90")
    rest_of_turn(game)
    assert dead(game) == set()
    play(give_orders(game, r1=ADVANCE), "r1 move 100,110")
    assert dead(game) == {"r1"}


def minefield(load, gap, **keys):
    """A Rhino drives past the mine with that gap, from its edge to the counter's centre."""
    mine = [marker("mine", load=load, armed=True)]
    x = round(100 + gap + 1.2, 2)
    game = battle("movement", markers=mine, i1=rhino(x, 110, ADVANCE), **keys)
    play(game, f"i1 move {x},90")
    return game


@rule("epic.support.mines")
@cases(
    ("load", "gap", "lost", "left"),
    [("explosive", 3.1, set(), 1), ("explosive", 2.9, {"i1", "r1"}, 0), ("dummy", 2.9, set(), 0)],
)
def test_a_mine_goes_off_at_3_cm_and_kills_at_6(load, gap, lost, left):
    game = minefield(
        load,
        gap,
        r1=raider(92.6, 100),
        r2=raider(100, 92.4),
    )
    rest_of_turn(game)
    assert (dead(game), len(markers(game, "mine"))) == (lost, left)


@rule("epic.support.mines")
def test_an_exploded_mine_kills_whoever_comes_within_6_cm_that_turn():
    game = minefield("explosive", 2, r1=rhino(93, 110, ADVANCE))
    play(game, "r1 move 93,90")
    assert dead(game) == {"i1", "r1"}


@rule("epic.support.mines")
@cases("load", ["stasis", "vortex"])
def test_a_special_mine_makes_a_field(load):
    game = minefield(load, 2, i2=rhino(50, 50, ADVANCE))
    assert [each["at"] for each in markers(game, load)] == [[100, 100]]
    assert (piece(game, "i1")["frozen"], "i1" in dead(game)) == (load == "stasis", load == "vortex")


@rule("epic.support.stasis")
def test_what_stasis_touches_can_neither_fire_nor_be_fired_at():
    game = strike(
        "stasis",
        [4],
        buildings=[bar(93, 100)],
        i2=turret("las-cannon", 130, 100),
        r1=turret("las-cannon", 104.1, 100),
        r2=turret("las-cannon", 100, 95.7),
        r3=tactical(90, 100),
    )
    assert [piece(game, name)["frozen"] for name in ("r1", "r2", "r3")] == [True, False, True]
    assert not accepts(game, "i2 fire las-cannon r1")
    assert firers(skip_to(game, "fire", REBEL)) == {"r2"}


@rule("epic.support.stasis")
def test_nothing_leaves_enters_or_shoots_through_a_stasis_field():
    game = battle(
        "movement",
        dice=[3],
        markers=[marker("stasis")],
        i1=rhino(100, 100, ADVANCE),
        i2=turret("las-cannon", 100, 110),
        r1=rhino(100, 90),
    )
    assert not accepts(game, "i1 move 100,95")
    assert not accepts(game, "i2 move 100,104.1")
    play(game, "i2 move 100,104.5")
    assert not accepts(game, "i2 fire las-cannon r1")


@rule("epic.support.stasis", "epic.support.vortex")
@cases(("kind", "phase"), [("stasis", "combat"), ("vortex", "end")])
@cases(("die", "where"), [(2, []), (3, [[100, 100]]), (4, [[100, 100]]), (5, [[100, 93]])])
def test_a_field_goes_stays_or_drifts(kind, phase, die, where):
    game = battle(phase, dice=[die, 1, 3, 4], markers=[marker(kind)])
    assert [each["at"] for each in markers(game, kind)] == where


@rule("epic.support.stasis")
def test_drifting_stasis_stops_at_a_unit():
    game = battle("combat", dice=[6, 1, 6, 6], markers=[marker("stasis")], r1=raider(100, 90))
    assert markers(game, "stasis")[0]["at"] == pytest.approx([100, 94.5], abs=0.1)


@rule("epic.support.stasis")
@cases(("x", "left"), [(105.9, 0), (106.2, 2)])
def test_two_stasis_fields_that_touch_are_both_gone(x, left):
    assert len(markers(strike("stasis", [3, 4], markers=[marker("stasis", x)]), "stasis")) == left


@rule("epic.support.vortex")
def test_a_vortex_destroys_units_and_buildings_that_it_touches():
    game = strike(
        "vortex",
        [4, 3],
        buildings=[bar(92.6, 100), bar(100, 95.4)],
        r1=raider(104.4, 100),
        r2=tactical(102, 103.7),
        r3=tactical(89.6, 100),
    )
    assert dead(game) == {"r1", "r3"}
    assert [building(game, name)["rubble"] for name in ("b1", "b2")] == [True, False]


@rule("epic.support.vortex")
def test_a_drifting_vortex_hits_all_on_its_path():
    game = battle(
        "end",
        dice=[6, 1, 6, 6],
        markers=[marker("vortex")],
        r1=raider(104.4, 94),
        r2=raider(95.4, 94),
    )
    assert dead(game) == {"r1"}
