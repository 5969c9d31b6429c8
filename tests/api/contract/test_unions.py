"""Actions, events, views and problems are real unions, and all that the engine gives fits them."""

import copy
import json
import random
from pathlib import Path

import jsonschema_rs
import pytest

import hulkcore
from hulkcore.game import decisions, explanations, notation
from hulkcore.rules import terms
from hulkcore_api import problems
from hulkcore_api.openapi.epic import terms as epic
from tests.api.contract import expansions
from tests.api.contract.brawls import brawl, moments
from tests.api.support import create
from tests.harness import crowds
from tests.support import EAST, WEST, dice, flamer, genestealer, play, position, terminator

FIXTURES = Path(__file__).parents[2] / "fixtures"
MOVE = {"type": "move", "piece": "m1", "to": [1, 2]}


def outline(data):
    """The same for values that a schema is unlikely to tell apart."""
    if isinstance(data, dict):
        tags = (data.get(key) for key in ("type", "decision", "cause", "outcome", "handling"))
        return *tags, *((key, outline(value)) for key, value in data.items())
    return frozenset(map(outline, data)) if isinstance(data, list) else type(data)


def random_play(game, chance, length):
    """Each type of action is as likely as another, so that the rare ones are played too."""
    while not game.is_over and game.version < length:
        legal = game.legal_actions()
        kind = chance.choice(sorted({each["type"] for each in legal}))
        game.apply(chance.choice([each for each in legal if each["type"] == kind]))
        yield game.view(chance.choice([*(seat["name"] for seat in game.seats), None]))


def scripted_games():
    """What random play never does, or too seldom."""
    for ending in ("resign", "forfeit"):
        game = position("M....G", M=terminator(EAST, jammed=True), G=genestealer(WEST))
        play(game, "M clear_jam", "M move 1,0")
        game.undo()
        game.timeout()
        getattr(game, ending)("stealers")
        yield game
    held = {"objects": [{"name": "cat", "carrier": "M"}], "exits": [{"at": [0, 0]}]}
    game = position("M....G", M=terminator(WEST), G=genestealer(WEST), **held)
    play(game, "M exit")
    yield game
    game = position("MG", M=terminator(EAST), G=genestealer(WEST), **held)
    with dice(game, 1, 6, 6, 6, 6):
        play(game, "M assault 1,0")
    yield game
    entry = {"entries": [{"name": "A", "onto": [1, 0], "heading": "west"}], "turn_of": "stealers"}
    game = position(".M", M=terminator(EAST), G=genestealer(entry="A"), **entry)
    with dice(game, 1, 1, 1, 6):
        play(game, "G assault 1,0")
    yield game
    welder, drawn = {"unit": "techmarine", "facing": EAST}, {"per_turn": 1, "bag": {"2": 3}}
    game = position(".T", T=welder, ruleset="marshall", blips=drawn, **entry)
    play(game, "end_turn", "end_turn", "b2 reinforce A", "end_turn", "T seal A")
    yield game
    fuel = {"objects": [{"name": "fuel", "kind": "flamer-reload", "carrier": "T"}]}
    loader, empty = {"unit": "techmarine", "facing": EAST}, flamer(EAST, ammo=0)
    game = position("TF...G", T=loader, F=empty, G=genestealer(WEST), ruleset="marshall", **fuel)
    play(game, "T reload_other 1,0")
    yield game
    for second in ("2,0", "2,1"):
        bugs = {"G": genestealer(WEST), "H": genestealer(WEST)}
        game = position("MGH\n..+", M=terminator(EAST), ruleset="2e", **bugs)
        with dice(game, 6, 6):
            play(game, "M shoot 1,0", f"M overkill {second}")
        yield game
    watcher = terminator(EAST, overwatch=True)
    game = position("M..G", M=watcher, G=genestealer(WEST), ruleset="2e", turn_of="stealers")
    with dice(game, 1, 1, 1):
        play(game, "G move 2,0")
    yield game
    cannon = terminator(EAST, weapons=["assault-cannon", "power-fist"])
    game = position("M..G", M=cannon, G=genestealer(WEST), ruleset="marshall")
    with dice(game, 1, 2, 3, 1, 1, 1):
        play(game, "M shoot 3,0", "M shoot 3,0")
    yield game
    pair = {"A": terminator(EAST), "B": terminator(EAST), "G": genestealer(WEST)}
    game = position("A...G\nB....", ruleset="marshall", turn_of="stealers", cp=3, **pair)
    with dice(game, 6, 1):
        play(game, "G move 3,0", "A shoot 3,0", "B shoot 3,0")
    yield game
    court = {"Y": {"unit": "hive-tyrant"}, "U": {"unit": "tyrant-guard"}}
    court = {name: bug | {"facing": WEST} for name, bug in court.items()}
    game = position("M.YU", M=terminator(EAST, weapons=["cyclone"]), ruleset="marshall", **court)
    with dice(game, 6, 6):
        play(game, "M salvo 2,0 2")
    yield game


def expanded_games():
    """What only `bible` has."""
    hall = {"ruleset": "bible", "sections": "aabbb", "cp": 6}
    thrower = terminator(EAST, weapons=["grenade-launcher", "blind"])
    game = position(".M.G+", M=thrower, G=genestealer(WEST), **hall)
    with dice(game, 1, 1):
        play(game, "M fire 3,0 grenade-launcher", "M fire 2,0 blind", "end_turn", "end_turn")
    yield game


@pytest.fixture(scope="session")
def played():
    """One sample of each outline of view, event and recorded action."""
    chance = random.Random(3)
    games = [hulkcore.Game(name, seed=3) for name in hulkcore.mission_names()]
    games += [hulkcore.Game(crowds.crowd(number), seed=number) for number in range(120)]
    games += [brawl("2e", number) for number in range(10)]
    games += [brawl("marshall", number) for number in range(100)]
    views = {}
    for game in games:
        for view in random_play(game, chance, 100):
            views[view["decision"], outline(view["pending"]), view["mission"][:5]] = view
            views |= dict.fromkeys(map(outline, view["pieces"] + view["doors"]), view)
    for moment, (game, action) in moments().items():
        views[moment] = game.view(None)
        games.append(copy.copy(game))
        games[-1].apply(action)
    for steps, last in expansions.played():
        views |= {id(game): game.view(None) for game in (*(game for game, _ in steps), last)}
        games.append(last)
    games += [*scripted_games(), *expanded_games()]
    events = [
        each
        for game in games
        for seat in (game.seats[0]["name"], game.seats[-1]["name"], None)
        for each in game.events(seat)
    ]
    actions = [each for game in games for each in game.record()["actions"]]
    return {
        "views": list({id(view): view for view in views.values()}.values()),
        "events": list({outline(each): each for each in events}.values()),
        "actions": list({outline(each): each for each in actions}.values()),
    }


def test_every_type_of_event_is_met_and_fits(contract, played):
    for event in played["events"]:
        contract.check("Event", event)
    assert {event["type"] for event in played["events"]} == contract.tags("Event")


def test_an_event_s_key_is_nullable_only_if_it_is_sometimes_null(contract, played):
    mapping = contract.schemas["Event"]["discriminator"]["mapping"]
    nullable = {
        (kind, key)
        for kind, member in mapping.items()
        for key, shape in contract.schemas[member.rpartition("/")[2]]["properties"].items()
        if "anyOf" in shape
    }
    nulls = {(each["type"], key) for each in played["events"] for key in each if each[key] is None}
    assert nullable == nulls


def test_every_type_of_recorded_action_is_met_and_fits(contract, played):
    for action in played["actions"]:
        contract.check("RecordedAction", action)
    assert {action["type"] for action in played["actions"]} == contract.tags("RecordedAction")


def test_every_decision_is_met_and_its_view_fits_one_member_alone(contract, app, played):
    served = create(app).view()
    members = [*contract.schemas["LiveView"]["oneOf"], {"$ref": "/FinishedView"}]
    names = [member["$ref"].rpartition("/")[2] for member in members]
    for view in played["views"]:
        contract.check("View", served | view)
    for view in {view["decision"]: served | view for view in played["views"]}.values():
        assert sum(contract.allows(name, view) for name in names) == 1
    assert {view["decision"] for view in played["views"]} == {*decisions.NAMES.values(), None}


def test_a_view_with_another_decision_s_pending_does_not_fit(contract, app):
    view = create(app).view()
    assert contract.allows("View", view)
    assert not contract.allows("View", view | {"pending": {"piece": "M"}})
    assert not contract.allows("View", view | {"decision": "place", "pending": {"piece": "M"}})
    assert not contract.allows("View", view | {"decision": None})


@pytest.mark.parametrize("name", ["finished-record.json", "interrupted-record.json"])
def test_the_records_of_earlier_releases_fit(contract, name):
    contract.check("Record", json.loads((FIXTURES / name).read_text()))


@pytest.mark.parametrize(
    ("term", "where"),
    [
        (terms.Side, "Side"),
        (terms.Phase, "Phase"),
        (terms.Cause, "Cause"),
        (terms.Bulkhead, "Bulkhead"),
        (terms.Terrain, "TerrainView.kind"),
        (terms.ObjectState, "ObjectView.state"),
    ],
)
def test_a_list_of_words_is_the_engine_s(contract, term, where):
    name, _, key = where.partition(".")
    schema = contract.schemas[name]["properties"][key] if key else contract.schemas[name]
    assert set(schema["enum"]) == {each.word for each in term} - {"none"}


@pytest.mark.parametrize(
    ("action", "accepted"),
    [
        (MOVE, True),
        (MOVE | {"cp": True}, True),
        (MOVE | {"to": [-9999, 9999]}, True),
        ({"type": "pass", "cp": False}, True),
        ("pass".ljust(200), True),
        ("pass".ljust(201), False),
        ({"type": "pass", "cp": True}, False),
        (MOVE | {"to": [10000, 0]}, False),
        (MOVE | {"to": [1, 2, 3]}, True),
        (MOVE | {"to": [1, 2, 3, 4]}, False),
        (MOVE | {"at": [1, 2]}, False),
        ({"type": "move", "piece": "m1"}, False),
        ({"type": "turn", "piece": "m1", "facing": "up"}, False),
        ({"type": "resign", "seat": "marines"}, False),
        ({"type": "dance"}, False),
    ],
)
def test_the_document_and_the_server_agree_on_what_an_action_is(contract, app, action, accepted):
    assert (
        contract.allows("ActionText" if isinstance(action, str) else "Action", action) == accepted
    )
    assert contract.allows("Submission", {"version": 0, "action": action}) or not accepted
    code = create(app).submit("marines", action).json["code"]
    assert (code != "malformed_action") == accepted


def test_the_unions_hold_all_that_the_engine_and_the_server_list(contract):
    assert contract.tags("Action") == set(notation.KEYS)
    assert contract.tags("LiveView") == set(decisions.NAMES.values())
    assert contract.tags("ProblemDocument") == {
        *problems.STATUSES,
        *explanations.CODES,
        *epic.CODES,
    }


def test_a_key_that_the_document_lacks_is_allowed_but_not_sent(contract):
    event = hulkcore.Game("decoy", seed=1).events(None)[0]
    contract.check("Event", event)
    assert contract.allows("Event", event | {"colour": "red"})
    for faulty in (event | {"colour": "red"}, event | {"type": "danced"}, {}):
        with pytest.raises(jsonschema_rs.ValidationError):
            contract.check("Event", faulty)


def test_a_problem_must_have_the_status_and_the_keys_of_its_code(contract):
    stale = problems.stale_version(3, 4).document
    contract.check("ProblemDocument", stale)
    assert contract.allows("ProblemDocument", stale)
    assert not contract.allows("ProblemDocument", stale | {"status": 422})
    assert not contract.allows("ProblemDocument", problems.Problem("stale_version", "x").document)
    with pytest.raises(jsonschema_rs.ValidationError):
        contract.check("ProblemDocument", stale | {"code": "game_over"})
