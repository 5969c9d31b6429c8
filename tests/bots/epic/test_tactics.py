"""What the heuristic bot does in plain positions."""

import pytest

from tests.bots.epic.playing import choice, play_out, play_while
from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FIRST_FIRE,
    assault,
    bar,
    battle,
    detachment,
    devastator,
    piece,
    raider,
    rhino,
    skip_to,
    support,
    tactical,
    titan,
    told,
    whirlwind,
)

EDGES = {"imperial": "south", "rebel": "north"}


def duel(phase, **keys):
    return battle(phase, spares=False, **keys)


@pytest.mark.parametrize(("away", "order"), [(25, FIRST_FIRE), (150, CHARGE)])
def test_it_stands_to_shoot_and_hurries_from_afar(away, order):
    assert choice(duel("orders", i1=raider(50, 190), r1=raider(50, 190 - away)))["order"] == order


def test_a_detachment_advances_into_short_range_together_and_faces_the_enemy():
    tanks = {f"i{n}": raider(44 + 4 * n, 92, ADVANCE, detachment="I") for n in (1, 2)}
    game = duel("movement", r1=raider(60, 52), **tanks)
    play_while(game, "move")
    assert detachment(game, "I")["in_formation"]
    for name in tanks:
        for weapon in ("las-cannon-1", "las-cannon-2"):
            assert game.preview(f"{name} fire {weapon} r1")["needed"] == 4


def test_it_shoots_at_the_likelier_kill():
    game = duel("combat", i1=raider(50, 90, ADVANCE), r1=raider(40, 45), r2=raider(40, 70))
    assert choice(game)["target"] == "r2"


def test_it_lays_no_burst_over_a_dearer_friend():
    near = {"i2": raider(53, 60), "r1": rhino(50, 60)}
    game = duel("combat", i1=whirlwind(50, 90, FIRST_FIRE), **near)
    assert "fire" in {each["type"] for each in game.legal_actions()}
    assert choice(game) == {"type": "done"}


def test_it_shoots_down_a_building_to_bury_its_garrison():
    garrison = {f"r{n}": devastator(94 + 3 * n, 100) for n in (1, 2, 3)}
    game = duel("combat", buildings=[bar()], i1=raider(100, 125, FIRST_FIRE), **garrison)
    assert choice(skip_to(game, "fire"))["target"] == "b1"


@pytest.mark.parametrize(("to", "kind"), [("100,94", "snap_fire"), ("86,108", "pass")])
def test_it_snap_fires_only_at_one_who_is_going_out_of_sight(to, kind):
    tanks = {"i1": raider(86, 94, ADVANCE, facing=90), "r1": raider(100, 118, FIRST_FIRE)}
    game = duel("movement", buildings=[bar(height="tall")], **tanks)
    game.apply(f"i1 move {to}")
    assert (game.decision, choice(game)["type"]) == ("snap_fire", kind)


def test_a_stand_at_a_wall_takes_cover():
    game = duel(
        "movement", buildings=[bar()], i1=tactical(100, 97.5, ADVANCE), r1=devastator(100, 86)
    )
    assert choice(game)["type"] == "enter"


def test_assault_troops_charge_home():
    game = duel("movement", i1=assault(50, 80, CHARGE), r1=devastator(50, 55))
    play_while(game, "move")
    assert told(game, "close_assault")


def test_a_titan_stomps():
    game = duel("movement", i1=titan(50, 60, ADVANCE), r1=raider(50, 52))
    assert choice(game)["target"] == "r1"


@pytest.mark.parametrize(("away", "order"), [(30, ADVANCE), (120, "none")])
def test_passengers_get_off_near_the_enemy(away, order):
    rider = tactical(aboard="i2", commander=True)
    game = duel("orders", i1=rider, i2=rhino(50, 190), r1=raider(50, 190 - away))
    assert {each["detachment"]: each["order"] for each in play_while(game, "orders")}["i1"] == order


@pytest.mark.parametrize(("away", "kind"), [(25, "reveal"), (90, "done")])
def test_hidden_troops_wait_for_a_shot(away, kind):
    counter = {"id": "c1", "side": "imperial", "at": [100, 100], "detachment": "i1"}
    hidden = support(status="hidden", elite=True)
    game = duel(
        "combat", buildings=[bar()], counters=[counter], i1=hidden, r1=raider(100, 100 + away)
    )
    assert choice(game)["type"] == kind


def test_support_falls_on_the_crowd_and_not_by_friends():
    caller = tactical(50, 100, FIRST_FIRE, commander=True, support="heavy-barrage")
    crowd = {f"r{n}": raider(76 + 4 * n, 60) for n in (1, 2, 3)}
    action = choice(duel("combat", i1=caller, r4=raider(50, 92), **crowd))
    assert (action["type"], action["at"][1]) == ("fire_support", 60)


def test_a_convoy_goes_round_a_building_and_out():
    victory = {"kind": "convoy", "side": "imperial", "detachment": "I", "goal": 2}
    convoy = {f"i{n}": rhino(94 + 4 * n, 108, detachment="I") for n in (1, 2)}
    game = duel(
        "orders", buildings=[bar()], victory=victory, edges=EDGES, r1=assault(2, 198), **convoy
    )
    assert play_out(game, "heuristic", "heuristic")["reason"] == "convoy_escaped"


def test_infantry_take_the_building_that_wins():
    stands = {"i1": tactical(100, 130, commander=True), "r1": rhino(2, 2)}
    game = duel("orders", buildings=[bar()], victory={"kind": "hold", "building": "b1"}, **stands)
    assert play_out(game, "heuristic", "heuristic")["reason"] == "building_held"


def test_it_shoots_at_the_detachment_that_it_must_destroy():
    victory = {"kind": "destroy", "side": "rebel", "detachment": "r2"}
    foes = {"r1": raider(40, 70), "r2": whirlwind(30, 80)}
    assert choice(duel("combat", i1=raider(50, 90, ADVANCE), **foes))["target"] == "r1"
    game = duel("combat", victory=victory, i1=raider(50, 90, ADVANCE), **foes)
    assert choice(game)["target"] == "r2"


def test_a_weaker_side_that_leads_on_points_leaves_the_table():
    foes = {"r1": raider(status="destroyed"), "r2": raider(190, 10), "r3": raider(180, 10)}
    game = duel("orders", victory={"kind": "points"}, i1=raider(20, 150), **foes)
    assert play_out(game, "heuristic", "heuristic")["winner"] == "imperial"
    assert piece(game, "i1")["status"] == "left"
