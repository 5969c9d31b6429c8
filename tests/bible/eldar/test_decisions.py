"""At each question that Eldar and Harlequins bring, a game can be saved, copied and rebuilt."""

import json

import pytest

import hulkcore
from tests.bible.eldar.helpers import (
    AVENGER,
    BANSHEE,
    REAPER,
    SCORPION,
    STEALER,
    foe,
    model,
    position,
    rolling,
)
from tests.harness import checks
from tests.support import legal

# The decision, the model and its card, and the dice and actions that lead there. G is next to M.
SCENES = {
    "keep": ("keep", model(AVENGER), [], [4], "end_turn; end_turn"),
    "foresee": ("foresee", model(AVENGER), ["doom"], [], "end_turn"),
    "a card's target": ("target", model(AVENGER), ["doom"], [], "invoke doom"),
    "a card in a reaction": (
        *("target", model(AVENGER), ["temporal-freeze"], []),
        "end_turn; pass; G turn north; invoke temporal-freeze",
    ),
    "hasten": (
        "hasten",
        model(AVENGER),
        ["temporal-haste"],
        [],
        "invoke temporal-haste; target 1,0",
    ),
    "half a point": (
        *("act", model(AVENGER), ["temporal-haste"], [1, 2]),
        "invoke temporal-haste; target 1,0; choose shoot; M shoot 2,0",
    ),
    "bonus points": (
        *("react", model(BANSHEE), ["force-of-asuryan"], [3]),
        "invoke force-of-asuryan; target 1,0; end_turn; G turn north",
    ),
    "hurried": ("act", model(AVENGER), ["mind-war"], [], "invoke mind-war; end_turn; G turn east"),
    "ricochet": ("target", model("reaper-exarch", "web-of-skulls"), [], [5], "M shoot 2,0"),
    "loaded": ("act", model(REAPER), [], [], "M overwatch_with reaper-frag; end_turn"),
    "after a mandiblaster": ("parry", model(SCORPION), [], [1, 3, 4, 1, 1], "M assault 2,0"),
    "channel": ("channel", model("warlock", psi=2), [], [], "M assault 2,0"),
    "locked": ("act", model("wraithguard"), [], [3, 3, 1, 1], "W order assault; M assault 2,0"),
    "knocked down": ("act", model("wraithguard"), [], [6, 1, 1, 1, 3], "end_turn; G assault 1,0"),
    "solo": ("solo", model("trouper"), [], [], ""),
    "a dance": ("parry", model("trouper"), [], [1, 6, 1, 1], "M solo; M dance; M assault 2,0"),
    "a follow-up": ("act", model("death-jester"), [], [6, 1, 1, 1], "pass; M dance; M assault 2,0"),
    "stuck": ("act", model("troupe-leader"), [], [6, 1, 1, 1, 1], "pass; M assault 2,0"),
}


@pytest.fixture(params=SCENES)
def game(request):
    decision, who, cards, dice, actions = SCENES[request.param]
    friend = model("warlock" if who["unit"] == "wraithguard" else BANSHEE)
    game = position("WMGH.", *cards, sections="aabbb", W=friend, M=who, G=STEALER, H=foe("hybrid"))
    rolling(game, dice, *filter(None, actions.split("; ")))
    assert game.decision == decision
    return game


def test_a_saved_game_goes_on_as_the_original_does(game):
    checks.resumes_exactly(game)
    record = json.loads(json.dumps(game.record()))
    twin = hulkcore.replay(record)
    for _ in range(4):
        assert twin.view(game.to_act) == game.view(game.to_act)
        action = game.legal_actions()[0]
        assert twin.apply(action) == game.apply(action)


def test_a_view_is_enough_to_rebuild_it(game):
    view = game.view(game.to_act)
    rebuilt = hulkcore.Game.from_view(game.mission, view, seed=2)
    assert legal(rebuilt) == legal(game)
    for key in ("pieces", "pending", "armies"):
        assert rebuilt.view(game.to_act)[key] == view[key]
