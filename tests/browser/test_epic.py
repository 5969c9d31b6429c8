"""Epic in the browser: the lobby, the table, drafts, secrets and replays."""

import json
import math
import re

import pytest
from playwright.sync_api import expect

import hulkcore
from tests.browser.commanders import Commander, start
from tests.browser.visitors import create_game
from tests.epic.rules.helpers import ADVANCE, layout, raider, tactical

pytestmark = pytest.mark.usefixtures("asking_freely")

MARKUP = '<img src="x"> & <b>Co</b>'


def table(phase, **keys):
    return layout(phase, spares=False, **keys) | {"table": [80, 60], "name": MARKUP}


_ANIMATE = """async ([mission, ruleset, first, steps]) => {
  const { createTable } = await import("/web/epic/table/table.js");
  const holder = document.querySelector(".page");
  holder.replaceChildren();
  const table = await createTable(holder, { mission, ruleset });
  const drawn = () => [...holder.querySelectorAll("[data-piece]")]
    .map((each) => each.dataset.piece + each.getAttribute("transform")).sort().join();
  table.show(first);
  const faults = [];
  for (const [events, view] of steps) {
    const playing = events.map((event) => table.animate(event));
    table.skip();
    await Promise.all(playing);
    const animated = drawn();
    table.show(view);
    if (animated !== drawn()) faults.push(events.map(({ type }) => type).join());
  }
  return faults;
}"""
PATROL = table("movement", i1=raider(20, 50, ADVANCE), r1=raider(40, 20, facing=180))


def test_the_lobby_offers_only_what_applies(page, server):
    page.goto("")
    card = page.get_by_role("button", name="Convoy")
    expect(card.locator('[href="#hc-epic-unit-rhino"]')).to_have_count(4)
    card.click()
    form = page.get_by_role("dialog", name="Convoy")
    expect(form.get_by_role("combobox", name="Rebel")).to_contain_text("heuristic")
    expect(form.get_by_role("combobox", name="Rebel")).not_to_contain_text("mcts")
    expect(form.get_by_role("combobox", name="Rules")).to_have_count(0)
    form.get_by_text("Clocks, hints and dice").click()
    expect(form.get_by_label("The rulebook's timer")).to_be_hidden()
    form.get_by_text("Optional rules").click()
    form.get_by_label("Timed orders").check()
    expect(form.get_by_label("The rulebook's timer")).to_be_visible()
    form.get_by_role("button", name="Close").click()

    page.get_by_role("button", name="Suicide Mission").click()
    expect(page.get_by_role("combobox", name="Rules")).not_to_contain_text("Epic")
    for address in ("#/forces", "#/bidding"):
        page.goto(address)
        missions = page.get_by_role("combobox").filter(has_text="Suicide Mission")
        expect(missions).not_to_contain_text("Convoy")


def test_a_friend_joins_by_link_and_the_editor_plays_a_scenario(page, server):
    created = create_game(server, mission=PATROL, seats={"rebel": "open"})
    page.goto(f"#/join/{created['id']}")
    expect(page.locator('.joining [href="#hc-epic-unit-land-raider"]')).to_have_count(2)
    page.get_by_role("button", name="Play as Rebel").click()
    expect(page.locator(".play-prompt")).to_contain_text("Waiting for Imperial")

    page.goto("#/editor/convoy")
    expect(page.locator(".editor-summary")).to_contain_text("No faults")
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Start the game").click()
    page.get_by_role("button", name="Place the rest for me").click()
    expect(page.locator("[data-building]")).to_have_count(14)


def test_engage_and_destroy_from_the_lobby_to_its_result(page, server):
    page.goto("")
    page.get_by_role("button", name="Engage & Destroy").click()
    page.get_by_role("combobox", name="Rebel").select_option("Bot: heuristic")
    page.get_by_text("Optional rules").click()
    page.get_by_label("How many buildings").fill("2")
    page.get_by_text("Clocks, hints and dice").click()
    page.get_by_label("Seed").fill("1")
    with page.expect_response("**/v1/games") as reply:
        page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/game/*")
    player = Commander(page, server, reply.value.json(), "imperial")
    played = set()
    while True:
        player.wait("asked", "over")
        if (view := player.read())["result"]:
            break
        action = max(player.read("/actions")["actions"], key=_keenness)["action"]
        player.play(action, view)
        played.add(action["type"])
    assert {"place_building", "deploy", "order", "move", "fire"} <= played
    assert view["result"]["reason"] == "wiped_out"
    verdict = "Victory" if view["result"]["winner"] == "imperial" else "Defeat"
    expect(page.locator(".play-verdict h1")).to_have_text(verdict)
    expect(page.locator(".log-row").last).to_have_attribute("data-seq", str(view["seq"]))


def _keenness(choice):
    """Advance on the middle of the table, and take the best shot."""
    action = choice["action"]
    is_plain = action["type"] in ("move", "deploy") and "target" not in action
    end = (action.get("path") or [action.get("to")])[-1] if is_plain else None
    is_wanted = action.get("order") == "advance" or action["type"] == "place_building"
    return (
        choice["kill"],
        is_wanted,
        -math.dist(end, (60, 40)) if end else -1000,
        action["type"] == "done",
    )


@pytest.mark.client_loaded
def test_a_free_path_is_measured_and_one_too_long_is_refused(page, server):
    player = start(page, server, PATROL, "imperial")
    player.wait()
    player.click(22, 30)
    expect(player.prompt).to_contain_text(re.compile(r"moves 20\.\d+ cm; advance orders allow 16"))
    expect(page.locator('[data-name="confirm"]')).to_be_disabled()
    player.click(22, 30)
    player.click(21.5, 44)
    player.button("Waypoint").click()
    player.click(29, 44)
    expect(player.prompt).to_contain_text(re.compile(r"Move\. 13\.[5-9] cm"))  # 6.2 and 7.5
    player.click(29, 30, button="right")
    expect(player.prompt).to_contain_text("needs 3 turns")
    assert player.read()["version"] == 0

    page.keyboard.press("Escape")
    player.click(21.5, 44)
    player.click(40, 44, button="right")
    player.click(21.5, 44)
    player.wait(version=1)
    moved = player.piece("i1")
    assert moved["at"] == pytest.approx([21.5, 44], abs=0.2)
    assert moved["facing"] == pytest.approx(90, abs=1)
    player.button("Undo").click()
    expect(page.locator('[data-piece="i1"]')).to_have_attribute(
        "aria-label", re.compile("at 20,50")
    )


@pytest.mark.client_loaded
def test_a_move_by_keys_and_a_hint(page, server):
    player = start(page, server, PATROL, "imperial")
    player.wait()
    for key in ("Shift+ArrowUp", "ArrowUp", "Enter", "r", "r"):
        page.keyboard.press(key)
    expect(player.prompt).to_contain_text("facing 30°. 6 cm")
    page.keyboard.press("Enter")
    player.wait(version=1)
    assert (player.piece("i1")["at"], player.piece("i1")["facing"]) == ([20, 44], 30)
    page.keyboard.press("h")
    expect(player.marks("hint")).to_be_attached()
    page.keyboard.press("h")
    expect(page.locator('.log-row[data-type="shot"] .die').first).to_be_attached()


def test_a_tap_drafts_and_a_second_plays_on_a_phone(visitors, server):
    page = visitors.new(phone=True)
    player = start(page, server, PATROL, "imperial")
    player.wait()
    point = player.point(24, 45)
    page.touchscreen.tap(*point)
    expect(page.locator('[data-name="confirm"]')).to_contain_text("cm")
    assert player.point(24, 45) == point
    page.touchscreen.tap(*point)
    player.wait(version=1)
    assert page.locator(".page").evaluate("page => page.scrollWidth <= page.clientWidth")


@pytest.mark.client_loaded
def test_arcs_ranges_and_odds_are_the_servers(page, server):
    mission = table(
        "combat",
        i1=raider(20, 50, ADVANCE),
        r1=raider(30, 30),
        r2=tactical(20, 30),
        r3=tactical(20, 10),
    )
    player = start(page, server, mission, "imperial")
    player.wait()
    weapons = player.read("/pieces/i1/sight")["weapons"]
    expect(player.marks("arc")).to_have_count(4)
    for weapon in weapons:
        arc = page.locator(f'[data-weapon="{weapon["id"]}"]')
        expect(arc).to_have_attribute("data-arc", str(weapon["arc"]))
        drawn = arc.locator("path").evaluate_all(
            "all => all.map((one) => Number(one.dataset.range))"
        )
        assert drawn == list(
            filter(None, weapon["ranges"]["vehicle"] or weapon["ranges"]["infantry"])
        )
    shots = player.read("/actions")["actions"]
    best = max(each["kill"] for each in shots if each["action"].get("target") == "r1")
    expect(page.locator('[data-mark="target"][data-of="r1"]')).to_have_text(f"{best:.0%}")
    player.click(20, 10)
    expect(player.prompt).to_contain_text("closest")
    expect(page.locator(".piece-card")).to_contain_text("Tactical stand r3")


def test_orders_are_secret_from_the_other_seat_a_spectator_and_the_next_at_the_screen(
    visitors, page, server
):
    mission = table("orders", i1=raider(20, 50), i2=raider(60, 50), r1=raider(40, 10))
    shared = start(page, server, mission, "imperial", "rebel")
    others = [
        Commander(visitors.new(), server, shared.created, *seats) for seats in (["rebel"], [])
    ]
    shared.button("I play Imperial").click()
    shared.play(hulkcore.epic.parse_action("order i1 charge"), shared.read())
    expect(page.locator('[data-label="i1"] [data-badge="order-charge"]')).to_be_attached()
    expect(page.locator('.log-row[data-type="order_given"]')).to_contain_text("Charge")
    shared.play(hulkcore.epic.parse_action("order i2 advance"), shared.read())
    shared.button("I play Rebel").click()
    shared.wait()
    for each in (shared, *others):
        expect(each.page.locator('[data-badge="order-secret"]')).to_have_count(2)
        for part in (".play-stage", ".play-side"):
            assert not re.search("charge", each.page.locator(part).inner_html(), re.IGNORECASE)
    expect(others[1].page.locator(".briefing h2")).to_have_text(MARKUP)


def test_a_battle_is_animated_to_the_places_that_its_views_give(visitors, server):
    options = {"buildings": 4, "infantry": True, "max_turns": 3}
    game = hulkcore.Game("engage-and-destroy", seed=3, options=options)
    bot, first, steps = hulkcore.bots.create("heuristic", seed=1), game.view(None), []
    while not game.is_over:
        steps.append([game.apply(bot.choose(game)), game.view(None) | {"bookkeeping": None}])
    assert {"moved", "shot", "destroyed"} <= {event["type"] for event in game.events(None)}
    page = visitors.new(animated=True)
    page.goto("#/replay")
    expect(page.locator(".replay-drop")).to_be_visible()
    ruleset = server.call("/v1/rulesets")["rulesets"][-1]
    given = json.dumps([game.mission, ruleset, first, steps])
    assert page.evaluate(f"(text) => ({_ANIMATE})(JSON.parse(text))", given) == []


def test_a_resigned_game_is_replayed(visitors, server):
    page = visitors.new(animated=True)
    player = start(page, server, PATROL, "imperial")
    player.wait()
    player.send("imperial", "i1 move 20,45 25,40")
    player.wait(version=1)
    player.button("Settings").click()
    player.button("Resign").click()
    page.locator("dialog .primary").click()
    expect(page.locator(".play-verdict")).to_contain_text("The Rebel side wins (resigned)")
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator(".replay h1")).to_have_text(MARKUP)
    raider_drawn = page.locator('[data-piece="i1"]')
    expect(raider_drawn).to_have_attribute("aria-label", re.compile("at 20,50"))
    page.keyboard.press("ArrowRight")
    expect(raider_drawn).to_have_attribute("aria-label", re.compile("at 25,40, facing 45"))
    player.click(40, 20)
    expect(page.locator(".piece-card")).to_contain_text("Land Raider r1")
