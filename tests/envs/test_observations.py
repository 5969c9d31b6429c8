"""An observation says what the seat's view says, and no more."""

from collections import Counter

import numpy as np

import hulkcore
from hulkcore.envs import Encoding
from tests.envs.helpers import KINDLING, numbered, prefixes
from tests.game import stops
from tests.support import EAST, WEST, blip, genestealer, position, terminator

FACINGS = ["north", "east", "south", "west"]


def planes_of(view):
    """Each plane that a view settles, as its values by square."""
    planes = {}

    def draw(name, at, value):
        planes.setdefault(name, Counter())
        if at and value:
            planes[name][tuple(at)] += value

    for piece in view["pieces"]:
        for name in ("marines", "stealers", *FACINGS):
            draw(name, piece["at"], name in (piece["side"], piece.get("facing")))
        for name in ("ap", "overwatch", "jammed", "count"):
            draw(name, piece["at"], piece.get(name))
    for door in view["doors"]:
        draw("open_door", door["at"], door["state"] == "open")
        draw("closed_door", door["at"], door["state"] not in ("open", "destroyed"))
    planes["fire"] = Counter(map(tuple, view["flames"]))
    return planes


def rows_of(view):
    return sorted(
        (
            1 + (piece["side"] == "stealers"),
            *(piece["at"] or (0, 0))[:2],
            FACINGS.index(piece["facing"]) + 1 if piece.get("facing") else 0,
            *(int(piece.get(key) or 0) for key in ("ap", "ammo", "count", "lurking")),
        )
        for piece in view["pieces"]
    )


def test_an_observation_agrees_with_the_view():
    for game in stops.every(13):
        encoding = Encoding.of(game.state)
        names = ("side", "x", "y", "facing", "ap", "ammo", "count", "lurking")
        columns = [encoding.columns.index(name) for name in names]
        for player, seat in enumerate(encoding.seats):
            view, parts = game.view(seat), encoding.split(encoding.observe(game.state, player))
            for name, expected in planes_of(view).items():
                plane = parts["planes"][encoding.planes.index(name)]
                assert {encoding.squares[i]: plane[i] for i in plane.nonzero()[0]} == expected
            rows = parts["pieces"][:, columns].tolist()
            assert sorted(tuple(row) for row in rows if any(row)) == rows_of(view)
            assert (parts["turn"], parts["bag_size"]) == (view["turn"], view["bag_size"])
            assert parts["seat"].nonzero()[0].tolist() == [player]
            asked = [encoding.seats[i] for i in parts["to_act"].nonzero()[0]]
            assert asked == ([] if game.is_over else [view["to_act"]])
            assert parts["losses"].tolist() == [each["losses"] for each in view["tallies"].values()]


def test_twins_give_the_same_observations_and_masks():
    told_apart = 0
    for seed, game in enumerate(stops.every(7)):
        state = game.state
        encoding = Encoding.of(state)
        for player in range(len(encoding.seats)):
            twin = state.resample(player, seed)
            assert np.array_equal(encoding.observe(twin, player), encoding.observe(state, player))
            if player == state.current_player() and seed % 5 == 0:
                chosen = prefixes(encoding, state)
                one, other = (
                    encoding.observe_all([s] * len(chosen), chosen) for s in (state, twin)
                )
                assert all(map(np.array_equal, one, other))
            enemy = len(encoding.seats) - 1 if player == 0 else 0
            told_apart += any(encoding.observe(twin, enemy) != encoding.observe(state, enemy))
    assert told_apart > 100


def test_each_secret_shows_to_its_owner_alone():
    def seen(player, cp, count):
        state = position("M#B", cp=cp, M=terminator(EAST), B=blip(count)).state
        return Encoding.of(state).observe(state, player).tobytes()

    assert seen(0, cp=2, count=1) == seen(0, cp=2, count=3) != seen(0, cp=5, count=3)
    assert seen(1, cp=2, count=1) == seen(1, cp=5, count=1) != seen(1, cp=5, count=3)


def test_a_seat_does_not_see_what_another_has_half_chosen():
    state = position("M..G", cp=1, M=terminator(EAST), G=genestealer(WEST)).state
    encoding = Encoding.of(state)
    chosen = numbered(encoding, "piece 0", "shoot cp")
    assert np.array_equal(encoding.observe(state, 1, chosen), encoding.observe(state, 1))


def test_an_image_lays_the_planes_on_the_board():
    state = hulkcore.Game(KINDLING, seed=1).state
    encoding = Encoding.of(state)
    images = encoding.image(encoding.observe_all([state, state])[0])
    assert images.shape == (2, len(encoding.image_planes), 1, 5)
    rows = dict(zip(encoding.image_planes, images[1, :, 0].tolist(), strict=True))
    assert rows["floor"] == [1, 1, 1, 0, 1]
    assert rows["to_burn"] == [0, 1, 1, 0, 0]
    assert rows["east"] == rows["outfit flamer"] == [1, 0, 0, 0, 0]
    assert rows["west"] == rows["stealers"] == [0, 0, 0, 0, 1]
    assert rows["ap"][0] == 4
