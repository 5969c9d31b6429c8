"""A Librarian costs 4 with psi points and 14 with cards, and his command squad 20 and 30."""

import pytest

import hulkcore

pytestmark = pytest.mark.rule("bible.terminator.librarian")

LED = {"models": ["sergeant", "librarian"]}


def roster(squad, **keys):
    return {"army": "terminator", "squads": [squad], **keys}


@pytest.mark.parametrize(
    ("squad", "with_psi", "with_cards"),
    [
        (LED, 2 + 4, 2 + 14),
        ({"models": ["sergeant", {"rank": "librarian", "options": ["epistolary"]}]}, 12, 22),
        ("command", 20, 30),
        ({"type": "command", "options": ["chief-librarian"]}, 20 + 9, 30 + 9),
        ("standard", 10, 10),
    ],
)
def test_the_price_depends_on_the_psychic_system(squad, with_psi, with_cards):
    assert hulkcore.check_roster(roster(squad))["points"] == with_psi
    checked = hulkcore.check_roster(roster(squad, psychic_cards=True))
    assert (checked["points"], checked["faults"]) == (with_cards, [])
    assert hulkcore.check_roster(checked["roster"]) == checked


def test_the_list_gives_both_prices():
    ranks = {each["name"]: each for each in hulkcore.force_lists()[0]["ranks"]}
    assert (ranks["librarian"]["points"], ranks["librarian"]["points_with_cards"]) == (4, 14)
    assert ranks["captain"]["points_with_cards"] == 5


@pytest.mark.parametrize("has_cards", [True, False])
def test_a_force_plays_with_the_system_that_it_paid_for(has_cards):
    fielded = hulkcore.field_roster(roster(LED, psychic_cards=has_cards), "defend")
    assert ("psychic" in hulkcore.Game(fielded).view(None)) == has_cards


def test_a_mission_with_cards_charges_for_them():
    hulkcore.field_roster(roster(LED), "the-choir", limit=16)
    with pytest.raises(hulkcore.InvalidRoster, match="costs 16 with psychic cards"):
        hulkcore.field_roster(roster(LED), "the-choir", limit=15)


def test_a_mission_s_own_librarians_are_worth_the_price_for_its_system():
    two_sergeants, flamer, marines, epistolary, codicier = 4, 5, 5, 14 + 6, 14 + 3
    total = two_sergeants + flamer + marines + epistolary + codicier
    assert hulkcore.mission_points("the-choir") == total


def test_the_key_is_a_flag():
    (fault,) = hulkcore.check_roster(roster(LED, psychic_cards="some"))["faults"]
    assert fault["where"] == "psychic_cards"
