"""Bidding for the Marines, from the lobby or the force builder to the right seat."""

import json
import re

import pytest
from playwright.sync_api import expect

import hulkcore


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_bidding(page):
    page.get_by_text("Clocks, hints and dice").click()
    page.get_by_label("Seed").fill("1")
    button(page, "Open the bidding").click()


def bid(page, points):
    page.get_by_label("Your bid").fill(points)
    button(page, "Seal the bid").click()


def seats_after_going_in(page):
    expect(page.get_by_text("The game has begun.")).to_be_visible()
    button(page, "Play").click()
    page.wait_for_url(re.compile("#/game/"))
    (game,) = json.loads(page.evaluate("localStorage['hulkcore.games']"))
    return list(game["tokens"])


@pytest.mark.rule("bible.force.bidding")
def test_two_friends_tie_bid_again_and_take_their_seats(visitors, server):
    host, guest = visitors.new(), visitors.new(phone=True)
    host.goto("#/")
    host.get_by_role("link", name="Bid for the Marines").click()
    open_bidding(host)
    link = host.get_by_label("To bid against you").input_value()
    bid(host, "12.25")
    expect(host.get_by_text("Your bid of 12.25 is sealed.")).to_be_visible()

    guest.goto(link)
    button(guest, "Join the bidding").click()
    expect(guest.get_by_label("Your bid")).to_be_visible()
    expect(guest.get_by_text("The host's bid is in.")).to_be_visible()
    assert "12.25" not in guest.content()
    bid(guest, "12.25")
    for page in (guest, host):
        expect(page.get_by_text("That is a tie")).to_be_visible()
    host.get_by_label("Your bid").fill("11")
    bid(guest, "10")
    expect(host.get_by_text("The guest's bid is in.")).to_be_visible()
    button(host, "Seal the bid").click()
    expect(host.get_by_text("You bid 11, and the guest bid 10.")).to_be_visible()

    guest.get_by_role("link", name="Buy your force").click()
    button(guest, "Add Standard squad, 10 points").click()
    sword = guest.get_by_label("A power sword for the sergeant")
    sword.check()
    expect(guest.get_by_text("It costs 11, and the limit is 10")).to_be_visible()
    sword.uncheck()
    button(guest, "Play").click()
    assert (seats_after_going_in(guest), seats_after_going_in(host)) == (["marines"], ["stealers"])
    played = server.call(f"/v1/games/{link.rpartition('/')[2]}/mission")
    standard = {"army": "terminator", "squads": ["standard"]}
    assert played == hulkcore.field_roster(standard, "suicide-mission")


def test_the_force_builder_leads_to_a_bidding_against_a_bot(page):
    page.goto("#/forces")
    page.get_by_role("combobox", name="Mission").select_option("decoy")
    page.get_by_role("link", name="Bid for the Marines").click()
    page.get_by_label("The other bidder").select_option("easy")
    open_bidding(page)
    expect(page.get_by_role("heading", name="Bidding for Decoy")).to_be_visible()
    bid(page, "6")
    button(page, "Let the house buy it").click()
    assert seats_after_going_in(page) == ["marines"]
