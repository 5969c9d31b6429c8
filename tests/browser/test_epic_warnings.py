"""What Epic's pages tell: the timer, warnings, the labels of ranges, and a replay's turns."""

import itertools
import re

import pytest
from playwright.sync_api import expect

import hulkcore
from tests.browser.commanders import start
from tests.epic.rules.helpers import ADVANCE, layout, raider

pytestmark = pytest.mark.usefixtures("asking_freely")

FOES = {"r1": raider(30, 20), "r2": raider(50, 20), "r3": raider(40, 20)}


def table(phase, **pieces):
    return layout(phase, spares=False, **pieces, **FOES) | {"table": [80, 60]}


def test_each_side_s_orders_have_a_timer_of_their_own(page, server):
    mission = table("orders", i1=raider(30, 50))
    player = start(page, server, mission, "imperial", options={"timed_orders": True}, clock=True)
    timer = page.locator('[data-clock="timer"]')
    expect(timer).to_have_text(re.compile(r"^Timer (2:00|1:\d\d)$"))
    player.play(hulkcore.epic.parse_action("order i1 advance"), player.read())
    expect(player.prompt).to_contain_text("Waiting for Rebel")
    expect(timer).to_have_text(re.compile(r"^Timer (2:00|1:\d\d)$"))
    player.send("rebel", "done")
    expect(player.prompt).to_contain_text("advance with land raider i1")
    expect(timer).to_contain_text("stopped")


@pytest.mark.client_loaded
def test_turning_to_another_detachment_asks_before_it_ends_the_last_one_s_fire(page, server):
    mission = table("combat", i1=raider(30, 50, ADVANCE), i2=raider(50, 50, ADVANCE))
    player = start(page, server, mission, "imperial")
    player.play(hulkcore.epic.parse_action("i1 fire las-cannon-1 r1"), player.read())
    player.click(50, 50)
    expect(player.prompt).to_contain_text("fire with land raider i2")
    page.locator('.play-actions [data-action*="las-cannon"]').first.click()
    expect(page.locator("dialog[open]")).to_contain_text("i1 will fire no more this turn")
    assert player.read()["pending"] == {"waiting": ["i1", "i2"], "firing": "i1"}
    page.locator("dialog[open] .primary").click()
    expect(page.locator('.log-row[data-type="shot"]').last).to_contain_text("Land Raider i2")


@pytest.mark.client_loaded
def test_whoever_hides_troops_is_told_that_the_sequence_shows(page, server):
    player = start(page, server, "tankhunt", "imperial", options={"buildings": 1})
    while (view := player.read())["decision"] != "hide":
        seat = view["to_act"]
        player.send(seat, player.read("/actions", seat)["actions"][0]["action"])
    expect(player.prompt).to_contain_text("sees which is laid first")


@pytest.mark.client_loaded
def test_the_labels_of_two_weapons_ranges_do_not_cover_each_other(page, server):
    whirlwind = raider(5, 50, ADVANCE, facing=90) | {"unit": "whirlwind"}
    start(page, server, table("combat", i1=whirlwind) | {"table": [180, 120]}, "imperial").wait()
    labels = page.locator('[data-mark="arc"] text')
    expect(labels).to_have_count(3)
    boxes = labels.evaluate_all("all => all.map((one) => one.getBoundingClientRect().toJSON())")
    for one, other in itertools.combinations(boxes, 2):
        wide = min(one["right"], other["right"]) - max(one["left"], other["left"])
        high = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(wide, high) <= 0


def test_a_replay_s_set_up_is_no_part_of_the_first_turn(page, server):
    player = start(page, server, "engage-and-destroy", options={"buildings": 0})
    while (view := player.read())["phase"] == "setup":
        body = {"version": view["version"], "repeat": True}
        server.call(f"{player.path}/default-move", body, player.created["tokens"][view["to_act"]])
    resigning = {"version": view["version"]}
    server.call(f"{player.path}/resign", resigning, player.created["tokens"]["rebel"])
    page.goto(f"#/replay/{player.created['id']}")
    slider = page.get_by_role("slider", name="Moment")
    expect(slider).to_have_attribute("aria-valuetext", re.compile("^Set-up, action 0 "))
    page.get_by_role("button", name="Next turn").click()
    first = re.compile(f"^Turn 1, action {view['version']} ")
    expect(slider).to_have_attribute("aria-valuetext", first)
