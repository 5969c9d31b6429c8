"""Levels and terrain on the board, and in the editor."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import hulkcore
from tests.browser.boards import mount

COLD_STORE = Path(__file__).parents[2] / "examples" / "missions" / "cold-store.toml"


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def square(page, text):
    return page.locator(f'[data-at="{text}"] > rect')


def test_pointing_at_one_end_of_a_hole_lights_the_other(board_page):
    page = board_page
    mount(page, hulkcore.load_mission(COLD_STORE))
    expect(page.locator("[data-level]")).to_have_text(["Level 0", "Level 1"])
    expect(page.get_by_role("img", name="ladder at 2,1,1")).to_be_visible()
    expect(page.get_by_role("img", name="pitfall above 4,3")).to_be_visible()
    lit = page.locator(".mark-other-end")
    for near, far in (("2,1,1", "2,1"), ("4,3", "4,3,1")):
        square(page, near).hover()
        assert middle(lit) == pytest.approx(middle(square(page, far)), abs=1)
    square(page, "3,1,1").hover()
    expect(lit).to_have_count(0)


def test_a_click_off_the_floor_is_on_the_deck_that_it_is_in(board_page):
    page = board_page
    mount(page, hulkcore.load_mission(COLD_STORE))
    for text in ("3,1", "3,1,1"):
        (x, y), side = middle(square(page, text)), square(page, text).bounding_box()["height"]
        page.mouse.click(x, y + side)
    assert [pick["at"] for pick in page.evaluate("picks")] == [[3, 2], [3, 2, 1]]


def test_a_level_s_button_goes_to_the_same_place_on_it(board_page):
    page = board_page
    drawing = "\n".join(["a" * 30] * 20)
    written = {"board": drawing, "levels": [drawing], "ladders": [[15, 10, 1]], "ruleset": "bible"}
    marine = {"id": "m1", "unit": "terminator", "at": [15, 10], "facing": "east"}
    game = hulkcore.Game(written | {"start": {"pieces": [marine]}}, seed=1)
    mount(page, game.mission, game.view("marines"))
    below = middle(square(page, "15,10"))
    expect(page.get_by_role("button", pressed=True)).to_have_text("L0")
    page.get_by_role("button", name="Show level 1").click()
    assert middle(square(page, "15,10,1")) == pytest.approx(below, abs=2)
    expect(page.get_by_role("button", pressed=True)).to_have_text("L1")


def test_the_editor_reads_out_and_writes_a_square_of_three_numbers(page):
    page.goto("#/editor")
    text, sound = page.get_by_role("textbox"), COLD_STORE.read_text()
    faulty = sound.replace("[[2, 1, 1]]", "[[6, 1, 1], [2, 1, 3]]")
    text.fill(faulty)
    expect(page.locator(".editor-summary")).to_contain_text("fault")
    expect(page.locator("[data-mark=fault]")).to_have_count(2)  # both ends, but no level 3
    text.fill(faulty := faulty.replace(", [2, 1, 3]", ""))
    expect(page.locator(".editor-summary")).to_contain_text("1 fault")
    text.evaluate("(area, at) => area.setSelectionRange(at, at)", faulty.index("6, 1, 1]"))
    square(page, "2,1,1").hover()
    expect(page.get_by_label("Square", exact=True)).to_have_text("[2, 1, 1]")
    square(page, "2,1,1").click()
    expect(text).to_have_value(sound)
    page.get_by_role("button", name="Keys").click()
    page.get_by_role("searchbox").fill("ladders")
    expect(page.locator(".editor-keys")).to_contain_text("each [x, y] or [x, y, level]")
