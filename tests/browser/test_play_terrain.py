"""Levels, terrain and ambushes, played by clicks and keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.decks import two_decks
from tests.browser.players import piece, position, start, without_curtain

pytestmark = pytest.mark.client_loaded


def test_a_game_on_two_levels_is_won_by_clicks(page, server):
    when = [{"type": "tanks_destroyed", "at_least": 1}]
    ending = {"winner": "marines", "reason": "wrecked", "when": when}
    marine = piece("m1", "terminator", [0, 0], "east", weapons=["storm-bolter", "chain-fist"])
    tanks = [{"squares": [[3, 0]]}]
    mission = two_decks(marine, tanks=tanks, victory=[ending], command_points=6)
    player = start(page, server, mission, "marines", seed=0)  # with which he lands badly
    player.wait()
    page.get_by_role("button", name="m1: climb").click()
    expect(player.prompt).to_contain_text("which way does terminator m1 face?")
    player.square(3, 0, 1).click()
    expect(page.locator('[data-at="0,0,1"] [data-piece=m1]')).to_have_accessible_name(
        "m1, terminator, at 0,0,1, facing east, ap 2, active"
    )
    player.wait()
    player.square(1, 0, 1).click()
    player.wait(version=3)
    player.play({"type": "jump", "piece": "m1", "to": [2, 0]}, player.read())
    expect(page.locator('[data-at="2,0"] [data-badge=prone]')).to_be_visible()
    expect(page.locator(".piece-card")).to_contain_text("prone")
    expect(page.locator(".log")).to_contain_text("2,0,1")
    player.play({"type": "stand", "piece": "m1", "facing": "east", "cp": True}, player.read())
    player.square(3, 0).click()
    expect(player.menu).to_contain_text("Tank 3,0")
    player.menu.get_by_role("button", name="assault").click()
    expect(page.get_by_role("img", name="destroyed tank at 3,0")).to_be_visible()
    expect(page.locator(".play-verdict")).to_contain_text("Marines win")


def test_the_keyboard_s_cursor_changes_level_and_reads_out_terrain(page, server):
    player = start(page, server, two_decks(piece("m1", "terminator", [0, 0], "east")), "marines")
    player.wait()
    speech = page.locator(".play > [role=status]")
    page.keyboard.press("l")
    expect(speech).to_contain_text("0,0,1. ladder. Climb to 0,0,1")
    page.keyboard.press("ArrowRight")
    expect(speech).to_contain_text("1,0,1. Climb and walk to 1,0,1")
    page.keyboard.press("Enter")
    expect(page.locator('[data-at="1,0,1"] [data-piece=m1]')).to_be_visible()


def test_a_stealer_dodges_a_fall_and_a_marine_retreats_from_above(page, server):
    marine, above = piece("m1", "terminator", [1, 0, 1], "east"), [2, 0, 1]
    mission = two_decks(marine, piece("g1", "genestealer", [2, 0], "west"))
    player = start(without_curtain(page), server, mission, "marines", "stealers", seed=0)
    player.play({"type": "jump", "piece": "m1", "to": [2, 0]}, player.read())
    expect(player.prompt).to_contain_text("where does genestealer g1 get out of the way to?")
    player.square(3, 0).click()
    expect(page.locator('[data-at="3,0"] [data-piece=g1]')).to_be_visible()

    pieces = marine | {"at": [2, 0]}, piece("g1", "genestealer", above, "west")
    mission = two_decks(*pieces, turn_of="stealers", command_points=0)
    player = start(page, server, mission, "marines", "stealers", seed=4)
    player.play({"type": "assault", "piece": "g1", "at": [2, 0]}, player.read(seat="stealers"))
    expect(player.prompt).to_contain_text("does terminator m1 retreat?")
    expect(player.button("Stay")).to_be_visible()
    player.square(1, 0).click()
    expect(page.locator('[data-at="1,0"] [data-piece=m1]')).to_be_visible()


def test_a_jump_onto_a_friend_is_no_target_and_must_be_confirmed(page, server):
    pieces = piece("m1", "terminator", [2, 0, 1], "east"), piece("m2", "terminator", [2, 0], "east")
    player = start(page, server, two_decks(*pieces), "marines")
    player.wait()
    player.select("m1")
    expect(player.marks("target")).to_have_count(0)
    page.get_by_role("button", name="m1: jump").click()
    expect(page.get_by_role("dialog")).to_contain_text("This may kill m2.")
    assert player.read()["version"] == 0


def test_a_canister_is_armed_and_dropped_into_a_shaft(page, server):
    mission = position(
        "aass",
        piece("m1", "terminator", [1, 0], "east"),
        shafts=[{"squares": [[2, 0], [3, 0]]}],
        objects=[{"name": "toxin", "kind": "canister", "carrier": "m1"}],
    )
    player = start(page, server, mission, "marines", ruleset="bible")
    player.play({"type": "arm", "piece": "m1", "object": "toxin"}, player.read())
    expect(page.locator('[data-object=toxin] [href="#hc-armed"]')).to_have_count(1)
    player.play({"type": "drop", "piece": "m1", "object": "toxin", "to": [2, 0]}, player.read())
    expect(page.locator("[data-object]")).to_have_count(0)


def test_an_ambush_counter_is_taken_and_laid(page, server):
    entries = [{"name": "A", "onto": [9, 0], "heading": "west"}]
    marine = piece("m1", "terminator", [0, 0], "west")
    mission = two_decks(marine, entries=entries, blips={"per_turn": 1})
    seats, options = ("marines", "stealers"), {"ambushes": True}
    player = start(without_curtain(page), server, mission, *seats, options=options)
    player.send("marines", "end_turn")
    expect(player.prompt).to_contain_text("take an ambush counter in place of one blip?")
    expect(player.button("Take the blip")).to_be_visible()
    for action in ("ambush", "end_turn"):
        player.play({"type": action}, player.read(seat="stealers"))
    expect(player.prompt).to_contain_text("lay the ambush counter")
    player.square(4, 0, 1).click()
    expect(page.locator('[data-at="4,0,1"] [href="#hc-unit-ambush"]')).to_have_count(1)
