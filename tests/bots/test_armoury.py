"""Both bots fire ordnance, and secure entry areas."""

from tests.bots.either import both_bots, play_turns
from tests.bots.playing import ending
from tests.support import EAST, WEST, genestealer, position, terminator

HOLD_OUT = [ending("marines", "held", {"type": "turn_ended", "at_least": 3})]
PACK = {name: genestealer(WEST) for name in "GHI"}


def bible(diagram, **keys):
    return position(diagram, **{"ruleset": "bible", "victory": HOLD_OUT, **keys})


def fired(texts):
    return [text.split()[3] for text in texts if " fire " in text]


@both_bots
def test_a_grenade_goes_into_a_crowded_section(name):
    thrower = terminator(EAST, weapons=["storm-bolter", "power-glove", "grenade-plasma"])
    game = bible("M..GHI", sections="aabbbb", M=thrower, **PACK)
    assert fired(play_turns(game, name))[0] == "grenade-plasma"


@both_bots
def test_a_grenade_is_kept_when_the_gun_does_better(name):
    thrower = terminator(EAST, weapons=["storm-bolter", "power-glove", "frag"])
    game = bible("M..G", sections="aabb", M=thrower, G=genestealer(WEST))
    played = play_turns(game, name)
    assert any(" shoot " in text for text in played)
    assert not fired(played)


@both_bots
def test_a_marine_walks_up_to_an_entry_area_and_secures_it(name):
    game = bible(
        "M......",
        M=terminator(EAST),
        rules={"secure_entries": True},
        entries=[{"name": "A", "onto": [6, 0], "heading": "west"}],
        victory=[ending("marines", "shut", {"type": "sealed", "at_least": 1})],
    )
    assert play_turns(game, name, 3)[-1].startswith("M secure A")
    assert game.result["reason"] == "shut"
