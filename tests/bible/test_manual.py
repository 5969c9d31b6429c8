"""docs/bible.md and the armies' pages show the weapons, units and blips that the rule set has."""

import re

import pytest

from hulkcore.content import rulesets
from tools import bible_tables

PAGE = bible_tables.PAGE.read_text(encoding="utf-8")
BIBLE = rulesets.load("bible")


each_page = pytest.mark.parametrize("army", bible_tables.PAGES)


def page_of(army):
    return bible_tables.PAGES[army].read_text(encoding="utf-8")


@each_page
def test_the_tables_are_up_to_date(army):
    page = page_of(army)
    assert bible_tables.refreshed(page, BIBLE, army) == page, "run python -m tools.bible_tables"


@each_page
def test_every_weapon_and_model_has_a_row_on_its_armys_page(army):
    tables = "".join(re.findall(r"<!-- table: (?!aspects)\w+ -->\n((?:\|.*\n)*)", page_of(army)))
    listed = re.findall(r"^\| `([\w-]+)`†? \|", tables, re.M)
    every = [*BIBLE.weapons.items(), *BIBLE.units.items()]
    own = [name for name, each in every if each.army == army and name not in ("blip", "ambush")]
    assert sorted(listed) == sorted(own)


def test_a_tyranids_row_has_the_books_figures_and_marks_ours():
    assert "| `carnifex` | 4† | 6 | 48 | Stealer | - | 2D+3 | 2D+3 | 2D+3 |" in page_of("tyranids")


def test_a_change_of_data_changes_its_row():
    keener = rulesets.check({"extends": "bible", "weapons": {"lasgun": {"vs_door": 1, "range": 9}}})
    changed = set(bible_tables.refreshed(PAGE, keener).splitlines()) - set(PAGE.splitlines())
    assert "| `lasgun` | 1 | 1 | 9 | 6 | 4 | 5 | 6 | A | - | 12 | - | Free shot. |" in changed


def test_the_mix_of_blips_and_the_limit_on_models_are_the_datas():
    assert "| Counters | " + " | ".join(map(str, BIBLE.bag.values())) + " |" in PAGE
    assert f"the limit of {BIBLE.rules['model_limit']}." in PAGE
