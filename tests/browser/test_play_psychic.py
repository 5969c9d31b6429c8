"""The psychic card game, played by clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import start, without_curtain
from tests.pictures.seances import KNIGHT, seance

pytestmark = pytest.mark.client_loaded

BOTH = "marines", "stealers"


def card(page, name):
    return page.locator(f'.play-cards [data-card="{name}"]')


def test_a_cast_a_force_battle_and_an_aura(page, server):
    mission = seance(
        marines=["smite-6", "lightning-arc-psionic", "blast"],
        stealers=["switch-psionic", "aura-temporal", "teleport"],
        trump="power",
    )
    player = start(without_curtain(page), server, mission, *BOTH)
    player.wait()
    expect(page.locator(".psi-track [aria-current=true]")).to_have_text("Power")
    expect(page.locator("[data-hand=stealers] .psi-back")).to_have_count(3)
    expect(card(page, "blast")).to_be_disabled()  # there is nothing to hurl
    expect(card(page, "smite-6")).to_have_accessible_name(
        "1 AP: Smite, of the psionic suit; affects: section; sight, range 6; +6 in close assault"
    )
    card(page, "smite-6").click()
    player.square(7, 1).hover()
    expect(page.locator(".play-tip")).to_contain_text("100% kill")
    assert player.marks("section").bounding_box()["width"] > 0
    player.square(7, 1).click()

    expect(player.prompt).to_contain_text("Stealers: counter the Smite at 7,1?")
    expect(card(page, "teleport")).to_be_disabled()
    card(page, "switch-psionic").click()
    expect(player.prompt).to_contain_text("Marines: reinforce your Smite at 7,1?")
    card(page, "lightning-arc-psionic").click()
    expect(player.prompt).to_contain_text("No card of yours will do.")
    player.button("Never play force cards").click()

    expect(player.prompt).to_contain_text("does an Aura save hybrid psyker h1?")
    expect(page.locator("[data-piece=h1] [data-badge=doomed]")).to_be_visible()
    card(page, "aura-temporal").click()
    expect(player.prompt).to_contain_text("Stealers: react?")
    expect(page.locator("[data-piece=h1]")).to_be_visible()
    page.get_by_text("4 discarded").click()
    expect(page.locator(".psi-piles .psi-brief")).to_have_count(4)
    assert player.read("/orders", "stealers")["automatic"] == ["force"]


def test_the_curtain_hides_each_hand(page, server):
    mission = seance(KNIGHT, marines=["smite-6", "vortex"], stealers=["teleport"], trump="power")
    player = start(page, server, mission, *BOTH)
    player.wait("curtain")
    expect(page.locator(".psi-back")).to_have_count(3)
    expect(page.locator(".psi-card, .psi-brief")).to_have_count(0)
    page.get_by_role("button", name="I play Marines").click()
    player.play({"type": "cast", "piece": "m1", "card": "smite-6", "at": [7, 1]}, player.read())
    player.wait("curtain")
    expect(player.prompt).to_contain_text("Stealers: play a force card?")
    assert "Vortex" not in page.locator(".play").inner_html()
    assert "Teleport" not in page.locator(".play").inner_html()
    page.get_by_role("button", name="I play Stealers").click()
    expect(page.locator(".psi-card")).to_have_attribute("data-card", "teleport")
