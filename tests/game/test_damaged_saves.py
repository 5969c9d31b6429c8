"""A damaged record or saved state is refused, or else gives a game that works."""

import contextlib
import json
import random
from collections import Counter

import pytest

import hulkcore
from hulkcore.rules import terms
from tests.game import samples
from tests.harness import checks, lineup
from tests.sizes import sample

JUNK = [None, True, -1, 0, 1, 2, 3, 7, 127, 255, 1 << 40, 1 << 70, 0.5, "", "x", [], {}, [0, 0]]
ENUMS = [terms.Step, terms.Side, terms.Phase, terms.Cause, terms.ObjectState, terms.DoorState]
FLAGS = ["overwatch", "jammed", "lurking", "witness", "acted", "out_of_time", "over", "voluntary"]


def places(data):
    """Every container and key within the data."""
    for key, value in list(data.items() if isinstance(data, dict) else enumerate(data)):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def damage(data, rng):
    """Most changes keep the value's type, or few would get past the first checks."""
    everywhere = list(places(data))
    if not everywhere:
        return
    holder, key = rng.choice(everywhere)
    value, way = holder[key], rng.random()
    if way < 0.15:
        del holder[key]
    elif way < 0.25:
        holder[key] = json.loads(json.dumps(rng.choice(JUNK)))
    elif way < 0.3 and isinstance(holder, dict):
        holder[rng.choice(FLAGS)] = True
    elif isinstance(value, dict) and isinstance(holder, list):
        holder.insert(rng.randint(0, len(holder)), json.loads(json.dumps(value)))
    elif type(value) is int and way < 0.7:
        holder[key] += rng.choice([-2, -1, 1, 2])
    elif way < 0.7 and (kin := [each for each in ENUMS if str(value).upper() in each.__members__]):
        holder[key] = rng.choice(list(rng.choice(kin))).word
    else:
        alike = [other[name] for other, name in everywhere if name == key]
        holder[key] = json.loads(json.dumps(rng.choice([*alike, None])))


def use(game, rng):
    json.dumps([checks.all_views(game), game.events(None), game.record()])
    for piece in game.view(None)["pieces"]:
        game.sight(piece["id"])
    for action in game.legal_actions():
        game.preview(action)
        game.state.apply_action(game.state.encode(action))
    for player in (0, len(game.seats) - 1):
        game.state.resample(player, 1).playout(rng.getrandbits(32), 300)
    for call in (hulkcore.Game.undo, hulkcore.Game.timeout):
        try:
            call(twin := game.__copy__())
        except hulkcore.IllegalAction:
            continue
        checks.all_views(twin)
    for later in samples.walk(game, rng.random(), 6):
        later.view(None)
    hulkcore.replay(game.record())


def fuzz(original, part, load, seed, rounds):
    rng, text, fates = random.Random(seed), json.dumps(original), Counter()
    for _ in range(rounds):
        saved = json.loads(text)
        for _ in range(rng.choice([1, 1, 2, 3])):
            damage(saved[part] if part else saved, rng)
        try:
            game = load(saved)
        except hulkcore.InvalidRecord as error:
            assert str(error).replace("\n", "").isprintable()  # noqa: PT017
            fates["refused"] += 1
        else:
            use(game, rng)
            fates["loaded"] += 1
    return fates


@pytest.mark.parametrize("step", samples.STEPS)
def test_a_record_with_a_damaged_position(step):
    game = samples.at_step(step)
    record = checks.game_at(game, game.state).record()
    rounds, few = sample((50, 1), thorough=(150, 10))
    fates = fuzz(record, "position", hulkcore.replay, step, rounds)
    assert min(fates["loaded"], fates["refused"]) > few


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("ruleset", ["2e", "marshall", "bible"])
def test_a_damaged_position_with_all_that_a_later_rule_set_has(ruleset, seed):
    game = samples.played(lineup.game("menageries", ruleset, seed), seed, 5)
    record = checks.game_at(game, game.state).record()
    fates = fuzz(record, "position", hulkcore.replay, seed, 40)
    assert min(fates["loaded"], fates["refused"]) > 2


def test_a_carrier_cannot_be_chosen_from_a_squad_with_a_marine_missing():
    record = samples.at_step("choose_carrier").record()
    del record["position"]["pieces"][1]
    with pytest.raises(hulkcore.InvalidRecord, match="squad is not whole"):
        hulkcore.replay(record)


def test_a_record_damaged_anywhere():
    def load(saved):
        game = hulkcore.replay(saved)
        with contextlib.suppress(hulkcore.InvalidRecord):
            hulkcore.verify(saved)
        return game

    game = next(each for each in samples.crowded_decisions([0]) if each._progress.undo)
    fates = fuzz(game.record(), None, load, 0, 400)
    assert min(fates["loaded"], fates["refused"]) > 40


def test_a_damaged_pickle_of_a_state():
    game = samples.at_step("place")
    unpickle, (saved,) = game.state.__reduce__()

    def load(damaged):
        state = unpickle(damaged)
        return checks.game_at(hulkcore.Game(damaged["mission"], options=damaged["options"]), state)

    fates = fuzz(saved, None, load, 0, 300)
    assert min(fates["loaded"], fates["refused"]) > 30
