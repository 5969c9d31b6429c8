"""Whole games, played to their end by clicks."""

import json

import pytest
from playwright.sync_api import expect

import hulkcore
from tests.browser.players import best_attack, start

pytestmark = pytest.mark.client_loaded

OVERRUN = [
    {"winner": "marines", "reason": "clear", "when": {"type": "wiped_out", "side": "stealers"}},
    {"winner": "stealers", "reason": "lost", "when": {"type": "wiped_out", "side": "marines"}},
]
BOARDING = {
    "name": "A test",
    "board": "a\na\nabbbcc",
    "areas": {"airlock": {"letters": "c"}},
    "entries": [{"name": "A", "onto": [0, 0], "heading": "south"}],
    "squads": [{"pieces": [unit], "area": "airlock"} for unit in ("terminator", "sergeant")],
    "blips": {"start": 2, "bag": {"2": 2}},
    "rules": {"lurk_range": 0},
    "victory": OVERRUN,
}


def test_a_game_against_a_bot(page, server):
    player = start(page, server, "training-hold", "marines", bots={"stealers": "heuristic"})
    played = player.play_to_the_end(best_attack)
    view = player.read()
    assert {"end_turn", "pass"} <= {action["type"] for action in played}
    verdict = "Victory" if view["result"]["winner"] == "marines" else "Defeat"
    expect(page.locator(".play-verdict h1")).to_have_text(verdict)
    expect(page.locator(".log-row").last).to_have_attribute("data-seq", str(view["seq"]))
    replay = page.get_by_role("link", name="Watch the replay")
    expect(replay).to_have_attribute("href", f"#/replay/{player.created['id']}?seat=marines")
    with page.expect_download() as saving:
        player.button("Download the record").click()
    record = json.loads(saving.value.path().read_text())
    assert hulkcore.replay(record).result == view["result"]


@pytest.mark.parametrize(
    ("ruleset", "seed", "seats", "choice"),
    [("2e", 9, ["marines"], "overkill"), ("marshall", 5, ["marines-1", "marines-2"], "parry")],
)
def test_a_game_under_later_rules(page, server, ruleset, seed, seats, choice):
    options = {"max_turns": 4} | ({"marine_seats": 2} if len(seats) > 1 else {})
    settings = {"ruleset": ruleset, "seed": seed, "options": options}
    player = start(page, server, BOARDING, *seats, bots={"stealers": "heuristic"}, **settings)

    def choose(choices):
        if any(each["action"]["type"] == "parry" for each in choices):
            pending = player.read()["pending"]
            dice = len(pending["dice"] + pending["defence_dice"])
            expect(player.prompt.locator(".die")).to_have_count(dice)
        return best_attack(choices)

    played = player.play_to_the_end(choose)
    assert {"deploy", "shoot", choice} <= {action["type"] for action in played}
    assert player.read()["result"]["reason"] in ("clear", "lost")
    expect(page.locator('.log-row[data-type="reinforced"]')).to_have_count(2)
