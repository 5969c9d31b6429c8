"""The manual of house rules lists every key, with the range and the values that the code has."""

import re

import pytest

import hulkcore
from hulkcore.content import armoury, changes, decks, keys, rulesets, switches
from tests.content.samples import ROOT, RULES_FILE

PAGE = (ROOT / "docs" / "house-rules.md").read_text()
DECLARED = {
    "Switches": switches.KEYS,
    "Sides": keys.of(armoury.SideRules),
    "Units": changes.SECTIONS["units"].keys,
    "A unit's costs": armoury.UNIT_COSTS,
    "Weapons": changes.SECTIONS["weapons"].keys,
    "A weapon's costs": armoury.WEAPON_COSTS,
    "Blips": changes.BLIPS | {"bag": keys.Key("")} | dict(changes.SECTIONS["counters"].keys),
    "Objects": changes.SECTIONS["objects"].keys,
    "Cards": keys.of(decks.Card),
    "Powers": keys.of(decks.Spell),
}


def section(heading):
    return PAGE.partition(f"# {heading}\n")[2].partition("\n#")[0]


def rows(heading):
    found = re.findall(r"^\| \**`(\w+)`\** \|(.*)\|$", section(heading), re.M)
    return {name: [cell.strip(" `") for cell in rest.split("|")] for name, rest in found}


@pytest.mark.parametrize("heading", DECLARED)
def test_a_table_has_every_key_and_its_range(heading):
    listed = rows(heading)
    assert listed.keys() == DECLARED[heading].keys()
    for name, key in DECLARED[heading].items():
        if key.type == "number" and key.low < key.high:
            assert f"{key.low} to {key.high:,}" in listed[name], name


def test_each_switch_has_its_value_in_each_rule_set():
    for name, cells in rows("Switches").items():
        values = [rulesets.load(each).rules[name] for each in ("1e", "2e", "marshall", "bible")]
        assert cells[1:5] == [str(value).lower() for value in values], name


def test_the_options_and_the_switches_that_cannot_be_one_are_named():
    named = set(re.findall(r"`(\w+)`", section("Options")))
    assert switches.KEYS.keys() ^ switches.OPTIONS.keys() <= named


def test_the_example_is_shown_as_it_is():
    assert RULES_FILE.read_text() in PAGE


@pytest.mark.parametrize("switch", ["model_limit", "fire_crossing"])
def test_a_switch_that_cannot_be_an_option_is_not_called_unknown(switch):
    with pytest.raises(hulkcore.InvalidMission, match=f"options.{switch}: this switch cannot be"):
        hulkcore.Game("decoy", ruleset={"extends": "2e", "options": {switch: {}}})
