"""What a human can type."""

import random
import re

import pytest

import hulkcore
from tests.cli.running import output, record_in, written
from tests.support import EAST, NORTH, WEST, genestealer, mission, terminator

WORDS = """
    m1 m5 m10 b11 g12 cat A 1 2 11,13 8,25 -1,0 north cp all , \u0663 \u00b2 end
    actions sight reach walk undo move turn shoot deploy give place pass face react auto
"""
CORRIDOR = mission("M..+..", M=terminator(EAST))
DUEL = mission("M...G", M=terminator(EAST), G=genestealer(WEST))


def session(drawn, *typed, players=("--stealers", "random"), dice=None):
    """What was printed after the first prompt, and the actions played."""
    record = hulkcore.Game(drawn, seed=1, dice=dice).record()
    text = output("play", "--resume", written(record), *players, typed=typed)
    actions = record_in("given.json")["actions"]
    as_text = [
        hulkcore.format_action(each) if "piece" in each else each["type"] for each in actions
    ]
    return text[re.search(r"(?m)^\w+> ", text).start() :], as_text


def test_an_action_is_typed_in_any_case_or_picked_by_its_number():
    listing, _ = session(CORRIDOR, "actions turn north")
    number = re.search(r"(\d+) +M turn north", listing)[1]
    assert session(CORRIDOR, number)[1] == ["M turn north"]
    assert session(CORRIDOR, "m MOVE (1, 0)")[1] == ["M move 1,0"]


@pytest.mark.parametrize("order", ["hint", "hint NORMAL"])
def test_a_hint_plays_nothing_and_gives_a_number_that_plays_it(order):
    text, played = session(DUEL, order)
    number, action = re.search(r"bot would play (\d+): (.+?)(?:  |\n)", text).groups()
    assert played == []
    assert session(DUEL, number)[1][0] == action


def test_the_list_has_costs_and_odds():
    text, _ = session(DUEL, "actions shoot")
    assert re.search(r"M shoot 4,0 +1 AP +kill 31%\n", text)  # a six on either die: 11 in 36
    assert "M move" not in text


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("M move 2,0", "M cannot move to 2,0: that square is not adjacent"),
        ("M move", "write it as: PIECE move X,Y"),
        ("X move 1,0", "there is no piece 'X' in play"),
        ("hint hrad", "unknown level 'hrad'; did you mean 'hard'?"),
        ("udno", "did you mean 'undo'?"),
        ("0", "there is no action 0"),
        ("9" * 900, "there is no action"),
        ("9" * 5000, "at most 1,000 characters"),
        ("", "`actions` lists them"),
        ("pass all", "the decision now is `act`"),
        ("undo", "no action to take back"),
        ("sight", "write it as: sight PIECE"),
        ("reach X", "there is no piece 'X' in play"),
        ("actions flame", "no legal action"),
        ("walk M", "write it as: walk PIECE X,Y"),
        ("walk M 5,0", "M cannot get to 5,0 now"),
        ("walk M 1,0 up", "unknown facing 'up'"),
        ("save absent/game", "cannot save"),
        ("save a\0b", "cannot save"),
        ("\x1b[2J", "unknown command '\\x1b[2J'"),
        ("react never", "unknown order 'never'"),
        ("react", "asked about every reaction"),
        ("auto face act", "unknown automatic decision 'act'"),
        ("help", "walk PIECE X,Y [FACING]"),
        ("mission", "Endings, in the order"),
        ("log", "Turn 1 begins."),
        ("sight M", "M has in its fire arc 3 squares."),
        ("reach M", "1,0 for 1; 2,0 for 2; 3,0 for 4"),
    ],
    ids=range(28),
)
def test_a_line_that_plays_nothing_is_answered_and_the_player_asked_again(line, answer):
    text, actions = session(CORRIDOR, line, "M move 1,0")
    assert answer in text
    assert "\x1b" not in text
    assert actions == ["M move 1,0"]


def test_a_walk_opens_the_doors_on_its_way():
    route = ["M move 1,0", "M move 2,0", "M open_door 3,0", "M move 3,0"]
    assert session(CORRIDOR, "walk M 3,0")[1] == route
    assert session(CORRIDOR, "M walk 1,0 south")[1] == ["M move 1,0", "M turn south"]


def test_a_walk_stops_when_the_walker_is_shot_at():
    watched = mission(
        "M...G", M=terminator(EAST, overwatch=True), G=genestealer(WEST), turn_of="stealers"
    )
    watched["rules"] = {"reactions": False}
    players = ("--marines", "random", "--stealers", "human")
    text, actions = session(watched, "walk G 1,0", players=players, dice=[1, 2])
    assert actions == ["G move 3,0"]
    assert "cut short" in text


def test_undo_takes_back_an_action():
    assert session(CORRIDOR, "M move 1,0", "undo")[1] == ["M move 1,0", "undo"]


def test_resigning_is_confirmed_first():
    assert session(DUEL, "resign", "n")[1] == []
    text, actions = session(DUEL, "resign", "y")
    assert actions == ["resign"]
    assert "Result: the stealers win (resigned)." in text


def test_a_piece_may_have_the_name_of_a_command():
    drawn = mission("M..", M=terminator(EAST, id="help"))
    text, actions = session(drawn, "help", "help move 1,0")
    assert "Commands" in text
    assert actions == ["help move 1,0"]


@pytest.mark.parametrize("name", ["rescue", "defend"])
def test_no_jumble_of_words_stops_the_game(name):
    words = WORDS.split()
    rng = random.Random(1)
    jumbles = (" ".join(rng.choices(words, k=rng.randint(1, 3))) for _ in range(250))
    typed = [line for jumble in jumbles for line in (jumble, rng.choice(["1", "end", "pass"]))]
    text = output("play", name, "--stealers", "human", "--seed", 1, typed=typed)
    assert "== Turn 2 begins." in text


@pytest.mark.parametrize("stealers", ["random", "human"])
def test_numbers_alone_play_a_whole_game(stealers):
    typed = ["1"] * 400
    arguments = ("--stealers", stealers, "--seed", 1, "--option", "max_turns=1")
    assert "Result: a draw (turn_limit)." in output("play", "exterminate", *arguments, typed=typed)


APPROACH = mission("M....G", M=terminator(EAST), G=genestealer(WEST), turn_of="stealers", cp=1)
FLANKING = mission("M....G", M=terminator(NORTH), G=genestealer(WEST), turn_of="stealers", cp=1)


def hot_seat(drawn, *typed):
    """An empty line hands the keyboard over."""
    return session(drawn, "", *typed, players=("--stealers", "human"))


def test_when_target_passes_only_while_no_witness_can_attack():
    typed = ("G move 4,0", "", "react when-target", "", "G move 3,0", "G move 2,0")
    assert hot_seat(FLANKING, *typed)[1] == [
        each for x in (4, 3, 2) for each in (f"G move {x},0", "pass")
    ]
    text, actions = hot_seat(APPROACH, "G move 4,0", "", "react when_target")
    assert actions == ["G move 4,0"]
    assert "only when a witness has a target" in text


@pytest.mark.parametrize("order", ["react pass", "pass all"])
def test_passing_lasts_for_the_rest_of_the_turn(order):
    turn = ("G move 4,0", "", order, "", "G move 3,0", "end")
    actions = hot_seat(APPROACH, *turn, "", "end", "", "G move 2,0")[1]
    assert actions[:4] == ["G move 4,0", "pass", "G move 3,0", "pass"]
    assert actions[4:] == ["end_turn", "end_turn", "G move 2,0"]


def test_automatic_deployment_starts_at_once_and_stops_at_the_action_phase():
    text, actions = session("suicide-mission", "auto Deploy, face", "auto", "auto none")
    assert [action.split()[1] for action in actions] == ["reinforce"] * 2 + ["deploy"] * 5
    assert text.count("Decisions made for you: deploy, face.") == 2
    assert "Decisions made for you: none." in text
