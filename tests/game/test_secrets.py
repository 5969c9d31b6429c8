"""Two games that differ only in a secret look the same, byte for byte, to those without it."""

import copy
import json
import pickle
import random

import pytest

import hulkcore
from tests.game import samples
from tests.harness import checks, crowds, lineup, menageries
from tests.support import EAST, WEST, blip, genestealer, legal, mission, play, position, terminator


def attempt(call, *arguments):
    try:
        return call(*arguments)
    except hulkcore.HulkcoreError as error:
        return [error.code, str(error)]


def all_that_is_seen(game, seat, seed):
    rng = random.Random(seed)
    seen = [game.mission, repr(game), game.to_act, game.decision, game.version]
    seen += [[game.view(each), game.events(each)] for each in (seat, None)]
    state = game.state.resample(samples.SEATS.index(seat), seed)
    seen += [checks.raw(state)[8 * 3 :].hex(), pickle.dumps(state).hex()]  # after its pointers
    names = [piece["id"] for piece in game.view(seat)["pieces"]]
    seen += [game.sight(name) for name in names]
    if game.to_act == seat:
        seen += [[action, game.preview(action)] for action in game.legal_actions()]
        seen += [attempt(game.reach, rng.choice(names or ["p0"]))]
        conceivable = list(checks.every_conceivable_action(game._progress.position))
        for number in rng.sample(conceivable, min(len(conceivable), 30)):
            seen.append(attempt(game.preview, state.decode(number)))
    return json.dumps(seen)


def compare_until_shown(missions, seat, seed, showing):
    """Returns how many decisions were compared. A move that only one twin has is never chosen."""
    one, other = (hulkcore.Game(each, seed=seed) for each in missions)
    rng = random.Random(seed)
    for step in range(25):
        if any(showing(event) for game in (one, other) for event in game.events(None)):
            return step
        assert all_that_is_seen(one, seat, step) == all_that_is_seen(other, seat, step)
        if one.is_over:
            return step
        action = rng.choice(sorted(legal(one) & legal(other)))
        one.apply(action)
        other.apply(action)
    return step


def shows_a_blip(event):
    is_gone = event["type"] in ("killed", "straggler_removed") and event["unit"] == "blip"
    return is_gone or event["type"] == "converted"


def test_the_marines_cannot_tell_blip_counts_apart():
    compared = 0
    for seed in range(40):
        first = crowds.crowd(seed)
        second = copy.deepcopy(first)
        for piece in second["start"]["pieces"]:
            if "count" in piece:
                piece["count"] = piece["count"] % 3 + 1
        compared += compare_until_shown([first, second], "marines", seed, shows_a_blip)
    assert compared > 100


@pytest.mark.parametrize("ruleset", ["2e", "marshall"])
def test_the_marines_cannot_tell_what_blips_hide_under_the_later_rules(ruleset):
    compared, possible = 0, menageries.blip_secrets(ruleset)
    for seed in range(6):
        first, second = (lineup.mission("menageries", ruleset, seed) for _ in range(2))
        for piece in second["start"]["pieces"]:
            if hidden := {key: piece.pop(key) for key in ("hides", "count") if key in piece}:
                piece.update(possible[possible.index(hidden) - 1])
        assert first != second
        compared += compare_until_shown([first, second], "marines", seed, shows_a_blip)
    assert compared > 10


def test_the_stealers_cannot_tell_command_points_apart():
    compared = 0
    for seed in range(12):
        twins = [crowds.crowd(seed), crowds.crowd(seed)]
        twins[0]["start"]["command_points"], twins[1]["start"]["command_points"] = seed % 4, 6
        compared += compare_until_shown(
            twins, "stealers", seed, lambda event: event["type"] == "command_points_shown"
        )
    assert compared > 100


def test_drawn_secrets_do_not_show_in_a_real_mission():
    games = [hulkcore.Game("suicide-mission", seed=seed) for seed in range(8)]
    for game in games:
        while game.decision != "act":
            game.apply(game.legal_actions()[0])
    for seat, key in (("marines", "command_points"), ("stealers", "pieces")):
        assert len({json.dumps(game.view(seat)[key]) for game in games}) > 1
    assert len({json.dumps([game.view(None), game.events(None)]) for game in games}) == 1
    for player in range(2):
        by_knowledge = {}
        for game in games:
            known = json.dumps(game.view(samples.SEATS[player]))
            by_knowledge.setdefault(known, set()).add(pickle.dumps(game.state.resample(player, 1)))
        assert len(by_knowledge) < len(games)
        assert all(len(deals) == 1 for deals in by_knowledge.values())


@pytest.mark.parametrize("points", [0, 3])
def test_a_reaction_is_asked_for_with_or_without_points(points):
    pieces = {"M": terminator(EAST), "G": genestealer(WEST)}
    game = position("M...G", turn_of="stealers", cp=points, **pieces)
    play(game, "G move 3,0")
    assert (game.to_act, game.decision) == ("marines", "react")


def test_a_secret_is_null_to_all_but_its_owner():
    game = position("M.+B", cp=4, M=terminator(EAST), B=blip(2))
    views = {seat: game.view(seat) for seat in ("marines", "stealers", None)}
    assert [view["pieces"][1]["count"] for view in views.values()] == [None, 2, None]
    assert [view["command_points"]["marines"]["drawn"] for view in views.values()] == [
        4,
        None,
        None,
    ]


def test_apply_returns_the_events_as_the_acting_seat_sees_them():
    game = hulkcore.Game("suicide-mission", seed=1)
    while game.decision != "act":
        game.apply(game.legal_actions()[0])
    seq = game.view(None)["seq"]
    events = game.apply("end_turn")
    assert events == game.events("marines", after=seq)
    assert [event["count"] for event in events if event["type"] == "blip_drawn"] == [None]


def test_the_public_mission_holds_no_secret_and_can_be_played():
    game = hulkcore.Game(mission("M.+B", cp=4, M=terminator(EAST), B=blip(2)))
    assert "command_points" not in game.mission["start"]
    assert "count" not in game.mission["start"]["pieces"][1]
    assert hulkcore.Game(game.mission).view("stealers")["pieces"][1]["count"] in (1, 2, 3)
