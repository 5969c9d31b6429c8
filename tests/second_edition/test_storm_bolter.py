"""Aimed shots: on the move, sustained, and with a hit to spare."""

import itertools

import pytest

from tests.rules.helpers import asked, cost, doors, ids, next_turn
from tests.second_edition.helpers import BLANK, HIT, JAM, MISS, SUSTAINED, position, stealers_phase
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
    dice,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    sergeant,
    terminator,
)


def corridor(diagram="M...G", facing=EAST, **keys):
    stealers = {name: genestealer(WEST) for name in "GHI" if name in diagram}
    return position(diagram, M=terminator(facing), **stealers, **keys)


def miss(game, *actions):
    with dice(game, *[MISS, MISS] * sum("shoot" in action for action in actions)):
        play(game, *actions)


def is_sustained(game, square="4,0"):
    """Whether the next shot kills with the sustained fire symbol."""
    with dice(game, SUSTAINED, MISS):
        events = play(game, f"M shoot {square}")
    return next(event["hit"] for event in events if event["type"] == "shot")


@pytest.mark.rule("2e.storm-bolter")
def test_either_die_kills_on_its_one_hit_face_and_no_aimed_shot_jams():
    for roll in itertools.product(range(1, 7), repeat=2):
        game = corridor()
        with dice(game, *roll):
            play(game, "M shoot 4,0")
        assert (piece(game, "G") is None, piece(game, "M")["jammed"]) == (HIT in roll, False)


@pytest.mark.rule("2e.storm-bolter")
@pytest.mark.parametrize("unit", [terminator, sergeant])
def test_an_aimed_shot_has_any_range_and_is_never_at_a_marine(unit):
    game = position("M" + "." * 39 + "G\n.N", M=unit(EAST), N=unit(WEST), G=genestealer(WEST))
    assert legal(game, "M shoot") == {"M shoot 40,0"}


@pytest.mark.rule("2e.move-fire", "2e.ap-table")
@pytest.mark.parametrize(
    ("facing", "action", "points"),
    [(EAST, "move 2,0", 1), (EAST, "move 0,0", 2), (NORTH, "turn east", 1), (WEST, "turn east", 2)],
)
def test_a_step_or_a_turn_includes_one_shot(facing, action, points):
    game = corridor(".M..G", facing)
    miss(game, f"M {action}", "M shoot 4,0")
    assert (piece(game, "M")["ap"], cost(game, "M shoot 4,0")) == (4 - points, 1)


@pytest.mark.rule("2e.move-fire")
def test_rulebook_example_he_steps_into_a_doorway_and_shoots_what_he_finds():
    game = corridor("##G..\nM....\n##...")
    assert legal(game, "M shoot") == set()
    with dice(game, MISS, HIT):
        play(game, "M move 1,1", "M shoot 2,0")
    assert (ids(game), piece(game, "M")["ap"]) == (["M"], 3)


@pytest.mark.rule("2e.move-fire")
def test_the_shot_is_lost_if_anything_else_comes_first():
    game = corridor("M...G\nN####", N=terminator(EAST), cp=1)
    play(game, "M move 1,0", "N turn north cp")
    assert cost(game, "M shoot 4,0") == 1


@pytest.mark.rule("2e.sustained")
def test_rulebook_example_a_shot_on_the_move_earns_nothing_but_the_next_one_does():
    game = corridor()
    miss(game, "M move 1,0", "M move 2,0", "M shoot 4,0")
    assert not is_sustained(game)
    assert is_sustained(game)


@pytest.mark.rule("2e.sustained")
def test_the_bonus_is_one_more_face_however_long_he_fires():
    game = corridor(cp=2)
    chances = []
    for _ in range(6):
        chances.append(round(game.preview("M shoot 4,0")["kill"] * 36))
        miss(game, "M shoot 4,0")
    assert chances == [11, 20, 20, 20, 20, 20]


@pytest.mark.rule("2e.sustained")
@pytest.mark.parametrize(
    "between",
    [
        ["M move 1,0"],
        ["M move 1,0", "M shoot 4,0"],
        ["M turn north", "M turn east", "M shoot 4,0"],
        ["M shoot 1,1"],
        ["M open_door 1,1"],
    ],
)
def test_it_is_lost_with_a_move_another_target_or_any_other_action(between):
    game = corridor("M...G\n#+###")
    miss(game, "M shoot 4,0", *between)
    assert not is_sustained(game)


@pytest.mark.rule("2e.sustained")
def test_it_is_kept_while_another_marine_has_his_activation():
    game = corridor("M...G\nN####", N=terminator(EAST), cp=1)
    miss(game, "M shoot 4,0", "N turn south")
    assert is_sustained(game)


@pytest.mark.rule("2e.sustained")
def test_it_does_not_last_into_the_next_turn():
    game = corridor()
    miss(game, "M shoot 4,0")
    next_turn(game)
    assert not is_sustained(game)


@pytest.mark.rule("2e.overkill")
def test_rulebook_example_two_hits_also_kill_the_one_behind_or_the_one_beside():
    game = corridor("M..GH\n...I.")
    with dice(game, HIT, HIT):
        play(game, "M shoot 3,0")
        assert asked(game) == ("marines", "overkill")
        assert legal(game) == {"M overkill 4,0", "M overkill 3,1", "pass"}
        play(game, "M overkill 4,0")
    assert (ids(game), game.decision, piece(game, "M")["ap"]) == (["M", "I"], "act", 3)


@pytest.mark.rule("2e.overkill")
@pytest.mark.parametrize(
    ("earlier", "roll", "decision"),
    [
        ([], (HIT, SUSTAINED), "act"),
        (["M shoot 3,0"], (HIT, SUSTAINED), "overkill"),
        (["M shoot 3,0"], (SUSTAINED, SUSTAINED), "overkill"),
        (["M shoot 3,0"], (HIT, MISS), "act"),
    ],
)
def test_it_takes_two_hits_and_sustained_ones_count(earlier, roll, decision):
    game = corridor("M..GH")
    miss(game, *earlier)
    with dice(game, *roll):
        play(game, "M shoot 3,0")
    assert (piece(game, "G"), game.decision) == (None, decision)


@pytest.mark.rule("2e.overkill")
@pytest.mark.parametrize(
    ("diagram", "others"),
    [
        ("M..G.H", {}),
        ("M..G\n###H", {}),
        ("M..GN", {"N": terminator(WEST)}),
    ],
    ids=["not adjacent", "out of sight", "a marine"],
)
def test_the_spare_hit_needs_an_adjacent_target_that_he_could_shoot(diagram, others):
    game = corridor(diagram, **others)
    with dice(game, HIT, HIT):
        play(game, "M shoot 3,0")
    assert (len(ids(game)), game.decision) == (2, "act")


@pytest.mark.rule("2e.overkill")
def test_it_does_not_leave_his_arc():
    game = corridor("MGI\nH..")
    with dice(game, HIT, HIT):
        play(game, "M shoot 1,0")
    assert refusal(game, "M overkill 0,1") == "out_of_arc"


@pytest.mark.rule("2e.overkill", "2e.doors")
@pytest.mark.parametrize("diagram", ["M.+G", "M.G+"])
def test_a_door_may_take_either_hit(diagram):
    game = corridor(diagram)
    with dice(game, HIT, HIT):
        play(game, "M shoot 2,0", "M overkill 3,0")
    assert (ids(game), doors(game)) == (["M"], ["destroyed"])


@pytest.mark.rule("2e.overkill", "2e.convert-forced")
def test_it_falls_on_a_model_that_the_first_hit_has_just_revealed():
    game = corridor("M.GB.", B=blip(2))
    with dice(game, HIT, HIT):
        play(game, "M shoot 2,0", "place 4,0", "g4 face east", "g5 face east", "M overkill 3,0")
    assert ids(game) == ["M", "g5"]


@pytest.mark.rule("2e.overkill")
def test_the_spare_hit_reveals_the_blip_behind_its_victim():
    game = corridor("M.GHB", B=blip())
    with dice(game, HIT, HIT):
        play(game, "M shoot 2,0", "M overkill 3,0", "g5 face east")
    assert (ids(game), game.decision) == (["M", "g5"], "act")


@pytest.mark.rule("2e.overkill", "2e.overwatch")
@pytest.mark.parametrize("jam_die", [BLANK, JAM])
@pytest.mark.parametrize(("distance", "decision"), [(11, "overkill"), (12, "act")])
def test_overwatch_overkills_within_its_own_range_even_as_it_jams(distance, decision, jam_die):
    game = stealers_phase(
        "M" + "." * (distance - 1) + "GH",
        M=terminator(EAST, overwatch=True),
        G=genestealer(WEST),
        H=genestealer(WEST),
    )
    with dice(game, HIT, HIT, jam_die):
        play(game, "G turn north")
    assert (ids(game), game.decision) == (["M", "H"], decision)


@pytest.mark.rule("2e.overkill")
def test_each_watcher_with_two_hits_has_his_own_spare():
    watcher = terminator(EAST, overwatch=True)
    stealers = {name: genestealer(WEST) for name in "GHI"}
    game = stealers_phase("M..GH\nN...I", M=watcher, N=watcher, **stealers)
    with dice(game, *[HIT, HIT, BLANK] * 2):
        play(game, "G turn north", "M overkill 4,0", "N overkill 4,1")
    assert (ids(game), asked(game)) == (["M", "N"], ("stealers", "act"))


def test_no_spare_hit_is_offered_once_the_first_has_won():
    quota = {"type": "kills", "side": "marines", "at_least": 1}
    game = corridor("M.GH", victory=[{"winner": "marines", "reason": "quota", "when": [quota]}])
    with dice(game, HIT, HIT):
        play(game, "M shoot 2,0")
    assert game.result == {"winner": "marines", "reason": "quota"}
