import itertools
from collections import Counter

import pytest

from hulkcore.kernels import dice, records
from hulkcore.kernels.layout import Dice

CHI_SQUARED_35_AT_ONE_IN_A_THOUSAND = 66.6


def seeded(seed):
    generator = records.allocate(Dice)
    dice.reseed(generator, seed)
    return generator


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_the_generator_is_splitmix64():
    """The published first outputs from state 0 are e220a839..., 6e789e6a... and 06c45d18...."""
    generator = records.allocate(Dice)
    drawn = [dice.below(generator, 1 << 16) for _ in range(3)]
    assert drawn == [0xE220, 0x6E78, 0x06C4]


def test_pairs_of_rolls_are_uniform():
    generator = seeded(1)
    pairs = Counter((dice.below(generator, 6), dice.below(generator, 6)) for _ in range(36_000))
    assert set(pairs) == set(itertools.product(range(6), repeat=2))
    assert chi_squared(pairs, 36) < CHI_SQUARED_35_AT_ONE_IN_A_THOUSAND


def test_neighbouring_seeds_give_unrelated_rolls():
    firsts = [dice.below(seeded(seed), 6) for seed in range(20_000)]
    pairs = Counter(zip(firsts[::2], firsts[1::2], strict=True))
    assert chi_squared(pairs, 36) < CHI_SQUARED_35_AT_ONE_IN_A_THOUSAND


def test_a_large_bound_has_no_bias():
    """Without redrawing, 3/8 of 2**32 would make two results in three half as likely again."""
    generator = seeded(2)
    thirds = Counter(dice.below(generator, 3 << 29) % 3 for _ in range(30_000))
    assert all(abs(count - 10_000) < 350 for count in thirds.values())


def test_an_empty_range_is_refused():
    with pytest.raises(ValueError, match="positive"):
        dice.below(seeded(1), 0)
