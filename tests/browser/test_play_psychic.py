"""The psychic card game, played by clicks."""

from playwright.sync_api import expect

from tests.browser.players import piece, start, without_curtain
from tests.pictures.seances import KNIGHT, STEALER, seance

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
    expect(player.prompt).to_contain_text("Marines: your turn")
    expect(page.locator("[data-piece=h1]")).to_be_visible()
    page.get_by_text("4 discarded").click()
    expect(page.locator(".psi-piles .psi-brief")).to_have_count(4)
    assert player.read("/orders", "stealers")["automatic"] == ["force"]


def test_a_marker_is_laid_an_arc_leaps_and_the_turn_ends_with_decay_and_a_discard(page, server):
    second = piece("g2", "genestealer", [9, 2], "west")
    hands = {"marines": ["jinx-temporal", "lightning-arc"], "stealers": ["blast"]}
    mission = seance(STEALER, second, **hands, trump="power")
    player = start(without_curtain(page), server, mission, *BOTH)

    def play(kind, **keys):
        player.play({"type": kind, **keys}, player.read(seat=player.read()["to_act"]))

    play("cast", piece="m1", card="jinx-temporal", at=[3, 0])
    expect(page.locator("[data-marker=jinx] use")).to_have_count(9)
    expect(page.get_by_role("list", name="Lasting effects")).to_have_text("Jinx at 3,0")
    play("cast", piece="m1", card="lightning-arc", at=[8, 2])
    expect(player.prompt).to_contain_text("where does the arc leap next?")
    play("target", at=[9, 2])
    if player.read()["decision"] == "target":
        play("pass")
    play("end_turn")
    expect(player.prompt).to_contain_text("get rid of the Jinx at 3,0?")
    play("decay")
    expect(player.prompt).to_contain_text("discard a card before you draw?")
    play("discard", card="blast")
    expect(page.locator(".play-cards .psi-card")).to_have_count(4)
    assert "blast" in player.read()["psychic"]["discards"]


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
