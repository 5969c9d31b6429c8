import dataclasses
import tomllib
from importlib import resources

import pytest

import hulkcore
from hulkcore.content import rulebook, rulesets


@pytest.mark.parametrize("name", hulkcore.ruleset_names())
def test_a_built_in_file_passes_the_reader_of_house_rules_and_means_the_same(name):
    file = resources.files("hulkcore.content") / "data" / "rulesets" / f"{name}.toml"
    written = {"extends": name} | tomllib.loads(file.read_text()) | {"compact": False}
    for army in written.pop("armies", ()):
        written = rulebook.merged(written, rulesets._army(army))
    checked, built_in = map(dataclasses.asdict, (rulesets.check(written), rulesets.load(name)))
    for key in checked.keys() - {"name", "house_rules", "is_compact"}:
        assert checked[key] == built_in[key], key
