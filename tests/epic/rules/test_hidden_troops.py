"""Counters that stand for a detachment, or for nothing."""

from hulkcore.epic import replay
from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FIRST_FIRE,
    IMPERIAL,
    REBEL,
    accepts,
    asked,
    bar,
    battle,
    cases,
    dead,
    needed,
    play,
    refusal,
    rest_of_turn,
    rhino,
    rule,
    skip_to,
    support,
    tactical,
    told,
    turret,
)

pytestmark = rule("epic.hidden")


def ambush(phase, real="c1", **keys):
    """Two Rebel counters, at 100,100 and 160,40. One is a detachment of two stands."""
    counters = [
        {"id": name, "side": REBEL, "at": at, **({"detachment": "H"} if name == real else {})}
        for name, at in [("c1", [100, 100]), ("c2", [160, 40])]
    ]
    return battle(
        phase,
        counters=counters,
        r1=support(detachment="H", status="hidden", commander=True),
        r2=support(detachment="H", status="hidden"),
        **keys,
    )


def counters(game):
    return [each["id"] for each in game.view(None)["counters"]]


def test_hidden_troops_do_nothing_until_they_are_revealed():
    game = ambush("movement", i1=rhino(100, 130))
    assert [decision for side, decision in rest_of_turn(game) if side == REBEL] == ["reveal"] * 2


def test_revealed_troops_have_first_fire_orders_but_no_snap_fire():
    game = ambush("movement", i1=rhino(100, 130, ADVANCE))
    play(game, "reveal c1", "r1 deploy 100,100", "r2 deploy 103,100")
    play(skip_to(game, "move", IMPERIAL), "i1 move 100,125")
    assert game.decision != "snap_fire"
    assert needed(skip_to(game, "fire", REBEL), "r1 fire missile i1") == 3  # 5, less AR and orders


def test_one_stand_takes_the_counters_place_and_the_rest_keep_formation_and_their_distance():
    game = ambush("combat", i1=tactical(100, 118))
    play(game, "reveal c1")
    assert not accepts(game, "r2 deploy 102,100")
    play(game, "r2 deploy 100,100")
    assert not accepts(game, "r1 deploy 108.1,100")
    assert not accepts(game, "r1 deploy 100,104.1")
    assert accepts(game, "r1 deploy 100,103.9")


@cases("real", ["c1", "c2"])
@cases(("gap", "flips"), [(12.1, False), (11.9, True)])
def test_an_enemy_who_passes_within_12_cm_flips_a_counter(real, gap, flips):
    radius = ambush("movement").view(None)["counters"][0]["radius"]
    x = round(100 + radius + gap + 1.2, 2)
    game = ambush("movement", real, i1=rhino(x, 110, ADVANCE))
    play(skip_to(game, "move"), f"i1 move {x},90")
    assert len(told(game, "counter_flipped")) == flips
    assert (asked(game) == (REBEL, "deploy")) == (flips and real == "c1")


@cases(("y", "flips"), [(103.2, False), (102.7, True)])
def test_in_a_building_a_counter_waits_for_contact(y, flips):
    game = ambush("movement", buildings=[bar()], i1=rhino(100, 115, ADVANCE))
    play(skip_to(game, "move"), f"i1 move 100,{y}")
    assert len(told(game, "counter_flipped")) == flips


@cases(("y", "allowed"), [(94, True), (88, False)])
def test_troops_revealed_in_a_building_may_use_another_within_6_cm(y, allowed):
    game = ambush("combat", buildings=[bar(), bar(100, y)])
    play(game, "reveal c1", "r1 deploy 100,100")
    assert accepts(game, f"r2 deploy 100,{y}") == allowed


def test_a_collapse_kills_the_whole_hidden_detachment():
    assert dead(ambush("end", dice=[6], buildings=[bar(damage=3)])) == {"r1", "r2"}


def test_only_a_burst_may_be_fired_at_a_counter():
    firer = rhino(100, 130, ADVANCE, weapons=["multi-launcher Tt", "las-cannon Tt"])
    game = skip_to(ambush("combat", i1=firer), "fire")
    assert not accepts(game, "i1 fire las-cannon c1")
    assert accepts(game, "i1 fire multi-launcher c1")


@cases("order", [FIRST_FIRE, CHARGE])
@cases(
    ("dice", "revealed", "lost"),
    [([6, 5], False, set()), ([6, 6, 5], True, set()), ([6, 6, 4], True, {"r2"})],
)
def test_a_counter_is_hit_on_an_unmodified_nine(order, dice, revealed, lost):
    game = skip_to(
        ambush("combat", dice=dice, i1=turret("multi-launcher", 100, 130, order)), "fire"
    )
    play(game, "i1 fire multi-launcher c1")
    assert told(game, "shot")[0]["needed"] == 9
    if lost:
        play(game, "r2 casualty")
    assert (game.decision == "deploy", dead(game)) == (revealed, lost)


@rule("epic.support.stasis")
@cases("buildings", [[], [bar()]])
def test_a_counter_in_stasis_is_neither_revealed_nor_uncovered(buildings):
    field = {"id": "k1", "kind": "stasis", "at": [97, 100]}
    game = ambush(
        "movement", dice=[3], buildings=buildings, markers=[field], i1=rhino(104, 120, ADVANCE)
    )
    assert refusal(game, "reveal c1") == "frozen"
    play(game, "done", "i1 move 104,102.7")
    assert counters(game) == ["c1", "c2"]


@rule("epic.support.stasis")
def test_a_counter_at_the_rim_of_stasis_cannot_be_fired_at():
    field = {"id": "k1", "kind": "stasis", "at": [100, 96.5]}
    launcher = turret("multi-launcher", 100, 130)
    game = ambush("combat", dice=[3], markers=[field], i1=launcher, r3=rhino(130, 130))
    assert refusal(skip_to(game, "fire"), "i1 fire multi-launcher c1") == "frozen"


def test_a_record_opens_at_a_choice_that_has_since_lost_its_options():
    """Earlier rules asked about revealing counters that stasis held."""
    record = ambush("movement").record()
    record["position"]["markers"] = [
        {"id": each["id"].replace("c", "k"), "kind": "stasis", "x": each["x"], "y": each["y"]}
        for each in record["position"]["counters"]
    ]
    game = replay(record)
    assert (asked(game), game.legal_actions()) == ((REBEL, "reveal"), [{"type": "done"}])
