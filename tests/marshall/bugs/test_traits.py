"""The traits that change a roll, a step or a unit's points."""

import pytest

from tests.marshall.bugs.helpers import bug_turn, fight, gunner, hiding, position, settle, unit
from tests.rules.helpers import doors, flames, ids, of_type
from tests.support import (
    EAST,
    NORTH,
    WEST,
    dice,
    legal,
    piece,
    play,
    refusal,
    sergeant,
    terminator,
)


def survives(name, gun, action, *rolls):
    game = position("M..G", M=gunner(gun, EAST), G=unit(name, WEST))
    with dice(game, *rolls):
        play(game, f"M {action}")
    return "G" in ids(game)


@pytest.mark.rule("marshall.trait.hard-to-kill")
@pytest.mark.parametrize("name", ["broodlord", "hive-tyrant"])
@pytest.mark.parametrize(
    ("gun", "action", "one_hit", "two_hits"),
    [
        ("storm-bolter", "shoot 3,0", (6, 5), (6, 6)),
        ("assault-cannon", "shoot 3,0", (6, 4, 4), (5, 1, 5)),
        ("cyclone", "salvo 3,0 3", (6, 1, 1), (2, 1, 2)),
    ],
)
def test_it_takes_two_hits_of_one_attack(name, gun, action, one_hit, two_hits):
    assert survives(name, gun, action, *one_hit)
    assert not survives(name, gun, action, *two_hits)


@pytest.mark.rule("marshall.trait.hard-to-kill")
def test_single_hits_do_not_add_up_over_shots_or_over_marines():
    watchers = {name: terminator(EAST, overwatch=True) for name in "AB"}
    game = bug_turn("A...G\nB....", G=unit("broodlord", WEST), **watchers)
    with dice(game, *(6, 1) * 4):
        play(game, "G move 3,0", "G move 2,0")
    assert "G" in ids(game)
    with dice(game, 6, 6, 1, 2):
        play(game, "G move 1,0")
    assert "G" not in ids(game)


@pytest.mark.rule("marshall.trait.hard-to-kill")
def test_flames_and_close_assault_need_only_one():
    assert not survives("broodlord", "hand-flamer", "flame 3,0", 2)
    assert fight("broodlord", 2, 1, 1, 4)["outcome"] == "lost"


@pytest.mark.rule("marshall.trait.mighty-blow")
@pytest.mark.parametrize(("rolls", "score"), [((5, 4, 3), 8), ((6, 6, 1), 7), ((2, 2, 2), 4)])
def test_a_mighty_blow_adds_the_lowest_die_to_the_highest(rolls, score):
    assert fight("broodlord", *rolls, 1)["score"] == score


@pytest.mark.rule("marshall.trait.mighty-blow")
@pytest.mark.parametrize(("facing", "score"), [(WEST, 8), (NORTH, 5), (EAST, 5)])
def test_it_counts_in_defence_too_but_only_to_the_front(facing, score):
    game = position("MG", M=terminator(EAST), G=unit("broodlord", facing))
    with dice(game, 6, 5, 4, 3):
        (told,) = of_type(play(game, "M assault 1,0"), "assault")
    assert told["defence_score"] == score


@pytest.mark.rule("marshall.trait.mighty-blow")
def test_against_a_shield_it_is_the_sum_of_two_dice():
    shielded = terminator(EAST, weapons=["power-fist", "storm-shield"])
    game = bug_turn("MG", M=shielded, G=unit("broodlord", WEST))
    with dice(game, 4, 3, 6):
        (told,) = of_type(play(game, "G assault 0,0"), "assault")
    assert told["score"] == 7


@pytest.mark.rule("marshall.trait.mighty-blow")
def test_any_of_its_dice_may_be_parried():
    game = bug_turn("MG", M=sergeant(EAST), G=unit("broodlord", WEST))
    with dice(game, 5, 4, 3, 6):
        play(game, "G assault 0,0")
    assert legal(game) == {"M parry 3", "M parry 4", "M parry 5", "pass"}
    events = play(game, "M parry 3")
    (new,), (told,) = of_type(events, "parried")[0]["dice"], of_type(events, "assault")
    assert told["score"] == max(5, new) + min(4, new)


@pytest.mark.parametrize(
    ("name", "at_once", "later"),
    [
        pytest.param("termagaunt", 6, 8, marks=pytest.mark.rule("marshall.trait.fast")),
        pytest.param("hormagaunt", 6, 8, marks=pytest.mark.rule("marshall.trait.fast")),
        pytest.param("biovore", 4, 4, marks=pytest.mark.rule("marshall.trait.slow")),
    ],
)
def test_the_points_of_a_unit_in_the_phase_of_its_conversion_and_later(name, at_once, later):
    game = bug_turn("B", B=hiding(name))
    play(game, "B convert")
    settle(game)
    (model,) = ids(game)
    assert piece(game, model)["ap"] == at_once
    play(game, "end_turn", "end_turn")
    assert piece(game, model)["ap"] == later


@pytest.mark.rule("marshall.trait.fast")
def test_a_fast_unit_that_the_marines_show_starts_its_phase_converted():
    game = position("M+B", M=terminator(EAST), B=hiding("hormagaunt"))
    play(game, "M open_door 1,0", "h3 face west", "end_turn")
    assert piece(game, "h3")["ap"] == 8


@pytest.mark.rule("marshall.trait.dumb")
@pytest.mark.parametrize("name", ["tyrant-guard", "spore-mine"])
def test_a_dumb_unit_can_do_nothing_to_a_door(name):
    game = bug_turn("G+\n./", G=unit(name, EAST))
    for action in ("open_door 1,0", "close_door 1,1"):
        assert refusal(game, f"G {action}") == "unit_cannot"
    assert refusal(game, "G assault 1,0") == ("dumb" if name == "tyrant-guard" else "unit_cannot")
    assert doors(game) == ["closed", "open"]


@pytest.mark.rule("marshall.trait.dumb")
@pytest.mark.parametrize("name", ["tyrant-guard", "spore-mine"])
def test_a_dumb_unit_stays_beside_an_enemy(name):
    game = bug_turn("....\nMG..\n....", M=terminator(WEST), G=unit(name, WEST))
    assert legal(game, "G move") == {"G move 1,0", "G move 1,2"}
    assert refusal(game, "G move 2,1") == "engaged"
    play(game, "G move 1,0")
    assert (refusal(game, "G move 2,0"), "G move 0,0" in legal(game)) == ("engaged", True)


@pytest.mark.rule("marshall.trait.dumb")
def test_it_may_leave_a_friend_or_a_farther_enemy_and_others_may_leave_anyone():
    cast = {"M": terminator(WEST), "H": unit("genestealer", WEST)}
    game = bug_turn("MHG.\n#.##", G=unit("tyrant-guard", WEST), **cast)
    assert "G move 3,0" in legal(game)
    assert "H move 2,0" in legal(bug_turn("MH.", **cast))


@pytest.mark.rule("marshall.trait.fire-proof", "marshall.unit.hive-tyrant")
def test_fire_neither_kills_a_tyrant_nor_keeps_it_out():
    game = position("F.....G\n.......", F=gunner("hand-flamer", EAST), G=unit("hive-tyrant", WEST))
    with dice(game):
        play(game, "F flame 6,0", "pass", "F flame 5,0", "pass", "end_turn")
        play(game, "G turn north", "G turn west", "G move 5,0", "G move 4,0", "G move 5,0")
    assert (piece(game, "G")["at"], flames(game)) == ([5, 0], {(5, 0), (6, 0)})


@pytest.mark.rule("marshall.trait.fire-proof")
@pytest.mark.parametrize("name", ["broodlord", "patriarch", "tyrant-guard", "warrior"])
def test_no_other_bug_is_proof_against_it(name):
    assert not survives(name, "hand-flamer", "flame 3,0", 2)
    game = position("F..G", F=gunner("hand-flamer", EAST), G=unit(name, WEST))
    play(game, "F flame 2,0", "pass", "end_turn")
    assert refusal(game, "G move 2,0") == "on_fire"


@pytest.mark.rule("marshall.trait.bullet-proof", "marshall.unit.tyrant-guard")
@pytest.mark.parametrize(
    ("gun", "action", "rolls", "lives"),
    [
        ("storm-bolter", "shoot 3,0", (5,), True),
        ("storm-bolter", "shoot 3,0", (6,), False),
        ("assault-cannon", "shoot 3,0", (4, 5), False),
        ("bolt-gun", "shoot 3,0", (), True),
        ("cyclone", "shoot 3,0", (2,), False),
        ("cyclone", "salvo 3,0 2", (1, 2), False),
    ],
)
def test_bullets_lose_a_die_against_the_guard_and_missiles_do_not(gun, action, rolls, lives):
    assert survives("tyrant-guard", gun, action, *rolls) == lives


@pytest.mark.rule("marshall.trait.bullet-proof")
def test_each_gun_on_overwatch_loses_a_die_and_one_die_cannot_jam():
    game = bug_turn(
        "M...G\nT....",
        M=terminator(EAST, overwatch=True),
        T=unit("tarantula", EAST),
        G=unit("tyrant-guard", WEST),
    )
    with dice(game, 3, 3, 3):
        assert not of_type(play(game, "G move 3,0"), "jammed")


@pytest.mark.rule("marshall.trait.bullet-proof")
def test_a_cannon_with_two_dice_cannot_roll_the_triple_that_bursts_it():
    game = position("M..G", M=gunner("assault-cannon", EAST), G=unit("tyrant-guard", WEST))
    with dice(game, 1, 2):
        play(game, "M shoot 3,0")
    assert game.preview("M shoot 3,0")["killed"] == 0
    with dice(game, 3, 3):
        play(game, "M shoot 3,0")
    assert ids(game) == ["M", "G"]


@pytest.mark.rule("marshall.trait.psyker")
def test_a_patriarch_drains_a_point_from_any_librarian_for_four_of_his_own():
    librarians = {"K": unit("librarian", EAST), "L": unit("librarian", EAST)}
    game = bug_turn("KL#" + "." * 20 + "P", P=unit("patriarch", EAST), **librarians)
    assert legal(game, "P challenge") == {"P challenge 0,0", "P challenge 1,0"}
    with dice(game):
        play(game, "P challenge 1,0")
    assert (piece(game, "K")["psi"], piece(game, "L")["psi"], piece(game, "P")["ap"]) == (20, 19, 2)


@pytest.mark.rule("marshall.trait.psyker")
@pytest.mark.parametrize("marine", [unit("librarian", EAST, psi=0), terminator(EAST)])
def test_there_is_nothing_to_drain_from_a_marine_without_psi_points(marine):
    game = bug_turn("M#P", M=marine, P=unit("patriarch", EAST))
    assert refusal(game, "P challenge 0,0") == "immune"
