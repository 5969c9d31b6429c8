"""Ambush counters, which nobody knows to be a genestealer until they are sprung."""

import pytest

from tests.bible.helpers import ap, armed, end_phases, gun, position, rolling, settle
from tests.rules.helpers import asked, entry, ids, losses
from tests.support import EAST, NORTH, WEST, flamer, legal, piece, play, terminator

pytestmark = pytest.mark.rule("bible.ambush")

AMBUSH = {"unit": "ambush"}
# The score is a house value.
REAL, DUMMY = 5, 4


def reinforced(diagram="M.........", facing=WEST, per_turn=2, ambushes=True, **keys):
    """As the Stealers' turn opens."""
    keys |= {"entries": [entry(9, 0, WEST)], "blips": {"per_turn": per_turn}}
    game = position(diagram, options={"ambushes": ambushes}, M=terminator(facing), **keys)
    play(game, "end_turn")
    return game


def units(game, name):
    return [each for each in game.view(None)["pieces"] if each["unit"] == name]


def stalking(diagram, marine, turn_of="stealers", **keys):
    return position(
        diagram, turn_of=turn_of, options={"ambushes": True}, M=marine, A=AMBUSH, **keys
    )


def test_both_players_must_agree_to_them():
    assert position("M", M=terminator(EAST)).view(None)["options"]["ambushes"] is False
    assert asked(reinforced(ambushes=False)) == ("stealers", "reinforce")


@pytest.mark.parametrize(("answer", "blips", "counters"), [("ambush", 1, 1), ("pass", 2, 0)])
def test_one_may_take_the_place_of_one_blip_and_is_laid_as_the_turn_ends(answer, blips, counters):
    game = reinforced()
    assert (asked(game), legal(game)) == (("stealers", "ambush"), {"ambush", "pass"})
    play(game, answer)
    assert game.decision == "reinforce"
    settle(game)
    assert [each["at"] for each in units(game, "ambush") if each["at"]] == []
    end_phases(game, 1)
    assert (len(units(game, "blip")), len(units(game, "ambush"))) == (blips, counters)


def test_with_no_blip_due_there_is_none():
    assert asked(reinforced(per_turn=0)) == ("stealers", "act")


@pytest.mark.parametrize(("count", "decision"), [(1, "ambush"), (2, "reinforce")])
def test_no_more_than_two_are_in_play(count, decision):
    laid = {name: AMBUSH | {"at": [x, 0]} for name, x in [("A", 7), ("B", 8)][:count]}
    assert reinforced(**laid).decision == decision


@pytest.mark.parametrize(
    ("diagram", "facing", "columns"),
    [("M.........", WEST, [6, 7, 8, 9]), ("M......+.A", EAST, [8])],
    ids=["six squares away", "empty and unseen"],
)
def test_where_it_may_be_laid(diagram, facing, columns):
    game = reinforced(diagram, facing, per_turn=1, **{"A": AMBUSH} if "A" in diagram else {})
    play(game, "ambush", "end_turn")
    assert (game.to_act, legal(game)) == ("stealers", {f"place {x},0" for x in columns})


def test_with_nowhere_to_lay_it_play_goes_on():
    game = reinforced(facing=EAST, per_turn=1)
    play(game, "ambush", "end_turn")
    assert (asked(game), ids(game)) == (("marines", "act"), ["M"])


def test_it_moves_as_a_blip_does_but_never_converts_at_will():
    game = stalking("M#+A.", terminator(EAST))
    assert ap(game, "A") == 6
    assert legal(game, "A ") == {"A move 4,0", "A open_door 2,0"}


def test_nobody_knows_what_it_is():
    game = stalking("M...\n###A", terminator(EAST))
    assert [game.view(seat)["pieces"][1]["count"] for seat in ("marines", "stealers")] == [None] * 2
    state = game.state
    found = {
        len(after.view(1)["pieces"]): odds
        for odds, after in state.outcomes(state.encode("A move 3,0"))
    }
    assert found == pytest.approx({2: 2 / 6, 1: 4 / 6})


@pytest.mark.parametrize(
    ("diagram", "facing"), [("M...\n###A", EAST), ("..M..\n####A", WEST)], ids=["seen", "adjacent"]
)
@pytest.mark.parametrize("die", [REAL, DUMMY])
def test_it_is_sprung_by_a_step_into_sight_or_next_to_a_marine(diagram, facing, die):
    game = stalking(diagram, terminator(facing))
    rolling(game, [die], "A move 3,0")
    assert [each["at"] for each in units(game, "genestealer")] == [[3, 0]] * (die == REAL)
    assert (units(game, "ambush"), losses(game, "stealers")) == ([], 0)


def test_any_other_step_leaves_it_as_it_is():
    game = stalking(".M...\n####A", terminator(WEST))
    rolling(game, [], "A move 3,0")
    assert piece(game, "A")["unit"] == "ambush"


def test_a_genestealer_goes_on_with_the_points_that_were_left():
    game = stalking("M...\n###.\n###A", terminator(EAST))
    rolling(game, [REAL], "A move 3,1", "A move 3,0")
    name = ids(game)[-1]
    play(game, f"{name} face west", f"{name} move 2,0")
    assert ap(game, name) == 3


def test_overwatch_shoots_at_a_genestealer_as_usual():
    game = stalking("M...\n###A", terminator(EAST, overwatch=True))
    rolling(game, [REAL], "A move 3,0")
    rolling(game, [6, 1], f"{ids(game)[-1]} face west")
    assert (ids(game), losses(game, "stealers")) == (["M"], 1)


@pytest.mark.parametrize(
    ("roll", "then"), [([6, 1], "overwatch"), ([1, 2], "overwatch"), ([2, 2], "jammed")]
)
def test_it_must_shoot_at_a_dummy_too_and_may_jam(roll, then):
    game = stalking("M...\n###A", terminator(EAST, overwatch=True))
    rolling(game, [DUMMY, *roll], "A move 3,0")
    assert (ids(game), gun(game), losses(game, "stealers")) == (["M"], [then], 0)


def test_a_dummy_costs_a_cannon_a_burst():
    game = stalking("M...\n###A", armed(EAST, "assault-cannon", overwatch=True))
    rolling(game, [DUMMY, 1, 2, 3], "A move 3,0")
    assert piece(game, "M")["ammo"] == 9


def test_a_dummy_outside_his_fire_arc_draws_no_shot():
    game = stalking("M...\n###A", terminator(NORTH, overwatch=True))
    rolling(game, [DUMMY], "A move 3,0")
    assert (ids(game), gun(game)) == (["M"], ["overwatch"])


@pytest.mark.parametrize("die", [REAL, DUMMY])
def test_a_marine_who_comes_to_see_it_springs_it(die):
    game = stalking("M+.A", terminator(EAST), "marines")
    rolling(game, [die], "M open_door 1,0")
    assert (units(game, "ambush"), len(units(game, "genestealer"))) == ([], die == REAL)


def test_fire_burns_it_unseen_for_no_kill():
    game = stalking("M..\n##A", flamer(EAST), "marines", sections="aab\n##b")
    rolling(game, [2], "M flame 2,0")
    assert (ids(game), losses(game, "stealers")) == (["M"], 0)


def test_with_every_entry_area_secured_there_is_no_blip_to_give_up_for_one():
    keys = {"entries": [entry(1, 0, WEST)], "blips": {"per_turn": 1}}
    rules = {"secure_entries": True}
    game = position("M.", options={"ambushes": True}, rules=rules, M=terminator(EAST), **keys)
    play(game, "M secure A", "end_turn")
    assert asked(game) == ("stealers", "act")
