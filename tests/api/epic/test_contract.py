"""Epic's replies agree with the OpenAPI document, key for key."""

import ast
import random
from pathlib import Path

import pytest

from hulkcore import epic
from hulkcore.epic import notation
from hulkcore.epic.rules import engine
from tests.api.contract.test_unions import outline
from tests.api.epic.tables import COUNCIL, DUEL
from tests.api.support import create
from tests.epic.engine.test_random_play import ADVANCED, BOUGHT


def first_words(function):
    """The constants that the engine's source gives as that function's first argument."""
    trees = (ast.parse(file.read_text()) for file in Path(epic.__file__).parent.rglob("*.py"))
    return {
        word.value
        for tree in trees
        for call in ast.walk(tree)
        if isinstance(call, ast.Call) and ast.unparse(call.func).endswith(function)
        for word in ast.walk(call.args[0])
        if isinstance(word, ast.Constant) and isinstance(word.value, str)
    }


def test_the_unions_hold_all_that_the_engine_can_give(contract):
    assert contract.tags("EpicEvent") == first_words(".tell") | {"undone"}
    assert contract.tags("EpicAction") == set(notation.SHAPES)
    assert contract.tags("EpicLiveView") == {each.decision for each in engine.QUESTIONS.values()}
    assert contract.tags("ProblemDocument") >= first_words("IllegalAction")


@pytest.mark.parametrize(
    ("mission", "options"),
    [("the-trap", ADVANCED), ("tankhunt", {}), ("spoiling-attack", BOUGHT | ADVANCED)],
)
def test_all_that_random_play_meets_fits(contract, mission, options):
    game = epic.Game(mission, seed=1, options=options | {"max_turns": 3, "buildings": 5})
    chance, met, views = random.Random(1), {}, {}
    while not game.is_over:
        legal = game.legal_actions()
        kind = chance.choice(sorted({each["type"] for each in legal}))
        action = chance.choice([each for each in legal if each["type"] == kind])
        choice = {"action": action, **game.preview(action)}
        met[outline(choice)] = "EpicChoice", choice
        if game.decision not in views:
            views[game.decision] = game.view(chance.choice([game.to_act, None]))
        game.apply(action)
    met |= {outline(each): ("EpicEvent", each) for each in game.events("rebel")}
    for name, data in (*met.values(), *(("EpicLiveView", view) for view in views.values())):
        contract.check(name, data)
    contract.check("EpicFinishedView", game.view(None))


def about_a_game(app):
    yield from (app.get(f"/v1/missions/{name}") for name in epic.mission_names())
    yield app.post("/v1/seating", json={"mission": "convoy"})
    yield app.post("/v1/mission-check", json=DUEL)
    table = create(app, COUNCIL, seed=None, options={"timed_orders": True}, clock=True)
    yield table.submit("imperial", "order i1 advance")
    yield table.post("/undo", "imperial")
    yield table.submit("imperial", "order i1 advance", "done")
    yield table.submit("rebel", "done")
    for route in ("", "/mission", "/ruleset", "/actions", "/hint", "/pieces/i1/sight"):
        yield table.get(route, "imperial")
    yield table.get("/pieces/i1/reach", "imperial")
    yield table.post("/default-move", "imperial", {"version": table.view()["version"]})
    yield table.order("imperial", automatic=["end_phase"])
    yield table.post("/preview", "imperial", {"action": "done"})
    yield table.post("/resign", "imperial")
    yield from map(table.get, ("/events", "/record", "/moments?seat=all"))
    stream = {"Accept": "text/event-stream"}
    yield app.get(f"{table.url}/events?view=true", headers=stream, buffered=True)
    yield from (app.get("/v1/games"), app.get("/v1/rulesets"), app.get("/v1/missions"))


def test_every_operation_answers_as_it_is_described(app, contract):
    for reply in about_a_game(app):
        assert reply.status_code == 200, reply.text
        contract.check_reply(reply)


def test_the_shapes_of_the_two_games_are_told_apart(app, contract):
    view = create(app, DUEL).view()
    assert contract.allows("EpicView", view)
    assert not contract.allows("View", view)
    assert not contract.allows("EpicView", view | {"pending": {}})
    assert not contract.allows("EpicView", create(app).view())


def test_epic_s_options_and_actions_may_be_sent(contract):
    assert contract.allows("NewGame", {"mission": "convoy", "options": {"infantry": True}})
    move = {"type": "move", "piece": "i1", "path": [[1.5, 2]]}
    assert contract.allows("Submission", {"version": 0, "actions": [move, "done"]})
