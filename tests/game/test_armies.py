"""What the later armies ask of the engine: no cost to other games, and no dead ends."""

import pytest

import hulkcore
from hulkcore.game.state import position_of
from hulkcore.rules import actions, roster
from hulkcore.rules.terms import CardUse, Kind
from tests.bible.helpers import position, unit
from tests.game import samples
from tests.support import EAST, NORTH, WEST, genestealer, legal, play, refusal, terminator


def test_a_game_without_them_has_none_of_their_state():
    without, with_one = (position("M.", M=each) for each in (terminator(EAST), unit("ogryn", EAST)))
    assert [len(roster.extras(position_of(g.state)).hosts) for g in (without, with_one)] == [0, 1]
    assert "armies" not in without.view(None)


def test_the_kinds_that_share_the_card_kinds_bits_are_told_apart():
    late = [kind for kind in Kind if kind > Kind.CARD]
    made = [actions.make(kind, 249, 1999, 0) for kind in late]
    assert [actions.kind(each) for each in made] == late
    assert {(actions.slot(each), actions.square(each)) for each in made} == {(249, 1999)}
    assert max(made) < 1 << 31
    assert {actions.kind(actions.with_card(use, 0)) for use in CardUse} == {Kind.CARD}


def run_east(game, squares):
    play(game, "M solo", *(f"M move {x},1" for x in range(1, squares + 1)))


@pytest.mark.rule("bible.harlequin.solo")
def test_a_soloist_who_dances_on_his_last_points_turns_to_his_enemy_and_assaults():
    game = position("######G\nM......", M=unit("trouper", EAST), G=genestealer(NORTH))
    run_east(game, 6)
    play(game, "M dance")
    assert refusal(game, "end_turn") == "must_go_on"
    play(game, "M turn north")
    assert legal(game) == {"M assault 6,0"}


@pytest.mark.rule("bible.harlequin.solo")
def test_a_soloist_who_backs_up_to_an_enemy_must_keep_a_point_to_turn_round():
    game = position("##########\nM........G", M=unit("trouper", WEST), G=genestealer(WEST))
    run_east(game, 7)
    assert refusal(game, "M move 8,1") == "solo"


@pytest.mark.rule("bible.farseer.deck")
def test_a_hand_that_the_enemy_cannot_see_is_dealt_anew_from_the_cards_not_yet_seen():
    game = samples.at_step("foresee")
    view = game.view("stealers")
    assert view["armies"]["marines"]["farseer"]["cards"] is None
    rebuilt = (hulkcore.Game.from_view(game.mission, view, seed=seed) for seed in range(40))
    hands = {
        tuple(each.view("marines")["armies"]["marines"]["farseer"]["cards"]) for each in rebuilt
    }
    assert len(hands) > 3
    assert {len(hand) for hand in hands} == {1}
