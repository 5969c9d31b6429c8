"""Following a game: its secrets, reloads, a broken line, and seats that come and go."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import Player, piece, position, start
from tests.browser.visitors import create_game

CORRIDOR = position(
    "aaaaabbbbb",
    piece("m1", "terminator", [0, 0], "east"),
    piece("g1", "genestealer", [9, 0], "west"),
)
UNSEEN_BLIP = position(
    "aaaaa\n....b\nccccb",
    piece("m1", "terminator", [0, 0], "east"),
    piece("b1", "blip", [1, 2], count=3),
    entries=[{"name": "A", "onto": [0, 2], "heading": "east"}],
    blips={"per_turn": 1},
    rules={"lurk_range": 0},
)


class Wiretap:
    """All that a page receives from the API, in replies and on its streams."""

    def __init__(self, page):
        self.streamed, self._requests = [], []
        page.on("requestfinished", lambda request: self._requests.append(request))
        devtools = page.context.new_cdp_session(page)
        devtools.on("Network.eventSourceMessageReceived", self._note)
        devtools.send("Network.enable")

    def _note(self, message):
        self.streamed.append(json.loads(message["data"]))

    @property
    def replies(self):
        of_api = [each for each in self._requests if "/v1/games/" in each.url]
        return [each.response().json() for each in of_api if each.resource_type == "fetch"]


def counts_in(data):
    """Every `count`, however deep, by the piece that it is about."""
    if isinstance(data, dict):
        own = {(data.get("id") or data.get("piece"), data["count"])} if "count" in data else set()
        return own | counts_in(list(data.values()))
    return set().union(*map(counts_in, data)) if isinstance(data, list) else set()


def drawn_at(player, name):
    return player.page.locator(f'[data-at]:has([data-piece="{name}"])')


def test_the_marine_page_never_receives_what_a_blip_hides(visitors, server):
    created = create_game(server, mission=UNSEEN_BLIP, seed=1)
    pages = visitors.new(), visitors.new()
    marine_tap, stealer_tap = map(Wiretap, pages)
    marines = Player(pages[0], server, created, "marines")
    stealers = Player(pages[1], server, created, "stealers")
    expect(stealers.prompt).to_contain_text("Waiting for Marines")
    marines.play({"type": "end_turn"}, marines.read())
    stealers.wait()
    fresh = stealers.read()["pending"]["piece"]
    stealers.page.locator('[data-entry="A"]').click()
    stealers.wait(version=2)
    stealers.select("b1")
    stealers.square(2, 2).click()
    stealers.wait(version=3)
    expect(drawn_at(marines, "b1")).to_have_attribute("data-at", "2,2")
    marines.page.locator('[data-piece="b1"]').click()
    stealers.play({"type": "end_turn"}, stealers.read())
    marines.wait()

    hidden = {("b1", 3), (fresh, stealers.piece(fresh)["count"])}
    assert hidden <= counts_in(stealer_tap.streamed) & counts_in(stealer_tap.replies)
    assert {("b1", None), (fresh, None)} <= counts_in(marine_tap.streamed)
    assert {count for _, count in counts_in([marine_tap.streamed, marine_tap.replies])} == {None}


def test_a_reload_in_mid_turn_and_then_a_lost_connection(visitors, page, server):
    visitors.excuse("net::ERR_")
    player = start(page, server, CORRIDOR, "marines")
    player.wait()
    player.square(1, 0).click()
    player.wait(version=1)
    log = page.locator(".log-row").all_text_contents()
    page.reload()
    player.wait(version=1)
    expect(player.prompt).to_contain_text("m1 has a free shot")
    assert page.locator(".log-row").all_text_contents() == log

    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    player.send("marines", "m1 move 2,0")
    page.context.set_offline(False)
    player.wait(version=2)
    expect(page.get_by_text("Reconnecting…")).to_have_count(0)
    expect(drawn_at(player, "m1")).to_have_attribute("data-at", "2,0")
    expect(page.locator('.log-row[data-type="moved"]')).to_have_count(2)

    statuses = []

    def lose_the_first_reply(route):
        if route.request.method != "POST":
            return route.continue_()
        reply = route.fetch()
        statuses.append(reply.status)
        return route.abort() if len(statuses) == 1 else route.fulfill(response=reply)

    page.route("**/actions", lose_the_first_reply)
    player.square(3, 0).click()
    player.wait(version=3)
    assert (statuses, player.read()["version"]) == ([200, 200], 3)


def test_a_click_on_an_old_position_is_not_played(visitors, page, server):
    visitors.excuse("409")
    player = start(page, server, CORRIDOR, "marines")
    player.wait()

    def move_first(route):
        player.send("marines", "m1 move 1,0")
        route.continue_()

    page.route("**/actions", move_first, times=1)
    player.square(3, 0).click()
    expect(page.locator(".toast")).to_contain_text("moved on")
    player.wait(version=1)
    assert player.piece("m1")["at"] == [1, 0]


def test_two_sides_at_one_screen_do_not_see_each_others_secrets(visitors, page, server):
    visitors.excuse("net::ERR_")
    player = start(page, server, UNSEEN_BLIP, "marines", "stealers")
    points, log = page.locator('[data-pool="marines"]'), page.locator(".log")
    expect(points).to_contain_text("hidden")
    player.button("I play Marines").click()
    expect(points).to_contain_text("2 of 2")
    page.route(f"**{player.path}", lambda route: route.abort())  # the next view is late
    player.button("End turn").click()
    player.button("End the turn").click()
    expect(player.prompt).to_contain_text("Hiding secrets")
    for secretive in (points, log, page.locator('[data-piece="b1"]')):
        expect(secretive).to_be_hidden()
    page.unroute(f"**{player.path}")
    player.wait("curtain")
    expect(points).to_contain_text("hidden")
    expect(log).not_to_contain_text("It hides")
    player.button("I play Stealers").click()
    expect(log).to_contain_text("It hides")
    expect(log).not_to_contain_text("They have")
    fresh = player.read(seat="stealers")["pieces"][-1]
    expect(player.prompt).to_contain_text(f"blip {fresh['id']} (it hides {fresh['count']})")
    player.button("Decide for me").click()
    player.wait(version=2)
    player.play({"type": "end_turn"}, player.read(seat="stealers"))
    player.wait("curtain")
    expect(log).not_to_contain_text("It hides")
    player.button("Stop hiding secrets").click()
    player.play({"type": "end_turn"}, player.read())
    player.wait()
    expect(player.prompt).to_contain_text("Stealers: bring on")


@pytest.mark.client_loaded
def test_a_reaction_is_passed_from_the_curtain(page, server):
    watched = position("aaaaabbbbb", *CORRIDOR["start"]["pieces"], turn_of="stealers")
    player = start(page, server, watched, "marines", "stealers")
    for version, x, answer in ((1, 8, "Pass"), (3, 7, "Pass all this turn")):
        player.send("stealers", f"g1 move {x},0")
        player.wait("curtain", version=version)
        player.button(answer).click()
        player.wait("curtain", version=version + 1)
    expect(page.locator('[data-pool="marines"]')).to_contain_text("hidden")
    assert player.read("/orders", "marines")["react"] == "pass_this_turn"


def test_an_open_seat_a_clock_a_replaced_token_and_a_deleted_game(visitors, page, server):
    visitors.excuse("status of 40")
    seats, clock = {"stealers": "open"}, {"decision_seconds": 8990}
    player = start(page, server, CORRIDOR, "marines", seats=seats, clock=clock)
    expect(player.prompt).to_contain_text("Waiting for someone to join as Stealers")
    link = page.locator(".play-invitation").get_by_label("To play as Stealers")
    expect(link).to_have_value(re.compile(f"#/join/{player.created['id']}"))
    expect(page.locator(".play-invitation")).to_contain_text("works only on this computer")
    rival = server.call(f"{player.path}/seats/stealers", {})["token"]
    player.wait()
    expect(link).to_have_count(0)
    expect(page.locator('[data-clock="decision"]')).to_contain_text(re.compile(r"2 h 2\d min"))

    server.call(f"{player.path}/seats/marines/token", {}, player.created["tokens"]["marines"])
    expect(page.locator(".toast")).to_contain_text("has been replaced")
    expect(player.prompt).to_contain_text("You are watching")
    server.call(f"{player.path}/resign", {}, rival)
    expect(page.locator(".play-verdict h1")).to_have_text("Marines win")

    hurried = {"clock": {"decision_seconds": 0.3}, "options": {"max_turns": 1000}}
    player = start(page, server, CORRIDOR, "marines", **hurried)
    expect(page.locator(".toast", has_text="time to decide ran out").first).to_be_visible()
    server.call(f"{player.path}/resign", {}, player.created["tokens"]["marines"])

    player = start(page, server, CORRIDOR, "marines", bots={"stealers": "random"})
    player.wait()
    server.request("DELETE", player.path, token=player.created["tokens"]["marines"])
    expect(page.get_by_role("alert")).to_contain_text("deleted")


def test_an_animation_ends_for_skip_for_the_clock_or_by_a_setting(visitors, server):
    page = visitors.new(animated=True)
    player = start(page, server, CORRIDOR)
    player.wait("waiting")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})  # so none ends by itself
    player.send("marines", "m1 move 1,0", "m1 move 2,0", "m1 move 3,0")
    moves = page.locator('.log-row[data-type="moved"]')
    expect(moves).to_have_count(1)
    player.button("Skip").click()
    player.wait("waiting", version=3)
    expect(moves).to_have_count(3)

    facing_away = (
        piece("m1", "terminator", [0, 0], "west"),
        piece("g1", "genestealer", [9, 0], "west"),
    )
    mission = position("aaaaabbbbb", *facing_away, turn_of="stealers")
    player = start(page, server, mission, "marines", clock=True)
    player.wait("waiting")
    player.send("stealers", *(f"g1 move {x},0" for x in range(8, 2, -1)), "end_turn")
    player.wait(version=7)

    player.button("Settings").click()
    page.get_by_label("Instant").check()
    player = start(page, server, CORRIDOR)
    player.wait("waiting")
    player.send("marines", "m1 move 1,0", "m1 move 2,0")
    player.wait("waiting", version=2)
    assert page.evaluate("JSON.parse(localStorage['hulkcore.play']).speed") == "instant"
