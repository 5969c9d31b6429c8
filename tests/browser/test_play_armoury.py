"""Ordnance, and the questions that come with guns and command points on both sides."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import piece, position, start, without_curtain

pytestmark = pytest.mark.client_loaded

RENEGADE = piece("t1", "terminator", [4, 0], "west", side="stealers")


def test_each_weapon_is_aimed_by_its_own_button_and_smoke_is_drawn(page, server):
    captain = piece("m1", "captain", [0, 0], "east", weapons=["grenade-launcher", "blind"])
    mission = position("aabbcc", captain, RENEGADE | {"at": [5, 0], "facing": "east"})
    player = start(page, server, mission, "marines", ruleset="bible")
    player.wait()
    expect(page.locator("[data-pool]")).to_have_count(2)
    expect(page.locator(".play-chips")).to_contain_text("CP: Marines 2, Stealers 2")
    expect(page.locator("[data-piece=m1] [data-badge=grenades]")).to_have_text("10")
    expect(page.locator(".piece-card")).to_contain_text("hybrid 2, power armour 5")
    for weapon, cost, squares in (("grenade launcher", 1, 4), ("blind", 2, 2)):
        page.get_by_role("button", name=f"Fire {weapon}… {cost} AP").click()
        expect(player.prompt).to_contain_text(f"Fire {weapon}: click")
        expect(player.marks("choice")).to_have_count(squares)
    player.square(3, 0).click()
    expect(page.locator("[data-smoke]")).to_have_count(2)
    assert player.read()["smoke"] == [[2, 0], [3, 0]]


def test_an_entry_area_is_secured(page, server):
    entries = [{"name": "A", "onto": [1, 0], "heading": "west"}]
    marine = piece("m1", "power-marine", [0, 0], "east")
    mission = position("aa", marine, entries=entries, rules={"secure_entries": True})
    player = start(page, server, mission, "marines", ruleset="bible")
    player.play({"type": "secure", "piece": "m1", "entry": "A"}, player.read())
    expect(page.locator(".hc-bay-sealed")).to_have_count(1)


def test_a_free_shot_and_a_hammer_are_asked_about_in_words(page, server):
    hammer = piece("m1", "assault", [2, 0], "east")
    mission = position("aaaaa", hammer, RENEGADE, turn_of="stealers")
    player = start(without_curtain(page), server, mission, "marines", "stealers", ruleset="bible")
    player.play({"type": "move", "piece": "t1", "to": [3, 0]}, player.read(seat="stealers"))
    expect(player.prompt).to_contain_text("Stealers: does t1 take the free shot?")
    expect(player.marks("target")).to_have_count(1)
    expect(player.button("Pass all this turn")).to_have_count(0)
    for seat in ("stealers", "marines"):
        player.play({"type": "pass"}, player.read(seat=seat))
    player.play({"type": "assault", "piece": "t1", "at": [2, 0]}, player.read(seat="stealers"))
    expect(player.prompt).to_contain_text("m1 detonate, or defend against t1?")
    player.play({"type": "detonate", "piece": "m1"}, player.read())
    expect(page.locator("[data-piece]")).to_have_count(0)


def test_amounts_of_psi_beyond_a_sure_kill_are_folded_away(page, server):
    mission = position("aa", piece("m1", "epistolary", [0, 0], "east"), doors=[{"at": [1, 0]}])
    player = start(page, server, mission, "marines", ruleset="bible")
    player.play({"type": "assault", "piece": "m1", "at": [1, 0]}, player.read())
    amounts = page.locator(".play-actions").get_by_role("button", name="psi")
    expect(amounts).to_have_count(4)  # a 1, his +1 and 4 psi make the door's 6
    player.button("More…").click()
    expect(amounts).to_have_count(30)
