"""The force builder, from an empty roster to a game."""

import re

from playwright.sync_api import expect

import hulkcore
from tests.rosters.helpers import EXAMPLE


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_force_is_bought_kept_saved_opened_and_played(page, server):
    page.goto("#/forces")
    status = page.locator('.forces-muster[aria-busy="false"] .forces-status')
    expect(status).to_contain_text("at least 1 sergeant or captain")
    page.get_by_label("Play with psychic cards").check()
    button(page, "Add Librarian, 14 points").click()
    expect(status).to_contain_text("14 points")
    page.get_by_label("Play with psychic cards").uncheck()
    expect(page.locator(".forces-total")).to_have_text("4 points")
    button(page, "Remove Squad A").click()
    button(page, "Add Standard squad, 10 points").click()
    button(page, "Add Marine, 1 point").click()
    page.get_by_label("Number of Marine").fill("2")
    page.get_by_label("A captain in place of the sergeant").check()
    page.get_by_label("Limit of points").fill("14.5")
    expect(status).to_contain_text("It costs 15, and the limit is 14.5")
    expect(button(page, "Play")).to_be_disabled()

    page.reload()
    button(page, "Remove Squad B").click()
    expect(status).to_have_text("13 of 14.5 points✓ Ready to play")
    with page.expect_download() as coming:
        button(page, "Download").click()
    assert hulkcore.check_roster(coming.value.path())["points"] == 13

    picker = page.locator('input[type="file"]')
    picker.set_input_files({"name": "a.toml", "mimeType": "text/plain", "buffer": b'army = "<b>"'})
    expect(page.get_by_role("dialog")).to_contain_text("unknown army '<b>'")
    button(page, "Close").click()
    picker.set_input_files(EXAMPLE)
    button(page, "Discard").click()
    expect(status).to_have_text("20 of 20 points✓ Ready to play")
    page.get_by_label("Buy a force for the other side too").check()
    page.get_by_label("Army").select_option("power-armour")
    button(page, "Add Close assault squad, 4 points").click()
    expect(status).to_have_text("4 points✓ Ready to play")

    button(page, "Play").click()
    button(page, "Start the game").click()
    page.wait_for_url(re.compile("#/game/"))
    played = server.call(f"/v1/games/{page.url.rpartition('/')[2]}/mission")
    fielded = hulkcore.field_roster(EXAMPLE, "suicide-mission")
    enemy = {"army": "power-armour", "squads": ["assault"]}
    assert played == hulkcore.field_roster(enemy, fielded, side="stealers")


def test_each_army_is_on_offer_and_two_of_them_meet(page, server):
    page.goto("#/forces")
    for army in hulkcore.force_lists():
        page.get_by_label("Army").select_option(army["name"])
        offers = [f"+ {each['title']}" for each in army["squads"] + army["ranks"]]
        expect(page.locator(".forces-offer:has(.portrait use) strong")).to_have_text(offers)
    page.get_by_label("Army").select_option("guard")
    button(page, "Add Tactical squad, 3 points").click()
    page.get_by_label("Buy a force for the other side too").check()
    page.get_by_label("Army").select_option("tyranids")
    page.get_by_role("button", name="Add Termagants").click()
    button(page, "Play").click()
    button(page, "Start the game").click()
    page.wait_for_url(re.compile("#/game/"))
    played = server.call(f"/v1/games/{page.url.rpartition('/')[2]}")
    assert {"guardsman", "termagant"} <= {each["unit"] for each in played["pieces"]}
