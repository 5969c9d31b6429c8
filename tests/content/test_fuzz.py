"""A spoilt mission is refused with InvalidMission, or else plays to its end."""

import copy
import json
import random

import pytest

import hulkcore
from tests.content.samples import POSITION_FILE, SQUAD_FILE, position_mission, squad_mission
from tests.sizes import sample

NONSENSE = [
    *(None, True, False, -1, 2**31, -(2**63), 10**400, 0.5, 1e308, float("nan"), float("inf")),
    *("", " ", "x" * 20_000, "\x1b[2J", "\ud800", "{0}", "\u0663", "\x1c1", b"north"),
    *([], [[]], [None], [0], [0, 0, 0], ["a", "b"], [10**30, 0], {}, {1: 2}, {None: {}}, {1, 2}),
]
UNITS = ["terminator", "sergeant", "flamer", "genestealer", "blip"]
WEAPONS = ["storm-bolter", "heavy-flamer", "power-glove", "rending-claws"]
CONDITIONS = [
    *({"type": kind} for kind in ("out_of_fuel", "wiped_out", "blockade")),
    *({"type": kind, "at_least": 1} for kind in ("kills", "escaped")),
    {"type": "unit_lost", "unit": "blip"},
    {"type": "too_few", "fewer_than": 2},
]


def slots(data):
    """Every list or table in the data, with each of its keys."""
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from slots(data[key])


def spoil(mission, rng):
    holder, key = rng.choice(list(slots(mission)))
    other_holder, other_key = rng.choice(list(slots(mission)))
    match rng.randrange(5):
        case 0:
            del holder[key]
        case 1:
            holder[key] = copy.deepcopy(other_holder[other_key])
        case 2 if isinstance(holder, list):
            holder.append(copy.deepcopy(holder[key]))
        case 2:
            holder[other_key] = holder.pop(key)
        case _:
            holder[key] = copy.deepcopy(rng.choice(NONSENSE))


def make_odd(mission, rng):
    """A change that is likely to be allowed, but that no sensible mission would make."""
    forces = mission.get("squads") or [mission["start"]]
    pieces = rng.choice(forces)["pieces"]
    place = rng.randrange(len(pieces))
    if isinstance(pieces[place], str):
        pieces[place] = {"unit": pieces[place]}
    piece, side = pieces[place], rng.choice(["marines", "stealers"])
    match rng.randrange(8):
        case 0:
            piece["unit"], piece["side"] = rng.choice(UNITS), side
        case 1:
            piece["weapons"] = rng.sample(WEAPONS, rng.randrange(3))
        case 2:
            rule = rng.choice(["lurk_range", "model_limit", "entry_blips", "entry_models"])
            mission.setdefault("rules", {})[rule] = rng.choice([0, 1, 2, 20])
        case 3:
            mission.setdefault("rules", {})[rng.choice(["may_lurk", "reactions"])] = False
        case 4:
            mission.setdefault("blips", {})[rng.choice(["start", "per_turn"])] = rng.choice(
                [0, 3, 250]
            )
        case 5:
            mission.setdefault("blips", {})["bag"] = {rng.choice("123"): rng.choice([1, 200])}
        case 6:
            when = [{**rng.choice(CONDITIONS), "side": side}]
            mission["victory"] = [{"winner": side, "reason": "odd", "when": when}]
        case 7:
            squares = [(h, k) for h, k in slots(mission) if k in ("at", "onto")]
            holder, key = rng.choice(squares)
            other_holder, other_key = rng.choice(squares)
            holder[key] = other_holder[other_key]


def is_playable(source, seed):
    try:
        game = hulkcore.Game(source, seed=seed, options={"max_turns": 3})
    except hulkcore.InvalidMission as error:
        assert str(error).replace("\n", "").isprintable()  # noqa: PT017
        return False
    normal = hulkcore.load_mission(source)
    assert hulkcore.load_mission(json.loads(json.dumps(normal))) == normal
    rng = random.Random(seed)
    for _ in range(30):
        if not game.is_over:
            action = rng.choice(game.legal_actions())
            game.preview(action)
            game.apply(action)
    assert hulkcore.replay(game.record()).view("marines") == game.view("marines")
    state = game.state
    state.playout(seed)
    assert state.is_terminal()
    return True


def outcomes(original, change, seeds):
    for seed in seeds:
        rng, mission = random.Random(seed), original()
        for _ in range(rng.randint(1, 3)):
            change(mission, rng)
        yield is_playable(mission, seed)


@pytest.mark.parametrize("original", [squad_mission, position_mission])
@pytest.mark.parametrize(
    ("change", "runs"), [(spoil, sample(200, thorough=600)), (make_odd, sample(40, thorough=120))]
)
def test_a_changed_mission_is_refused_or_playable(original, change, runs):
    assert set(outcomes(original, change, range(runs))) == {True, False}


@pytest.mark.parametrize("original", [SQUAD_FILE, POSITION_FILE], ids=lambda path: path.stem)
def test_a_damaged_file_is_refused_or_playable(original, tmp_path):
    rng, path, seen = random.Random(1), tmp_path / "mission", set()
    for seed in range(200):
        data = bytearray(original.read_bytes())
        start = rng.randrange(len(data))
        data[start : start + rng.randrange(4)] = rng.randbytes(rng.randrange(3))
        path.write_bytes(data)
        seen.add(is_playable(path, seed))
    assert seen == {True, False}
