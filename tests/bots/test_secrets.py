"""Twin games that differ only in the other seat's secrets get the same choices."""

import pytest

import hulkcore
from hulkcore import bots
from hulkcore.bots.heuristic import terrain
from hulkcore.game import internals
from tests.support import EAST, WEST, blip, flamer, genestealer, position, terminator

BOARD = """
    FM........#..
    ###.#####.#.#
    ###.#####.B.#
    ###.C.....G##
"""


def twin(turn_of, cp, count):
    return position(
        BOARD,
        turn_of=turn_of,
        cp=cp,
        M=terminator(EAST),
        F=flamer(EAST),
        G=genestealer(WEST),
        B=blip(count),
        C=blip(count),
    )


def choices_while_alike(seat, games):
    """The other seat only passes. Stops when the seat learns of a difference."""
    made = []
    while not games[0].is_over and games[0].view(seat) == games[1].view(seat):
        if games[0].to_act == seat:
            action, other = (bots.create("heuristic", seed=1).choose(game) for game in games)
            assert action == other
            made.append(action)
        else:
            action = games[0].legal_actions()[-1]
        for game in games:
            game.apply(action)
    return made


def test_the_marines_play_alike_whatever_the_blips_hide():
    games = [twin("marines", 4, count) for count in (1, 3)]
    assert len(choices_while_alike("marines", games)) >= 3


def test_the_stealers_play_alike_whatever_the_command_points():
    games = [twin("stealers", cp, 2) for cp in (0, 6)]
    assert len(choices_while_alike("stealers", games)) >= 10


@pytest.mark.parametrize("mission", ["suicide-mission", "exterminate"])
def test_it_asks_only_for_what_its_seat_may_know(mission):
    class Guarded(hulkcore.Game):
        def view(self, seat):
            assert seat == self.to_act
            return super().view(seat)

        def forbidden(self, *_):
            pytest.fail("the bot reached for a secret")

        events = record = __copy__ = forbidden
        state = property(forbidden)

    game, bot = Guarded(mission, seed=1), bots.create("heuristic", seed=1)
    seats = set()
    while not game.is_over and game.version < 200:
        seats.add(game.to_act)
        game.apply(bot.choose(game))
    assert seats == {"marines", "stealers"}


def test_its_terrain_is_built_once_for_a_mission_and_holds_no_secret():
    game = twin("marines", 4, 3)
    known = terrain.of(internals.scenario(game))
    assert known.mission == game.mission
    assert terrain.of(internals.scenario(twin("marines", 4, 3))) is known
    assert terrain.of(internals.scenario(twin("stealers", 4, 3))) is not known
