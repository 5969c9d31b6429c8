"""The later armies, on either side. With no simulations the bot plays by its script alone."""

import copy

import pytest

import hulkcore
from hulkcore import bots
from tests.bible.eldar.helpers import STEALER, enemy_turn, foe, model, position
from tests.bots.mcts.clashes import ARMIES, STEPS, clash
from tests.bots.mcts.games import mcts, played, winner
from tests.game import samples
from tests.support import EAST, blip, play, terminator


def phase(game):
    """The events of the script's play, until the other side is to act in its own turn."""
    bot, side, events = mcts(0), game.to_act, []
    while not game.is_over and (game.decision != "act" or game.to_act == side):
        events += game.apply(bot.choose(game))
    return events


def types(events):
    return [event["type"] for event in events]


@pytest.mark.parametrize("step", STEPS)
def test_a_search_answers_each_new_decision(step):
    game = copy.copy(samples.at_step(step))
    assert mcts(4).choose(game) in game.legal_actions()


@pytest.mark.parametrize("side", ["marines", "stealers"])
@pytest.mark.parametrize("army", ARMIES)
def test_the_script_beats_random_play_of_the_same_army(army, side):
    def result(seed):
        players = [mcts(0), bots.create("random", seed=seed)]
        game = hulkcore.Game(clash(army, army), seed=seed)
        return winner(game, *(players if side == "marines" else players[::-1]))

    assert [result(seed) for seed in range(5)].count(side) >= 3


def test_a_soloist_uses_his_extra_points_to_assault():
    game = position("M......G", M=model("trouper", "harlequin-sword"), G=foe("ratling"))
    texts = played(game, mcts(0), 8)
    assert (texts[0], texts[-1]) == ("M solo", "M assault 7,0")


def test_a_warlock_gives_the_order_that_lets_a_wraithguard_fire():
    squad = {"W": model("wraithguard"), "M": model("warlock", psi=3)}
    events = phase(position("MW....G", G=STEALER, **squad))
    assert "ordered" in types(events)
    assert any(each["type"] == "shot" and each["piece"] == "W" for each in events)


def test_doom_falls_on_the_nearest_enemy():
    game = position("M..G....H", "doom", M=model("dire-avenger"), H=STEALER, G=STEALER)
    assert played(game, mcts(0), 2) == ["invoke doom", "target 3,0"]


@pytest.mark.parametrize("terrain", [{}, {"rubble": [[3, 0]]}], ids=["bare", "rubble"])
def test_a_gun_on_the_stealers_side_is_fired_from_round_a_corner(terrain):
    pieces = {"M": model("ratling"), "G": foe("guardsman", facing="north")}
    game = enemy_turn("M.......\n#######.\n#######G", **pieces, **terrain)
    assert any(each["type"] == "shot" and each["piece"] == "G" for each in phase(game))


def test_conscripts_leave_no_points_for_a_commissar_to_punish():
    squad = {"M": model("guardsman"), "C": model("commissar")}
    assert "punished" not in types(phase(position("CM#G", G=STEALER, **squad)))


def test_a_blip_is_spent_on_a_brood_that_is_worth_its_price():
    blips = {"broods": ["ripper-swarm", "termagant"]}
    game = enemy_turn("M#...\n##.B.", M=terminator(EAST), B=blip(1), blips=blips)
    play(game, "B convert")
    assert played(game, mcts(0), 1) == ["choose termagant"]
