"""`Game.from_view`."""

import copy
import json
import pickle
import random
from collections import Counter

import pytest

import hulkcore
from hulkcore import Game
from hulkcore.game import internals
from tests.content import random_rules
from tests.game import samples, stops
from tests.sizes import sample
from tests.support import EAST, WEST, blip, genestealer, mission, terminator


def check(game, seat, seed, source=None):
    """It is the very game that a resample gives, so it has lost nothing that the seat knows."""
    view = json.loads(json.dumps(game.view(seat), sort_keys=True))
    rebuilt = Game.from_view(source or internals.mission(game), view, seed=seed)
    assert rebuilt.view(seat) == view
    dealt = internals.resampled(game, seat, seed)
    assert rebuilt.state.position_hash() == dealt.state.position_hash()
    if seat == game.to_act:
        assert rebuilt.legal_actions() == game.legal_actions()
    return rebuilt


def seats_of(game):
    return [None, *(seat["name"] for seat in game.seats)]


def test_it_agrees_with_the_view_in_games_of_every_sort():
    rng, met = random.Random(0), Counter()
    for number, game in enumerate(stops.every(6)):
        for seat in dict.fromkeys([game.to_act, rng.choice(seats_of(game))]):
            check(game, seat, number)
        met.update([game.decision, game.view(None)["ruleset"], len(game.seats) > 2 and "teams"])
    assert met.keys() >= {*hulkcore.ruleset_names(), "teams", "react", "place", "parry"}


def test_it_agrees_under_random_house_rules():
    seeds = range(sample(6, thorough=20))
    games = list(filter(None, map(random_rules.game, seeds)))
    assert len(games) > len(seeds) / 4
    for seed, start in enumerate(games):
        for game in list(stops.along(start, seed, 40))[::-8]:
            check(game, game.to_act, seed)


def test_blips_of_an_earlier_filling_keep_its_counters():
    entries = [{"name": name, "onto": [9, 0], "heading": "west"} for name in "AB"]
    blips = {"per_turn": 2, "bag": {"1": 1, "2": 1, "3": 1}}
    game = Game(mission("M" + "." * 9, M=terminator(WEST), entries=entries, blips=blips), seed=1)
    earlier = 0
    for stop in stops.along(game, 1, 150):
        earlier += "unseen_of_earlier_fillings" in stop.view(None)["bookkeeping"]
        check(stop, "marines", 1)
    assert earlier


@pytest.mark.parametrize("ruleset", hulkcore.ruleset_names())
def test_a_missions_name_will_do_and_a_finished_game_too(ruleset):
    game = Game("exterminate", ruleset=ruleset, seed=1, options={"max_turns": 2})
    check(samples.played(game, 1, 20), "marines", 1, "exterminate")
    assert check(samples.played(game, 1), None, 1, "exterminate").result == game.result


def test_house_rules_come_with_the_mission_or_beside_it():
    game = samples.played(Game("decoy", ruleset=stops.VETERANS, seed=1), 1, 20)
    view = game.view(game.to_act)
    for rebuilt in (
        Game.from_view(game.mission, view),
        Game.from_view("decoy", view, ruleset=stops.VETERANS),
    ):
        assert (rebuilt.mission, rebuilt.legal_actions()) == (game.mission, game.legal_actions())


def test_a_view_of_other_house_rules_or_another_board_is_refused():
    """Neither difference shows anywhere else in the view."""
    rules = {"extends": "1e", "weapons": {"storm-bolter": {"dice": 3}}}
    for source, view in (
        ("decoy", Game("decoy", ruleset=rules).view("marines")),
        (ambush(), Game(ambush() | {"board": ambush()["board"] + "\na"}).view("marines")),
    ):
        with pytest.raises(hulkcore.InvalidArgument, match="another version of"):
            Game.from_view(source, view)


def ambush(count=1, cp=1):
    return mission("M..+.B#G", cp=cp, M=terminator(EAST), B=blip(count), G=genestealer(WEST))


def test_the_secrets_follow_the_seed_and_not_the_mission():
    def dealt(source, seed):
        game = Game.from_view(source, Game(source, seed=1).view(None), seed=seed)
        points = game.view("marines")["command_points"]["marines"]["drawn"]
        return points, game.view("stealers")["pieces"][1]["count"]

    deals = [dealt(ambush(), seed) for seed in range(60)]
    assert deals == [dealt(ambush(3, 6), seed) for seed in range(60)]
    assert [set(each) for each in zip(*deals, strict=True)] == [{1, 2, 3, 4, 5, 6}, {1, 2, 3}]


def test_it_plays_on_copies_and_pickles_but_has_no_past():
    game = Game(ambush(), seed=1)
    game.apply("M move 1,0")
    view = game.view("marines")
    rebuilt = pickle.loads(pickle.dumps(Game.from_view(ambush(), view, seed=2)))
    assert (rebuilt.view("marines"), rebuilt.events("marines")) == (view, [])
    with pytest.raises(hulkcore.IllegalAction, match="built from a view"):
        rebuilt.undo()
    with pytest.raises(hulkcore.InvalidRecord, match="built from a view"):
        rebuilt.record()
    assert rebuilt.apply("M move 2,0") == game.apply("M move 2,0")
    again = pickle.loads(pickle.dumps(rebuilt))
    assert again.events(None) == rebuilt.events(None)
    again.undo()
    assert again.view("marines")["pieces"] == view["pieces"]
    assert samples.played(copy.deepcopy(rebuilt), 1).is_over


def test_a_state_gives_each_players_view():
    for game in stops.every(40):
        for player, seat in enumerate(game.seats):
            bare = {"version": 0, "seq": 0, "may_undo": None, "seed_chosen": False}
            assert game.state.view(player) == game.view(seat["name"]) | bare
    with pytest.raises(hulkcore.InvalidArgument, match="no player 9"):
        game.state.view(9)


def test_a_game_from_a_states_view_does_not_pass_for_one_at_its_start():
    game = samples.played(Game("rescue", seed=1), 1, 30)
    rebuilt = Game.from_view("rescue", game.state.view(0))
    for each in (rebuilt, pickle.loads(pickle.dumps(rebuilt))):
        assert each.view("marines")["pieces"] == game.view("marines")["pieces"]
        with pytest.raises(hulkcore.InvalidRecord, match="built from a view"):
            each.record()


def test_keys_that_it_does_not_know_are_let_be_and_the_view_is_not_changed():
    game = Game(ambush(), seed=1)
    view = game.view("marines") | {"clock": {"seat": None}, "seed_hash": "0"}
    view["pieces"][0]["medals"] = 3
    before = copy.deepcopy(view)
    assert Game.from_view(ambush(), view).view("marines") == game.view("marines")
    assert view == before


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda view: view.pop("bookkeeping"), "view: it has no 'bookkeeping'"),
        (lambda view: view["bookkeeping"].pop("steps"), "view.bookkeeping: it does not fit"),
        (lambda view: view.update(seat="marine"), "view.seat: .* did you mean 'marines'"),
        (lambda view: view.update(ruleset="3e"), "view.ruleset: unknown rule set '3e'"),
        (lambda view: view.update(mission="Other"), "mission is 'Other', not 'Test'"),
        (lambda view: view.update(version=-1), "view.version: -1 is out of range"),
        (lambda view: view.update(active="Z"), "view.active: there is no piece 'Z'"),
        (lambda view: view.update(decision="react"), "view.decision: it is 'react' where"),
        (lambda view: view["pieces"].pop(), "view.pieces: they are not those"),
        (lambda view: view["pieces"][0].update(ap="4"), r"pieces\[0\].ap: expected a whole number"),
        (lambda view: view["pieces"][0].update(at=[6, 0]), r"pieces\[0\].at: \[6, 0\] is not"),
        (lambda view: view["pieces"][0].update(at=[5, 0]), r"cannot stand at \[5, 0\]"),
        (lambda view: view["command_points"]["marines"].update(spent=5), "points are wrong"),
    ],
)
def test_a_bad_view_is_refused_by_its_fault(spoil, complaint):
    view = Game(ambush(), seed=1).view("marines")
    spoil(view)
    with pytest.raises(hulkcore.InvalidArgument, match=complaint):
        Game.from_view(ambush(), view)


@pytest.mark.parametrize("view", [None, "{}", [], {}, 7])
def test_what_is_no_view_is_refused(view):
    with pytest.raises(hulkcore.InvalidArgument, match=r"^view: "):
        Game.from_view("rescue", view)


def places(data):
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def test_random_damage_is_refused_or_leaves_a_game_that_plays():
    rng, refused = random.Random(0), 0
    values = [None, -1, 0, 1, 3, 200, 2**70, 1.5, True, "", "m1", "north", [], [0, 0], {}, [[]]]
    for game in stops.every(10**6) * 20:
        view = game.view(rng.choice(seats_of(game)))
        holder, key = rng.choice(list(places(rng.choice([view, view["bookkeeping"]]))))
        if rng.random() < 0.2:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(rng.choice(values))
        try:
            rebuilt = Game.from_view(internals.mission(game), view, seed=1)
        except hulkcore.InvalidArgument:
            refused += 1
        else:
            rebuilt.state.playout(1, 200)
    assert refused > 300


def test_the_unseen_counters_are_what_anyone_can_count():
    """They are the full bag less the discards, so to list them tells no secret."""
    game = Game("defend", seed=3)
    full = game.mission["blips"]["bag"]
    for stop in stops.along(game, 3, 250):
        view = stop.view(None)
        left = {int(count): full[count] - view["discards"][count] for count in full}
        assert view["bookkeeping"]["unseen"] == [left.get(count, 0) for count in range(4)]
    assert sum(view["discards"].values()) > 2
