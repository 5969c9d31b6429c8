"""The terminal under `2e`, `marshall` and house rules."""

import shlex
from pathlib import Path

import pytest

import hulkcore
from hulkcore.game import notation
from tests.api.contract import brawls
from tests.cli.running import error, output, record_in, written
from tests.cli.test_board import board_in
from tests.support import EAST, WEST, blip, flamer, genestealer, mission, sergeant, terminator

VETERANS = Path(__file__).parents[2] / "examples" / "rulesets" / "veterans.toml"
FOUR = ("--option", "marine_seats=2", "--option", "stealer_seats=2")
TEAMS = mission(
    "A.#G\nB.#H",
    ruleset="marshall",
    A=sergeant(EAST, squad="one"),
    B=sergeant(EAST, squad="two"),
    G=genestealer(WEST),
    H=blip(2, hides="hormagaunt"),
)


def unit(name, facing, **keys):
    return {"unit": name, "facing": facing, **keys}


def shown(game):
    return output("replay", written(game.record()), "--seat", "stealers", COLUMNS="70")


@pytest.mark.parametrize(
    ("arguments", "title"),
    [
        (("decoy", "--ruleset", "2e"), "Decoy (2e)"),
        (("decoy", "--ruleset", VETERANS), "Decoy (2e, with house rules)"),
        (("welding-detail", *FOUR), "Welding Detail (marshall)"),
    ],
)
def test_a_game_is_played_replayed_and_verified(arguments, title):
    settings = ("--marines", "random", "--seed", 1, "--option", "max_turns=2", "--save", "g")
    assert title in output("play", *arguments, *settings)
    replayed = output("replay", "g", "--step", "--verify", "--seat", "marines", typed=["t", "t"])
    assert replayed.startswith(title)
    assert replayed.endswith("The record agrees with the rules.\n")
    assert f"is verified: {title}" in output("verify", "g")


def test_a_faulty_or_missing_file_of_house_rules_gets_one_message():
    faulty = written({"extends": "2e", "units": {"terminator": {"ap": -1}}})
    assert "units.terminator.ap" in error("play", "decoy", "--ruleset", faulty)
    assert "absent.toml: cannot be read" in error("play", "decoy", "--ruleset", "absent.toml")


def test_every_decision_is_put_into_words_and_every_action_can_be_typed():
    for (decision, _), (game, action) in brawls.moments().items():
        typed = ["", hulkcore.format_action(action)]
        text = output(
            "play", "--resume", written(game.record()), "--stealers", "human", typed=typed
        )
        assert f"Decide: {decision}" not in text
        assert record_in("given.json")["actions"][game.version] == action
    assert {kind for _, kind in brawls.moments()} >= brawls.ACTIONS


def test_help_shows_how_each_action_is_written():
    text = output("play", "decoy", typed=["help actions"])
    assert "  PIECE salvo X,Y MISSILES\n" in text
    assert all(kind in text for kind in notation.KEYS)


def test_units_bulkheads_and_objects_are_drawn():
    drawn = mission(
        "LT+.+./\nA.#.#YW",
        ruleset="marshall",
        L=unit("librarian", EAST, id="m1"),
        T=unit("techmarine", EAST, id="m2"),
        A=terminator(EAST, id="m3", on_guard=True, weapons=["assault-cannon", "power-fist"]),
        Y=unit("hive-tyrant", WEST, id="y14"),
        W=unit("warrior", WEST, id="w5"),
        objects=[{"name": "fuel", "kind": "flamer-reload", "at": [5, 0]}],
    )
    drawn["doors"][1] |= {"bulkhead": "terminal", "terminal": [3, 1]}
    drawn["doors"][2] |= {"bulkhead": "crushing"}
    game = hulkcore.Game(drawn)
    game.apply("m2 scramble 2,0")
    game.apply("m1 barrier 1,1")
    text = shown(game)
    assert board_in(text) == ["  0 m1>m2>[!] . {=} $ | | 0", "  1 &3>%%%    T     y<w5< 1"]
    for entry in ("y hive-tyrant", "{=} closed bulkhead", "& on guard", "$ reload", "psi "):
        assert entry in text
    assert "assault-cannon, " in text
    assert "4,0 terminal, worked from 3,1; 6,0 crushing" in output("play", written(drawn))


def test_stacked_fire_a_sealed_entry_and_an_empty_blip_are_shown():
    entry = [{"name": "N", "onto": [0, 0], "heading": "east"}]
    drawn = mission("/F..#B", ruleset="2e", F=flamer(EAST), B=blip(0), entries=entry, cp=6)
    drawn["doors"][0]["bulkhead"] = "sealing"
    game = hulkcore.Game(drawn)
    for action in ("F flame 3,0", "F extend_flame 3,0", "F extend_flame 2,0", "pass"):
        game.apply(action)
    game.apply("F turn west")
    game.apply("F close_door 0,0")
    text = shown(game)
    assert board_in(text) == ["  0 (#){=}F <~~~~2~   B ? 0"]
    assert "hides 0" in text


def test_a_locked_down_entry_area_is_marked_with_those_who_wait_in_it():
    entry = [{"name": "N", "onto": [0, 0], "heading": "east"}]
    drawn = mission(".M", ruleset="marshall", M=terminator(WEST), B=blip(entry="N"), entries=entry)
    game = hulkcore.Game(drawn)
    assert "locked" not in shown(game)
    game.apply("M guard")
    text = shown(game)
    assert board_in(text) == ["  0 )N( . &M< 0"]
    assert ")N( locked-down entry area" in text
    assert "locked down" in text


def test_teammates_share_the_screen_and_only_the_other_side_waits_for_a_hand_over():
    typed = ["", "hand over", "B move 1,1", "end", "end", "", "end"]
    text = output("play", written(TEAMS), *FOUR, "--stealers", "human", typed=typed)
    _, marines, stealers = text.split("Hand over to the ")
    assert [line[:10] for line in marines.splitlines() if line.startswith("marines-")].count(
        "marines-2>"
    ) == 2
    assert marines.count("B moves to 1,1.") == 1
    assert "marines-2 (finished)" in marines
    assert "hormagaunt" not in marines
    assert "hides 2 hormagaunt" in stealers
    assert "stealers-2> " in stealers


def test_an_unfinished_team_game_names_the_seat_that_is_to_act():
    game = hulkcore.Game(TEAMS, options={"marine_seats": 2})
    assert shown(game).endswith("The game is not over: marines-1 is to act.\n")


def test_each_seat_may_have_its_own_player_and_the_printed_command_keeps_them():
    players = ("--marines", "human,random", "--stealers", "random")
    text = output("play", written(TEAMS), *FOUR, *players, "--seed", 1, typed=["end"])
    assert "marines-2> " not in text
    assert "Hand over" not in text
    assert tuple(shlex.split(text.partition("Play on with: ")[2])[-4:]) == players
    assert "--option marine_seats=2" in error("play", written(TEAMS), *players)
