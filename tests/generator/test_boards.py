"""1,000 generated missions are sound, look like real ones, and play to an end at random."""

import itertools
import json
from typing import NamedTuple

import pytest

import hulkcore
from tests.generator.survey import BOX, STEPS, Survey
from tests.sizes import sample


class Promise(NamedTuple):
    """A row of the table in docs/generator.md."""

    side: int
    squares: range
    rooms: int
    loops: int
    entries: range
    walk: range
    squads: int


SIZES = {
    "small": Promise(22, range(70, 96), 2, 1, range(3, 6), range(18, 26), 1),
    "medium": Promise(28, range(110, 141), 3, 2, range(5, 9), range(25, 33), 1),
    "large": Promise(34, range(155, 196), 4, 3, range(7, 12), range(30, 41), 2),
}
OBJECTIVES = ("burn", "escape", "fetch", "hold", "hunt")
KINDS = list(itertools.product(SIZES, OBJECTIVES, ("1e", "2e", "marshall")))
MISSIONS = sample(180, thorough=1000)
PARTS = 4


@pytest.mark.parametrize("part", range(PARTS))
def test_many_missions_are_sound_and_play_to_an_end(part):
    boards = set()
    for seed in range(part, MISSIONS, PARTS):
        size, objective, ruleset = KINDS[seed % len(KINDS)]
        mission = hulkcore.generate_mission(seed, size=size, objective=objective, ruleset=ruleset)
        try:
            check(mission, SIZES[size], objective)
            state = hulkcore.Game(mission, seed=seed).state
            assert not state.is_terminal()
            state.playout(seed)
            assert state.is_terminal()
        except AssertionError as error:
            error.add_note(f"seed {seed}, {size}, {objective}, {ruleset}\n{mission['board']}")
            raise
        boards.add(mission["board"])
    assert len(boards) == MISSIONS // PARTS


def check(mission, promise, objective):
    survey = Survey(mission)
    start = {
        tuple(square)
        for squad in mission["squads"]
        for square in mission["areas"][squad["area"]]["squares"]
    }
    steps = survey.steps_from(start)
    assert steps.keys() == survey.floor.keys()
    check_tiles(survey, promise)
    check_doors(mission, survey)
    check_ends(mission, survey, start, promise)
    assert len(mission["squads"]) == promise.squads
    assert min(steps[tuple(entry["onto"])] for entry in mission["entries"]) >= 8
    from_one = survey.steps_from([min(start)])
    assert max(from_one[square] for square in start) <= 10 * promise.squads
    check_objective(mission, survey, steps, promise, objective)


def check_tiles(survey, promise):
    assert max(survey.width, survey.height) <= promise.side
    assert len(survey.floor) in promise.squares
    assert all(count <= BOX[shape] for shape, count in survey.shapes().items())
    assert all(survey.is_open_towards(*joint) for joint in survey.joints)
    assert survey.corner_touches() == []
    assert len(survey.rooms) >= promise.rooms
    assert survey.loops() >= promise.loops


def check_doors(mission, survey):
    assert mission["doors"]
    for door in mission["doors"]:
        (x1, y1), (x2, y2) = survey.ways[tuple(door["at"])]
        assert [x1 + x2, y1 + y2] == [2 * each for each in door["at"]]
        assert not door["open"]


def check_ends(mission, survey, start, promise):
    inwards = {tuple(entry["onto"]): STEPS[entry["heading"]] for entry in mission["entries"]}
    for way_out in mission["exits"]:
        dx, dy = STEPS[way_out["heading"]]
        inwards[tuple(way_out["at"])] = (-dx, -dy)
    assert len(inwards) == len(mission["entries"]) + len(mission["exits"])
    assert len(mission["entries"]) in promise.entries
    bays = set()
    for (x, y), (dx, dy) in inwards.items():
        assert survey.ways[x, y] == [(x + dx, y + dy)]
        assert not survey.touches_floor((x - 2 * dx, y - 2 * dy))
        bays |= survey.bay((x, y))
    assert len(bays) == 2 * len(inwards)
    assert len(survey.ends - inwards.keys() - start) <= 1


def check_objective(mission, survey, steps, promise, objective):
    [win] = next(ending["when"] for ending in mission["victory"] if ending["winner"] == "marines")
    exits = [tuple(way_out["at"]) for way_out in mission["exits"]]
    entries = [tuple(entry["onto"]) for entry in mission["entries"]]
    assert len(exits) == (objective in ("escape", "fetch"))
    assert all(survey.floor[at] != survey.floor[onto] for at in exits for onto in entries)

    def is_contested(goal):
        back = survey.steps_from([goal])
        return sum(back[onto] < steps[goal] for onto in entries) >= 2

    if objective == "burn":
        room = {tuple(square) for square in mission["areas"][win["area"]]["squares"]}
        assert win["type"] == "burned"
        assert room in survey.rooms
        assert steps[centre_of(room)] in promise.walk
        assert is_contested(centre_of(room))
    elif objective == "escape":
        assert win["type"] == "escaped"
        assert steps[exits[0]] in promise.walk
        assert is_contested(exits[0])
    elif objective == "fetch":
        at = tuple(mission["objects"][0]["at"])
        assert win["type"] == "object_escaped"
        assert at in map(centre_of, survey.rooms)
        assert steps[at] + survey.steps_from([at])[exits[0]] in promise.walk
        assert is_contested(at)
    elif objective == "hold":
        assert win["type"] == "turn_ended"
        assert [steps[tuple(square)] for square in mission["walls"][0]["squares"]] == [0, 0, 0]
    else:
        assert win["type"] == "kills"
    assert str(win.get("at_least", "")) in mission["briefing"]


def centre_of(room):
    corners = list(itertools.product((-1, 1), repeat=2))
    return next((x, y) for x, y in room if all((x + dx, y + dy) in room for dx, dy in corners))


@pytest.mark.parametrize("name", hulkcore.mission_names()[:6])
def test_the_published_boards_pass_the_same_survey(name):
    mission = hulkcore.load_mission(name)
    check_tiles(Survey(mission), Promise(41, range(98, 205), 3, 1, None, None, None))
    check_doors(mission, Survey(mission))


def test_the_survey_finds_tiles_that_meet_amiss():
    assert Survey({"board": "aa##\n##bb"}).corner_touches() == [(1, 0)]
    survey = Survey({"board": "aaa\n#b#\n#b#"})
    assert [survey.is_open_towards(*joint) for joint in survey.joints] == [False, True]
    assert survey.loops() == 0


def test_a_mission_is_plain_data_in_its_normal_form():
    mission = hulkcore.generate_mission(1)
    assert json.loads(json.dumps(mission)) == hulkcore.load_mission(mission) == mission
