"""The order of play, and activation."""

import pytest

import hulkcore
from tests.bible.helpers import ap, end_phases, position
from tests.rules.helpers import asked, entry, of_type, reinforce
from tests.support import EAST, genestealer, legal, play, terminator

pytestmark = pytest.mark.rule("bible.turn")


def test_the_marines_roll_and_act_and_then_the_stealers_reinforce_and_act():
    keys = {"entries": [entry(0, 0, EAST)], "blips": {"per_turn": 2}}
    game = position("..#M", turn_of="stealers", M=terminator(EAST), **keys)
    events = play(game, "end_turn")
    assert (game.view(None)["turn"], asked(game)) == (2, ("marines", "act"))
    assert len(of_type(events, "command_points_rolled")) == 1
    play(game, "end_turn")
    assert len(reinforce(game)) == 2
    assert (game.view(None)["turn"], asked(game)) == (2, ("stealers", "act"))


def test_the_marines_move_first():
    game = hulkcore.Game("suicide-mission", ruleset="bible", seed=1)
    while game.decision != "act":
        game.apply(game.legal_actions()[0])
    assert (game.view(None)["turn"], game.to_act) == (1, "marines")


def test_a_piece_is_activated_once_a_turn_and_loses_what_it_leaves():
    game = position("M..\nN..", M=terminator(EAST), N=terminator(EAST))
    play(game, "M move 1,0", "N move 1,1")
    assert (ap(game), legal(game, "M")) == (0, set())
    end_phases(game, 2)
    assert (ap(game), ap(game, "N")) == (4, 4)


def test_a_last_turn_ends_only_after_the_stealers_phase():
    game = position("M#G", M=terminator(EAST), G=genestealer(EAST), options={"max_turns": 1})
    end_phases(game, 1)
    assert not game.is_over
    end_phases(game, 1)
    assert game.result == {"winner": None, "reason": "turn_limit"}
