"""The missile launcher and its range finder, and the Exarch's cannon and web of skulls."""

import pytest

from tests.bible.eldar.helpers import (
    AVENGER,
    REAPER,
    STEALER,
    enemy_turn,
    foe,
    model,
    next_turn,
    position,
    rolling,
    shots,
)
from tests.bible.helpers import ap, gun, needed, sees
from tests.rules.helpers import asked, flames, ids, pending
from tests.support import legal, play, refusal

EXARCH = "reaper-exarch"
reaper = pytest.mark.rule("bible.unit.reaper")
exarch = pytest.mark.rule("bible.exarch.reaper")
web = pytest.mark.rule("bible.weapon.web-of-skulls")
reapers = pytest.mark.parametrize(
    "name", [pytest.param(REAPER, marks=reaper), pytest.param(EXARCH, marks=exarch)]
)


def gallery(name=REAPER):
    return position("M...GH..", sections="aabbbbcc", M=model(name), G=STEALER, H=STEALER)


@reaper
@pytest.mark.parametrize(
    ("action", "dice", "left"),
    [
        ("M shoot 4,0", [3], "MH"),
        ("M fire 4,0 reaper-plasma", [3, 4], "MG"),
        ("M fire 4,0 reaper-frag", [5, 6], "MG"),
    ],
)
def test_krak_strikes_one_target_and_the_others_a_section(action, dice, left):
    game = gallery()
    rolling(game, dice, action)
    assert "".join(ids(game)) == left


@reaper
@pytest.mark.parametrize(("missile", "is_clear"), [("plasma", True), ("frag", False)])
def test_only_frag_blocks_sight_and_neither_burns(missile, is_clear):
    game = gallery()
    rolling(game, [6, 6], f"M fire 4,0 reaper-{missile}")
    assert (sees(game, "M", 7, 0), flames(game)) == (is_clear, set())


@reaper
def test_the_missiles_never_run_out():
    game = gallery()
    for _ in range(7):
        rolling(game, [1, 1, 1], "M shoot 4,0", "M fire 4,0 reaper-plasma")
        next_turn(game)
    assert {"M shoot 4,0", "M fire 4,0 reaper-frag"} <= legal(game)


@reapers
@pytest.mark.parametrize(
    ("setting", "dice", "left"),
    [
        ("M overwatch", [2], "MGH"),
        ("M overwatch", [3], "MH"),
        ("M overwatch_with reaper-plasma", [3, 4], "MG"),
        ("M overwatch_with reaper-frag", [5, 6], "MG"),
    ],
)
def test_overwatch_fires_the_loaded_missile_once(name, setting, dice, left):
    game = gallery(name)
    play(game, setting, "end_turn")
    rolling(game, dice, "G move 3,0")
    assert ("".join(ids(game)), gun(game)) == (left, [])
    rolling(game, [], f"{left[1]} turn north")


@reaper
def test_a_frag_missile_on_overwatch_leaves_its_smoke():
    game = gallery()
    rolling(game, [1, 1], "M overwatch_with reaper-frag", "end_turn", "G move 3,0")
    assert game.view(None)["smoke"] == [[x, 0] for x in range(2, 6)]


@reaper
def test_a_missile_that_was_loaded_last_turn_is_not_fired_in_place_of_krak():
    game = gallery()
    play(game, "M overwatch_with reaper-plasma")
    next_turn(game)
    play(game, "M overwatch", "end_turn", "pass")
    assert shots(rolling(game, [1], "G move 3,0")) == [("M", 3)]


@reaper
@pytest.mark.parametrize(
    ("sections", "fires"), [("aabbc", True), ("aaacc", False), ("aabbb", False)]
)
def test_a_section_missile_waits_if_it_would_strike_him_or_a_friend(sections, fires):
    game = position("M..GN", sections=sections, M=model(REAPER), G=STEALER, N=model(AVENGER))
    rolling(game, [1] * fires, "M overwatch_with reaper-plasma", "end_turn", "G move 2,0")
    assert gun(game) == ["overwatch"] * (not fires)


@reaper
def test_the_launcher_of_the_marines_has_no_range_finder():
    game = position("M.", M=model("power-heavy", "missile"), N=model(REAPER, at=[1, 0]))
    assert legal(game, "M overwatch") == set()


@exarch
@pytest.mark.rule("bible.weapon.shuriken-cannon")
def test_the_exarchs_cannon_sustains_to_2():
    game = position("M..G", M=model(EXARCH, "exarch-cannon"), G=STEALER)
    assert needed(rolling(game, [1, 2] * 4, *["M shoot 3,0"] * 4)) == [5, 4, 3, 3]
    assert ap(game) == 1


@exarch
def test_it_keeps_an_ordinary_overwatch_and_jams():
    game = enemy_turn("M...G", M=model(EXARCH, "exarch-cannon", overwatch=True), G=STEALER)
    rolling(game, [1, 2], "G move 3,0")
    assert gun(game) == ["overwatch"]
    rolling(game, [2, 2], "G move 2,0")
    assert gun(game) == ["jammed"]


def thrown_at(diagram, **others):
    brood = {mark: STEALER for mark in "GHIJ" if mark in diagram} | others
    return position(diagram, M=model(EXARCH, "web-of-skulls"), **brood)


@web
def test_the_web_kills_three_at_most_for_one_point():
    game = thrown_at("M.G.H.I.J")
    rolling(game, [5], "M shoot 2,0")
    assert (asked(game), pending(game)["purpose"]) == (("marines", "target"), "ricochet")
    assert legal(game) == {"target 4,0", "pass"}
    assert shots(rolling(game, [5, 5], "target 4,0", "target 6,0")) == [("M", 5)] * 2
    assert (ids(game), game.decision, ap(game)) == (["M", "J"], "act", 4)


@web
@pytest.mark.parametrize(
    ("dice", "actions", "left"),
    [([4], [], "MGHI"), ([5, 4], ["target 3,0"], "MHI"), ([5], ["pass"], "MHI")],
)
def test_a_miss_or_a_pass_brings_it_back(dice, actions, left):
    game = thrown_at("M.GHI")
    rolling(game, dice, "M shoot 2,0", *actions)
    assert ("".join(ids(game)), game.decision) == (left, "act")


@web
@pytest.mark.parametrize(
    ("diagram", "flies_on"),
    [
        ("M.G..H", False),
        ("M.G+H", False),
        ("M.G#H", False),
        ("M.G\n##.\n##H", True),
    ],
)
def test_the_next_target_is_within_2_squares_but_need_not_be_seen(diagram, flies_on):
    game = thrown_at(diagram)
    rolling(game, [5], "M shoot 2,0")
    assert (game.decision == "target") == flies_on


@web
def test_each_target_has_its_own_score_and_a_friend_is_none():
    game = thrown_at("M.GHN", H=foe("hybrid"), N=model(AVENGER))
    rolling(game, [5], "M shoot 2,0")
    assert refusal(game, "target 4,0") == "no_enemy"
    assert shots(rolling(game, [3], "target 3,0")) == [("M", 3)]
    assert ids(game) == ["M", "N"]
