"""Clicking, panning and zooming the board."""

import pytest
from playwright.sync_api import expect

import hulkcore
from tests.browser.boards import mount

LONG = {
    "board": "a" * 80,
    "entries": [{"name": "A", "onto": [0, 0], "heading": "east"}],
    "objects": [{"name": "box", "at": [61, 0]}],
    "start": {
        "pieces": [
            {"id": "m1", "unit": "terminator", "at": [60, 0], "facing": "east"},
            {"id": "b1", "unit": "blip", "entry": "A"},
        ]
    },
}
TAPPABLE = 32


@pytest.fixture
def page(board_page):
    return board_page


def open_long(page, **options):
    game = hulkcore.Game(LONG)
    mount(page, game.mission, game.view("marines"), **options)


def bounds(page, at):
    return page.evaluate("(at) => board.boundsOf(at).toJSON()", at)


def middle(page, at):
    box = bounds(page, at)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_click_tells_what_is_there_and_a_drag_is_not_a_click(page):
    open_long(page)
    x, y = middle(page, [60, 0])
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 120, y, steps=3)
    page.mouse.up()
    assert middle(page, [60, 0]) == pytest.approx((x + 120, y), abs=2)
    for selector in ["[data-at='60,0']", "[data-at='61,0']", "[data-piece=b1]"]:
        page.click(selector)
    assert page.evaluate("JSON.parse(JSON.stringify(picks))") == [
        {"at": [60, 0], "piece": "m1"},
        {"at": [61, 0], "object": "box"},
        {"entry": "A", "piece": "b1"},
    ]


def test_the_wheel_zooms_about_the_pointer_and_a_fitted_board_follows_its_container(visitors):
    page = visitors.new()
    open_long(page)
    before, place = bounds(page, [55, 0]), middle(page, [55, 0])
    page.mouse.move(*place)
    page.mouse.wheel(0, -200)
    page.wait_for_function("(width) => board.boundsOf([55, 0]).width > width", arg=before["width"])
    zoomed = middle(page, [55, 0])
    assert zoomed[0] == pytest.approx(place[0], abs=2)  # so low a board stays centred in height
    open_long(page, viewpoint=page.evaluate("board.viewpoint()"))
    assert middle(page, [55, 0]) == pytest.approx(zoomed, abs=2)
    page.get_by_role("button", name="Fit the whole board").click()
    page.set_viewport_size({"width": 700, "height": 500})
    for end in ["[data-entry=A]", "[data-at='79,0']"]:
        expect(page.locator(end)).to_be_in_viewport(ratio=0.99)


def test_a_phone_starts_near_its_pieces_pinches_and_follows_the_action(visitors):
    page = visitors.new(phone=True)
    open_long(page)
    expect(page.locator("[data-piece=m1]")).to_be_in_viewport()
    width = bounds(page, [60, 0])["width"]
    assert width >= TAPPABLE
    page.tap("[data-piece=m1]")

    fingers = page.context.new_cdp_session(page)
    for kind, places in [("touchStart", [150, 250]), ("touchMove", [100, 300]), ("touchEnd", [])]:
        points = [{"id": index, "x": x, "y": 400} for index, x in enumerate(places)]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert bounds(page, [60, 0])["width"] == pytest.approx(2 * width, rel=0.01)
    assert page.evaluate("picks.map(({ piece }) => piece)") == ["m1"]

    expect(page.locator("[data-piece=b1]")).not_to_be_in_viewport()
    moved = {"type": "moved", "piece": "b1", "from": None, "entry": "A", "to": [0, 0]}
    page.evaluate("(event) => board.animate(event)", moved)
    expect(page.locator("[data-at='0,0'] [data-piece=b1]")).to_be_in_viewport()


def test_a_players_view_after_a_spectators_turns_to_the_players_pieces(page):
    game = hulkcore.Game(LONG)
    mount(page, game.mission, game.view(None))
    expect(page.locator("[data-piece=b1]")).not_to_be_in_viewport()
    page.evaluate("(view) => board.show(view)", game.view("stealers"))
    expect(page.locator("[data-piece=b1]")).to_be_in_viewport()


def test_a_choice_that_is_out_of_sight_is_brought_into_view(page):
    open_long(page)
    page.evaluate("board.mark({ choices: [{ entry: 'A' }] })")
    expect(page.locator("[data-entry=A]")).to_be_in_viewport()


def test_a_still_board_is_always_whole(page):
    open_long(page, still=True)
    page.keyboard.press("+")
    expect(page.locator(".board button")).to_have_count(0)
    for end in ["[data-entry=A]", "[data-at='79,0']"]:
        expect(page.locator(end)).to_be_in_viewport(ratio=0.99)
