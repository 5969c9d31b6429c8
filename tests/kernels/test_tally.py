import itertools
import random

import pytest

from hulkcore.kernels import records, tally
from hulkcore.kernels.layout import TALLY_STRIDE, Tally


def tally_of(lengths, rng):
    """What lies past its runs is rubbish, as it is in a menu that is used again."""
    made = records.allocate(Tally, stops=len(lengths) + TALLY_STRIDE)
    made.stops.fill([*itertools.accumulate(lengths), *rng.choices(range(9), k=TALLY_STRIDE)])
    made.count, made.total = len(lengths), sum(lengths)
    return made


@pytest.mark.parametrize("count", range(1, 14))
def test_each_number_is_found_in_its_run_as_the_lengths_change(count):
    rng = random.Random(count)
    lengths = rng.choices(range(4), k=count)
    runs = tally_of(lengths, rng)
    for _ in range(20):
        owners = [run for run, length in enumerate(lengths) for _ in range(length)]
        assert [tally.run_with(runs, number) for number in range(runs.total)] == owners
        run, length = rng.randrange(count), rng.randrange(4)
        tally.lengthen(runs, run, length - lengths[run])
        lengths[run] = length


def test_a_tally_with_no_room_to_spare_is_refused():
    runs = records.allocate(Tally, stops=TALLY_STRIDE)
    runs.count = 1
    with pytest.raises(ValueError, match="no spare stride"):
        tally.run_with(runs, 0)
