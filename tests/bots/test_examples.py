"""The bots in examples/bots."""

import runpy
from pathlib import Path

import pytest

import hulkcore
from hulkcore.bots import naming
from tests.game import stops
from tests.support import EAST, WEST, blip, genestealer, position, terminator

ROOT = Path(__file__).parents[2]
GREEDY, EXPECTIMAX = (ROOT / "examples" / "bots" / f"{n}.py" for n in ("greedy", "expectimax"))


def made(path, settings=""):
    return naming.parse(f"{path}{settings}").create(seed=1)


def test_the_short_bot_has_30_lines_and_is_shown_as_it_is():
    assert len(GREEDY.read_text().splitlines()) <= 30
    assert GREEDY.read_text() in (ROOT / "docs" / "search.md").read_text()


def test_the_short_bot_closes_in_and_attacks():
    game = position("M...G", turn_of="stealers", M=terminator(WEST), G=genestealer(WEST))
    bot = made(GREEDY)
    for expected in ("G move 3,0", "G move 2,0", "G move 1,0", "G assault 0,0"):
        assert hulkcore.format_action(bot.choose(game)) == expected
        game.apply(expected)


@pytest.mark.parametrize("path", [GREEDY, EXPECTIMAX], ids=lambda path: path.stem)
def test_each_finishes_a_game_against_itself(path):
    game = hulkcore.Game(ROOT / "examples" / "missions" / "hold-the-corner.toml", seed=1)
    bot = made(path)
    while not game.is_over:
        game.apply(bot.choose(game))
    hulkcore.verify(game.record())


@pytest.mark.parametrize(("path", "settings"), [(GREEDY, ""), (EXPECTIMAX, ":depth=1,deals=1")])
def test_each_answers_any_decision_under_any_rules(path, settings):
    bot = made(path, settings)
    for game in stops.every(60):
        assert game.is_over or bot.choose(game) in game.legal_actions()


def test_expectimax_finds_the_worth_of_sustained_fire(capsys):
    """Two dice need a 6, then a 5, then a 4. Each action is discounted."""
    worth = 0
    for missing_faces in (3, 4, 5):
        miss = (missing_faces / 6) ** 2
        worth = 0.99 * (1 - miss + miss * worth)
    runpy.run_path(str(EXPECTIMAX), run_name="__main__")
    printed = capsys.readouterr().out
    assert printed.splitlines()[0] == f"{worth:6.3f}  m shoot 4,0"
    assert printed in (ROOT / "docs" / "search.md").read_text()


def test_expectimax_cannot_see_secrets():
    twins = [position("M...+.B", M=terminator(EAST), B=blip(count)) for count in (1, 3)]
    for twin in twins:
        twin.apply("M move 1,0")
    one, other = (made(EXPECTIMAX, ":depth=3").values(twin) for twin in twins)
    assert one == other
