"""Each squad's command points, and the Commander's."""

import pytest

from tests.marshall.bugs.helpers import bug_turn, pools, position, unit
from tests.rules.helpers import next_turn, of_type
from tests.support import (
    EAST,
    WEST,
    dice,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    sergeant,
    terminator,
)


def two_squads(leader="sergeant", **keys):
    return position(
        "S......\nM......\nT......\nN......",
        S=unit(leader, EAST, squad="A"),
        M=terminator(EAST, squad="A"),
        T=sergeant(EAST, squad="B"),
        N=terminator(EAST, squad="B"),
        **keys,
    )


def rolled(events):
    return [event["pool"] for event in of_type(events, "command_points_rolled")]


@pytest.mark.rule("marshall.cp")
def test_each_squad_rolls_a_die_of_its_own():
    rolls = [pools(two_squads(cp=None, seed=seed)) for seed in range(60)]
    assert {each["A"] for each in rolls} == {each["B"] for each in rolls} == {1, 2, 3, 4, 5, 6}
    assert any(each["A"] != each["B"] for each in rolls)
    assert all(each.keys() == {"A", "B"} for each in rolls)


@pytest.mark.rule("marshall.cp")
def test_a_squad_cannot_use_the_points_of_another():
    game = two_squads(cp=2)
    play(game, "M move 1,1 cp", "S move 1,0 cp")
    assert pools(game) == {"A": 0, "B": 2}
    assert refusal(game, "M move 2,1 cp") == "not_enough_points"
    play(game, "N move 1,3 cp")
    assert pools(game) == {"A": 0, "B": 1}


@pytest.mark.rule("marshall.cp")
def test_command_points_stagger_a_squads_moves_and_add_to_action_points():
    game = two_squads(cp=2)
    play(game, "M move 1,1", "S move 1,0 cp")
    assert (piece(game, "M")["ap"], piece(game, "S")["ap"]) == (3, 4)
    play(game, "M move 2,1", "M move 3,1", "M move 4,1", "M move 5,1 cp")
    assert refusal(game, "M move 6,1") == "not_enough_points"


@pytest.mark.rule("marshall.cp")
def test_points_are_not_saved():
    for seed in range(12):
        game = two_squads(cp=6, seed=seed)
        roll = of_type(next_turn(game), "command_points_rolled")[0]["drawn"]
        assert pools(game)["A"] == roll <= 6


@pytest.mark.rule("marshall.cp")
@pytest.mark.parametrize(
    ("leader", "rolling"), [("sergeant", "AB"), ("captain", "AB"), ("librarian", "B")]
)
def test_only_a_squad_with_a_sergeant_or_a_captain_rolls(leader, rolling):
    assert rolled(two_squads(leader, cp=None).events(None)) == list(rolling)


def ambushed(leader, **keys):
    """The leader of squad A is killed from behind, in the sight of M and N."""
    game = bug_turn(
        "M.SG.N#T",
        M=terminator(EAST, squad="A"),
        S=unit(leader, WEST, squad="A"),
        N=terminator(WEST, squad="B"),
        T=sergeant(EAST, squad="B"),
        G=genestealer(WEST),
        cp=1,
        **keys,
    )
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 2,0")
    return game


@pytest.mark.rule("marshall.cp")
def test_a_dead_leaders_points_last_out_the_turn_and_are_never_rolled_again():
    game = ambushed("sergeant")
    assert "M shoot 3,0 cp" in legal(game)
    assert rolled(play(game, "pass", "end_turn")) == ["B"]
    assert pools(game)["A"] == 0


@pytest.mark.rule("marshall.cp", "marshall.commander")
@pytest.mark.parametrize(
    ("leader", "rolling"),
    [("sergeant", ["A", "B"]), ("commander", ["A", "B", "commander"]), ("terminator", ["B"])],
)
def test_a_leader_who_has_escaped_is_not_dead_and_still_rolls(leader, rolling):
    game = two_squads(leader, exits=[{"at": [0, 0]}])
    play(game, "S exit")
    assert rolled(next_turn(game)) == rolling


@pytest.mark.rule("marshall.cp")
@pytest.mark.parametrize(("is_open", "seen"), [(True, 3), (False, None)])
def test_the_bugs_see_the_points_unless_the_option_hides_them(is_open, seen):
    game = two_squads(cp=3, options={"open_command_points": is_open})
    assert game.view("stealers")["command_points"]["A"] == {"drawn": seen, "spent": 0}
    assert pools(game, "marines") == {"A": 3, "B": 3}


@pytest.mark.rule("marshall.commander")
def test_a_commander_rolls_one_more_die():
    rolls = [pools(two_squads("commander", cp=None, seed=seed)) for seed in range(60)]
    assert all(each.keys() == {"A", "B", "commander"} for each in rolls)
    assert {each["commander"] for each in rolls} == {1, 2, 3, 4, 5, 6}
    assert any(each["commander"] != each["A"] for each in rolls)


@pytest.mark.rule("marshall.commander")
def test_any_squad_may_use_the_commanders_points_after_its_own():
    game = two_squads("commander", cp=2)
    play(game, "N move 1,3 cp")
    assert pools(game) == {"A": 2, "B": 1, "commander": 2}
    play(game, "N move 0,3 cp")
    assert pools(game) == {"A": 2, "B": 0, "commander": 1}
    play(game, "M move 1,1 cp", "M move 2,1 cp", "M move 3,1 cp")
    assert pools(game) == {"A": 0, "B": 0, "commander": 0}
    assert refusal(game, "N move 1,3 cp") == "not_enough_points"


@pytest.mark.rule("marshall.commander")
@pytest.mark.parametrize(
    ("leader", "options"), [("commander", None), ("sergeant", {"commander": True})]
)
def test_a_dead_commanders_points_last_out_the_turn_and_are_never_rolled_again(leader, options):
    game = ambushed(leader, options=options)
    play(game, "N overwatch", "pass")
    assert pools(game) == {"A": 1, "B": 0, "commander": 0}
    assert rolled(play(game, "end_turn")) == ["B"]


@pytest.mark.rule("marshall.commander")
def test_the_option_makes_the_first_leader_the_commander_unless_there_is_one():
    game = two_squads(options={"commander": True})
    assert [name for name in "SMTN" if piece(game, name).get("commands")] == ["S"]
    game = position("SC", S=sergeant(EAST), C=unit("commander", EAST), options={"commander": True})
    assert [name for name in "SC" if piece(game, name).get("commands")] == ["C"]
    assert "commander" not in pools(two_squads())
