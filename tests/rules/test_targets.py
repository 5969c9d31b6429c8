"""The enemy models that a reaction could attack."""

import pytest

import hulkcore
from hulkcore.game import internals
from tests.game import samples
from tests.rules.helpers import pending
from tests.support import EAST, NORTH, WEST, blip, flamer, genestealer, play, position, terminator


def targets(diagram, action, cp=1, **keys):
    game = position(diagram, turn_of="stealers", cp=cp, G=genestealer(WEST), **keys)
    play(game, action)
    assert internals.has_target(game) == bool(pending(game)["targets"])
    return pending(game)["targets"]


@pytest.mark.parametrize("cp", [0, 1, 6])
def test_a_model_in_arc_is_a_target_whatever_the_points(cp):
    assert targets("M...G", "G move 3,0", cp, M=terminator(EAST)) == ["G"]


def test_a_model_in_sight_but_out_of_arc_is_none():
    assert targets("M...G", "G move 3,0", M=terminator(NORTH)) == []


def test_a_jammed_bolter_counts_as_if_cleared():
    assert targets("M...G", "G move 3,0", M=terminator(EAST, jammed=True)) == ["G"]


@pytest.mark.parametrize(
    ("ammo", "sections", "expected"), [(1, "aabbb", ["G"]), (0, "aabbb", []), (1, "aaaaa", [])]
)
def test_a_flamer_needs_fuel_and_another_section(ammo, sections, expected):
    assert targets("M...G", "G move 3,0", M=flamer(EAST, ammo=ammo), sections=sections) == expected


@pytest.mark.parametrize(("distance", "expected"), [(12, ["G"]), (13, [])])
def test_a_flamer_reaches_twelve_squares(distance, expected):
    diagram, sections = "M" + "." * distance + "G", "a" + "b" * (distance + 1)
    assert targets(diagram, f"G move {distance},0", M=flamer(EAST), sections=sections) == expected


def test_an_empty_flamer_can_still_assault():
    assert targets("M.G", "G move 1,0", M=flamer(EAST, ammo=0)) == ["G"]


def test_any_enemy_model_counts_but_no_door_blip_or_brother():
    diagram = """
        ###+##
        G..M.B
        ###N##
    """
    pieces = {"M": terminator(WEST), "N": terminator(NORTH), "B": blip()}
    assert targets(diagram, "G turn north", **pieces) == ["G"]
    pieces = {"M": terminator(NORTH), "H": genestealer(WEST)}
    assert targets("H####\nM...G", "G move 3,1", **pieces) == ["H"]


def test_the_target_of_a_marine_who_is_no_witness_does_not_count():
    pieces = {"M": terminator(NORTH), "N": terminator(EAST), "H": genestealer(WEST)}
    assert targets("M...G\n#####\nN...H", "G move 3,0", **pieces) == []


def test_they_are_what_the_witnesses_may_attack_once_given_points_and_cleared_guns():
    found = []
    for game in samples.crowded_decisions(range(40)):
        if "targets" not in (pending(game) or {}):
            continue
        record = game.record()
        record["position"]["forces"][0].update(drawn=6, spent=0)
        for piece in record["position"]["pieces"]:
            piece.pop("jammed", None)
        attacked = [
            action["at"]
            for action in hulkcore.replay(record).legal_actions()
            if action["type"] in ("shoot", "flame", "assault")
        ]
        enemies = [piece for piece in game.view(None)["pieces"] if piece["side"] == "stealers"]
        assert pending(game)["targets"] == [
            each["id"] for each in enemies if each["at"] in attacked
        ]
        found.append(len(pending(game)["targets"]))
    assert {0, 1, 2} <= set(found)
