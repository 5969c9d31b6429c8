"""`State.outcomes`, against the rulebook's dice counted by hand and against sampling."""

import copy
import dataclasses
import itertools
import math
import random
from collections import Counter

import pytest

import hulkcore
from hulkcore.game.state import position_of
from hulkcore.kernels import dice
from hulkcore.rules import actions
from tests.game import samples, stops
from tests.harness import checks
from tests.harness.looks import game_at, raw
from tests.support import EAST, WEST, flamer, genestealer, piece, position, sergeant, terminator

FACES = range(1, 7)


def chances(game, action, describe):
    state, found = game.state, Counter()
    for chance, after in state.outcomes(state.encode(action)):
        found[describe(game_at(game, after))] += chance
    return dict(found)


def counted(count, describe):
    throws = Counter(map(describe, itertools.product(FACES, repeat=count)))
    return pytest.approx({key: ways / 6**count for key, ways in throws.items()}, abs=1e-12)


def alive(names):
    return lambda game: "".join(name for name in names if piece(game, name))


def test_an_action_without_dice_has_one_outcome():
    state = position("M.#G", M=terminator(EAST), G=genestealer(WEST)).state
    action, before = state.encode("M move 1,0"), raw(state)
    [(chance, after)] = state.outcomes(action)
    assert raw(state) == before
    state.apply_action(action)
    assert (chance, after.position_hash()) == (1.0, state.position_hash())


def test_a_storm_bolter_kills_with_a_six_on_either_die():
    state = position("M..G", M=terminator(EAST), G=genestealer(WEST)).state
    found = [chance for chance, _ in state.outcomes(state.encode("M shoot 3,0"))]
    assert found == pytest.approx([25 / 36, 11 / 36])


def test_a_close_assault_sets_the_best_of_three_dice_against_one():
    def survivors(throw):
        best, marine = max(throw[:3]), throw[3]
        return "G" if best > marine else "M" if best < marine else "MG"

    game = position("MG", turn_of="stealers", M=terminator(EAST), G=genestealer(WEST))
    assert chances(game, "G assault 0,0", alive("MG")) == counted(4, survivors)


def watched(count):
    marines = {name: terminator(EAST, overwatch=True) for name in "ABCDEFHIJK"[:count]}
    rows = [name + "." * 11 for name in marines]
    for row, marine in enumerate(marines.values()):
        marine["at"] = [0, row]
    target = genestealer(WEST, at=[11, count // 2])
    game = position("\n".join(rows), turn_of="stealers", **marines, G=target)
    return game, f"G move 10,{count // 2}"


def test_each_marine_on_overwatch_may_kill_and_may_jam():
    def by_the_book(throw):
        return 6 not in throw, *(throw[n] == throw[n + 1] for n in (0, 2, 4))

    def seen(game):
        return piece(game, "G") is not None, *(piece(game, name)["jammed"] for name in "ABC")

    assert chances(*watched(3), seen) == counted(6, by_the_book)


def test_sixteen_dice_of_overwatch_are_within_the_limit():
    game, move = watched(8)
    outcomes = game.state.outcomes(game.state.encode(move))
    assert len(outcomes) == 2**9
    lives = [chance for chance, after in outcomes if piece(game_at(game, after), "G")]
    assert sum(lives) == pytest.approx((5 / 6) ** 16)


def test_fire_kills_each_piece_on_two_or_more():
    stealers = {name: genestealer(WEST) for name in "GHI"}
    game = position("M..GHI", sections="aaabbb", M=flamer(EAST), **stealers)
    survivors = counted(3, lambda throw: "".join(itertools.compress("GHI", map((1).__eq__, throw))))
    assert chances(game, "M flame 3,0", alive("GHI")) == survivors


def test_a_new_turn_draws_command_points():
    game = position("M.#G", turn_of="stealers", M=terminator(EAST), G=genestealer(WEST))
    drawn = chances(
        game, "end_turn", lambda g: g.view("marines")["command_points"]["marines"]["drawn"]
    )
    assert drawn == counted(1, sum)


def reinforced(bag, per_turn, describe, **keys):
    entries = [{"name": "A", "onto": [11, 0], "heading": "west"}]
    blips = {"per_turn": per_turn, "bag": bag}
    game = position("M" + "." * 11, M=sergeant(WEST), entries=entries, blips=blips, **keys)
    return chances(game, "end_turn", lambda g: describe(g.view("stealers")["pieces"][1:]))


def test_blips_are_drawn_without_putting_back():
    found = reinforced({"1": 3, "2": 1}, 2, lambda blips: tuple(each["count"] for each in blips))
    assert found == pytest.approx({(1, 1): 3 / 4 * 2 / 3, (1, 2): 3 / 4 / 3, (2, 1): 1 / 4})


def test_a_counter_that_is_put_back_shares_its_chance_among_the_others():
    bag = {"1": 3, "2": 1, "tyrant_guard": 2}
    found = reinforced(bag, 1, lambda blips: blips[0]["count"], ruleset="marshall")
    assert found == pytest.approx({1: 3 / 4, 2: 1 / 4})


@pytest.mark.parametrize(("ruleset", "marine"), [("2e", sergeant), ("marshall", terminator)])
def test_every_throw_of_scripted_dice_gives_the_same_chances(ruleset, marine):
    game = position("MG", ruleset=ruleset, M=marine(EAST), G=genestealer(WEST))

    def played(throw):
        twin = copy.copy(game)
        twin._setup = dataclasses.replace(twin._setup, dice=throw)
        twin.apply("M assault 1,0")
        assert twin._progress.dice_used == len(throw)
        return twin.state.position_hash()

    assert chances(game, "M assault 1,0", lambda g: g.state.position_hash()) == counted(4, played)


def sampled(state, action, seed):
    twin = state.clone()
    dice.reseed(position_of(twin).dice, seed)
    twin.apply_action(action)
    return twin.position_hash()


def fits(counts, expected):
    """Outcomes that are too rare for the test are taken together."""
    tries = counts.total()
    group = {key: key if chance * tries >= 8 else "rare" for key, chance in expected.items()}
    seen, due = Counter(), Counter()
    for key, chance in expected.items():
        seen[group[key]] += counts[key]
        due[group[key]] += chance
    if 0 < due["rare"] * tries < 8 and len(due) > 1:
        likeliest = max(due, key=due.get)
        seen[likeliest] += seen.pop("rare")
        due[likeliest] += due.pop("rare")
    return samples.is_plausible(seen, due)


def test_outcomes_agree_with_sampling_in_games_of_every_sort():
    rng, forked = random.Random(0), Counter()
    for game in stops.every(9):
        state = game.state
        legal = state.legal_actions()
        for kind, action in {actions.kind(a): a for a in rng.sample(legal, len(legal))}.items():
            if forked[kind] >= 25:
                continue
            try:
                outcomes = state.outcomes(action, limit=3000)
            except hulkcore.TooManyOutcomes:
                continue
            expected = {after.position_hash(): chance for chance, after in outcomes}
            assert len(expected) == len(outcomes)
            assert math.fsum(expected.values()) == pytest.approx(1, abs=1e-12)
            assert list(expected.values()) == sorted(expected.values(), reverse=True)
            tries = 300 if len(outcomes) > 1 else 2
            counts = Counter(sampled(state, action, rng.getrandbits(60)) for _ in range(tries))
            assert counts.keys() <= expected.keys()
            assert fits(counts, expected), state.decode(action)
            if len(outcomes) > 1:
                checks.quick(game, outcomes[-1][1])
                forked[kind] += 1
    assert {kind.word for kind in +forked} >= {"end_turn", "move", "shoot", "flame", "assault"}


def test_too_many_outcomes_are_refused_and_a_higher_limit_gives_them():
    game, move = watched(2)
    state = game.state
    action, before = state.encode(move), raw(state)
    with pytest.raises(hulkcore.TooManyOutcomes, match="more than 30 ways"):
        state.outcomes(action, limit=30)
    assert raw(state) == before
    assert len(state.outcomes(action, limit=21 + 4 * 21)) == 8


@pytest.mark.parametrize("limit", [0, -1, 1_000_001, 2.5, "9", None])
def test_a_wrong_limit_is_refused(limit):
    state = position("M.", M=terminator(EAST)).state
    with pytest.raises(hulkcore.InvalidArgument, match="limit is a whole number"):
        state.outcomes(state.legal_actions()[0], limit)


def test_an_action_that_is_not_legal_has_no_outcomes():
    state = position("M..", M=terminator(EAST)).state
    with pytest.raises(hulkcore.IllegalAction, match="not adjacent"):
        state.outcomes(state.encode("M move 2,0"))
    with pytest.raises(hulkcore.MalformedAction):
        state.outcomes("M move 1,0")
