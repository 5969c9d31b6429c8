import re

import pytest
from playwright.sync_api import expect

from tests.api.processes import running
from tests.browser.visitors import create_game

GAME_ADDRESS = re.compile(r"#/game/(\w+)$")
HOSTILE = "<img src=x onerror=alert(1)>"
KEY = "a-key-of-enough-characters"


def set_up(page, mission):
    page.goto("")
    page.get_by_role("button", name=mission).click()
    return page.get_by_role("dialog", name=mission)


def start(page):
    """The game's path in the API."""
    page.get_by_role("button", name="Start the game").click()
    expect(page).to_have_url(GAME_ADDRESS)
    expect(page.locator("[data-at]").first).to_be_attached()
    return f"/v1/games/{GAME_ADDRESS.search(page.url)[1]}"


@pytest.mark.parametrize("phone", [False, True])
def test_two_clicks_start_a_game_against_a_bot_and_the_lobby_leads_back(visitors, server, phone):
    page = visitors.new(phone=phone)
    set_up(page, "Suicide Mission")
    game = start(page)
    view = server.call(game)
    assert (view["mission"], view["bots"]) == ("Suicide Mission", {"stealers": "easy"})
    assert "clock" not in view

    address = page.url
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_role("listitem").filter(has_text="as Marines")).to_be_visible()
    assert page.locator(".page").evaluate("page => page.scrollWidth <= page.clientWidth")
    page.get_by_role("link", name="Resume").click()
    expect(page).to_have_url(address)


def test_the_form_offers_what_the_rule_set_has(page, server):
    form = set_up(page, "Rescue")
    form.get_by_text("Clocks, hints and dice").click()
    form.get_by_label("The rulebook's timer").check()
    form.get_by_role("combobox", name="Rules").select_option("2e")
    expect(form.get_by_label("The rulebook's timer")).to_be_hidden()
    form.get_by_text("Optional rules").click()
    form.get_by_label("Spare loads").fill("3")
    form.get_by_label("Allow hints").uncheck()
    form.get_by_label("Time for each decision").select_option("10 minutes")
    form.get_by_role("button", name="Swap sides").click()
    view = server.call(start(page))
    assert (view["ruleset"], view["options"]["spare_loads"], view["hints"]) == ("2e", 3, False)
    assert view["bots"] == {"marines": "easy"}
    assert view["clock"]["timer"] is None


def test_a_team_has_a_choice_for_each_seat_and_too_many_seats_are_refused(page, server):
    form = set_up(page, "Welding Detail")
    expect(form.get_by_role("option", name="First edition (1989)")).to_be_disabled()
    form.get_by_text("Optional rules").click()
    form.get_by_label("Marine seats").fill("8")
    form.get_by_label("Marine seats").blur()
    expect(form.get_by_role("alert")).to_contain_text("squad")
    form.get_by_label("Marine seats").fill("2")
    form.get_by_label("Marine seats").blur()
    form.get_by_role("combobox", name="Marines 2").select_option("Bot: heuristic")
    assert server.call(start(page))["bots"] == {"marines-2": "heuristic", "stealers": "easy"}


def test_a_friend_joins_by_link_and_a_latecomer_can_only_watch(visitors, server):
    host, friend, latecomer = visitors.new(), visitors.new(phone=True), visitors.new()
    set_up(host, "Decoy").get_by_role("button", name="Play a friend").click()
    game = start(host)
    link = host.get_by_label("To play as Stealers").first.input_value()

    friend.goto(link)
    expect(friend.get_by_role("heading", name="Decoy")).to_be_visible()
    assert server.call(game)["open_seats"] == ["stealers"]
    friend.get_by_role("button", name="Play as Stealers").click()
    expect(friend).to_have_url(host.url)
    assert "open_seats" not in server.call(game)
    friend.goto(link)
    expect(friend).to_have_url(host.url)

    latecomer.goto(link)
    expect(latecomer.get_by_text("There is no open seat")).to_be_visible()
    expect(latecomer.get_by_role("link", name="Watch")).to_be_visible()


def test_a_listed_games_words_stay_text(page, server):
    marine = {"unit": "terminator", "at": [0, 0], "facing": "east"}
    mission = {"name": HOSTILE, "briefing": HOSTILE, "board": "aa", "start": {"pieces": [marine]}}
    create_game(server, mission=mission, seats={"marines": "open"}, seed=1)
    page.goto("")
    page.get_by_role("listitem").filter(has_text=HOSTILE).get_by_role("link", name="Join").click()
    expect(page.get_by_role("heading", name=HOSTILE)).to_be_visible()
    expect(page.locator(".briefing")).to_have_text(HOSTILE)
    expect(page.get_by_text("chose the seed")).to_be_visible()
    expect(page.locator("main img")).to_have_count(0)


def test_a_random_mission_can_be_played(page, server):
    page.goto("")
    page.get_by_role("button", name="A random mission").click()
    name = page.get_by_role("dialog").get_attribute("aria-label")
    assert server.call(start(page))["mission"] == name


def test_a_server_with_an_operator_asks_for_the_key(visitors, tmp_path):
    visitors.excuse("401")
    with running(tmp_path, env={"HULKCORE_OPERATOR_KEY": KEY}) as server:
        page = visitors.new(url=server.url)
        set_up(page, "Decoy").get_by_role("button", name="Start the game").click()
        for key, words in (("wrong", "Only this server's operator"), (KEY, "That is not the key")):
            expect(page.get_by_text(words)).to_be_visible()
            page.get_by_label("Operator key").fill(key)
            page.keyboard.press("Enter")
        expect(page).to_have_url(GAME_ADDRESS)
        assert KEY not in page.evaluate("JSON.stringify(localStorage)")
        page.close()


@pytest.mark.parametrize(
    ("address", "words"),
    [("#/nowhere", "no page at this address"), (f"#/join/{'0' * 24}", "no game with this id")],
)
def test_a_wrong_address_says_so(visitors, page, address, words):
    visitors.excuse("404")
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text(words)
