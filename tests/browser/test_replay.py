"""The replay page, and the panels that it shares with the game screen."""

import json
import re

import pytest
from playwright.sync_api import expect

import hulkcore
from hulkcore_api import limits
from tests.browser.visitors import create_game
from tests.support import EAST, WEST, blip, genestealer, mission, play, terminator

MARKUP = '<img src="x"> & <b>Co</b>'
DUEL = mission("M...G+B", cp=4, M=terminator(EAST), G=genestealer(WEST), B=blip(3), name=MARKUP)
SCRIPT = ("M move 1,0 cp", "M move 2,0", "end_turn", "end_turn", "M move 3,0")


@pytest.fixture
def record():
    """A miss, and then in turn 2 a kill."""
    game = hulkcore.Game(DUEL, seed=1, dice=[1, 2, 3, 6])
    play(game, "M move 1,0", "M shoot 4,0", "end_turn", "end_turn", "M shoot 4,0")
    return game.record()


def finished_game(server):
    created = create_game(server, mission=DUEL, seed=1)
    url, tokens = f"/v1/games/{created['id']}", created["tokens"]
    for version, action in enumerate(SCRIPT):
        seat = server.call(url)["to_act"]
        server.call(f"{url}/actions", {"version": version, "action": action}, tokens[seat])
    server.call(f"{url}/resign", {}, tokens["stealers"])
    return created["id"]


def choose(page, data):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def drop(page, text, times=1):
    page.locator(".replay-drop").evaluate(
        """(zone, [text, times]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text.repeat(times)], "dropped.json"));
            zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [text, times],
    )


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_moment(page, version, marine_at):
    expect(page.locator(".replay-readout")).to_have_text(re.compile(f"^{version} /"))
    expect(page.locator(f'[data-at="{marine_at}"] [data-piece="M"]')).to_be_visible()


def test_a_finished_game_is_stepped_through_from_each_viewpoint(page, server):
    game_id = finished_game(server)
    page.goto(f"#/replay/{game_id}")
    expect_moment(page, 0, "0,0")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    press(page, "Step on")
    page.keyboard.press("ArrowRight")
    expect_moment(page, 2, "2,0")
    page.locator('[data-piece="B"]').click()
    pool, card, log = (page.locator(each) for each in ("[data-pool]", ".piece-card", ".log"))
    for viewpoint, points, contents in (
        ("All shown", "3 of 4", "hides 3"),
        ("Marines", "3 of 4", "contents hidden"),
        ("Spectator", "hidden, 1 spent", "contents hidden"),
        ("Stealers", "hidden, 1 spent", "hides 3"),
    ):
        press(page, viewpoint)
        expect(page.get_by_role("button", name=viewpoint, pressed=True)).to_be_visible()
        expect(pool).to_contain_text(points)
        expect(card).to_contain_text(contents)
        assert ("They have 4." in log.inner_text()) == (points == "3 of 4")

    expect(page).to_have_url(re.compile(r"\?at=2&seat=stealers$"))
    page.reload()
    expect_moment(page, 2, "2,0")
    expect(pool).to_contain_text("hidden")
    page.keyboard.press("Shift+ArrowRight")
    expect_moment(page, 4, "2,0")
    page.get_by_role("slider").fill("1")
    expect_moment(page, 1, "1,0")
    expect(log.locator(".log-row").last).to_have_text("M moves to 1,0.")
    page.get_by_label("Speed").select_option("8")
    press(page, "Step on")
    page.keyboard.press("Space")
    expect_moment(page, 6, "3,0")
    expect(page.locator(".status")).to_contain_text("The Marines win (resigned).")
    with page.expect_download() as saving:
        press(page, "Download")
    assert json.loads(saving.value.path().read_text()) == server.call(f"/v1/games/{game_id}/record")


def test_a_game_that_is_not_over_can_only_be_watched(page, server):
    game_id = create_game(server, mission=DUEL)["id"]
    page.goto(f"#/replay/{game_id}")
    expect(page.get_by_role("link", name="Watch")).to_have_attribute("href", f"#/game/{game_id}")


def test_a_file_is_replayed_on_a_phone_after_two_wrong_ones(visitors, record):
    visitors.excuse("422")
    page = visitors.new(phone=True, animated=True)
    page.goto("#/replay")
    choose(page, json.dumps(DUEL).encode())
    expect(page.get_by_role("alert")).to_contain_text("it is a mission, not a game record")
    drop(page, " ", times=limits.RECORD_BYTES + 1)
    expect(page.get_by_role("alert")).to_contain_text(f"{limits.RECORD_BYTES:,} bytes")
    choose(page, json.dumps(record, indent=1).encode("utf-16"))
    press(page, "Next turn")
    expect(page.locator('[data-piece="G"]')).to_be_visible()
    press(page, "Step on")
    expect(page.locator('[data-piece="G"]')).to_have_count(0)
    dice = "all => all.map(die => [die.dataset.face, die.matches('.hit')])"
    shown = page.locator(".log .die").evaluate_all(dice)
    assert shown == [["1", False], ["2", False], ["3", False], ["6", True]]
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_dropped_record_that_the_rules_no_longer_give_jumps_to_its_end(page, record):
    record["dice"] = [6, 6, 6, 6]
    record["events"][-1] |= {"type": "novel", "text": MARKUP, "dice": "none", "side": {}}
    page.goto("#/replay")
    drop(page, json.dumps(record))
    expect(page.get_by_text("rules part from this record at action 2")).to_be_visible()
    press(page, "Step on")
    press(page, "Step on")
    expect_moment(page, 5, "1,0")
    expect(page.locator('[data-piece="G"]')).to_have_count(0)
    expect(page.locator(".log-row")).to_have_count(record["seq"])
    expect(page.locator(".log-row").last).to_have_text(MARKUP)


def test_a_long_log_stays_small_and_leaves_its_reader_in_peace(page):
    page.goto("#/replay")
    page.get_by_text("Choose a record").wait_for()
    page.evaluate("""async () => {
        const log = (await import("./web/panels/log.js")).createLog();
        document.querySelector(".page").replaceChildren(log.element);
        let seq = 0;
        const next = () => ++seq % 1000 === 1
            ? { seq, type: "turn_started", turn: (seq + 999) / 1000, text: "" }
            : { seq, type: "moved", text: `Event ${seq}` };
        window.tell = (count) => log.add(Array.from({ length: count }, next));
        for (const count of [9700, 100, 100, 100]) tell(count);
    }""")
    expect(page.get_by_text("Event 10000")).to_be_in_viewport()
    expect(page.get_by_role("log")).to_have_attribute("aria-live", "polite")
    expect(page.get_by_role("log").get_by_role("heading")).to_have_text(["Turn 10"])
    assert page.locator(".log-row").count() == 200

    press(page, "Earlier events")
    page.evaluate("tell(500)")
    expect(page.locator(".log-row").first).to_have_text("Event 9601")
    expect(page.get_by_text("Event 9801")).to_be_in_viewport()
    page.get_by_role("button", name="Latest").click()
    page.evaluate("tell(5)")
    expect(page.get_by_text("Event 10505")).to_be_in_viewport()
    assert page.locator(".log-row").count() == 200
