import contextlib
import random
from collections import Counter

import pytest

import hulkcore
from hulkcore.content import drawing
from tests.rosters.helpers import EXAMPLE, POWER, models, random_roster, ready, roster

SIX = hulkcore.mission_names()[:6]
CLAWED = {"rank": "sergeant", "options": ["lightning-claws"]}


def refusal(force, mission, **keys):
    with pytest.raises(hulkcore.InvalidRoster) as raised:
        hulkcore.field_roster(force, mission, **keys)
    return [str(fault) for fault in raised.value.faults]


def places(mission):
    return [(squad["name"], squad.get("area"), len(squad["pieces"])) for squad in mission["squads"]]


@pytest.mark.rule("bible.force.buying")
@pytest.mark.parametrize(("name", "points"), [*zip(SIX, (10, 10, 20, 20, 20, 20), strict=True)])
def test_standard_squads_are_what_the_six_missions_have(name, points):
    assert hulkcore.mission_points(name) == points
    force = roster(*["standard"] * (points // 10), limit=points)
    assert hulkcore.field_roster(force, name) == hulkcore.load_mission(name, "bible")


def test_a_unit_that_no_list_has_has_no_price():
    assert hulkcore.mission_points("welding-detail") is None


def test_what_was_bought_is_in_the_game():
    game = hulkcore.Game(hulkcore.field_roster(EXAMPLE, "decoy"), seed=1)
    while game.decision in ("reinforce", "deploy"):
        game.apply(game.legal_actions()[0])
    marines = [each for each in game.view(None)["pieces"] if each["side"] == "marines"]
    assert Counter(each["unit"] for each in marines) == Counter(
        sergeant=1, assault=2, terminator=4, flamer=1, heavy=1
    )
    assert [each["reloads"] for each in marines if each["unit"] == "heavy"] == [2]


def test_squads_take_the_places_of_their_names_and_then_the_others_in_turn():
    force = roster(ready("recon", name="X"), ready("heavy", name="A"), ready("heavy", name="Y"))
    fielded = hulkcore.field_roster(force, "rescue")
    assert places(fielded) == [("X", "start-b", 3), ("A", "start-a", 2), ("Y", "start-a", 2)]
    assert fielded["objects"][0]["squad"] == "A"
    renamed = hulkcore.field_roster(roster(ready("recon", name="X")), "rescue")
    assert renamed["objects"][0]["squad"] == "X"


@pytest.mark.rule("bible.force.buying")
def test_a_force_that_does_not_fit_gets_more_corridor():
    usual = hulkcore.load_mission("suicide-mission", "bible")
    fielded = hulkcore.field_roster(roster("standard", "standard", "heavy"), "suicide-mission")
    assert fielded["areas"]["start"]["squares"] == [[10, y] for y in range(12)]
    before, after = (drawing.letters_of(each["board"]) for each in (usual, fielded))
    added = [after.pop((10, y)) for y in range(7)]
    assert sorted(Counter(added).values()) == [2, 5]
    assert "a" not in added
    assert after == {(x, y + 7): letter for (x, y), letter in before.items()}
    for key, place in (("doors", "at"), ("entries", "onto")):
        moved = [each | {place: [each[place][0], each[place][1] + 7]} for each in usual[key]]
        assert fielded[key] == moved
    assert fielded["areas"]["control-room"]["squares"][0] == [19, 19 + 7]


def test_a_corridor_never_joins_the_board_nor_covers_an_entry_area():
    mission = {
        "board": ["...b", "aa.b", "c..b", "cccb"],
        "areas": {"start": {"letters": "a"}},
        "squads": [{"area": "start", "pieces": ["sergeant"]}],
    }
    spread = hulkcore.field_roster(roster("recon"), mission)
    assert spread["board"] == hulkcore.load_mission(mission)["board"]
    assert len(spread["areas"]["start"]["squares"]) == 2 + 4  # all of `a` and of `c`
    mission["board"] = ["aa", "c"]
    assert hulkcore.field_roster(roster("recon"), mission)["board"] == "aab\nc\n"
    mission["entries"] = [{"name": "E", "onto": [1, 0], "heading": "west"}]
    assert hulkcore.field_roster(roster("recon"), mission)["board"] == "aa\nc\n"
    no_room = "mission: there is no room to deploy squad A: 5 pieces may find only 3 free squares"
    assert refusal(roster("standard"), mission) == [no_room]


def two_levels(**keys):
    """The marines start on the upper one, whose only dead end is at the left edge."""
    return {
        "ruleset": "bible",
        "board": ["aaaa"],
        "levels": [["bbbc"]],
        "ladders": [[3, 0, 1]],
        "rubble": [[1, 0]],
        "areas": {"start": {"letters": "b"}, "heap": {"squares": [[1, 0]]}},
        "squads": [{"area": "start", "pieces": ["sergeant"]}],
    } | keys


def test_a_corridor_is_added_on_the_area_s_own_level_and_every_level_is_renumbered():
    fielded = hulkcore.field_roster(roster("standard"), two_levels())
    assert (fielded["board"], fielded["levels"]) == ("##aaaa\n", ["ddbbbc\n"])
    assert fielded["areas"]["start"]["squares"] == [[x, 0, 1] for x in range(5)]
    assert (fielded["ladders"], fielded["rubble"]) == ([[5, 0, 1]], [[3, 0]])
    assert fielded["areas"]["heap"]["squares"] == [[3, 0]]


def test_terrain_is_no_room_to_deploy_and_no_corridor_leads_on_from_it():
    holed = hulkcore.field_roster(roster("recon"), two_levels(pitfalls=[[2, 0, 1]]))
    assert holed["levels"] == ["dbbbc\n"]
    chute = two_levels(chutes=[{"at": [0, 0, 1], "heading": "north"}])
    assert hulkcore.field_roster(roster("recon"), chute)["levels"] == ["bbbc\n"]
    assert "no room to deploy" in refusal(roster("standard"), chute)[0]


def test_the_other_side_deploys_at_an_entry_area_on_an_upper_level():
    mission = two_levels(entries=[{"name": "E", "onto": [3, 0, 1], "heading": "west"}])
    fielded = hulkcore.field_roster(roster(models("sergeant")), mission, side="stealers")
    assert fielded["areas"][fielded["squads"][1]["area"]]["squares"] == [[3, 0, 1]]


def test_the_mission_s_words_for_terminators_hold_for_power_armour():
    fielded = hulkcore.field_roster(roster("tactical", army=POWER), "suicide-mission")
    assert fielded["victory"][1]["when"][0]["unit"] == "special"
    short = hulkcore.field_roster(roster("command", army=POWER), "defend")
    assert [piece.get("ammo") for piece in short["squads"][0]["pieces"]] == [None, 4, None, None]


@pytest.mark.parametrize(
    ("force", "mission", "expected"),
    [
        (roster("recon"), "suicide-mission", ["needs a weapon that sets fires", "the unit flamer"]),
        (roster("recon", models("marine")), "decoy", ["needs 5 models, and the roster has 4"]),
        (roster("recon", "recon", "recon"), "exterminate", ["no room to deploy squad C"]),
        (roster(ready("recon", name="B")), "rescue", ["the roster has no squad to take its place"]),
        (roster(models("lightning-claws"), "recon"), "rescue", ["squad A can carry it"]),
        (roster(models(CLAWED), army=POWER), "rescue", ["squad A can carry it", "carry an object"]),
        (roster("termagants", army="tyranids"), "the-spirit-stone", ["can carry an object"]),
        (roster("standard"), "training-burn", ["it is a ready position"]),
    ],
    ids=range(8),
)
def test_what_cannot_be_fielded_is_told_why(force, mission, expected):
    for fault, words in zip(refusal(force, mission), expected, strict=True):
        assert words in fault


def test_a_wrong_side_is_refused():
    with pytest.raises(hulkcore.InvalidArgument, match="unknown side 'chaos'"):
        hulkcore.field_roster(EXAMPLE, "decoy", side="chaos")


def test_house_rules_that_extend_the_list_s_rule_set_are_kept():
    mission = hulkcore.load_mission("decoy", {"extends": "bible", "rules": {"lurk_range": 2}})
    assert hulkcore.field_roster(EXAMPLE, mission)["house_rules"] == mission["house_rules"]


def play_out(mission, rng):
    game = hulkcore.Game(mission, seed=rng.randrange(1000), options={"max_turns": 20})
    for _ in range(60):
        if not game.is_over:
            game.apply(rng.choice(game.legal_actions()))
    assert hulkcore.replay(game.record()).view(None) == game.view(None)
    assert game.version > 1
    state = game.state
    state.playout(rng.randrange(1000))
    assert state.is_terminal()


def random_fielding(mission, rng, side="marines"):
    for _ in range(200):
        with contextlib.suppress(hulkcore.InvalidRoster):
            return hulkcore.field_roster(random_roster(rng), mission, side=side)
    raise AssertionError("no roster could be fielded")


@pytest.mark.parametrize("name", SIX)
def test_random_legal_rosters_play_to_an_end(name):
    rng = random.Random(name)
    for _ in range(4):
        play_out(random_fielding(name, rng), rng)


def test_the_other_side_s_roster_replaces_the_blips_and_deploys_at_their_entries():
    fielded = hulkcore.field_roster(roster("recon"), "suicide-mission", side="stealers")
    usual = hulkcore.load_mission("suicide-mission", "bible")
    own, other = fielded["squads"]
    assert (own, fielded["victory"]) == (usual["squads"][0], usual["victory"])
    assert (other["name"], other["side"]) == ("stealers-A", "stealers")
    assert {piece["side"] for piece in other["pieces"]} == {"stealers"}
    letters = drawing.letters_of(fielded["board"])
    assert {letters[x, y] for x, y in fielded["areas"][other["area"]]["squares"]} == set("enqr")
    assert (fielded["blips"]["start"], fielded["blips"]["per_turn"]) == (0, 0)


def test_the_other_side_s_own_squads_are_replaced_and_its_blips_stay():
    mission = {
        "board": "aaabbbbbcccd",
        "entries": [{"name": "E", "onto": [11, 0], "heading": "west"}],
        "areas": {"west": {"letters": "a"}, "east": {"letters": "c"}},
        "blips": {"per_turn": 1},
        "squads": [
            {"name": "own", "area": "west", "pieces": ["sergeant"]},
            {"name": "foe", "area": "east", "side": "stealers", "pieces": ["sergeant"]},
        ],
    }
    fielded = hulkcore.field_roster(
        roster("recon"), mission | {"ruleset": "bible"}, side="stealers"
    )
    assert places(fielded) == [("own", "west", 1), ("A", "east", 3)]
    assert fielded["blips"]["per_turn"] == 1


def test_the_other_side_needs_somewhere_to_deploy_but_no_flamer_to_defend_against():
    bare = {"board": "aaabbb", "squads": [{"pieces": ["sergeant"]}]}
    (fault,) = refusal(roster("recon"), bare, side="stealers")
    assert "no entry area to deploy one at" in fault
    assert len(hulkcore.field_roster(roster("recon"), "defend", side="stealers")["squads"]) == 3


@pytest.mark.parametrize("name", SIX)
def test_marine_plays_against_marine(name):
    rng = random.Random(f"{name} duel")
    for _ in range(2):
        play_out(random_fielding(random_fielding(name, rng), rng, "stealers"), rng)
