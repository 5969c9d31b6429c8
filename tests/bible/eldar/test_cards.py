"""What each of the Farseer's cards does, to whom, and for how long."""

import pytest

from tests.bible.eldar.helpers import (
    AVENGER,
    BANSHEE,
    DRAGON,
    REAPER,
    SCORPION,
    STEALER,
    decline,
    end_phase,
    enemy_turn,
    fight,
    foe,
    kill,
    model,
    next_turn,
    position,
    rolling,
    shots,
)
from tests.bible.helpers import ap, corridor, gun, needed
from tests.bible.test_chart import chance
from tests.rules.helpers import asked, cost, ids, of_type
from tests.support import legal, play, refusal

fate = pytest.mark.rule("bible.farseer.battle-fate")
guide = pytest.mark.rule("bible.farseer.guide")
doom = pytest.mark.rule("bible.farseer.doom")
freeze = pytest.mark.rule("bible.farseer.wave-freeze")
silence = pytest.mark.rule("bible.farseer.silence")
stalker = pytest.mark.rule("bible.farseer.stalker")
haste = pytest.mark.rule("bible.farseer.wave-haste")
mind_war = pytest.mark.rule("bible.farseer.mind-war")
asuryan = pytest.mark.rule("bible.farseer.asuryan")


def played(card, diagram, at="0,0", dice=(), **keys):
    """By default on M, a Dire Avenger, with a genestealer for each of G and H."""
    brood = {mark: STEALER for mark in "GH" if mark in diagram}
    game = position(diagram, card, **{"M": model(AVENGER), **brood, **keys})
    rolling(game, dice, f"invoke {card}", f"target {at}")
    return game


def squads(name=AVENGER):
    """M and N are in one squad, and O in another."""
    return {mark: model(name, squad=squad) for mark, squad in zip("MNO", "aab", strict=True)}


@pytest.mark.parametrize(
    ("card", "xs"),
    [
        pytest.param("battle-fate", [0, 1, 2, 3], marks=fate),
        pytest.param("guide", [0, 1, 2], marks=guide),
        pytest.param("doom", [5, 6], marks=doom),
        pytest.param("temporal-freeze", [5, 6], marks=freeze),
        pytest.param("storm-of-silence", [1], marks=silence),
        pytest.param("shadow-stalker", [2], marks=stalker),
        pytest.param("temporal-haste", [0, 1, 2], marks=haste),
        pytest.param("force-of-asuryan", [0, 1, 2, 3], marks=asuryan),
    ],
)
def test_whom_a_card_may_be_played_on_seen_or_not(card, xs):
    names = (AVENGER, BANSHEE, SCORPION, "terminator")
    friends = {
        mark: model(name, squad=mark.lower()) for mark, name in zip("MNOP", names, strict=True)
    }
    game = position("MNOP#GH", card, **friends, G=STEALER, H=foe(BANSHEE))
    play(game, f"invoke {card}")
    assert legal(game) == {f"target {x},0" for x in xs}


@silence
@stalker
@pytest.mark.parametrize("card", ["storm-of-silence", "shadow-stalker", "doom"])
def test_a_card_with_nobody_to_be_played_on_is_refused(card):
    assert refusal(position("M", card, M=model(AVENGER)), f"invoke {card}") == "no_target"


@fate
def test_battle_fate_adds_1_to_one_squads_shots():
    game = played("battle-fate", "M...\nN..G\nO...", **squads())
    events = rolling(game, [1, 2] * 4, *(f"{name} shoot 3,1" for name in "MMNO"))
    assert shots(events) == [("M", 5), ("M", 4), ("N", 5), ("O", 6)]


@fate
def test_and_to_its_overwatch_and_close_assaults_until_the_next_turn():
    game = played("battle-fate", "MG..\n####\nN..H", **squads() | {"O": model(AVENGER, at=[2, 0])})
    assert fight(game, "M assault 1,0") == (1, 0, 0)
    play(game, "N overwatch", "end_turn")
    assert shots(rolling(game, [1, 2], "H move 2,2")) == [("N", 5)]
    assert fight(game, "G assault 0,0") == (1, 0, 0)
    end_phase(game)
    assert kill(game, "N shoot 2,2") == pytest.approx(chance(2, 6))


@fate
def test_and_to_missiles_and_mandiblasters_but_not_to_a_shot_that_cannot_harm():
    pieces = {"M": model(REAPER), "H": foe("terminator"), "sections": "aabb"}
    game = played("battle-fate", "M.GH", **pieces)
    rolling(game, [5], "M fire 2,0 reaper-frag")
    assert ids(game) == ["M", "H"]
    game = played("battle-fate", "MG", M=model(SCORPION))
    assert shots(rolling(game, [5], "M assault 1,0")) == [("M", 5)]


@guide
@pytest.mark.parametrize(("dice", "left"), [([1, 1], "MG"), ([1, 2], "M")])
def test_a_guided_shot_kills_on_a_2(dice, left):
    game = played("guide", "M..G", G=foe("terminator"))
    assert kill(game, "M shoot 3,0") == pytest.approx(35 / 36)
    rolling(game, dice, "M shoot 3,0")
    assert "".join(ids(game)) == left


@guide
def test_it_is_his_only_shot_of_the_turn():
    game = played("guide", "M...G")
    rolling(game, [1, 1], "M shoot 4,0", "M move 1,0")
    assert refusal(game, "M shoot 4,0") == "guided"
    play(game, *legal(game, "M overwatch"), "end_turn")
    rolling(game, [], "G move 3,0")
    end_phase(game)
    assert kill(game, "M shoot 3,0") == pytest.approx(chance(2, 6))


@guide
def test_a_guided_missile_needs_a_2_only_where_it_is_aimed():
    game = played("guide", "M.GH", sections="aabb", M=model(REAPER))
    rolling(game, [2, 5], "M fire 2,0 reaper-frag")
    assert ids(game) == ["M", "H"]


@guide
def test_one_who_has_fired_cannot_be_guided():
    game = position("M..G\nN...", "guide", M=model(AVENGER), N=model(AVENGER), G=STEALER)
    rolling(game, [1, 2], "M shoot 3,0", "invoke guide")
    assert legal(game) == {"target 0,1"}


@guide
def test_it_may_be_one_shot_on_overwatch():
    game = enemy_turn("M...G", "guide", M=model(BANSHEE, overwatch=True), G=STEALER)
    play(game, "invoke guide", "target 0,0")
    assert shots(rolling(game, [1], "G move 3,0", "G move 2,0")) == [("M", 2)]


@doom
def test_doom_adds_1_to_every_attack_on_one_enemy():
    game = played("doom", "M..G\nN..H", "3,0", N=model(BANSHEE))
    events = rolling(game, [1, 2, 1, 1], "M shoot 3,0", "N shoot 3,0", "N shoot 3,1")
    assert needed(events) == [5, 5, 6]


@doom
@pytest.mark.parametrize(("at", "bonus"), [("1,0", 0), ("2,0", -1)])
def test_and_to_an_assault_on_him(at, bonus):
    assert fight(played("doom", "MGH", at), "M assault 1,0") == (1, bonus, 0)


@doom
@pytest.mark.parametrize(("name", "roll"), [(AVENGER, (1, 0, 0)), (BANSHEE, (1, 1, 1))])
def test_and_to_the_roll_of_one_whom_he_assaults(name, roll):
    game = played("doom", "MG", "1,0", M=model(name))
    play(game, "end_turn")
    assert fight(game, "G assault 0,0") == roll


@doom
def test_it_follows_him_through_his_turn_and_then_ends():
    game = played("doom", "M..G", "3,0")
    assert shots(rolling(game, [1, 2], "M overwatch", "end_turn", "G move 2,0")) == [("M", 5)]
    end_phase(game)
    assert kill(game, "M shoot 2,0") == pytest.approx(chance(2, 6))


@freeze
def test_a_frozen_enemy_does_nothing_in_its_turn_and_acts_in_the_next():
    game = played("temporal-freeze", "M#G.H", "2,0")
    play(game, "end_turn")
    assert (legal(game, "G"), refusal(game, "G move 3,0")) == (set(), "frozen")
    assert "H move 3,0" in legal(game)
    next_turn(game)
    assert "G move 3,0" in legal(game)


@freeze
def test_it_still_defends_itself():
    game = played("temporal-freeze", "MG", "1,0")
    rolling(game, [1, 6, 1, 1], "M assault 1,0")
    assert ids(game) == ["G"]


@freeze
def test_it_neither_watches_nor_reacts():
    game = played("temporal-freeze", "M..G", "3,0", G=foe("terminator", overwatch=True), cp=6)
    rolling(game, [], "M move 1,0")
    assert asked(game) == ("marines", "act")


@freeze
def test_it_stops_a_charge_half_way():
    game = enemy_turn("M..G", "temporal-freeze", M=model(AVENGER), G=STEALER)
    play(game, "pass", "G move 2,0", "invoke temporal-freeze", "target 2,0")
    decline(game)
    assert legal(game) == {"end_turn"}


@silence
@pytest.mark.parametrize(("name", "points"), [(BANSHEE, 6), ("banshee-exarch", 5)])
def test_a_storm_of_silence_doubles_one_banshees_points_for_a_turn(name, points):
    game = played("storm-of-silence", "MN", M=model(name), N=model(name))
    assert (ap(game), ap(game, "N")) == (2 * points, points)
    next_turn(game)
    assert ap(game) == points


@silence
def test_what_she_has_spent_stays_spent():
    game = position("M.", "storm-of-silence", M=model(BANSHEE))
    play(game, "M move 1,0", "invoke storm-of-silence", "target 1,0")
    assert ap(game) == 11


def stalking():
    watcher = foe("terminator", overwatch=True)
    return played("shadow-stalker", "M....\nN...G\nO....", G=watcher, **squads(SCORPION))


@stalker
@pytest.mark.parametrize(
    ("name", "dice", "lives"),
    [
        ("M", [1, 5, 4], True),
        ("N", [1, 5, 4], True),
        ("N", [1, 5, 5], False),
        ("N", [6, 5, 1], False),
        ("N", [1, 4], True),
        ("O", [1, 5], False),
    ],
)
def test_a_stalking_squad_has_one_die_of_a_hit_on_overwatch_rolled_again(name, dice, lives):
    game = stalking()
    rolling(game, dice, f"{name} move 1,{'MNO'.index(name)}", "pass")
    assert (name in ids(game)) == lives


@stalker
def test_a_preview_allows_for_it():
    both_hit, one_hits = 4 / 36, 16 / 36
    assert stalking().preview("N move 1,1")["killed"] == pytest.approx(both_hit + one_hits / 3)


@stalker
def test_it_is_no_help_against_an_aimed_shot():
    game = stalking()
    play(game, "end_turn")
    rolling(game, [1, 5], "G shoot 0,1")
    assert "N" not in ids(game)


def hastened(choice, diagram, **keys):
    game = played("temporal-haste", diagram, **keys)
    assert legal(game) == {"choose move", "choose shoot", "choose assault"}
    play(game, f"choose {choice}")
    return game


@haste
def test_haste_halves_the_cost_of_moving():
    game = hastened("move", "M" + "." * 11)
    play(game, *(f"M move {x},0" for x in range(1, 11)))
    assert (ap(game), refusal(game, "M move 11,0")) == (0, "not_enough_points")


@haste
@pytest.mark.parametrize(
    ("choice", "action", "dice"),
    [("shoot", "M shoot 1,0", [1, 2]), ("assault", "M assault 1,0", [4, 3, 1, 1])],
)
def test_or_of_shooting_or_of_close_assault(choice, action, dice):
    game = hastened(choice, "MG")
    rolling(game, dice * 10, *[action] * 10)
    assert (ap(game), refusal(game, action)) == (0, "not_enough_points")


@haste
@pytest.mark.parametrize(
    ("choice", "costs"), [("move", [1, 2, 2]), ("shoot", [2, 1, 2]), ("assault", [2, 2, 2])]
)
def test_other_actions_cost_as_usual(choice, costs):
    game = hastened(choice, ".M.G", at="1,0", M=model(REAPER))
    assert [cost(game, action) for action in ("M move 0,0", "M shoot 3,0", "M overwatch")] == costs


@haste
def test_it_lasts_one_turn():
    game = hastened("shoot", "M.G", M=model(DRAGON))
    next_turn(game)
    assert cost(game, "M shoot 2,0") == 2


def paces(game, name, count):
    play(game, *(f"{name} turn {('east', 'west')[turn % 2]}" for turn in range(count)))


@mind_war
def test_a_mind_war_leaves_a_timed_enemy_2_minutes_whatever_its_leaders():
    marines = dict.fromkeys("MN", model("sergeant"))
    game = enemy_turn("MN#G", "mind-war", **marines, G=foe(AVENGER))
    usual = game.view(None)["timer"]["seconds"]
    play(game, "invoke mind-war")
    end_phase(game)
    assert game.view(None)["timer"]["seconds"] == 120 < usual
    next_turn(game)
    assert game.view(None)["timer"]["seconds"] == usual


@mind_war
@pytest.mark.parametrize(
    "first", [["invoke mind-war", "end_turn"], ["end_turn", "invoke mind-war"]]
)
def test_it_ends_the_enemys_turn_after_30_deeds(first):
    brood = dict.fromkeys("GHIJKL", STEALER)
    game = position("M#GHIJKL", "mind-war", M=model(AVENGER), **brood)
    play(game, *first)
    for name in "GHIJ":
        paces(game, name, 6)
    paces(game, "K", 5)
    assert asked(game) == ("stealers", "act")
    assert of_type(play(game, "L turn east"), "timed_out")
    decline(game)
    assert asked(game) == ("marines", "act")
    end_phase(game)
    assert game.view(None)["armies"]["stealers"]["hurried"] is None


@asuryan
@pytest.mark.parametrize("die", [1, 4, 6])
def test_the_force_of_asuryan_is_a_die_of_points_that_one_squad_shares(die):
    game = played("force-of-asuryan", "M...\nN...\nO...", dice=[die], **squads())
    assert refusal(game, "O move 1,2 cp") == "not_enough_points"
    for point in range(die):
        play(game, f"{'MN'[point % 2]} move {1 + point // 2},{point % 2} cp")
    assert (ap(game), ap(game, "N")) == (5, 5)
    assert refusal(game, "N turn west cp") == "not_enough_points"


@asuryan
def test_they_pay_for_reactions_and_lapse_with_the_enemys_turn():
    game = played("force-of-asuryan", corridor(4), dice=[3])
    rolling(game, [1, 2], "end_turn", "G move 3,0", "M shoot 3,0")
    end_phase(game)
    assert refusal(game, "M move 1,0 cp") == "not_enough_points"


@asuryan
def test_it_may_be_played_and_spent_in_one_reaction():
    game = enemy_turn("M..G", "force-of-asuryan", M=model(AVENGER), G=STEALER)
    rolling(game, [1], "pass", "G move 2,0", "invoke force-of-asuryan", "target 0,0")
    rolling(game, [1, 2], "M shoot 2,0")
    play(game, "G move 1,0")
    assert (asked(game), gun(game)) == (("stealers", "act"), [])
