"""Hands and the deck are secrets: in twins, in resamples, and in games rebuilt from a view."""

import copy
import json
from collections import Counter

import pytest

import hulkcore
from hulkcore.game import storage
from tests.game import samples
from tests.game.scenes import SCENES
from tests.harness import checks
from tests.support import EAST, WEST, mission, play, position

_STEPS = [step for step, scene in SCENES.items() if scene.options.get("psychic_cards")]
_CHIEF = {"unit": "chief-librarian", "facing": EAST}
_HYBRID = {"unit": "hybrid-psyker", "facing": WEST}


def duel(**cards):
    drawn = mission("M...H", sections="aabbb", ruleset="bible", M=_CHIEF, H=_HYBRID)
    drawn["start"]["psychic"] = {"trump": "psionic", **cards}
    return hulkcore.Game(drawn, seed=1, options={"psychic_cards": True})


def hand(view, side):
    return view["psychic"]["hands"][side]["cards"]


def seen_by_marines(game):
    seen = [game.mission, game.decision, game.to_act, game.view("marines"), game.events("marines")]
    seen += [game.view(None), game.events(None), game.state.information_state_key(0)]
    if game.to_act == "marines":
        seen += [[action, game.preview(action)] for action in game.legal_actions()]
    return seen


def test_a_hand_that_could_answer_looks_like_one_that_could_not():
    twins = [
        duel(marines=["smite-6"], stealers=["aura-psionic", "aura-power"], deck=["speed"]),
        duel(marines=["smite-6"], stealers=["vortex", "teleport"], deck=["blast", "stasis"]),
    ]
    for action, decision in [("M cast smite-6 2,0", "force"), ("pass", "aura")]:
        assert seen_by_marines(twins[0]) == seen_by_marines(twins[1])
        for game in twins:
            game.apply(action)
        assert [game.decision for game in twins] == [decision] * 2
    assert seen_by_marines(twins[0]) == seen_by_marines(twins[1])
    assert [len(game.legal_actions()) for game in twins] == [3, 1]


def test_a_drawn_card_is_told_only_to_its_side():
    game = duel(marines=[], stealers=[], deck=["vortex"])
    play(game, "end_turn")
    first = {
        seat: next(each["card"] for each in game.events(seat) if each["type"] == "card_drawn")
        for seat in ("marines", "stealers", None)
    }
    assert first == {"marines": None, "stealers": "vortex", None: None}


def test_a_card_that_has_been_played_cannot_be_taken_back():
    game = duel(marines=["speed"])
    play(game, "M cast speed 0,0")
    assert game.view(None)["may_undo"] is None


def _guesses(game, count):
    for seed in range(count):
        yield game.state.resample(0, seed).view(1)
    for seed in range(count // 10):
        rebuilt = hulkcore.Game.from_view(game.mission, game.view("marines"), seed=seed)
        yield rebuilt.view("stealers")


def test_a_guessed_hand_has_what_a_scan_showed_and_nothing_that_is_seen_elsewhere():
    held = ["vortex", "blast", "stasis", "speed"]
    game = duel(marines=["scan-1", "smite-6"], stealers=held, discards=["hellfire"])
    events = play(game, "M cast scan-1 2,0", "pass")
    (shown,) = [event["cards"] for event in events if event["type"] == "cards_shown"]
    hands = [hand(view, "stealers") for view in _guesses(game, 100)]
    assert len(shown) == 2
    assert all(len(each) == 4 and set(shown) <= set(each) for each in hands)
    guessed = {card for each in hands for card in each}
    assert len(guessed) > 20
    assert not guessed & {"scan-1", "smite-6", "hellfire"}


def test_a_hidden_card_is_any_unseen_one_by_its_number_of_copies():
    game = duel(marines=["teleport", "vortex"], stealers=["blast"], deck=["speed"])
    copies = {name: card["count"] for name, card in game.view(None)["psychic"]["cards"].items()}
    unseen = Counter(copies) - Counter(["teleport", "vortex"])
    dealt = Counter(hand(game.state.resample(0, n).view(1), "stealers")[0] for n in range(1000))
    assert samples.is_plausible(dealt, {name: count / 42 for name, count in unseen.items()})


def test_a_resample_forgets_the_top_of_the_deck():
    game, drawn = duel(marines=[], stealers=[], deck=["vortex"]), []
    for seed in range(20):
        state = game.state.resample(1, seed)
        state.apply_action(state.encode("end_turn"))
        drawn.append("vortex" in hand(state.view(1), "stealers"))
    assert sum(drawn) < 10


@pytest.mark.parametrize("step", _STEPS)
def test_a_game_saved_at_a_question_about_cards_plays_on_alike(step):
    game = samples.at_step(step)
    resumed = storage.resume_like(game, json.loads(json.dumps(storage.checkpoint(game))))
    for action in game.legal_actions():
        assert copy.copy(resumed).apply(action) == copy.copy(game).apply(action)


def test_the_option_changes_nothing_where_there_is_no_psyker():
    keys = {"ruleset": "bible", "M": {"unit": "terminator", "facing": EAST}}
    plain, carded = (position("M.", options={"psychic_cards": on}, **keys) for on in (False, True))
    assert "psychic" not in carded.view(None)
    assert len(checks.raw(plain.state)) == len(checks.raw(carded.state))


def _seen_by(game, side):
    seen = [game.mission, game.decision, game.to_act, game.view(side), game.events(side)]
    return seen + [game.legal_actions()] * (game.to_act == side)


@pytest.mark.parametrize(
    ("observer", "other", "own", "cast"),
    [
        ("marines", "stealers", ["jinx-temporal", "aura-kinesis"], "warp-time"),
        ("stealers", "marines", ["warp-time", "aura-kinesis"], "jinx-temporal"),
    ],
)
def test_twins_are_asked_alike_through_a_round_of_every_question(observer, other, own, cast):
    """One hidden hand could answer every question, and the other none. Both pass."""
    twins = []
    for hidden in (["smite-6", "aura-temporal", "assail-kinesis"], ["vortex", "blast", "speed"]):
        armed = _HYBRID | {"weapons": ["force-sword"]}
        drawn = mission("MH", sections="ab", ruleset="bible", M=_CHIEF, H=armed)
        hands = {observer: own, other: [cast, *hidden]}
        stacked = ["teleport", "teleport", "stasis", "hellfire"]
        drawn["start"]["psychic"] = {"trump": "psionic", "deck": stacked, **hands}
        options = {"psychic_cards": True}
        twins.append(hulkcore.Game(drawn, seed=1, dice=[6, 1] + [1] * 9, options=options))
    script = iter(["M cast jinx-temporal 1,0", "end_turn", "H cast warp-time 0,0", "H assault 0,0"])
    asked = set()
    while True:
        assert _seen_by(twins[0], observer) == _seen_by(twins[1], observer)
        decision = twins[0].decision
        asked.add((twins[0].to_act, decision))
        action = next(script, None) if decision == "act" else "pass"
        if action is None:
            break
        for game in twins:
            game.apply(action)
    assert {(other, "force"), (other, "channel"), ("marines", "aura")} <= asked
