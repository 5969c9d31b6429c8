"""What is refused before any rule is asked, and games put away in the middle of a move."""

import copy
import json
import math
import pickle
from importlib import resources

import pytest

import hulkcore
from hulkcore.epic import Game, replay
from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FIRST_FIRE,
    IMPERIAL,
    accepts,
    battle,
    cases,
    dead,
    layout,
    piece,
    play,
    raider,
    refusal,
    refused,
    rhino,
    rule,
    tactical,
    turret,
)


def at_the_edge():
    return battle("movement", i1=raider(5, 5, ADVANCE))


@cases("number", [math.nan, math.inf, -math.inf, "3", None, True, [3]])
def test_a_coordinate_or_facing_must_be_a_finite_number(number):
    move = {"type": "move", "piece": "i1"}
    assert refusal(at_the_edge(), {**move, "path": [[5, number]]}) == "malformed_action"
    if number is not None:
        assert refusal(at_the_edge(), {**move, "facing": number}) == "malformed_action"


@cases("point", ["5,nan", "inf,5", "5,1e999", "5", "5,4,3"])
def test_text_must_name_a_finite_point(point):
    assert refusal(at_the_edge(), f"i1 move {point}") == "malformed_action"


@cases("path", [[[5, -0.01]], [[-1, 5]], [[5, -1], [6, 2]], [[5, 201]]])
def test_a_path_stays_on_the_table(path):
    assert refusal(at_the_edge(), {"type": "move", "piece": "i1", "path": path}) == "off_table"


@cases("number", [1e12, 1e308, 10**400, -(2**63)])
def test_a_huge_coordinate_is_refused_and_does_not_wrap_round(number):
    move = {"type": "move", "piece": "i1", "path": [[5, number]]}
    assert refusal(at_the_edge(), move) in ("off_table", "malformed_action")


@cases("at", [[5, math.nan], [5, 201], [-1, 5], [5, 10**400]])
def test_a_ready_position_keeps_its_pieces_on_the_table(at):
    with pytest.raises(hulkcore.InvalidMission):
        battle("movement", i1={**raider(), "at": at})


def test_a_shot_out_of_range_gives_the_measurement():
    game = battle("combat", i1=turret("las-cannon", 100, 100), r1=raider(100, 36), r2=rhino(90, 90))
    message = str(refused(game, "i1 fire las-cannon r1"))
    assert "62.5 cm" in message
    assert "60" in message


@rule("epic.data-cards")
@cases(("save", "lost"), [(4, {"r1"}), (3, set())])
def test_an_owner_of_the_cards_replaces_the_house_values(save, lost):
    mission = layout("combat", i1=turret("las-cannon", 100, 120), r1=rhino(100, 100))
    cards = {"extends": "epic", "units": {"rhino": {"save": save}}}
    game = replay(Game(mission, ruleset=cards, dice=[6, 2, 3]).record())
    play(game, "i1 fire las-cannon r1")
    assert dead(game) == lost


@rule("epic.data-cards")
def test_a_corrected_copy_of_the_house_cards_is_a_rule_set(tmp_path):
    house = resources.files("hulkcore.epic") / "data" / "cards" / "house.toml"
    cards = tmp_path / "cards.toml"
    cards.write_text('extends = "epic"\n' + house.read_text().replace("[20, 30]", "[25, 50]"))
    game = hulkcore.Game(layout("movement", i1=rhino(100, 100, ADVANCE)), ruleset=cards)
    assert refusal(game, "i1 move 100,74.9") == "too_far"
    assert accepts(game, "i1 move 100,75")


def through_json(game):
    return replay(json.loads(json.dumps(game.record())))


@rule("epic.snap-fire")
@cases("reload", [through_json, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_game_saved_at_each_stop_of_a_move_plays_on_alike(reload):
    def start():
        return battle(
            "movement",
            dice=[1, 1, 6, 6, 1, 1],
            i1=raider(100, 100, CHARGE),
            r1=turret("las-cannon", 120, 100, FIRST_FIRE),
            r2=turret("las-cannon", 80, 100, FIRST_FIRE),
            r3=tactical(100, 90),
        )

    straight, saved = start(), start()
    for action in [
        "i1 move target=r3",
        "r1 snap_fire after=2",
        "r2 snap_fire after=4",
        "i1 move 110,92.5",
    ]:
        saved = reload(saved)
        assert saved.legal_actions() == straight.legal_actions()
        assert saved.apply(action) == straight.apply(action)
        assert saved.view(IMPERIAL) == straight.view(IMPERIAL)
    assert piece(saved, "i1")["at"] == [110, 92.5]
