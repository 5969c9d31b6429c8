"""The guns that fire aimed shots, firing on the move, and sustained fire."""

import pytest

import hulkcore
from tests.marshall.marines.helpers import (
    armed,
    bug_phase,
    gun,
    needed,
    position,
    rolling,
    techmarine,
    unit,
)
from tests.rules.helpers import asked, cost, doors, ids, next_turn
from tests.support import EAST, NORTH, WEST, genestealer, legal, piece, play, refusal, terminator

FAR = "M" + "." * 28 + "G"

cannon = pytest.mark.rule("marshall.weapon.assault-cannon")
cyclone = pytest.mark.rule("marshall.weapon.cyclone")
move_shoot = pytest.mark.rule("marshall.move-shoot")
sustain = pytest.mark.rule("marshall.sustain")


def facing_a_bug(weapon, diagram=".M...G", bug="genestealer", cp=0, **keys):
    return position(diagram, M=armed(EAST, weapon, **keys), G=unit(bug, WEST), cp=cp)


def assert_kills_from_afar(weapon, miss, hit):
    game = facing_a_bug(weapon, FAR)
    rolling(game, miss, "M shoot 29,0")
    assert (ids(game), piece(game, "M")["ap"]) == (["M", "G"], 3)
    game = facing_a_bug(weapon, FAR)
    rolling(game, hit, "M shoot 29,0")
    assert ids(game) == ["M"]


@pytest.mark.rule("marshall.weapon.storm-bolter")
def test_a_storm_bolter_rolls_two_dice_for_a_6_at_any_range():
    assert_kills_from_afar("storm-bolter", [5, 5], [1, 6])


@pytest.mark.rule("marshall.weapon.bolt-gun")
def test_a_bolt_gun_rolls_one_die_for_a_6_at_any_range():
    assert_kills_from_afar("bolt-gun", [5], [6])


@cannon
def test_an_assault_cannon_rolls_three_dice_for_a_5_at_any_range():
    assert_kills_from_afar("assault-cannon", [4, 4, 3], [1, 5, 1])


@cyclone
def test_a_missile_rolls_one_die_for_a_2_at_any_range():
    assert_kills_from_afar("cyclone", [1], [2])


@pytest.mark.rule("marshall.weapon.bolt-gun")
def test_a_bolt_gun_keeps_overwatch_to_12_squares_and_has_no_double_to_jam_on():
    diagram = "M" + "." * 13 + "G"
    game = bug_phase(diagram, M=techmarine(EAST, overwatch=True), G=genestealer(WEST))
    rolling(game, [], "G move 13,0")
    rolling(game, [5, 5, 6], "G move 12,0", "G move 11,0", "G move 10,0")
    assert (ids(game), gun(game)) == (["M"], ["overwatch"])


@cannon
@cyclone
@pytest.mark.rule("marshall.weapon.hand-flamer", "marshall.weapon.heavy-flamer")
@pytest.mark.parametrize("weapon", ["assault-cannon", "cyclone", "hand-flamer", "heavy-flamer"])
def test_a_heavy_weapon_has_no_overwatch(weapon):
    assert refusal(facing_a_bug(weapon), "M overwatch") == "unit_cannot"


@cannon
@pytest.mark.parametrize(
    ("roll", "left"), [([1, 1, 1], "G"), ([4, 4, 4], ""), ([3, 3, 2], "MG"), ([4, 4, 1], "M")]
)
def test_a_triple_in_sustained_fire_blows_the_cannon_up_whether_or_not_it_hits(roll, left):
    game = facing_a_bug("assault-cannon")
    rolling(game, [1, 2, 3, *roll], "M shoot 5,0", "M shoot 5,0")
    assert ids(game) == list(left)


@cannon
def test_a_triple_on_a_first_shot_or_on_the_move_is_safe():
    game = facing_a_bug("assault-cannon")
    rolling(game, [2] * 6, "M move 2,0", "M shoot 5,0", "M shoot 5,0")
    assert ids(game) == ["M", "G"]
    assert "ammo" not in piece(game, "M")


@cyclone
@pytest.mark.parametrize(("roll", "left"), [([1, 1, 1], "MG"), ([6, 6, 6], "M"), ([1, 1, 2], "M")])
def test_a_salvo_costs_1_and_uses_every_missile_that_was_named(roll, left):
    game = facing_a_bug("cyclone")
    rolling(game, roll, "M salvo 5,0 3")
    assert (ids(game), piece(game, "M")["ammo"], piece(game, "M")["ap"]) == (list(left), 9, 3)


@cyclone
def test_a_shot_tells_what_is_left_only_of_a_gun_that_can_run_out():
    game = facing_a_bug("cyclone")
    rolling(game, [1] * 4, "M shoot 5,0", "M salvo 5,0 3")
    shots = [event for event in game.events(None) if event["type"] == "shot"]
    assert [shot["ammo"] for shot in shots] == [11, 8]
    assert shots[1]["text"].endswith("no effect; shots left: 8.")
    assert all("ammo" not in each for each in facing_a_bug("storm-bolter").apply("M shoot 5,0"))


def test_a_record_whose_shots_do_not_tell_their_ammo_is_verified_but_not_a_false_one():
    game = facing_a_bug("cyclone")
    game.apply("M shoot 5,0")
    record = game.record()
    shot = next(event for event in record["events"] if event["type"] == "shot")
    shot["ammo"] = 12
    with pytest.raises(hulkcore.InvalidRecord, match="ammo"):
        hulkcore.verify(record, game.seed_hash)
    del shot["ammo"]
    hulkcore.verify(record, game.seed_hash)


@cyclone
def test_all_twelve_may_go_at_once_and_then_it_is_useless():
    game = facing_a_bug("cyclone")
    rolling(game, [1] * 12, "M salvo 5,0 12")
    assert (piece(game, "M")["ammo"], refusal(game, "M shoot 5,0")) == (0, "no_ammo")


@cyclone
def test_a_salvo_is_no_larger_than_what_is_left():
    game = facing_a_bug("cyclone", ammo=3)
    assert legal(game, "M salvo") == {"M salvo 5,0 2", "M salvo 5,0 3"}
    assert refusal(game, "M salvo 5,0 4") == "no_ammo"


@cyclone
def test_the_hits_of_one_salvo_add_up_against_a_broodlord():
    game = facing_a_bug("cyclone", bug="broodlord")
    rolling(game, [6, 6, 1], "M shoot 5,0", "M salvo 5,0 2")
    assert ids(game) == ["M", "G"]
    rolling(game, [2, 2], "M salvo 5,0 2")
    assert ids(game) == ["M"]


@move_shoot
@pytest.mark.parametrize(
    ("weapon", "count"), [("storm-bolter", 2), ("bolt-gun", 1), ("assault-cannon", 3)]
)
@pytest.mark.parametrize(("to", "points"), [("2,0", 1), ("0,0", 2)])
def test_a_step_and_one_shot_cost_only_the_step(weapon, count, to, points):
    game = facing_a_bug(weapon)
    rolling(game, [1] * count, f"M move {to}", "M shoot 5,0")
    assert (piece(game, "M")["ap"], cost(game, "M shoot 5,0")) == (4 - points, 1)


@move_shoot
@pytest.mark.parametrize(
    ("weapon", "shot", "points"),
    [("cyclone", "shoot", 1), ("hand-flamer", "flame", 2), ("heavy-flamer", "flame", 2)],
)
def test_missiles_and_flamers_do_not_fire_on_the_move(weapon, shot, points):
    game = facing_a_bug(weapon)
    play(game, "M move 2,0")
    assert cost(game, f"M {shot} 5,0") == points


@move_shoot
def test_a_turn_earns_no_shot():
    game = position("M.G", M=terminator(NORTH), G=genestealer(WEST))
    play(game, "M turn east")
    assert cost(game, "M shoot 2,0") == 1


@move_shoot
def test_the_arc_is_that_of_the_square_he_moves_to():
    game = position(".M.\n..G", M=terminator(EAST), G=genestealer(WEST))
    assert "M shoot 2,1" in legal(game)
    play(game, "M move 2,0")
    assert refusal(game, "M shoot 2,1") == "out_of_arc"


@move_shoot
def test_a_step_back_and_a_shot_are_one_reaction():
    game = bug_phase(".M..G", M=terminator(EAST), G=genestealer(WEST), cp=3)
    rolling(game, [1, 2], "G move 3,0", "M move 0,0", "M shoot 3,0")
    assert (asked(game), piece(game, "M")["at"]) == (("stealers", "act"), [0, 0])


@sustain
@pytest.mark.parametrize(
    ("weapon", "miss", "scores"),
    [
        ("storm-bolter", [1, 1], [6, 5, 4, 3, 2, 1]),
        ("bolt-gun", [1], [6, 5, 4, 3, 2, 1]),
        ("assault-cannon", [1, 1, 2], [5, 4, 3, 2]),
    ],
)
def test_each_further_shot_adds_1_until_it_cannot_miss(weapon, miss, scores):
    game = facing_a_bug(weapon, cp=2)
    assert needed(rolling(game, miss * len(scores), *["M shoot 5,0"] * len(scores))) == scores
    assert ids(game) == ["M"]


@sustain
@cyclone
def test_missiles_gain_nothing_from_it():
    game = facing_a_bug("cyclone")
    assert needed(rolling(game, [1, 1], "M shoot 5,0", "M shoot 5,0")) == [2, 2]


@sustain
@move_shoot
def test_a_shot_on_the_move_neither_gains_the_bonus_nor_earns_it():
    game = facing_a_bug("storm-bolter")
    shots = ["M shoot 5,0", "M move 2,0", *["M shoot 5,0"] * 3]
    assert needed(rolling(game, [1, 2] * 4, *shots)) == [6, 6, 6, 5]


@sustain
def test_another_target_starts_it_afresh():
    game = position("M.G\n..H", M=terminator(EAST), G=genestealer(WEST), H=genestealer(WEST))
    shots = ["M shoot 2,0", "M shoot 2,0", "M shoot 2,1", "M shoot 2,0"]
    assert needed(rolling(game, [1, 2] * 4, *shots)) == [6, 5, 6, 6]


@sustain
def test_it_is_not_broken_by_what_another_marine_does():
    game = position("NM.G", M=terminator(EAST), N=terminator(EAST), G=genestealer(WEST), cp=1)
    shots = ["M shoot 3,0", "N turn north", "M shoot 3,0"]
    assert needed(rolling(game, [1, 2] * 2, *shots)) == [6, 5]


@sustain
def test_it_follows_a_moving_bug_from_one_reaction_to_the_next():
    game = bug_phase("M...G", M=terminator(EAST), G=genestealer(WEST), cp=2)
    actions = ["G move 3,0", "M shoot 3,0", "G move 2,0", "M shoot 2,0"]
    assert needed(rolling(game, [1, 2] * 2, *actions)) == [6, 5]


@sustain
def test_it_ends_with_the_phase():
    game = facing_a_bug("storm-bolter")
    rolling(game, [1, 2], "M shoot 5,0")
    next_turn(game)
    assert needed(rolling(game, [1, 2], "M shoot 5,0")) == [6]


@sustain
@pytest.mark.rule("marshall.doors")
def test_it_works_on_a_door():
    game = position("M.+", M=terminator(EAST))
    rolling(game, [5, 5], "M shoot 2,0")
    assert doors(game) == ["closed"]
    rolling(game, [5, 1], "M shoot 2,0")
    assert doors(game) == ["destroyed"]


@sustain
def test_a_run_survives_the_free_turns_of_its_target_and_of_a_defender():
    bugs = {"G": genestealer(WEST), "H": genestealer(NORTH)}
    game = bug_phase("M....G\nH.....", M=terminator(EAST), **bugs, cp=6)
    rolling(game, [1, 2], "G move 4,0", "M shoot 4,0", "G turn north")
    rolling(game, [1, 1, 1, 6], "H assault 0,0", "M face south")
    assert piece(game, "M")["sustained"] == {"target": "G", "at": [4, 0], "shots": 1}
