"""Whole games, played to their end by clicks."""

import json

import pytest
from playwright.sync_api import expect

import hulkcore
from tests.browser.players import best_attack, piece, position, start

OVERRUN = [
    {"winner": "marines", "reason": "clear", "when": {"type": "wiped_out", "side": "stealers"}},
    {"winner": "stealers", "reason": "lost", "when": {"type": "wiped_out", "side": "marines"}},
]


def skirmish(front, turn_of):
    marines = piece("m1", "terminator", [0, 0], "east"), piece("m2", "sergeant", [1, 0], "east")
    ranks = enumerate([front, front + 1, 9], start=1)
    brood = [piece(f"g{number}", "genestealer", [x, 0], "west") for number, x in ranks]
    return position("aaaaabbbbb", *marines, *brood, turn_of=turn_of, victory=OVERRUN)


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
    ("ruleset", "mission", "choice"),
    [("2e", skirmish(7, "marines"), "overkill"), ("marshall", skirmish(2, "stealers"), "parry")],
)
def test_a_game_under_later_rules(page, server, ruleset, mission, choice):
    bots = {"stealers": "heuristic"}
    player = start(page, server, mission, "marines", ruleset=ruleset, bots=bots)
    if choice == "parry":
        expect(player.prompt).to_contain_text("parry?")
        fight = player.read()["pending"]
        expect(player.prompt.locator(".die")).to_have_count(
            len(fight["dice"] + fight["defence_dice"])
        )
    played = player.play_to_the_end(best_attack)
    assert choice in {action["type"] for action in played}
    assert player.read()["result"]["reason"] in ("clear", "lost")
