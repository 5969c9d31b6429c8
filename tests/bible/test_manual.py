"""docs/bible.md shows the weapons, units and blips that the rule set has."""

import re

from hulkcore.content import rulesets
from tools import bible_tables

PAGE = bible_tables.PAGE.read_text(encoding="utf-8")
BIBLE = rulesets.load("bible")


def test_the_tables_are_up_to_date():
    assert bible_tables.refreshed(PAGE, BIBLE) == PAGE, "run python -m tools.bible_tables"


def test_every_weapon_and_model_has_a_row():
    listed = re.findall(r"^\| `([\w-]+)` \|", PAGE.partition("## Missions")[0], re.M)
    assert sorted(listed) == sorted([*BIBLE.weapons, *BIBLE.units.keys() - {"blip", "ambush"}])


def test_a_change_of_data_changes_its_row():
    keener = rulesets.check({"extends": "bible", "weapons": {"lasgun": {"vs_door": 1, "range": 9}}})
    changed = set(bible_tables.refreshed(PAGE, keener).splitlines()) - set(PAGE.splitlines())
    assert "| `lasgun` | 1 | 1 | 9 | 6 | 4 | 5 | 6 | A | - | 12 | - | Free shot. |" in changed


def test_the_mix_of_blips_and_the_limit_on_models_are_the_datas():
    assert "| Counters | " + " | ".join(map(str, BIBLE.bag.values())) + " |" in PAGE
    assert f"the limit of {BIBLE.rules['model_limit']}." in PAGE
