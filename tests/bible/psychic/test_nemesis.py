"""The psychic blast of a Nemesis weapon."""

import json

import pytest

from hulkcore.game import internals, storage
from tests.bible.helpers import rolling, unit
from tests.bible.psychic.helpers import alive, at, end_turns, hybrid, psychic, squares, table
from tests.rules.helpers import asked, of_type
from tests.support import EAST, genestealer, legal, play, refusal

pytestmark = pytest.mark.rule("bible.weapon.nemesis")

HELD = ["miasma-3", "scan-1", "aura-power", "speed-psionic"]
BLAST = "M cast nemesis-blast"


def knight(diagram="M..G", sections=None, **keys):
    return table(diagram, sections, **{"M": unit("grey-knight", EAST), "marines": HELD, **keys})


def blasted(events):
    (blast,) = of_type(events, "mind_blasted")
    return blast["score"], blast["defence_score"]


@pytest.mark.parametrize(("die", "left"), [(1, "GM"), (2, "GM"), (3, "M")])
def test_a_die_and_his_cards_must_beat_the_targets_assault_roll(die, left):
    game = knight(G=genestealer(EAST))
    events = rolling(game, [die, 6, 1, 1], f"{BLAST} 3,0", "play miasma-3", "play scan-1", "pass")
    assert (blasted(events), alive(game)) == ((die + 3 + 1, 6), left)


def test_the_target_rolls_as_to_its_front():
    game = knight(G=unit("terminator", EAST, side="stealers", weapons=["claws"]))
    events = rolling(game, [1, 3, 2], f"{BLAST} 3,0", "play scan-1", "pass")
    assert blasted(events) == (2, 3 + 2)


def test_he_must_play_at_least_one_card():
    assert refusal(knight(marines=["speed"]), f"{BLAST} 3,0") == "card_not_held"
    game = knight()
    assert blasted(rolling(game, [2, 1, 1, 1], f"{BLAST} 3,0", "pass")) == (2 + 1, 1)
    assert psychic(game)["discards"] == ["scan-1"]


@pytest.mark.parametrize(
    ("diagram", "code"),
    [
        ("M" + "." * 12 + "G", "out_of_range"),
        ("M\n.\nG", "out_of_arc"),
        ("M.+G", "out_of_sight"),
    ],
)
def test_it_needs_sight_arc_and_12_squares(diagram, code):
    game = knight(diagram)
    assert refusal(game, "{} {},{}".format(BLAST, *at(game, "G"))) == code
    assert squares(knight("M" + "." * 11 + "G"), BLAST) == {(12, 0)}


def test_a_force_axe_has_none():
    assert refusal(table("M..G", marines=HELD), f"{BLAST} 3,0") == "unit_cannot"


@pytest.mark.parametrize("square", [0, 3])
def test_it_goes_neither_out_of_a_miasma_nor_into_one(square):
    game = knight("M..G", "abbc", markers=[("miasma", square, 0)])
    assert refusal(game, f"{BLAST} 3,0") == "miasma"


def test_a_survivor_takes_one_action_for_nothing():
    game = knight()
    rolling(game, [1, 6, 1, 1], f"{BLAST} 3,0", "play scan-1", "pass")
    assert asked(game) == ("stealers", "free_action")
    play(game, "G move 2,0")
    assert (at(game, "G"), asked(game)) == ((2, 0), ("marines", "act"))


def test_a_psyker_who_is_saved_by_an_aura_may_cast_as_that_action():
    game = knight("M..H", stealers=["aura-kinesis", "lightning-arc"], marines=["scan-1"])
    rolling(game, [6, 1], f"{BLAST} 3,0", "play scan-1", "play aura-kinesis")
    assert legal(game, "H cast") == {"H cast lightning-arc 0,0"}
    assert game.preview("H cast lightning-arc 0,0")["kill"] == 0.5
    rolling(game, [4], "H cast lightning-arc 0,0")
    assert alive(game) == "H"


def test_he_then_takes_no_action_until_his_next_turn():
    game = knight("M...G", cp=6)
    rolling(game, [1, 6, 1, 1], f"{BLAST} 4,0", "play scan-1", "pass", "pass")
    assert legal(game) == {"end_turn"}
    play(game, "end_turn", "G move 3,0")
    assert asked(game) == ("stealers", "act")
    end_turns(game)
    assert "M move 1,0" in legal(game)


def test_he_still_defends_himself_and_plays_auras():
    game = knight("MG")
    rolling(game, [1, 6, 1, 1], f"{BLAST} 1,0", "play scan-1", "pass", "pass")
    end_turns(game)
    rolling(game, [6, 6, 6, 1], "G assault 0,0", "play miasma-3", "pass")
    play(game, "pass", "play aura-power")
    assert alive(game) == "GM"


def test_he_still_plays_force_cards():
    game = knight("M..H", "aabb", stealers=["smite-6"], marines=["scan-1", "speed-psionic"])
    rolling(game, [1, 6], f"{BLAST} 3,0", "play scan-1", "pass")
    play(game, "H cast smite-6 0,0", "play speed-psionic")
    assert alive(game) == "HM"


def test_a_game_saved_in_a_battle_over_a_survivors_cast_resumes():
    game = knight("M..H", "aabb", stealers=["smite-6"])
    rolling(game, [1, 6], f"{BLAST} 3,0", "play scan-1", "pass", "H cast smite-6 0,0")
    resumed = storage.resume_like(game, json.loads(json.dumps(storage.checkpoint(game))))
    play(resumed, "play speed-psionic")
    assert (alive(resumed), asked(resumed)) == ("HM", ("marines", "act"))


def test_its_odds_count_the_card_that_he_must_play():
    """A die plus 1 beats a hybrid's die less 2 unless it is 3 or more lower: 6 rolls of 36."""
    assert knight(G=hybrid()).preview(f"{BLAST} 3,0")["kill"] == pytest.approx(30 / 36)


def test_a_hand_that_is_dealt_anew_has_the_bonus_card_that_the_blast_has_given_away():
    game = knight(marines=["scan-1"])
    play(game, f"{BLAST} 3,0")
    for seed in range(40):
        dealt = internals.resampled(game, "stealers", seed)
        shown = dealt.view("marines")["psychic"]
        (card,) = shown["hands"]["marines"]["cards"]
        assert shown["cards"][card]["bonus"] > 0
