"""Blast."""

import pytest

from tests.bible.helpers import rolling
from tests.bible.psychic.helpers import alive, hybrid, squares, table
from tests.bible.terrain.helpers import terrain
from tests.rules.helpers import doors
from tests.support import WEST, genestealer, legal, play, refusal

pytestmark = pytest.mark.rule("bible.card.blast")

BLAST = {"marines": ["blast"]}


@pytest.mark.parametrize(
    ("mark", "is_a_target"), [("+", True), ("x", True), ("%", True), ("/", False), ("G", False)]
)
def test_it_is_aimed_at_a_feature_and_never_at_a_model(mark, is_a_target):
    assert squares(table(f"M.{mark}.", **BLAST), "M cast blast") == (
        {(2, 0)} if is_a_target else set()
    )


def test_a_tank_is_fixed_in_place():
    game = table("M...", tanks=[{"squares": [[2, 0]]}], **BLAST)
    assert refusal(game, "M cast blast 2,0") == "no_target"


def test_it_flies_6_squares_and_destroys_all_that_it_meets_with_no_roll():
    game = table("M+GxT+BIJ", I=hybrid(), J=genestealer(WEST), **BLAST)
    rolling(game, [], "M cast blast 1,0")
    assert (alive(game), doors(game)) == ("JM", ["destroyed"] * 2)
    assert terrain(game, "crate") == {(3, 0): "destroyed"}


def test_it_keeps_to_one_row_and_never_goes_diagonally():
    game = table("M...A\n..x.C\n....D", **dict.fromkeys("ACD", genestealer(WEST)), **BLAST)
    play(game, "M cast blast 2,1")
    assert alive(game) == "ADM"
    assert refusal(table("M..\n.x.\n...", **BLAST), "M cast blast 1,1") == "not_in_line"


def test_a_wall_halts_it():
    game = table("Mx.#G", **BLAST)
    play(game, "M cast blast 1,0")
    assert alive(game) == "GM"


@pytest.mark.parametrize(("answer", "left"), [("play aura-kinesis", "GHM"), ("pass", "M")])
def test_only_an_aura_saves_a_psyker_and_it_halts_the_blast(answer, left):
    game = table("M+HG", stealers=["aura-kinesis", "assail-kinesis"], **BLAST)
    play(game, "M cast blast 1,0")
    assert (game.decision, legal(game, "play")) == ("aura", {"play aura-kinesis"})
    play(game, answer)
    assert alive(game) == left


def test_it_harms_nothing_in_stasis_or_beyond():
    game = table("M+GA", "aabc", A=genestealer(WEST), markers=[("stasis", 2, 0)], **BLAST)
    play(game, "M cast blast 1,0")
    assert alive(game) == "AGM"


def test_a_bulkhead_is_hurled_too():
    game = table("M.G", doors=[{"at": [1, 0], "bulkhead": True}], **BLAST)
    play(game, "M cast blast 1,0")
    assert (alive(game), doors(game)) == ("M", ["destroyed"])
