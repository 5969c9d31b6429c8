"""Epic in the terminal: playing, hot-seat, saving, and the commands on its files."""

import re
from pathlib import Path

import pytest

import hulkcore
from hulkcore.cli.epic import status
from tests.cli.running import error, output, record_in, run, written
from tests.epic.front.positions import AMBUSH, DUEL, after, piece, position

HOT_SEAT = ("--rebel", "human")


def play(mission, *typed, flags=(), **environment):
    return output("play", written(mission), "--seed", 1, *flags, typed=typed, **environment)


def rows(text):
    """Of the first map, without its frame."""
    return re.findall(r"^[ \d]{3} \|(.*)\|$", text.partition("A character")[0], re.MULTILINE)


def test_the_map_puts_things_at_their_places():
    text = play(DUEL, COLUMNS="110")
    assert "A character is 1 by 2 cm." in text
    drawn = rows(text)
    assert (len(drawn[0]), len(drawn)) == (100, 30)
    assert (drawn[25][49:52], drawn[15][69:72]) == ("i1^", "r1v")
    assert drawn[22][15:25] == "=====b1==="


@pytest.mark.parametrize("columns", [40, 80, 120])
def test_the_map_fits_the_terminal(columns):
    drawn = rows(output("check", "cityfight", COLUMNS=str(columns)))
    assert 0 < len(drawn[0]) <= columns - 6


def test_neighbours_in_a_crowd_each_keep_their_label():
    stands = [piece(f"i{n}", "tactical", [40 + 2.1 * n, 20], commander=True) for n in range(1, 9)]
    drawn = "\n".join(rows(play(position(*stands, piece("r1", "rhino", [5, 5])), COLUMNS="80")))
    assert sorted(re.findall(r"i\d", drawn)) == [each["id"] for each in stands]


def test_a_shot_is_listed_with_its_odds():
    ours = piece("i1", "land-raider", [50, 45], order="advance")
    text = play(position(ours, piece("r1", "land-raider", [70, 40]), phase="combat"))
    # Each of two barrels hits on 4+, then destroys on 4+, or on 2 or 3 and a failed 3+ save.
    kill = 1 - (1 - 1 / 2 * (1 / 2 + 1 / 3 * 1 / 3)) ** 2
    assert re.search(rf"i1 fire las-cannon-2 r1 +range [\d.]+ cm  needs 4  kill {kill:.0%}", text)


def test_a_typed_move_is_measured_and_can_be_resumed():
    typed = ("order i1 advance", "", "order r1 none", "", "i1 move 50,30.5", "I1 move 50,40 more")
    text = play(DUEL, "", *typed, "quit", flags=(*HOT_SEAT, "--save", "game.json"))
    assert "moves 19.5 cm; advance orders allow 16" in text
    assert "--resume game.json --imperial human --rebel human" in text
    assert "i1 land-raider 50,40 facing 0, 6 cm left" in output("play", "--resume", "game.json")


def test_at_one_terminal_neither_side_sees_the_others_orders():
    def rebels_screen(order):
        text = play(DUEL, "", f"order i1 {order}", "", "log", "board", "hint", flags=HOT_SEAT)
        return text.partition(f"order i1 {order}\n")[2].rpartition("imperial> ")[2].splitlines()

    one, other = rebels_screen("charge"), rebels_screen("first_fire")
    after_typing = one.index(
        next(line for line in one if line.startswith("Hand over to the rebel"))
    )
    assert one[after_typing - 1 : -1] == other[after_typing - 1 : -1]
    assert any(line.startswith("i1 secret orders") for line in one)


def test_the_enquiries_answer():
    typed = ("done", "sight i1", "i1", "zoom b1", "buildings", "cards rhino", "help actions")
    text = play(AMBUSH, *typed, "zoom nowhere", "cards rino", "help", "walk i1 3,3")
    for answer in (
        "c1 imperial counter at 20,45: Lurkers",
        "k1 mine marker at 35,10\n",
        "las-cannon-2 (180 degrees about 90, vehicle to 60 cm, infantry to 60 cm): r1",
        "any legal path may be typed",
        "A character is 0.5 by 1 cm.",
        "b1 cross at 20,45, 4 cm high",
        "rhino: advances 20 cm, charges 30 cm",
        "order DETACHMENT ORDER",
        "write it as: zoom X,Y",
        "did you mean 'rhino'",
        "Go into contact",
        "unknown command 'walk'",
    ):
        assert answer in text


@pytest.mark.parametrize(
    ("name", "options"),
    [("the-trap", {"buy_forces": True, "off_table_support": True}), ("tankhunt", {})],
)
def test_every_question_on_the_way_has_words(name, options):
    game = hulkcore.Game(name, seed=1, options={**options, "buildings": 5, "max_turns": 2})
    bot = hulkcore.bots.create("random", seed=1)
    while not game.is_over:
        assert not status.question(game.view(game.to_act)).startswith("Decide")
        game.apply(bot.choose(game))


def test_a_human_who_leaves_the_set_up_to_the_program_gives_orders_first():
    text = output("play", "engage-and-destroy", "--option", "buildings=2", typed=["auto all"])
    assert "Give secret orders to I1 I2 I3" in text


def test_two_bots_play_and_the_record_is_replayed_verified_and_drawn():
    result = play(DUEL, flags=("--imperial", "heuristic", "--save", "game.json")).splitlines()[-2]
    assert hulkcore.replay(record_in("game.json")).result["reason"] in result
    assert result in output("replay", "game.json", "--step", "--verify", typed=["", "t", "e"])
    assert "is verified: Skirmish (epic)" in output("verify", "game.json")
    assert output("render", "game.json") == hulkcore.render(Path("game.json"))


def test_a_replay_shows_an_order_only_to_its_side():
    name = written(after(DUEL, "order i1 charge").record())
    assert "The order is charge." in output("replay", name, "--seat", "imperial")
    assert "charge" not in output("replay", name, "--seat", "rebel") + output("replay", name)


def test_check_gives_a_summary_and_a_balance():
    text = output("check", "spoiling-attack")
    assert "The imperial side: 4 x land-raider, 8 x whirlwind" in text
    assert "The rebel side (reserve): 4 x land-raider" in text
    lone = position(piece("i1", "land-raider", [50, 50]), piece("r1", "rhino", status="destroyed"))
    flags = ("--balance", "--games", 2, "--workers", 1, "--rebel", "random")
    assert "The imperial side wins  2  100%" in run("check", written(lone), *flags).stdout


def test_check_takes_house_rules():
    Path("rules.toml").write_text('extends = "epic"\n[units.rhino]\nsave = 2\n')
    assert "units.rhino.save = 2" in output("check", "rules.toml")
    Path("rules.toml").write_text('extends = "epic"\n[units.rhino]\nsave = 9\nsped = [1, 2]\n')
    told = error("check", "rules.toml")
    assert "the rule set has 2 faults" in told
    assert "units.rhino.save: expected a whole number from 1 to 7, not 9 (line 3)" in told


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("play", "convoy", "--marines", "easy"), "takes --imperial and --rebel, not --marines"),
        (("play", "rescue", "--rebel", "easy"), "takes --marines and --stealers, not --rebel"),
        (("play", "convoy", "--rebel", "easy,easy"), "names 2 players for the seats: rebel"),
        (("play", "convoy", "--rebel", "mcts"), "'mcts' plays Space Hulk only"),
        (("play", "convy"), "did you mean 'convoy'"),
        (("bid", "convoy"), "needs Space Hulk's board of squares"),
        (("generate", "--ruleset", "epic"), "needs Space Hulk's board of squares"),
    ],
)
def test_what_cannot_apply_is_refused(arguments, message):
    assert message in error(*arguments)
