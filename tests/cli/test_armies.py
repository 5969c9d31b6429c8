"""The Guard, the Tyranids, the Harlequins and the Eldar in the terminal."""

import pytest

from hulkcore.cli import status
from hulkcore.content import broods
from tests.api.contract import expansions
from tests.cli.running import output, record_in, written
from tests.support import EAST, WEST, blip, genestealer, mission, terminator


def facing_a_genestealer(unit, hand=None, **keys):
    model = {"unit": unit, "facing": EAST}
    drawn = mission("M....G", ruleset="bible", M=model, **{"G": genestealer(WEST)} | keys)
    if hand is not None:
        drawn["start"]["farseer"] = {"marines": hand}
    return written(drawn)


def test_a_guardsman_kneels_and_a_monster_s_wounds_are_shown():
    given = facing_a_genestealer("guardsman", G={"unit": "carnifex", "facing": WEST, "wounds": 4})
    before, after = output("play", given, "--seed", 1, typed=["M kneel"]).split("> M kneel")
    assert "carnifex" in before
    assert "wounds 4" in before
    assert "kneeling" not in before
    assert "4 AP, active, kneeling" in after
    assert ", kneeling" in after.replace("active, kneeling", "")


def test_the_farseer_s_hand_is_shown_and_played():
    given = facing_a_genestealer("dire-avenger", ["doom", "mind-war"])
    typed = ["invoke doom", "target 5,0", "invoke mind-war", "cards", "quit"]
    text = output("play", given, "--seed", 1, "--save", "g", typed=typed)
    assert "Farseer of the marines: hand 2, deck 15" in text
    assert "doom      an enemy model is easier to kill" in text
    assert "Choose a model for doom" in text
    assert "Mind War: the stealers have 30 actions" in text
    assert "Discards of the marines: doom, mind-war." in text
    assert [each["type"] for each in record_in("g")["actions"]] == ["invoke", "target", "invoke"]


def test_every_card_of_the_farseer_says_what_it_does():
    for pair in zip(broods.FARSEER_CARDS[::2], broods.FARSEER_CARDS[1::2], strict=True):
        text = output("play", facing_a_genestealer("warlock", list(pair)), "--seed", 1, typed=[])
        lines = text.partition("Your Farseer's cards\n")[2].splitlines()[:2]
        assert tuple(line.split()[0] for line in lines) == pair
        assert all(len(line.split()) > 4 for line in lines)


def test_the_enemy_s_screen_does_not_depend_on_the_farseer_s_card():
    def screen(card):
        typed = ["", "end", "pass", "", "cards", "actions", "log", "mission"]
        given = facing_a_genestealer("dire-avenger", [card])
        text = output("play", given, "--seed", 1, "--stealers", "human", typed=typed)
        return text.partition("Hand over to the stealers")[2].partition("The game is saved")[0]

    assert "Farseer of the marines: hand 1" in screen("doom")
    assert screen("doom") == screen("guide")


def test_a_blip_is_told_its_budget_and_buys_a_brood():
    keys = {"blips": {"broods": ["termagant"]}, "turn_of": "stealers"}
    given = written(mission("M#.B..", ruleset="bible", M=terminator(EAST), B=blip(2), **keys))
    seats = ("--marines", "random", "--stealers", "human")
    text = output("play", given, *seats, typed=["B convert", "choose termagant"])
    assert "B has 12 to spend (termagant 2)" in text
    assert "B has 10 to spend" in text


@pytest.mark.parametrize("kind", ["choose", "merge", "call_backup", "solo"])
def test_a_question_names_the_answer_that_it_takes(kind):
    asked = [
        status.question(game.view(game.to_act))
        for steps, _ in expansions.played()
        for game, _ in steps
        if any(action["type"] == kind for action in game.legal_actions())
    ]
    assert asked
    assert all(f"`{kind}" in question or f" {kind}`" in question for question in asked)
