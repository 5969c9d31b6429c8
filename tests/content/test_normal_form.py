"""What the reader makes of a sound mission."""

import copy
import json

import pytest

import hulkcore
from tests.content.samples import changed, position_mission, squad_mission


@pytest.mark.parametrize("source", [*hulkcore.mission_names(), squad_mission(), position_mission()])
def test_the_normal_form_reads_back_as_itself(source, tmp_path):
    mission = hulkcore.load_mission(source)
    path = tmp_path / "mission.json"
    path.write_text(json.dumps(mission))
    assert hulkcore.load_mission(path) == mission


def test_the_given_mapping_is_neither_changed_nor_shared():
    given = squad_mission()
    before = copy.deepcopy(given)
    hulkcore.load_mission(given)["doors"][0]["at"].clear()
    assert given == before


def test_only_a_board_and_a_start_are_needed():
    mission = hulkcore.load_mission({"board": "a", "start": {}})
    assert (mission["name"], mission["ruleset"], mission["format"]) == ("Untitled", "1e", 1)
    assert mission["start"] == {"turn_of": "marines", "pieces": []}


def test_values_are_taken_as_they_were_meant():
    loosely = {
        "name": " Hold the\ncorner ",
        "doors.1.open": "Yes",
        "start.turn_of": " STEALERS",
        "start.command_points": "2",
        "start.pieces.0.at": (0.0, "0"),
        "start.pieces.0.weapons": ["Storm Bolter"],
        "start.pieces.3.entry": "a",
    }
    loose = hulkcore.load_mission(changed(position_mission(), loosely))
    assert loose == hulkcore.load_mission(position_mission())


def test_an_area_is_the_union_of_its_letters_squares_and_blocks():
    area = {"letters": "e, f", "squares": [[0, 2]], "blocks": [[[8, 1], [6, 0]]]}
    mission = hulkcore.load_mission(changed(squad_mission(), {"areas.vault": area}))
    assert mission["areas"]["vault"]["squares"] == [[7, 0], [7, 1], [0, 2], [9, 2], [7, 3], [7, 4]]


def test_pieces_without_ids_are_numbered_around_those_with():
    pieces = ["sergeant", {"unit": "flamer", "id": "m1"}, "terminator"]
    mission = hulkcore.load_mission(changed(squad_mission(), {"squads.0.pieces": pieces}))
    ids = [piece["id"] for squad in mission["squads"] for piece in squad["pieces"]]
    assert ids == ["m2", "m1", "m3", "m4"]


def test_later_pieces_are_numbered_after_the_highest_id():
    game = hulkcore.Game(changed(position_mission(), {"start.pieces.2.id": "g40"}), seed=1)
    game.apply("b1 convert")
    assert [piece["id"] for piece in game.view(None)["pieces"]][3:] == ["g41", "g42", "g43"]
