"""Naming a bot on a command line."""

import sys
from pathlib import Path

import pytest

import hulkcore
from hulkcore.bots import naming
from tests.cli.running import output, record_in

MINE = """
class Last:
    def __init__(self, seed, depth=1):
        self.seed, self.depth = seed, depth

    def choose(self, game):
        return game.legal_actions()[-1]
"""


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("mine.py").write_text(MINE)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (" Heuristic ", ("heuristic", None, {})),
        ("random:seed=7", ("random", None, {"seed": 7})),
        ("a.b:C", ("a.b", "C", {})),
        ("a.b:C.D:x=.5, y-z=True,w=none", ("a.b", "C.D", {"x": 0.5, "y_z": True, "w": None})),
        ("my bots/a=1.py:x=-2", ("my bots/a=1.py", None, {"x": -2})),
        ("MINE.PY:Bot", ("MINE.PY", "Bot", {})),
        ("a:B:like=c.py", ("a", "B", {"like": "c.py"})),
        ('a.py:B:x="1,2",y=[3, 4],z=a:b', ("a.py", "B", {"x": "1,2", "y": [3, 4], "z": "a:b"})),
    ],
)
def test_a_name_is_read(text, parts):
    assert naming.parse(text) == parts


def test_a_users_bot_gets_a_seed_that_numpy_takes():
    seeds = {naming.parse("mine.py").create(2**61 + number).seed for number in range(3)}
    assert len(seeds) == 3
    assert max(seeds) < 2**31


def test_a_list_is_split_between_players_and_not_between_settings():
    players = ["human", 'a.py:B:x=1,y="p,q",z=[1,2]', "random:seed=1", "c:D", ""]
    assert naming.split(",".join(players)) == players


@pytest.mark.parametrize("name", ["mine.py:Last", "mine.py", "a_module_of_mine:Last"])
def test_a_class_gets_its_settings_and_a_seed(name):
    Path("a_module_of_mine.py").write_text(MINE)
    bot = naming.parse(f"{name}:depth=3").create(11)
    assert (bot.seed, bot.depth) == (11, 3)
    assert naming.parse(f"{name}:seed=5").create(11).seed == 5


def test_files_of_one_name_are_kept_apart_and_import_their_neighbours():
    for number in (1, 2):
        Path(f"v{number}").mkdir()
        Path(f"v{number}/weights{number}.py").write_text(f"N = {number}")
        code = f"from weights{number} import N\nclass Bot:\n  n = N\n  def choose(self, game): ..."
        Path(f"v{number}/random.py").write_text(code)
    assert [naming.parse(f"v{number}/random.py").create(0).n for number in (1, 2)] == [1, 2]


@pytest.mark.parametrize(
    ("text", "code", "message"),
    [
        ("", "", "a bot is NAME"),
        ("heuristc", "", "did you mean 'heuristic'"),
        ("random:7", "", "NAME=VALUE, not '7'"),
        ("random:sed=1", "", "did you mean 'seed'"),
        ("random:seed=1,seed=2", "", "given twice"),
        ("random:seed=1e999", "", "too large"),
        ("random:seed=[a]", "", "not valid JSON"),
        ("absent.py", "", "No such file"),
        ("absent:Bot", "", "No module named 'absent'"),
        ("mine.py:Lost", "", "did you mean 'Last'"),
        ("mine.py:dept=1", "", "did you mean 'depth'"),
        ("b.py", "\n1 / 0", "ZeroDivisionError: division by zero (b.py, line 2)"),
        ("b.py", "def (", "(b.py, line 1)"),
        ("b.py", "raise SystemExit(3)", "SystemExit: 3"),
        ("b.py", "x = 1", "no class with a method choose"),
        ("b.py:x", "x = 1", "x is not a class"),
        ("b.py:B", "class B: ...", "B is not a bot"),
        ("b.py:B", "def B(x): ...", "B cannot be made: TypeError"),
        ("b.py", MINE + "class Other(Last): ...", "name one, as b.py:Last"),
    ],
)
def test_a_bad_name_says_why(text, code, message):
    Path("b.py").write_text(code)
    with pytest.raises(hulkcore.InvalidArgument) as caught:
        naming.parse(text).create(0)
    assert message in str(caught.value)


def test_the_terminal_seats_a_class_from_a_file():
    seats = ("--marines", "mine.py:Last:depth=2,seed=1", "--stealers", "mine.py")
    output("play", "decoy", *seats, "--option", "max_turns=1", "--seed", 1, "--save", "g")
    game = hulkcore.Game("decoy", seed=1, options={"max_turns": 1})
    while not game.is_over:
        game.apply(game.legal_actions()[-1])
    assert record_in("g")["actions"] == game.record()["actions"]
