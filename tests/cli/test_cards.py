"""Psychic cards in the terminal."""

import pytest

from hulkcore.cli import status
from tests.api.contract import expansions
from tests.cli.running import output, record_in, written
from tests.support import EAST, WEST, mission, terminator

CARDS = ("--option", "psychic_cards=true", "--seed", 1)


def duel(**cards):
    chief = {"unit": "chief-librarian", "facing": EAST}
    hybrid = {"unit": "hybrid-psyker", "facing": WEST}
    drawn = mission("M...H..", sections="aabbbcc", ruleset="bible", M=chief, H=hybrid)
    drawn["start"]["psychic"] = {"trump": "psionic", "marines": ["smite-6"], **cards}
    return written(drawn)


def test_the_hand_the_trump_and_the_lasting_effects_are_shown():
    markers = [{"power": "warp_time", "at": [5, 0]}]
    given = duel(stealers=["vortex"], discards=["teleport"] * 2, markers=markers)
    text = output("play", given, *CARDS, typed=["cards"])
    assert "smite-6  psionic (trump); section, sight, range 6; +6" in text
    assert "Trump: psionic. Deck: 40" in text
    assert "Hand of the stealers: 1 of" in text
    assert "Warp Time from 5,0 to 6,0" in text
    assert "WT Warp Time" in text
    assert "Discards: 2 x teleport." in text


def test_a_screen_does_not_depend_on_the_other_hand():
    typed = ["cards", "actions", "log", "mission", "hint easy"]
    one, other = (
        output("play", duel(stealers=[card]), *CARDS, typed=typed)
        for card in ("vortex", "aura-psionic")
    )
    assert one == other


def test_two_people_fight_a_force_battle_and_each_sees_one_hand():
    given = duel(marines=["smite-6", "stasis"], stealers=["aura-psionic", "vortex"])
    typed = ["", "M cast smite-6 4,0", "", "play aura-psionic", "", "pass", "quit"]
    text = output("play", given, *CARDS, "--stealers", "human", "--save", "g", typed=typed)
    _, marines, stealers, again = text.split("Hand over to the ")
    assert "H may counter the Smite at 4,0 with a psionic force card" in stealers
    assert "M may reinforce the Smite" in again
    assert ("vortex" in stealers, "vortex" in marines + again) == (True, False)
    assert ("stasis" in stealers, "stasis" in again) == (False, True)
    assert [action["type"] for action in record_in("g")["actions"]] == ["cast", "play", "pass"]
    assert "nullified" in again


def test_a_drawn_card_is_named_to_its_owner():
    given = duel(stealers=[], deck=["vortex"])
    text = output("play", given, *CARDS, "--stealers", "human", typed=["", "end", "", "quit"])
    assert "The stealers draw a card. It is vortex." in text


def test_a_game_without_cards_says_so():
    given = written(mission("M..", M=terminator(EAST)))
    assert "this game has no psychic cards" in output("play", given, typed=["cards"])


@pytest.mark.parametrize("kind", ["play", "discard", "decay", "target"])
def test_a_question_names_the_answer_that_it_takes(kind):
    asked = [
        status.question(game.view(game.to_act))
        for steps, _ in expansions.played()
        for game, _ in steps
        if any(action["type"] == kind for action in game.legal_actions())
    ]
    assert asked
    assert all(f"`{kind}" in question for question in asked)


def test_every_question_of_the_expansions_has_its_own_words():
    games = [game for steps, _ in expansions.played() for game, _ in steps]
    for game in games:
        question = status.question(game.view(game.to_act))
        assert not question.startswith("Decide:")
        assert "None" not in question
