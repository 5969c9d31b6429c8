"""The package's own functions take Epic's files, and what needs a board refuses them."""

import json
from importlib import resources

import pytest

import hulkcore
from hulkcore import epic
from tests.epic.front.positions import AMBUSH, DUEL, after, piece, position

NO_BOARD = "this needs Space Hulk's board of squares, and the rule set 'epic' has none"
HOUSE_RULES = {"units": {"rhino": {"speed": [1, 2]}}, "sizes": {"cell": 4}, "title": "Slow"}
FAULTY = """\
ruleset = "epic"
[start]
phase = "lunch"
pieces = [
  { id = "i1", side = "imperial", unit = "land-raidr", at = [5, 5] },
  { id = "i2", side = "imperial", unit = "rhino", at = [500, 5], facing = 400 },
]
"""


def faults(text):
    with pytest.raises(hulkcore.InvalidMission) as raised:
        hulkcore.parse_mission(text)
    found = raised.value
    return {fault.where: line for fault, line in zip(found.faults, found.lines, strict=True)}


@pytest.mark.parametrize(
    "source",
    [*epic.mission_names(), AMBUSH | {"house_rules": HOUSE_RULES, "briefing": 'One\n\n"Two"'}],
)
def test_a_mission_is_written_and_read_back(source, tmp_path):
    mission, text = hulkcore.load_mission(source), hulkcore.format_mission(source)
    assert mission == epic.load_mission(source) == hulkcore.parse_mission(text)
    (tmp_path / "m.toml").write_text(text)
    assert hulkcore.load_mission(tmp_path / "m.toml") == mission


def test_the_lists_are_space_hulks_but_a_misspelling_finds_epic():
    assert "convoy" not in hulkcore.mission_names()
    assert "epic" not in hulkcore.ruleset_names()
    with pytest.raises(hulkcore.InvalidMission, match="did you mean 'engage-and-destroy'"):
        hulkcore.Game("engage-and-destory")
    with pytest.raises(hulkcore.InvalidMission, match="did you mean 'epic'"):
        hulkcore.Game(DUEL | {"ruleset": "epik"})


def test_every_fault_is_named_with_its_line():
    assert faults(FAULTY) == {
        "start.phase": 3,
        "start.pieces[0].unit": 5,
        "start.pieces[1].at": 6,
        "start.pieces[1].facing": 6,
    }


def test_an_overlap_is_found_on_loading():
    crash = position(piece("i1", "rhino", [5, 5]), piece("r1", "rhino", [5, 6]))
    assert list(faults(json.dumps(crash))) == ["start.pieces[1].at"]


def test_overlaps_are_listed_only_up_to_the_limit_on_faults():
    heap = position(*(piece(f"i{number}", "rhino", [5, 5]) for number in range(600)))
    with pytest.raises(hulkcore.InvalidMission) as raised:
        hulkcore.Game(heap)
    *listed, last = raised.value.faults
    assert (len(listed), last.message) == (500, "reading stopped after 500 faults")


def test_the_copied_cards_are_house_rules(tmp_path):
    cards = (resources.files(epic) / "data/cards/house.toml").read_text()
    (tmp_path / "cards.toml").write_text('extends = "epic"\n' + cards.replace("[20, 30]", "[7, 9]"))
    mission = hulkcore.load_mission("convoy", tmp_path / "cards.toml")
    assert epic.catalogue(hulkcore.Game(mission))["units"]["rhino"]["speed"] == [7, 9]


@pytest.mark.parametrize(
    ("source", "ruleset", "message"),
    [
        ("rescue", "epic", "a mission of Space Hulk"),
        (after(DUEL).record(), None, "the record of a game"),
        ({"extends": "epic"}, None, "a rule set, not a mission"),
    ],
)
def test_another_kind_of_document_is_told_apart(source, ruleset, message):
    with pytest.raises(hulkcore.InvalidMission, match=message):
        hulkcore.load_mission(source, ruleset)


@pytest.mark.parametrize(
    "call",
    [
        lambda: hulkcore.mission_points("convoy"),
        lambda: hulkcore.mission_points(DUEL),
        lambda: hulkcore.Bidding("convoy"),
        lambda: hulkcore.generate_mission(1, ruleset="epic"),
    ],
)
def test_what_needs_a_board_says_so(call):
    with pytest.raises(hulkcore.InvalidMission, match=NO_BOARD):
        call()


def test_playback_gives_each_moment_to_each_seat():
    playback = hulkcore.Playback(after(DUEL, "order i1 charge", "order r1 advance").record())
    seen = {seat: playback.view(seat, 1)["detachments"][0]["order"] for seat in ("all", "rebel")}
    assert (seen, playback.parting) == ({"all": "charge", "rebel": None}, None)


def test_values_are_taken_as_people_write_them():
    tidy = position(piece("i1", "land-raider", [50.5, 9], facing=180))
    typed = position(piece("i1", "Land Raider", ["50.5", "9"], facing="South"))
    del typed["ruleset"]
    text = json.dumps(typed | {"Ruleset": "\uff45\uff50\uff49\uff43"}, ensure_ascii=False)
    assert hulkcore.parse_mission(text.encode("utf-16")) == hulkcore.load_mission(tidy)
    assert hulkcore.load_mission(tidy | {"name": " "})["name"] == "Untitled"


def test_a_card_is_changed_under_any_spelling():
    game = hulkcore.Game("convoy", ruleset={"units": {"Land_Raider": {"save": 2}}})
    assert epic.catalogue(game)["units"]["land-raider"]["save"] == 2


def test_the_name_of_a_file_of_cards_is_told_to_be_a_path():
    with pytest.raises(hulkcore.InvalidMission, match=r"is the name of a file; .*pathlib\.Path"):
        hulkcore.Game("convoy", ruleset="cards.toml")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"ruleset": None}, 'ruleset: a mission on an open table needs ruleset = "epic"'),
        ({"format": 2}, "format: format 2 needs a newer hulkcore"),
        ({"table": ["1.200", 60]}, "table: expected centimetres from 30 to 600, not '1.200'"),
        ({"house_rules": {"extends": "2e"}}, "house_rules.extends: 2e is a rule set of Space Hulk"),
        ({"start": {"table": [50, 50]}}, "start: unknown key 'table'; in TOML, a key of the"),
        ({"start": {"pieces": [{}] * 2001}}, "start.pieces: it has 2,001 items, and the limit is"),
    ],
)
def test_one_mistake_gives_one_fault(changes, message):
    with pytest.raises(hulkcore.InvalidMission) as raised:
        hulkcore.load_mission(DUEL | changes)
    assert str(raised.value).startswith(message)


def test_faults_in_a_file_of_cards_have_its_lines(tmp_path):
    cards = tmp_path / "cards.toml"
    cards.write_text('extends = "epic"\n[units.rhino]\nsave = 40\nweapons = ["lascannon Tt"]\n')
    with pytest.raises(hulkcore.InvalidMission, match="the rule set has 2 faults") as raised:
        hulkcore.parse_mission(json.dumps(DUEL), cards)
    assert raised.value.lines == [3, 4]
