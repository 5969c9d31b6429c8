"""How the Farseer's cards are drawn, kept, wasted and hidden."""

from collections import Counter

import pytest

from tests.bible.eldar.helpers import (
    AVENGER,
    STEALER,
    decline,
    end_phase,
    enemy_turn,
    farseer,
    foe,
    model,
    next_turn,
    position,
    rolling,
)
from tests.rules.helpers import asked, of_type
from tests.support import EAST, WEST, legal, play, refusal

pytestmark = pytest.mark.rule("bible.farseer.deck")
seer = pytest.mark.rule("bible.farseer.crystal-seer")

SINGLES = "battle-fate guide doom temporal-freeze storm-of-silence shadow-stalker temporal-haste"
DECK = Counter([*SINGLES.split(), "crystal-seer", *["mind-war"] * 6, *["force-of-asuryan"] * 3])


def before_the_draw(*cards, seed=1):
    game = position("M#G", *cards, M=model(AVENGER), G=STEALER, seed=seed)
    end_phase(game)
    return game


def draw(game, die):
    """The cards that the Eldar draw as their turn begins."""
    seq = game.view(None)["seq"]
    rolling(game, [die], "end_turn")
    return [each["option"] for each in of_type(game.events("marines", seq), "farseer_drew")]


@pytest.mark.parametrize("die", range(2, 7))
def test_he_draws_a_die_of_cards_keeps_one_and_discards_the_rest_face_up(die):
    game = before_the_draw()
    drawn = draw(game, die)
    assert (len(drawn), asked(game)) == (die, ("marines", "keep"))
    assert legal(game) == {f"choose {card}" for card in drawn}
    play(game, f"choose {drawn[0]}")
    assert farseer(game)["cards"] == drawn[:1]
    seen = farseer(game, "stealers")
    assert (Counter(seen["discards"]), seen["deck"]) == (Counter(drawn[1:]), 17 - die)


def test_on_a_1_he_has_no_choice():
    game = before_the_draw()
    assert (draw(game, 1), asked(game)) == (farseer(game)["cards"], ("marines", "act"))


def test_he_cannot_keep_or_play_what_he_has_not_got():
    game = before_the_draw()
    absent = min(DECK.keys() - draw(game, 3))
    assert refusal(game, f"choose {absent}") == "card_not_held"
    decline(game)
    assert refusal(game, f"invoke {absent}") == "card_not_held"


@pytest.mark.parametrize("seed", range(3))
def test_all_17_cards_come_once_and_then_the_discards_are_shuffled(seed):
    game, seen = before_the_draw(seed=seed), Counter()
    for die in (6, 6, 5):
        drawn = draw(game, die)
        seen.update(drawn)
        play(game, f"choose {min(set(drawn) - {'crystal-seer'})}")
        end_phase(game)
    assert (seen, farseer(game)["deck"]) == (DECK, 0)
    assert len(draw(game, 2)) == 2
    assert (farseer(game)["deck"], farseer(game)["discards"]) == (15, [])


def test_a_card_lasts_through_the_enemys_turn_and_is_then_wasted():
    game = position("M#G", "doom", M=model(AVENGER), G=STEALER)
    play(game, "end_turn")
    assert (asked(game), legal(game)) == (("marines", "foresee"), {"invoke doom", "pass"})
    play(game, "pass")
    assert (draw(game, 1), farseer(game)["discards"]) == (farseer(game)["cards"], ["doom"])


def test_a_card_is_played_once():
    game = position("M#G", "doom", M=model(AVENGER), G=STEALER)
    play(game, "invoke doom", "target 2,0")
    assert (legal(game, "invoke"), farseer(game)["discards"]) == (set(), ["doom"])
    play(game, "end_turn")
    assert asked(game) == ("stealers", "act")


@pytest.mark.parametrize(("facing", "may"), [(EAST, True), (WEST, False)])
def test_it_may_answer_a_deed_that_an_eldar_sees(facing, may):
    game = enemy_turn("M..G", "doom", M=model(AVENGER, facing=facing), G=STEALER)
    play(game, "pass", "G move 2,0")
    assert ("invoke doom" in legal(game)) == may


def test_eldar_on_the_stealers_side_draw_in_that_sides_turn_from_a_deck_of_their_own():
    game = position("M#G", "doom", M=model(AVENGER), G=foe(AVENGER))
    rolling(game, [3], "end_turn")
    assert asked(game) == ("stealers", "keep")
    assert [farseer(game, None, side)["deck"] for side in ("marines", "stealers")] == [16, 14]


def test_a_side_with_no_eldar_has_no_farseer():
    game = position("M#G", M=model("terminator"), G=foe(AVENGER))
    assert "farseer" not in game.view("marines")["armies"]["marines"]


@seer
def test_the_crystal_seer_is_kept_beside_each_turns_card():
    game = position("M#G", "crystal-seer", M=model(AVENGER), G=STEALER)
    for _ in range(2):
        next_turn(game)
        assert (farseer(game)["crystal_seer"], len(farseer(game)["cards"])) == (True, 1)
        assert "invoke crystal-seer" in legal(game)


@seer
def test_it_draws_one_more_card_for_this_turn_alone():
    game = position("M#G", "crystal-seer", "doom", M=model(AVENGER), G=STEALER)
    (drawn,) = of_type(rolling(game, [], "invoke crystal-seer"), "farseer_drew")
    assert sorted(farseer(game)["cards"]) == sorted(["doom", drawn["option"]])
    assert "invoke crystal-seer" not in legal(game)
    end_phase(game)
    draw(game, 1)
    assert sorted(farseer(game)["discards"]) == sorted(["crystal-seer", "doom", drawn["option"]])


@seer
def test_both_cards_may_be_played_in_one_turn():
    game = position("M#G", "mind-war", "doom", M=model(AVENGER), G=STEALER)
    play(game, "invoke doom", "target 2,0", "invoke mind-war")
    assert sorted(farseer(game)["discards"]) == ["doom", "mind-war"]


def seen_by_the_enemy(game):
    seen = [game.mission, asked(game), game.view("stealers"), game.events("stealers")]
    seen += [game.view(None), game.events(None), game.state.information_state_key(1)]
    if game.to_act == "stealers":
        seen += [[action, game.preview(action)] for action in game.legal_actions()]
        seen += [game.reach("G")]
    return seen


@pytest.mark.parametrize("card", sorted(DECK.keys() - {"doom"}))
def test_the_enemy_cannot_tell_which_card_is_held_even_if_it_is_useless(card):
    twins = [position("M...G", held, M=model(AVENGER), G=STEALER) for held in ("doom", card)]
    for action in ("M overwatch", "end_turn", "pass", "G move 3,0", "pass"):
        for game in twins:
            rolling(game, [1, 2] * action.startswith("G"), action)
        assert seen_by_the_enemy(twins[0]) == seen_by_the_enemy(twins[1])


def test_the_cards_that_are_drawn_are_told_only_to_their_side():
    game = before_the_draw()
    draw(game, 4)
    for seat in ("stealers", None):
        assert [each["option"] for each in of_type(game.events(seat), "farseer_drew")] == [None] * 4
        assert (farseer(game, seat)["cards"], farseer(game, seat)["size"]) == (None, 4)
        assert not any(card in each["text"].lower() for each in game.events(seat) for card in DECK)


def test_the_enemys_guesses_cover_the_unseen_cards_and_its_holder_keeps_his_own():
    game = position("M#G", "guide", "doom", M=model(AVENGER), G=STEALER)
    play(game, "invoke doom", "target 2,0")

    def guesses(player):
        views = (game.state.resample(player, seed).view(0) for seed in range(150))
        return {card for view in views for card in view["armies"]["marines"]["farseer"]["cards"]}

    assert (guesses(0), guesses(1)) == ({"guide"}, DECK.keys() - {"doom"})


@pytest.mark.parametrize("card", ["mind-war", "crystal-seer"])
def test_a_card_that_has_been_shown_cannot_be_taken_back(card):
    game = position("M.#G", card, M=model(AVENGER), G=STEALER)
    play(game, "M move 1,0")
    assert game.view(None)["may_undo"] == "marines"
    play(game, f"invoke {card}")
    assert game.view(None)["may_undo"] is None
