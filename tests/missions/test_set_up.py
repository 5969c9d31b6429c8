"""Forces, deployment and reinforcements."""

import pytest

import hulkcore
from tests.missions.helpers import cat, set_up
from tests.rules.helpers import reinforce
from tests.support import WEST, dice, legal, piece, play, refusal

SQUAD = ["sergeant", "terminator", "terminator", "terminator", "flamer"]
BLIP, MARINE = ("stealers", "reinforce"), ("marines", "deploy")
BY_STEALERS, CARRIER = ("stealers", "deploy"), ("marines", "carry")


def block(left, top, right, bottom):
    return {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}


def offered(game):
    return {tuple(action["to"]) for action in game.legal_actions()}


def at_deployment(name):
    game = hulkcore.Game(name, seed=1)
    reinforce(game)
    return game


@pytest.mark.parametrize(
    ("name", "questions"),
    [
        ("suicide-mission", [BLIP] * 2 + [MARINE] * 5),
        ("exterminate", [MARINE, BY_STEALERS, MARINE, BY_STEALERS, MARINE]),
        ("rescue", [MARINE] * 10 + [CARRIER]),
        ("cleanse-and-burn", [MARINE] * 10),
        ("decoy", [BLIP] * 3 + [MARINE] * 10),
        ("defend", [BLIP] * 2 + [MARINE] * 10),
    ],
)
def test_the_stealers_set_up_first_and_the_marines_move_first(name, questions):
    game = hulkcore.Game(name, seed=1)
    assert set_up(game) == questions
    view = game.view("marines")
    assert (view["turn"], view["to_act"]) == (1, "marines")
    assert view["command_points"]["marines"]["drawn"] in range(1, 7)


@pytest.mark.parametrize(
    ("name", "squads", "shots", "blips_a_turn", "seconds", "as_a_novice"),
    [
        ("suicide-mission", 1, 6, 1, 150, 180),
        ("exterminate", 1, 6, 2, 150, 210),
        ("rescue", 2, 6, 3, 180, 240),
        ("cleanse-and-burn", 2, 6, 2, 180, 240),
        ("decoy", 2, 6, 2, 180, 240),
        ("defend", 2, 4, 2, 180, 240),
    ],
)
def test_forces_reinforcements_and_time(name, squads, shots, blips_a_turn, seconds, as_a_novice):
    game = hulkcore.Game(name, seed=1)
    set_up(game)
    marines = [each for each in game.view(None)["pieces"] if each["side"] == "marines"]
    assert [each["unit"] for each in marines] == SQUAD * squads
    assert [each["ammo"] for each in marines if "ammo" in each] == [shots] * squads
    assert game.view(None)["timer"]["seconds"] == seconds
    assert (
        hulkcore.Game(name, options={"novice": True}).view(None)["timer"]["seconds"] == as_a_novice
    )
    for _ in range(2):
        play(game, "end_turn")
        assert len(reinforce(game)) == blips_a_turn
        play(game, "end_turn")


@pytest.mark.parametrize(
    ("name", "zones"),
    [
        ("suicide-mission", [block(10, 0, 10, 4)]),
        (
            "rescue",
            [
                block(27, 9, 31, 9) | block(28, 13, 32, 13),
                block(8, 25, 8, 29) | block(11, 25, 11, 29),
            ],
        ),
        ("cleanse-and-burn", [block(29, 10, 33, 10), block(29, 13, 33, 13)]),
        ("decoy", [block(10, 10, 14, 10), block(23, 13, 27, 13)]),
    ],
)
def test_each_marine_may_take_any_free_square_of_his_squads_zone_in_any_facing(name, zones):
    game = at_deployment(name)
    for zone in zones:
        free = set(zone)
        for _ in SQUAD:
            assert (offered(game), len(game.legal_actions())) == (free, 4 * len(free))
            action = game.legal_actions()[-1]
            game.apply(action)
            free.remove(tuple(action["to"]))


def test_marines_deploy_in_the_squads_order_on_free_squares_of_the_zone():
    game = at_deployment("suicide-mission")
    assert refusal(game, "m2 deploy 10,0 south") == "wrong_piece"
    assert refusal(game, "m1 deploy 10,6 south") == "outside_zone"
    assert refusal(game, "end_turn") == "wrong_decision"
    play(game, "m1 deploy 10,2 west")
    assert (piece(game, "m1")["at"], piece(game, "m1")["facing"]) == ([10, 2], WEST)
    assert refusal(game, "m2 deploy 10,2 south") == "occupied"


def test_in_exterminate_each_room_takes_one_marine_and_its_doorways_none():
    centres = [(13, 1), (9, 7), (6, 15), (13, 15), (6, 23), (16, 23)]
    game = at_deployment("exterminate")
    for number in range(1, 6):
        assert offered(game) == set().union(
            *(block(x - 1, y - 1, x + 1, y + 1) for x, y in centres)
        )
        x, y = centres.pop()
        play(game, f"m{number} deploy {x},{y} north")
        if number == 1:
            assert refusal(game, "m2 deploy 15,22 north") == "section_taken"
    assert {each["side"] for each in game.view(None)["pieces"]} == {"marines"}


def test_in_defend_marines_deploy_anywhere_but_on_a_closed_door():
    game = at_deployment("defend")
    assert len(offered(game)) == 189 - 15
    assert refusal(game, "m1 deploy 14,4 north") == "door_in_the_way"


def test_the_blips_of_the_set_up_need_not_lurk_but_later_ones_must():
    game = hulkcore.Game("defend", seed=1)
    play(game, "b11 reinforce A", "b12 reinforce A", "m1 deploy 3,6 south")
    while game.decision == "deploy":
        game.apply(game.legal_actions()[-1])
    play(game, "end_turn", "b13 reinforce A", "b14 reinforce B")
    assert "b11 move 3,2" in legal(game)
    assert refusal(game, "b13 move 3,2") == "lurking"


def test_a_rescue_squad_may_split_and_any_marine_of_the_first_may_carry_the_cat():
    game = at_deployment("rescue")
    play(game, "m1 deploy 27,9 west", "m2 deploy 28,13 west")
    while game.decision == "deploy":
        game.apply(game.legal_actions()[0])
    assert legal(game) == {f"m{number} carry cat" for number in range(1, 6)}
    assert refusal(game, "m6 carry cat") == "cannot_carry"
    with dice(game):
        play(game, "m2 carry cat")
    assert cat(game) == ([28, 13], "m2", False)


def test_each_object_gets_its_carrier_in_turn():
    objects = [{"name": "cat", "squad": "A"}, {"name": "relic", "squad": "B"}]
    game = hulkcore.Game({**hulkcore.load_mission("rescue"), "objects": objects}, seed=1)
    while game.decision == "deploy":
        game.apply(game.legal_actions()[0])
    assert refusal(game, "m1 carry relic") == "wrong_object"
    assert refusal(game, "m1 take cat") == "wrong_decision"
    play(game, "m1 carry cat", "m6 carry relic")
    assert [each["carrier"] for each in game.view(None)["objects"]] == ["m1", "m6"]
