"""A picture of the psychic card game."""

import hulkcore
from hulkcore.content import psychic
from hulkcore.game import vocabulary
from hulkcore.pictures import sheet
from tests.pictures.reading import Picture, symbols
from tests.pictures.seances import MARKED, MARKERS


def test_each_lasting_effect_fills_its_section_and_is_in_the_key():
    picture = Picture(hulkcore.render(hulkcore.Game(MARKED, seed=1)))
    assert set(MARKERS) == set(psychic.LASTING)
    assert picture.holding("marker-miasma") == {(x, y) for x in (3, 4, 5) for y in (0, 1, 2)}
    assert picture.holding("marker-vortex") == {(4, 3), (4, 4)}
    assert {f"marker-{power}" for power in MARKERS} < symbols(picture.part("key"))
    assert "warp time" in picture.words
    assert "Stasis at 7,3 7,4" in picture.description


def test_it_names_the_cards_of_its_own_seat_only():
    picture = Picture(hulkcore.render(hulkcore.Game(MARKED, seed=1), seat="stealers"))
    assert "Psychic cards: 37 in the deck, 1 discarded. Trump: kinesis" in picture.description
    assert "Hand of the stealers: blast, stasis" in picture.description
    assert "Hand of the marines: 4 hidden" in picture.description


def test_each_suit_has_an_icon():
    assert {f"suit-{suit}" for suit in vocabulary.SUITS} < set(sheet.symbols())
