"""The table is drawn as the seat sees it, with every thing in its place."""

import copy
import re

import pytest

import hulkcore
from hulkcore import epic
from hulkcore.pictures import sheet
from tests.epic.front.positions import AMBUSH, DUEL, after, piece, position
from tests.pictures.reading import Picture, symbols
from tests.pictures.test_document import HOSTILE, ids


def label(picture, name):
    return symbols(picture.root.find(f".//*[@data-label='{name}']"))


@pytest.mark.parametrize("name", epic.mission_names())
def test_a_scenario_shows_its_forces_and_stands_alone(name):
    svg, game = hulkcore.render(name), hulkcore.Game(name, seed=0)
    picture = Picture(svg)
    assert game.mission["briefing"] in picture.description
    for each in game.view(None)["pieces"]:
        assert f"epic-unit-{each['unit']}" in symbols(picture.piece(each["id"]))
    assert sorted(ids(svg)) == sorted(set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)))


def test_every_built_in_unit_has_a_drawing():
    units = epic.catalogue(hulkcore.Game(DUEL))["units"]
    assert {f"epic-unit-{name}" for name in units} <= set(sheet.symbols())


def test_a_piece_is_at_its_place_and_facing():
    drawn = Picture(hulkcore.render(after(DUEL))).piece("r1")
    assert drawn.get("transform") == "translate(2800 1200)"  # 40 units to a centimetre
    assert [each.get("transform") for each in drawn.iterfind(".//{*}g[@transform]")] == [
        "scale(1.2)",  # a radius of 1.5 cm, from the drawing's 50 units
        "rotate(180)",
    ]


def test_a_unit_of_house_rules_is_drawn_by_its_kind():
    card = {"kind": "vehicle", "speed": [9, 18], "weapons": [], "save": 4, "points": 9}
    rules = {"units": {"predator": card | {"radius": 1, "height": 1}}}
    mission = position(piece("i1", "predator", [9, 9])) | {"house_rules": rules}
    assert "epic-kind-vehicle" in symbols(Picture(hulkcore.render(mission)).piece("i1"))


@pytest.mark.parametrize(
    ("seat", "badge"),
    [("imperial", "charge"), ("all", "charge"), ("rebel", "secret"), (None, "secret")],
)
def test_an_order_shows_only_to_its_side(seat, badge):
    picture = Picture(hulkcore.render(after(DUEL, "order i1 charge"), seat=seat))
    assert label(picture, "i1") == {f"epic-order-{badge}"}
    assert label(picture, "r1") == set()


def test_twins_look_alike_to_the_other_side_and_in_a_notebook():
    one, other = after(DUEL, "order i1 charge"), after(DUEL, "order i1 first_fire")
    assert hulkcore.render(one, seat="rebel") == hulkcore.render(other, seat="rebel")
    assert one._repr_svg_() == other._repr_svg_() == hulkcore.render(one)


def test_a_mission_keeps_its_secrets_unless_all_are_asked_for():
    twin = copy.deepcopy(AMBUSH)
    start = twin["start"]
    start["pieces"][0]["order"], start["markers"][0]["load"] = "advance", "dummy"
    start["counters"][1]["detachment"] = start["counters"][0].pop("detachment")
    assert hulkcore.render(twin) == hulkcore.render(AMBUSH)
    words = Picture(hulkcore.render(AMBUSH, seat="all")).words
    assert "c1 Lurkers" in words
    assert "k1 vortex" in words


def test_a_record_is_drawn_at_any_moment():
    game = after(DUEL, "order i1 advance", "order r1 none", "i1 move 50,40")
    before, now = (Picture(hulkcore.render(game.record(), action=n)) for n in (2, 3))
    assert before.piece("i1").get("transform") == "translate(2000 2000)"
    assert now.piece("i1").get("transform") == "translate(2000 1600)"


def test_users_words_stay_text():
    picture = Picture(hulkcore.render(DUEL | {"name": HOSTILE, "briefing": HOSTILE}))
    assert picture.title == f"{HOSTILE} (epic)"
    assert not picture.root.findall(".//{*}script")
