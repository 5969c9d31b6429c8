"""Every refusal has a message, every event a text, and every action a text form."""

import re

import pytest

import hulkcore
from hulkcore.game import explanations, narration, notation
from hulkcore.game.narration import readers
from hulkcore.game.state import position_of
from hulkcore.rules import refusals
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal
from tests.game import samples
from tests.harness import checks
from tests.support import EAST, play, position, refusal, terminator


@pytest.mark.parametrize("code", Refusal, ids=lambda code: code.word)
def test_every_refusal_has_a_message(code):
    game = position("M.", M=terminator(EAST), doors=[{"at": [1, 0], "bulkhead": "welded"}])
    state, verdict = game.state, refusals.refuse(code, 2, 1)
    action = state.encode("M open_door 1,0")
    error = explanations.refusal(game._setup.scenario, position_of(state), action, verdict)
    assert error.code == code.word
    assert len(str(error).split()) > 3
    assert "{" not in str(error)


def test_refusals_in_play_name_real_things():
    messages = {}
    for game in samples.crowded_decisions(range(10), every=10):
        state = game.state
        for number in list(checks.every_conceivable_action(position_of(state)))[::7]:
            try:
                state.clone().apply_action(number)
            except hulkcore.IllegalAction as error:
                messages[str(error)] = error.code
    assert not [message for message in messages if re.search("None|[{}]", message)]
    codes = set(messages.values())
    assert len(codes) > 25
    assert codes <= set(explanations.CODES)


def test_a_refusal_gives_its_numbers():
    game = position("M....", M=terminator(EAST))
    play(game, "M move 1,0", "M move 2,0", "M move 3,0")
    with pytest.raises(hulkcore.IllegalAction) as caught:
        game.apply("M overwatch")
    assert str(caught.value) == "M needs 2 points to set overwatch and has 1"


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ("X overwatch", "unknown_piece"),
        ("M reinforce Z", "unknown_entry"),
        ("M take cat", "unknown_object"),
        ("M move 5,5", "no_floor"),
        ("pass cp", "malformed_action"),
    ],
)
def test_an_action_that_names_nothing_is_refused(action, code):
    assert refusal(position("M.", M=terminator(EAST)), action) == code


@pytest.mark.parametrize("happening", Happening, ids=lambda happening: happening.word)
def test_every_event_has_a_text_and_keys_that_can_be_read(happening):
    telling = narration.TELLINGS[happening]
    assert telling.text.endswith(".")
    assert set(telling.keys.split()) <= set(readers.READERS)


COSTLESS = {"carry", "move_object", "deploy", "reinforce", "place", "face", "pass", "end_turn"}
COSTLESS |= {"overkill", "extend_flame", "template", "channel", "parry", "reroll", "inspire"}
COSTLESS |= {"buy_time", "substitute", "hand_over", "grant_cp", "ambush"}
COSTLESS |= {"play", "discard", "decay", "target"}
COSTLESS |= {"call_backup", "solo", "merge", "choose", "invoke"}


@pytest.mark.parametrize("kind", notation.KEYS)
@pytest.mark.parametrize("name", ["m1", "pass", "move", "cp", "end_turn", "flame"])
def test_an_action_parses_back_whatever_things_are_called(kind, name):
    values = {"to": [3, -1], "at": [0, 12], "facing": "west", "corner": "north_east"}
    values |= dict.fromkeys(notation.NUMBER_KEYS, 3)
    action = {"type": kind, **{key: values.get(key, name) for key in notation.KEYS[kind]}}
    for form in [action] if kind in COSTLESS else [action, {**action, "cp": True}]:
        assert hulkcore.parse_action(hulkcore.format_action(form)) == form


@pytest.mark.parametrize("text", ["m1 move 3,4 cp", " m1  MOVE [3, 4] CP ", "m1 move (3,4) cp"])
def test_text_is_read_as_people_type_it(text):
    expected = {"type": "move", "piece": "m1", "to": [3, 4], "cp": True}
    assert hulkcore.parse_action(text) == expected


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("m1 move", "PIECE move X,Y"),
        ("move 3,4", "PIECE move X,Y"),
        ("m1 overwach", "did you mean 'overwatch'"),
        ("m1 turn nort", "did you mean 'north'"),
        ("m1 move 3;4", "written x,y"),
    ],
)
def test_wrong_text_gets_advice(text, advice):
    with pytest.raises(hulkcore.MalformedAction, match=advice):
        hulkcore.parse_action(text)


def test_cp_on_an_action_that_costs_nothing_is_malformed_in_any_position():
    with pytest.raises(hulkcore.MalformedAction, match="takes no `cp`"):
        hulkcore.parse_action("b7 reinforce A cp")
