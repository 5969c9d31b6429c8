"""House rules as a user meets them: what they change, where they travel, and their faults."""

import json
import pickle
import tomllib

import pytest

import hulkcore
from hulkcore.game import storage
from tests.content.samples import RULES_FILE, faults, only_fault
from tests.game import samples
from tests.support import EAST, WEST, dice, genestealer, legal, mission, piece, play, terminator

RULESETS = hulkcore.ruleset_names()
FAST = {"units": {"terminator": {"ap": 7}}}
CORRIDOR = mission("M...G\n.####", M=terminator(EAST), G=genestealer(WEST))


def under(base, written=CORRIDOR, **changes):
    return hulkcore.Game(written, ruleset={"extends": base, **changes}, seed=1)


def through_json(value):
    return json.loads(json.dumps(value, sort_keys=True))


@pytest.mark.parametrize("base", RULESETS)
def test_points_costs_and_dice_can_be_changed(base):
    game = under(
        base,
        units={"terminator": {"ap": 7, "costs": {"sideways": 3, "turn": 2}}},
        weapons={"storm-bolter": {"dice": 3, "costs": {"shoot": 2, "overwatch": False}}},
    )
    shot = game.preview("M shoot 4,0")
    assert piece(game, "M")["ap"] == 7
    assert [game.preview(action)["cost"] for action in ("M move 0,1", "M turn north")] == [3, 2]
    assert (shot["cost"], shot["kill"]) == (2, pytest.approx(91 / 216))
    assert not legal(game, "M overwatch")


@pytest.mark.parametrize("base", RULESETS)
def test_the_built_in_rule_set_is_left_as_it_was(base):
    under(base, units={"terminator": {"ap": 7}})
    assert piece(hulkcore.Game(CORRIDOR, ruleset=base), "M")["ap"] == 4


@pytest.mark.parametrize("base", RULESETS)
@pytest.mark.parametrize("reacts", [True, False])
def test_a_switch_can_be_set_either_way(base, reacts):
    written = mission("M..G", turn_of="stealers", cp=2, M=terminator(EAST), G=genestealer(WEST))
    game = under(base, written, rules={"reactions": reacts, "command_points_lapse": False})
    play(game, "G move 2,0")
    assert (game.decision == "react") == reacts


@pytest.mark.parametrize("base", RULESETS)
def test_a_new_unit_may_carry_a_new_weapon_with_a_later_editions_effect(base):
    written = mission("MG", M={"unit": "duellist", "facing": EAST}, G=genestealer(WEST))
    game = under(
        base,
        written,
        units={"duellist": {"like": "terminator", "weapons": ["rapier"]}},
        weapons={"rapier": {"kind": "melee", "dice": 2, "parries": ["front"]}},
    )
    assert not legal(game, "M shoot")
    play(game, "M assault 1,0")
    assert (game.to_act, game.decision) == ("marines", "parry")


def test_a_change_reaches_the_units_that_are_like_it():
    game = under("1e", mission("S", S={"unit": "sergeant", "facing": EAST}), **FAST)
    assert piece(game, "S")["ap"] == 7


def test_a_new_counter_hides_a_new_unit():
    written = mission("M.+B", M=terminator(EAST), B={"unit": "blip", "hides": "brute"})
    game = hulkcore.Game(written, ruleset=RULES_FILE)
    play(game, "M move 1,0", "M open_door 2,0", "x3 face west")
    assert piece(game, "x3")["unit"] == "brute"
    assert game.preview("M shoot 3,0")["kill"] == pytest.approx(1 / 36)


def test_of_two_who_protect_each_other_one_dies():
    written = mission("M.GH", M=terminator(EAST), G=genestealer(WEST), H=genestealer(WEST))
    game = under("1e", written, units={"genestealer": {"synapse": True, "protects": True}})
    with dice(game, 6, 1):
        play(game, "M shoot 2,0")
    assert [piece(game, name) is None for name in "GH"] == [False, True]


def test_a_switch_may_be_offered_as_an_option():
    written = mission("F.G", F={"unit": "flamer", "facing": EAST}, G=genestealer(WEST))
    game = hulkcore.Game(written, ruleset=RULES_FILE, options={"fire_score": 4})
    assert game.preview("F flame 2,0")["kill"] == pytest.approx(1 / 2)
    with pytest.raises(hulkcore.InvalidArgument, match="fire_score is a whole number from 2 to 4"):
        hulkcore.Game(written, ruleset=RULES_FILE, options={"fire_score": 5})


def test_every_way_of_giving_them_means_the_same(tmp_path):
    rules = tomllib.loads(RULES_FILE.read_text())
    (tmp_path / "rules.json").write_text(json.dumps(rules))
    changes = {key: part for key, part in rules.items() if key != "extends"}
    expected = hulkcore.load_mission(CORRIDOR, RULES_FILE)
    assert hulkcore.load_mission(CORRIDOR, rules) == expected
    assert hulkcore.load_mission(CORRIDOR, tmp_path / "rules.json") == expected
    assert hulkcore.load_mission(CORRIDOR | {"ruleset": rules}) == expected
    assert hulkcore.load_mission(CORRIDOR | {"ruleset": "2e", "house_rules": changes}) == expected
    assert hulkcore.load_mission(through_json(expected)) == expected


@pytest.mark.parametrize(
    ("given", "points"),
    [(None, 7), ("2e", 7), ("marshall", 4), ({"extends": "2e"}, 4), (RULES_FILE, 5)],
)
def test_the_callers_rule_set_replaces_them_unless_it_names_their_base(given, points):
    written = CORRIDOR | {"ruleset": "2e", "house_rules": FAST}
    for source in (written, hulkcore.load_mission(written)):
        assert piece(hulkcore.Game(source, ruleset=given), "M")["ap"] == points


@pytest.mark.parametrize("base", RULESETS)
def test_a_record_and_a_saved_position_need_no_file(base, tmp_path):
    file = tmp_path / "rules.toml"
    file.write_text(RULES_FILE.read_text().replace('"2e"', f'"{base}"'))
    game = samples.played(hulkcore.Game("exterminate", ruleset=file, seed=1), 1, 60)
    file.unlink()
    record = through_json(game.record())
    saved = map(through_json, (storage.header(game), storage.checkpoint(game)))
    copies = [hulkcore.replay(record), storage.resume(*saved), pickle.loads(pickle.dumps(game))]
    state = pickle.loads(pickle.dumps(game.state))
    hulkcore.verify(record)
    assert not game.is_over
    assert state.legal_actions() == game.state.legal_actions()
    samples.played(game, 2, 60)
    for copy in copies:
        assert copy.mission["house_rules"]["units"]["terminator"]["ap"] == 5
        assert samples.played(copy, 2, 60).view("stealers") == game.view("stealers")


def test_a_record_whose_house_rules_were_altered_does_not_verify():
    game = under("2e", **FAST)
    play(game, "M move 1,0")
    record = game.record()
    record["mission"]["house_rules"]["units"]["terminator"]["ap"] = 6
    with pytest.raises(hulkcore.InvalidRecord):
        hulkcore.verify(record)


@pytest.mark.parametrize(
    ("text", "where", "words"),
    [
        ("rules.reaction = true", "rules", "did you mean 'reactions'?"),
        ("rules.fire_score = 8", "rules.fire_score", "from 1 to 7, not 8"),
        ('rules.fire_crossing = "bared"', "rules.fire_crossing", "did you mean 'barred'?"),
        ('sides.marines.timed = "often"', "sides.marines.timed", "true or false"),
        ("units.terminater.ap = 5", "units.terminater", "did you mean 'terminator'?"),
        ("units.flamer.costs.forward = 0", "units.flamer.costs.forward", "from 1 to 20"),
        ("units.flamer.costs.shoot = 1", "units.flamer.costs", "unknown key 'shoot'"),
        ('units.flamer.weapons = ["laser"]', "units.flamer.weapons[0]", "unknown weapon"),
        ('units.a.like = "a"', "units.a.like", "circle"),
        ("units.blip.psi = 3", "units.blip.psi", "a blip cannot have this"),
        ("units.genestealer = false", "units.blip.becomes", "taken away"),
        ("weapons.power-sword.range = 3", "weapons.power-sword.range", "only a gun"),
        ("weapons.laser.dice = 3", "weapons.laser", "needs `kind`"),
        ("weapons.heavy-flamer.costs.shoot = 1", "weapons.heavy-flamer.costs.shoot", "`dice`"),
        ("blips.bag = { 9 = 1 }", "blips.bag", "plain blips are from 0 to 6"),
        ('counters.odd.unit = "terminator"', "counters.odd.unit", "belongs to the marines"),
        ("options.max_turns = false", "options.max_turns", "cannot be taken away"),
        ("options.fire_score.minimum = 3", "options.fire_score", "its default, 2,"),
    ],
)
def test_a_fault_names_its_key(text, where, words):
    changes = tomllib.loads(text)
    for key, written in {
        "ruleset": CORRIDOR | {"ruleset": {"extends": "2e", **changes}},
        "house_rules": CORRIDOR | {"ruleset": "2e", "house_rules": changes},
    }.items():
        fault = only_fault(written)
        assert fault.startswith(f"{key}.{where}: ")
        assert words in fault


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"ruleset": FAST}, "ruleset.extends: it is missing; choose from 1e, 2e, bible, marshall"),
        ({"house_rules": {"extends": "2e"}}, "house_rules.extends: the mission's `ruleset` is 1e"),
        ({"ruleset": {"extends": "2e"}, "house_rules": FAST}, "give only one"),
        ({"ruleset": CORRIDOR}, "this is a mission, not a rule set"),
        ({"house_rules": 5}, "house_rules: expected a table"),
    ],
)
def test_rules_in_the_wrong_place(keys, fault):
    assert fault in only_fault(CORRIDOR | keys)


def test_a_mission_cannot_make_the_reader_open_a_file():
    for key in ("ruleset", "house_rules"):
        for path in (str(RULES_FILE), RULES_FILE):
            assert only_fault(CORRIDOR | {key: path}).startswith(f"{key}: ")


def test_a_rule_set_is_not_taken_for_a_mission():
    assert faults(RULES_FILE) == ["mission: this is a rule set, not a mission"]


def test_a_mission_is_checked_against_its_house_rules():
    gone = {"extends": "1e", "units": {"flamer": False}}
    with pytest.raises(hulkcore.InvalidMission, match="unknown unit 'flamer'"):
        hulkcore.load_mission("suicide-mission", gone)
