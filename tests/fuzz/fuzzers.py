"""The table of fuzzers."""

from collections.abc import Callable
from typing import NamedTuple

from tests.fuzz import mutation, readers, scripts, seeds


class Fuzzer(NamedTuple):
    run: Callable
    seeds: Callable
    mutate: Callable = lambda data, mutator: mutator.document(data)
    documents: Callable = lambda seed: [mutation.parsed(seed)]
    """The parts of a seed that mutations may borrow from."""


def _actions(seed):
    return map(mutation.parsed, seed.split(b"\n")[1:])


FUZZERS = {
    "missions": Fuzzer(readers.mission, seeds.missions),
    "rulesets": Fuzzer(readers.ruleset, seeds.rulesets),
    "rosters": Fuzzer(readers.roster, seeds.rosters),
    "records": Fuzzer(readers.record, seeds.records),
    "positions": Fuzzer(readers.position, seeds.positions),
    "text": Fuzzer(scripts.action_text, seeds.action_texts, scripts.with_more_text, _actions),
    "ints": Fuzzer(scripts.int_action, seeds.int_actions, scripts.with_more_ints, _actions),
}
