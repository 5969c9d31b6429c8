"""Squads of the Stealers' side: Marine against Marine, with deployment."""

import random

import pytest

import hulkcore
from hulkcore import bots
from tests.harness import checks


def duel(**theirs):
    return {
        "ruleset": "bible",
        "board": "aabbbcc\naabbbcc",
        "areas": {"west": {"squares": [[0, 0], [0, 1]]}, "east": {"squares": [[6, 0], [6, 1]]}},
        "squads": [
            {"name": "red", "side": "stealers", "area": "east", "pieces": ["captain", "hybrid"]}
            | theirs,
            {"name": "blue", "area": "west", "pieces": ["sergeant", "power-marine"]},
        ],
        "victory": [
            {"winner": winner, "reason": "wiped_out", "when": {"type": "wiped_out", "side": loser}}
            for winner, loser in (("marines", "stealers"), ("stealers", "marines"))
        ],
    }


def deployments(game):
    while game.decision == "deploy":
        action = game.legal_actions()[0]
        yield game.to_act, action["piece"], action["to"][0]
        checks.thorough(game, random.Random(1))
        game.apply(action)


def test_the_marines_deploy_first_and_each_squad_in_its_own_area():
    game = hulkcore.Game(duel(), seed=1)
    ours = [("marines", "m3", 0), ("marines", "m4", 0)]
    assert list(deployments(game)) == [*ours, ("stealers", "m1", 6), ("stealers", "h2", 6)]
    sides = [piece["side"] for piece in game.view(None)["pieces"]]
    assert sides == ["stealers", "stealers", "marines", "marines"]


def test_a_squad_that_alternates_begins_with_its_own_side():
    seats = [seat for seat, _, _ in deployments(hulkcore.Game(duel(alternate=True), seed=1))]
    assert seats == ["marines", "marines", "stealers", "marines"]


def test_the_normal_form_keeps_the_side():
    mission = hulkcore.load_mission(duel())
    assert [squad.get("side") for squad in mission["squads"]] == ["stealers", None]
    assert hulkcore.load_mission(mission) == mission


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        (duel(pieces=["blip"]), "a blip is in no squad"),
        (duel(pieces=[{"unit": "captain", "side": "marines"}]), "belongs to the stealers"),
        (duel(area="west"), r"squads\[0\].area: 2 pieces may find only 0 free squares"),
        (duel() | {"objects": [{"name": "cat", "squad": "red"}]}, "only a squad of the marines"),
    ],
)
def test_a_faulty_squad_is_refused(written, fault):
    with pytest.raises(hulkcore.InvalidMission, match=fault):
        hulkcore.load_mission(written)


@pytest.mark.parametrize(("name", "settings"), [("heuristic", {}), ("mcts", {"simulations": 8})])
def test_bots_deploy_and_shoot_for_both_sides(name, settings):
    shooters = set()
    for seed in range(4):
        written = duel(alternate=seed == 0) | {"rules": {"stealers_first": seed % 2 == 1}}
        game = hulkcore.Game(written, seed=seed, options={"max_turns": 4})
        sides = {piece["id"]: piece["side"] for piece in game.view(None)["pieces"]}
        bot = bots.create(name, seed=seed, **settings)
        while not game.is_over:
            game.apply(bot.choose(game))
        shooters |= {sides[each["piece"]] for each in game.events(None) if each["type"] == "shot"}
    assert shooters == {"marines", "stealers"}
