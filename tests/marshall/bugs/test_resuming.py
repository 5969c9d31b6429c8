"""A game that is saved in the middle of one of these rules goes on as it would have."""

import pytest

import hulkcore
from tests.marshall.bugs.helpers import bug_turn, position, unit
from tests.support import EAST, WEST, blip, dice, genestealer, play, sergeant, terminator


def scattering():
    cast = {"Y": unit("hive-tyrant", WEST), "B": blip(4), "C": blip(2)}
    game = position("M.Y#B.#C.", M=terminator(EAST), **cast)
    with dice(game, 6, 6):
        play(game, "M shoot 2,0", "end_turn", "end_turn")
    return game


def opening_a_door():
    watcher = terminator(EAST, overwatch=True)
    game = bug_turn("M.+B.", M=watcher, B=blip(4), cp=2, options={"hold_fire": True})
    play(game, "B open_door 2,0")
    return game


def reacting():
    cast = {"G": genestealer(WEST), "H": genestealer(WEST)}
    game = bug_turn("A...G\nB...H", A=terminator(EAST), B=terminator(EAST), cp=2, **cast)
    play(game, "G move 3,0")
    return game


def without_the_leader():
    game = position("SM", S=sergeant(WEST), M=terminator(WEST), exits=[{"at": [0, 0]}])
    play(game, "S exit", "end_turn")
    return game


@pytest.mark.parametrize("start", [scattering, opening_a_door, reacting, without_the_leader])
def test_a_resumed_game_plays_on_alike(start):
    game = start()
    for _ in range(8):
        resumed = hulkcore.replay(game.record())
        assert resumed.legal_actions() == game.legal_actions()
        action = game.legal_actions()[-1]
        assert resumed.apply(action) == game.apply(action)
