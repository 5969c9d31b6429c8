"""Force cards against a cast and for it, and casts that they cannot stop."""

import json

import pytest

import hulkcore
from hulkcore.game import storage
from tests.bible.helpers import rolling
from tests.bible.psychic.helpers import alive, decline, markers, psychic, stealer_table, table
from tests.rules.helpers import asked
from tests.support import legal, play, refusal

battle = pytest.mark.rule("bible.psi.force-battle")
unstoppable = pytest.mark.rule("bible.psi.unstoppable")

ATTACKERS = ["smite-6", "aura-psionic", "switch-psionic", "aura-power"]
DEFENDERS = ["lightning-arc-psionic", "speed-psionic", "stasis-psionic", "blast-power"]
EXCHANGE = [
    f"play {card}"
    for card in ("lightning-arc-psionic", "aura-psionic", "speed-psionic", "switch-psionic")
]


def smitten():
    game = stealer_table("TM...H", "aabbbb", marines=DEFENDERS, stealers=ATTACKERS)
    play(game, "H cast smite-6 1,0")
    return game


@battle
@pytest.mark.parametrize(("cards", "left"), [(0, "H"), (1, "HMT"), (2, "H"), (3, "HMT"), (4, "H")])
def test_the_last_card_wins_for_the_whole_section(cards, left):
    game = smitten()
    play(game, *EXCHANGE[:cards])
    assert asked(game) == (("marines", "stealers")[cards % 2], "force")
    play(game, "pass")
    decline(game, "aura")
    assert (alive(game), len(psychic(game)["discards"])) == (left, 1 + cards)


@battle
def test_both_sides_need_the_icon_of_the_attacks_suit():
    game = smitten()
    assert legal(game, "play") == {f"play {card}" for card in DEFENDERS[:3]}
    assert refusal(game, "play blast-power") == "wrong_card"
    play(game, "play lightning-arc-psionic")
    assert legal(game, "play") == {"play aura-psionic", "play switch-psionic"}


@battle
def test_a_psyker_outside_the_section_cannot_counter():
    game = stealer_table("MT...H", "abcccc", marines=DEFENDERS, stealers=ATTACKERS)
    play(game, "H cast smite-6 1,0")
    assert alive(game) == "HM"


@battle
@pytest.mark.parametrize(("square", "decision"), [("0,0", "force"), ("1,0", "control")])
def test_only_the_target_counters_a_model_power(square, decision):
    game = stealer_table("MT..H", marines=DEFENDERS, stealers=["control-3-temporal"])
    play(game, f"H cast control-3-temporal {square}")
    assert game.decision == decision


@battle
def test_a_counter_comes_before_any_die_and_leaves_no_marker():
    game = stealer_table("M..H", "aabb", marines=["blast-power"], stealers=["hellfire"])
    rolling(game, [], "H cast hellfire 0,0", "play blast-power")
    assert (markers(game), alive(game)) == ({}, "HM")


@battle
@pytest.mark.parametrize("cards", range(4))
def test_a_game_saved_or_rebuilt_in_the_middle_of_a_battle_goes_on_alike(cards):
    game = smitten()
    play(game, *EXCHANGE[:cards])
    saved = json.loads(json.dumps(storage.checkpoint(game)))
    resumed = [
        storage.resume_like(game, saved),
        hulkcore.replay(json.loads(json.dumps(game.record()))),
    ]
    rebuilt = hulkcore.Game.from_view(game.mission, game.view(game.to_act), seed=2)
    assert legal(rebuilt) == legal(game)
    for each in (game, *resumed):
        play(each, *EXCHANGE[cards:], "play stasis-psionic", "pass")
        assert alive(each) == "HMT"
        assert [each.view(side) for side in ("marines", "stealers")] == [
            game.view(side) for side in ("marines", "stealers")
        ]


@unstoppable
def test_no_force_card_stops_it_and_an_aura_saves_only_the_psyker():
    keys = {"marines": ["aura-psionic", "speed-psionic"], "stealers": ["smite-6"]}
    game = stealer_table("TM..H", "aabbb", powers={"smite": {"unstoppable": True}}, **keys)
    play(game, "H cast smite-6 1,0")
    assert (game.decision, legal(game, "play")) == ("aura", {"play aura-psionic"})
    play(game, "play aura-psionic")
    assert alive(game) == "HM"


@unstoppable
def test_its_marker_cannot_be_dispersed_but_decays():
    keys = {"marines": ["aura-kinesis"], "markers": [("jinx", 2, 0)]}
    game = table("M...", "aabb", powers={"jinx": {"unstoppable": True}}, **keys)
    play(game, "end_turn")
    assert refusal(game, "play aura-kinesis") == "unstoppable"
    rolling(game, [6], "decay")
    assert markers(game) == {}
