"""Choosing what to do: by mouse, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import piece, position, start

pytestmark = pytest.mark.client_loaded

BOARD = "aaaaabbbbb\n..c\n..c"
MARINE, STEALER = (
    piece("m1", "terminator", [0, 0], "east"),
    piece("g1", "genestealer", [9, 0], "west"),
)
CORRIDOR = position(BOARD, MARINE, STEALER)


def standing(player, name):
    return player.piece(name)["at"], player.piece(name)["facing"]


def test_walking_undo_a_hint_and_resigning(page, server):
    player = start(page, server, CORRIDOR, "marines")
    player.wait()
    expect(player.marks("target")).to_have_text("31%")  # a six on either of two dice
    expect(player.marks("in-arc")).to_have_count(1)
    player.square(2, 0).hover()
    expect(page.locator(".play-tip")).to_contain_text("2 AP")
    expect(player.marks("path")).to_have_count(1)
    player.square(2, 0).click(button="right")
    player.menu.get_by_role("button", name="facing south").click()
    player.wait(version=3)
    assert standing(player, "m1") == ([2, 0], "south")

    player.square(2, 2).click()
    expect(player.menu.locator("> button").first).to_contain_text("1 AP 1 CP")
    assert player.read()["version"] == 3
    player.button("Undo").click()
    player.wait(version=4)
    assert standing(player, "m1") == ([2, 0], "east")
    expect(page.locator(".log-row s")).to_have_text("m1 turn south")

    with page.expect_response("**/hint") as asking:
        player.button("Hint").click()
    hint = asking.value.json()
    expect(player.prompt).to_contain_text(hint["label"])
    player.button("Hint").click()
    player.wait(version=4)
    page.get_by_role("button", name="Play the hint").click()
    page.locator('.play:not([data-version="4"])').wait_for()

    player.button("Settings").click()
    player.button("Resign").click()
    player.button("Cancel").click()
    assert player.read()["result"] is None
    player.button("Resign").click()
    page.locator("dialog[open]").get_by_role("button", name="Resign").click()
    expect(page.locator(".play-verdict h1")).to_have_text("Defeat")
    assert player.read("/record")["actions"][4] == hint["action"]


def test_a_double_click_plays_once_and_a_loss_of_points_is_announced(page, server):
    second = piece("m2", "terminator", [2, 2], "north")
    mission = position(BOARD, MARINE, second, STEALER)
    player = start(page, server, mission, "marines", "stealers")
    player.click_twice(player.button("I play Marines"))
    player.wait(version=0)
    expect(player.prompt).to_contain_text("Click one of your marked pieces")
    player.select("m1")
    player.click_twice(page.locator(".play-actions button", has_text="Face ↓"))
    player.wait(version=1)
    assert standing(player, "m1") == ([0, 0], "south")

    player.select("m2")
    expect(player.prompt).to_contain_text("If m2 acts, m1 loses its last 3 AP.")
    player.button("Pay in CP").click()
    expect(player.prompt).not_to_contain_text("loses")


def test_reactions_and_their_standing_orders(page, server):
    player = start(
        page, server, position(BOARD, MARINE, STEALER, turn_of="stealers"), "marines", seed=2
    )
    player.wait("waiting")
    player.send("stealers", "g1 move 8,0")
    expect(player.prompt).to_contain_text("Marines: react?")
    player.wait()
    player.square(8, 0).click()
    expect(player.menu).to_contain_text("1 CP 31% kill")
    player.square(8, 0).click()
    player.wait("waiting", version=2)
    expect(page.locator('.log-row[data-type="shot"] .die')).to_have_count(2)
    assert player.read()["command_points"]["marines"]["spent"] == 1

    player.send("stealers", "g1 move 7,0")
    player.button("Pass all this turn").click()
    player.wait("waiting", version=4)
    assert player.send("stealers", "g1 move 6,0")["view"]["to_act"] == "stealers"
    player.button("Settings").click()
    expect(page.get_by_label("Not in this turn")).to_be_checked()


def test_a_risky_walk_is_shown_first_and_goes_on_after_a_reaction(page, server):
    watched = position(BOARD, MARINE | {"overwatch": True}, STEALER, turn_of="stealers")
    player = start(page, server, watched, "stealers", seed=3)
    player.wait()
    player.square(7, 0).click()
    expect(player.menu.locator("> button").first).to_contain_text("death")
    player.square(7, 0).click()
    expect(player.prompt).to_contain_text("Waiting for Marines: react")
    player.send("marines", "pass")
    expect(player.menu).to_contain_text("g1 → 7,0")
    assert player.piece("g1")["at"] == [8, 0]


def test_the_keyboard_alone(page, server):
    second = piece("m2", "terminator", [2, 2], "north")
    player = start(page, server, position(BOARD, MARINE, second, STEALER), "marines", seed=2)

    def press(*keys, version):
        for key in keys:
            player.wait()
            page.keyboard.press(key)
        player.wait("asked", "waiting", version=version)

    press("n", "n", "ArrowUp", "Enter", version=1)
    assert standing(player, "m2") == ([2, 1], "north")
    press("u", version=2)
    press("Shift+N", "t", "Enter", "1", version=3)
    expect(page.locator('.log-row[data-type="shot"]')).to_contain_text("m1 shoots at g1")
    press("?", version=3)
    expect(page.get_by_role("dialog")).to_contain_text("End the turn")
    press("e", "Escape", version=3)
    press("e", version=4)
    assert player.read()["turn_of"] == "stealers"


def test_deploying_and_walking_on_a_phone(visitors, server):
    page = visitors.new(phone=True)
    player = start(page, server, "suicide-mission", "marines", bots={"stealers": "heuristic"})
    player.wait()
    player.square(10, 4).tap()
    player.square(10, 4).tap()  # no facing is likelier than another, so this takes none
    player.menu.get_by_role("button", name="facing south").tap()
    expect(player.prompt).to_contain_text("m2")
    assert standing(player, "m1") == ([10, 4], "south")
    changes = []
    page.on("request", lambda sent: sent.method != "GET" and changes.append(sent.url))
    player.button("Deploy for me").tap()
    expect(player.prompt).to_contain_text("your turn")
    player.wait()
    assert changes == [f"{server.url}{player.path}/default-move"]

    version = player.read()["version"]
    player.select("m1")
    player.square(10, 6).tap()
    expect(player.menu.locator("> button").first).to_contain_text("3 AP")
    player.square(10, 6).tap()
    player.wait(version=version + 3)
    assert page.locator(".play-stage").bounding_box()["height"] > 844 / 2
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    expect(page.locator(".log")).to_be_hidden()
    player.button("Log").tap()
    expect(page.locator(".log")).to_be_visible()
    expect(page.locator('.play-stage [data-piece="m1"]')).to_be_in_viewport()
    page.set_viewport_size({"width": 844, "height": 390})
    assert page.locator(".play-stage").bounding_box()["height"] > 390 * 0.8


def test_an_authors_words_stay_text(page, server):
    markup = "<img src=x onerror=alert(1)>"
    mission = position(BOARD, MARINE, STEALER) | {"name": markup, "briefing": markup}
    mission["objects"] = [{"name": "box", "label": markup, "at": [1, 0]}]
    mission["victory"] = [
        {
            "winner": "draw",
            "reason": "end",
            "text": markup,
            "when": {"type": "turn_ended", "at_least": 1},
        }
    ]
    player = start(page, server, mission, "marines", bots={"stealers": "random"})
    expect(page.locator(".play-actions")).to_contain_text(markup)
    expect(page.locator(".briefing")).to_contain_text(markup)
    assert page.title().endswith(markup)
    player.wait()
    orders = {"react": "pass_this_turn", "automatic": ["move_object"]}
    server.request("PATCH", f"{player.path}/orders", orders, player.created["tokens"]["marines"])
    player.send("marines", "end_turn")
    expect(page.locator(".play-verdict")).to_contain_text(markup)
    expect(page.locator("main img")).to_have_count(0)
