"""A mission from text, and the line of each of its faults."""

import json
import pickle
import tomllib

import pytest

import hulkcore
from tests.content.samples import POSITION_FILE, SQUAD_FILE, changed, squad_mission

HEAD = 'board = "aaaa"\nsquads = [{ pieces = ["sergeant"] }]\n'

# Each line that is to be blamed says so in a comment.
MARKED = {
    "a key": HEAD + 'name = 7 # HERE\nruleset = "1e"',
    "an item": HEAD + "doors = [\n{ at = [0, 0] },\n\n{ at = [9, 0] }, # HERE\n]",
    "an array of tables": HEAD + "[[doors]]\nat = [1, 0]\n[[doors]]\nopen = true\nat = 3 # HERE",
    "a missing key": HEAD + "[[doors]]\nat = [1, 0]\n[[doors]] # HERE\nopen = true",
    "an unknown key": HEAD + "[rules]\nreactions = true\nzzz = 1 # HERE",
    "an unknown key at the top": HEAD + "zzz = 1 # HERE",
    "a misspelt key's value": HEAD + "[rules]\n\nlurk_rang = 99 # HERE HERE",
    "a key below a table": HEAD + '[rules]\n\nbriefing = "x" # HERE',
    "another spelling": HEAD + '[Rules]\nreactions = true\n"Lurk Range" = 99 # HERE',
    "a dotted key": HEAD + "rules.reactions = true\nrules . lurk_range = 99 # HERE",
    "a nested table": HEAD + '[areas.one]\nletters = "a"\n[areas.two]\nletters = "z" # HERE',
    "nested arrays of tables": (
        'board = "aaaa"\n[[squads]]\n[[squads.pieces]]\nunit = "flamer"\n[[squads]]\n'
        '[[squads.pieces]]\nunit = "flamer"\n[[squads.pieces]]\nunit = "nun" # HERE'
    ),
    "a unit's name alone": 'board = "aaaa"\n[[squads]]\npieces = [\n"flamer",\n"nun", # HERE\n]',
    "house rules": HEAD + "[house_rules.units.terminator]\n\nap = 99 # HERE",
    "after text that looks like keys": (
        HEAD + 'briefing = """\nname = 1 \\"""\n[rules] # ""\n"""""\n# name = "\nname = 7 # HERE'
    ),
    "after literal text": HEAD + "briefing = '''\nit's [ \\'''\nname = 7 # HERE",
    "after dates and fractions": HEAD + "name = 1979-05-27 07:32:00.5 # HERE\nformat = 0.5 # HERE",
    "after deep lists": HEAD + f"name = {'[' * 40}{']' * 40} # HERE\nformat = 0 # HERE",
    "a row of a list": 'start = {}\nboard = [\n"aa",\n"a?", # HERE\n]',
    "in a fence": f"\n```toml\n{HEAD}name = 7 # HERE\n```",
    "bad syntax": HEAD + "name = # HERE\n",
    "a key that names a line": HEAD + '["line 99"]\n["line 99"] # HERE\n',
}


def error_of(text, ruleset=None):
    with pytest.raises(hulkcore.InvalidMission) as caught:
        hulkcore.parse_mission(text, ruleset)
    return caught.value


@pytest.mark.parametrize("case", MARKED)
def test_a_fault_has_its_line(case):
    lines = enumerate(MARKED[case].split("\n"), start=1)
    expected = [number for number, line in lines for _ in range(line.count("HERE"))]
    assert sorted(error_of(MARKED[case]).lines) == expected


def test_a_stray_mark_has_the_line_of_its_row():
    assert error_of('start = {}\nboard = """\n\naaa\na?a\n1aa\n"""').lines == [5, 6]


def test_a_fault_in_json_has_its_line():
    spoilt = changed(squad_mission(), {"victory.3.when.0.side": "HERE", "walls.0.name": "HERE !"})
    text = json.dumps(spoilt, indent=1)
    expected = [n for n, line in enumerate(text.split("\n"), start=1) if "HERE" in line]
    assert sorted(error_of(text).lines) == expected


def test_a_key_that_json_repeats_has_the_line_of_the_repeat():
    assert error_of('{"board": "a",\n"start": {"board": 1},\n"board": "b"}').lines == [3]


def test_a_fault_of_the_whole_mission_has_no_line():
    assert error_of('board = "a"').lines == error_of(" ").lines == [None]


def test_the_text_is_not_blamed_for_the_callers_rule_set():
    assert error_of(HEAD + 'ruleset = "1e"', "3e").lines == [None]


def test_the_message_gives_the_line_once_and_a_pickle_keeps_it():
    error = pickle.loads(pickle.dumps(error_of(HEAD + "name = 7")))
    assert str(error) == "name: expected text in quotes, not 7 (line 3)"
    assert str(error_of("x")).startswith("line 1: ")
    assert not str(error_of("x")).endswith("(line 1)")


def test_text_and_bytes_read_as_the_file_does():
    text, expected = SQUAD_FILE.read_text(), hulkcore.load_mission(SQUAD_FILE)
    forms = ("\ufeff" + text.replace("\n", "\r\n"), text.encode("utf-16"))
    for form in (text, json.dumps(tomllib.loads(text)), *forms):
        assert hulkcore.parse_mission(form) == expected
    assert hulkcore.parse_mission(text, "2e") == hulkcore.load_mission(SQUAD_FILE, "2e")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("decoy", "not valid TOML"),
        (POSITION_FILE, "expected text or bytes"),
        ("\u00e9" * 500_001, "at most 1,000,000 bytes"),
        ("\r" * 999_999, "it is empty"),
    ],
    ids=range(4),
)
def test_what_is_not_a_missions_text_is_refused(given, message):
    assert message in str(error_of(given))


def test_load_mission_says_where_text_goes():
    with pytest.raises(hulkcore.InvalidMission, match="parse_mission"):
        hulkcore.load_mission(HEAD)
