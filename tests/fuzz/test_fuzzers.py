"""The fuzzers keep up with the engine: each passes a sound input, and some mutations of it."""

import json

import pytest

import hulkcore
from hulkcore.game import internals, storage
from tests.fuzz import mutation, scripts
from tests.fuzz.fuzzers import FUZZERS
from tests.fuzz.test_found import ON_THE_MOVE


def inputs(source):
    game = hulkcore.Game(source, seed=1)
    header = storage.header(game)
    documents = {
        "missions": header["mission"],
        "rulesets": {"extends": header["ruleset"], "title": "Ours"},
        "records": game.record(),
        "positions": {"header": header, "checkpoint": storage.checkpoint(game)},
    }
    made = {name: json.dumps(document).encode() for name, document in documents.items()}
    made["text"] = scripts.opening(game)
    if internals.has_state(game):
        made |= {"ints": scripts.opening(game), "rosters": next(iter(FUZZERS["rosters"].seeds()))}
    return made


@pytest.mark.parametrize("source", ["training-burn", ON_THE_MOVE], ids=["space hulk", "epic"])
def test_each_fuzzer_runs(source):
    for name, seed in inputs(source).items():
        fuzzer = FUZZERS[name]
        mutator = mutation.Mutator(fuzzer.documents(seed), lambda data: data[1:])
        mutator.rng.seed(1)
        changed = {fuzzer.mutate(seed, mutator) for _ in range(4)}
        assert changed - {seed}, name
        for data in (seed, *changed):
            fuzzer.run(data)


def test_a_refusal_that_changes_the_game_is_a_fault(monkeypatch):
    def resign_and_refuse(game, action):
        game.resign(game.to_act)
        raise hulkcore.IllegalAction("not_allowed", "no")

    script = inputs("training-burn")["text"] + b"\nnonsense"
    monkeypatch.setattr(hulkcore.Game, "apply", resign_and_refuse)
    with pytest.raises(AssertionError, match="a refusal changed the game"):
        scripts.action_text(script)
