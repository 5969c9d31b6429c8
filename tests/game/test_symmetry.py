"""Sight, arcs, fire, legal actions and odds are the same in all eight images of a position."""

import json

import pytest

import hulkcore
from hulkcore.content import drawing
from tests.game import samples
from tests.harness import crowds

SIDE = 8
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
POINT_KEYS = {"at", "to", "onto"}
POINTS_KEYS = {"squares", "flames", "visible", "in_arc"}


def moved(point, symmetry):
    x, y = point[::-1] if symmetry & 4 else point
    return [SIDE - x if symmetry & 1 else x, SIDE - y if symmetry & 2 else y]


def turned(facing, symmetry):
    (x, y), (left, top) = moved(STEPS[facing], symmetry), moved((0, 0), symmetry)
    return next(name for name, step in STEPS.items() if step == (x - left, y - top))


def image(data, symmetry, key=None):
    if data is None:
        return None
    if key in POINT_KEYS:
        return moved(data, symmetry)
    if key in POINTS_KEYS:
        return sorted(moved(point, symmetry) for point in data)
    if key in ("facing", "heading"):
        return turned(data, symmetry)
    if key == "board":
        letters = {
            tuple(moved(at, symmetry)): mark for at, mark in drawing.letters_of(data).items()
        }
        span = range(SIDE + 1)
        return "\n".join("".join(letters.get((x, y), "#") for x in span) for y in span)
    if isinstance(data, dict):
        return {name: image(value, symmetry, name) for name, value in data.items()}
    return [image(each, symmetry) for each in data] if isinstance(data, list) else data


def geometry(game, symmetry):
    view = game.view("stealers")
    shown = {key: view[key] for key in ("pieces", "doors", "flames", "decision", "result")}
    shown["sights"] = [game.sight(piece["id"]) for piece in view["pieces"]]
    previews = [{**game.preview(each), "label": 0, "action": each} for each in game.legal_actions()]
    return image(shown, symmetry), sorted(json.dumps(image(each, symmetry)) for each in previews)


@pytest.mark.parametrize("seed", range(12))
def test_a_game_and_its_images_stay_alike(seed):
    given = {**crowds.crowd(seed, endings=False), "objects": []}
    game = hulkcore.Game(given, seed=seed)
    twins = {each: hulkcore.Game(image(given, each), seed=seed) for each in range(1, 8)}
    for _ in samples.walk(game, seed, 20):
        for symmetry, twin in twins.items():
            for action in game.record()["actions"][twin.version :]:
                twin.apply(image(action, symmetry))
            if game.version % 3 == 0:
                assert geometry(twin, 0) == geometry(game, symmetry)


def test_sight_is_listed_by_row_and_then_column():
    game = samples.crowded(1)
    for piece in game.view(None)["pieces"]:
        seen = game.sight(piece["id"])
        assert seen["visible"] == sorted(seen["visible"], key=lambda point: point[::-1])
        assert seen["in_arc"] == [point for point in seen["visible"] if point in seen["in_arc"]]
        assert piece["unit"] != "blip" or not seen["visible"]
