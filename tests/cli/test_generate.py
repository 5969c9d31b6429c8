import json
import re
from pathlib import Path

import pytest

import hulkcore
from tests.cli.running import error, output, written


def test_the_file_is_the_mission_that_python_gives_and_can_be_checked():
    said = output("generate", "new.toml", "--seed", 5, "--size", "Small", "--objective", "fetch")
    mission = hulkcore.generate_mission(5, size="small", objective="fetch")
    assert hulkcore.load_mission(Path("new.toml")) == mission
    assert said == f"Wrote {mission['name']} (seed 5) to new.toml.\n"
    assert "The mission is valid." in output("check", "new.toml")


@pytest.mark.parametrize("file", [[], ["-"]])
def test_without_a_file_it_is_printed_with_its_random_seed(file):
    text = output("generate", *file)
    seed = re.match(r'# Generated with the seed "(\d+)"', text)[1]
    assert output("generate", "--seed", seed) == text
    assert list(Path().iterdir()) == []


def test_a_file_is_replaced_only_when_asked():
    Path("mine.toml").write_text("my work")
    assert "mine.toml already exists; add --overwrite" in error("generate", "mine.toml")
    assert Path("mine.toml").read_text() == "my work"
    output("generate", "mine.toml", "--overwrite", "--seed", 'a "seed" é')
    assert hulkcore.load_mission(Path("mine.toml")) == hulkcore.generate_mission('a "seed" é')


def test_a_json_file_gets_json_but_the_house_rules_are_not_replaced():
    output("generate", "new.json", "--seed", 1)
    assert json.loads(Path("new.json").read_text()) == hulkcore.generate_mission(1)
    rules = written({"extends": "2e"})
    assert "is being read" in error("generate", rules, "--ruleset", rules, "--overwrite")


def test_house_rules_go_into_the_file():
    rules = {"extends": "2e", "title": "Vétérans", "units": {"terminator": {"ap": 5}}}
    output("generate", "new.toml", "--seed", 1, "--ruleset", written(rules))
    assert hulkcore.load_mission(Path("new.toml")) == hulkcore.generate_mission(1, ruleset=rules)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--size", "huge"], "'small', 'medium', 'large'"),
        (["--ruleset", "9"], "choose from 1e, 2e, bible, marshall"),
        (["--seed", "a\tb"], "printable characters"),
        (["nowhere/new.toml"], "cannot save to nowhere/new.toml: No such file or directory"),
        (["."], "cannot save to .: it is not a regular file"),
    ],
)
def test_bad_input_is_named(arguments, message):
    assert message in error("generate", *arguments)
