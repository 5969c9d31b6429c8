"""Small crowded positions, since random play on the real boards seldom comes to a fight."""

import random

FACINGS = ["north", "east", "south", "west"]

_ENDINGS = [
    ("marines", {"type": "kills", "side": "marines", "at_least": 5}),
    ("marines", {"type": "escaped", "side": "marines", "at_least": 2}),
    ("marines", {"type": "object_escaped", "object": "cat"}),
    ("marines", {"type": "burned", "area": "corner"}),
    ("stealers", {"type": "wiped_out", "side": "marines"}),
    ("stealers", {"type": "object_destroyed", "object": "cat"}),
    ("stealers", {"type": "breached", "wall": "hull"}),
    ("draw", {"type": "object_damaged", "object": "box"}),
]


def crowd(seed, *, endings=True):
    """A ready position with doors, flamers, watchers, blips, objects and a wall to breach."""
    rng = random.Random(f"crowd {seed}")
    width, height = rng.randint(6, 9), rng.randint(4, 6)
    letters = {
        (x, y): "abcdef"[x // 3 * 2 + y // 3]
        for y in range(height)
        for x in range(width)
        if y == 0 or x == 0 or rng.random() < 0.75
    }
    free = rng.sample(list(letters), len(letters))
    doors = [{"at": list(free.pop()), "open": rng.random() < 0.3} for _ in range(len(free) // 6)]
    loose_at = rng.choice([door["at"] for door in doors if door["open"]] or [list(free[0])])
    pieces = [_marine(rng, list(free.pop())) for _ in range(min(rng.randint(2, 5), len(free) // 3))]
    pieces += [_stealer(rng, list(free.pop())) for _ in range(min(rng.randint(2, 7), len(free)))]
    pieces.append({"unit": "blip", "entry": "A", "count": rng.randint(1, 3)})
    if rng.random() < 0.25:
        _swap_sides(rng, pieces[1:])
    for number, piece in enumerate(pieces):
        piece["id"] = f"p{number}"
    chosen = rng.sample(_ENDINGS, rng.randint(0, 3)) if endings else []
    return {
        "format": 1,
        "name": f"Crowd {seed}",
        "board": "\n".join(
            "".join(letters.get((x, y), "#") for x in range(width)) for y in range(height)
        ),
        "doors": doors,
        "entries": [
            {"name": "A", "onto": [width - 1, 0], "heading": "west"},
            {"name": "B", "onto": [0, height - 1], "heading": "north"},
        ],
        "exits": [{"at": [0, 0]}, {"at": [0, 1]}],
        "areas": {"corner": {"squares": [[width - 1, 0]]}},
        "walls": [{"name": "hull", "squares": [[x, 0] for x in range(width)], "facing": "north"}],
        "objects": [{"name": "cat", "carrier": "p0"}, {"name": "box", "at": loose_at}],
        "rules": {
            "lurk_range": rng.randint(0, 3),
            "may_lurk": rng.random() < 0.8,
            "model_limit": rng.choice([6, 20]),
        },
        "blips": {"per_turn": rng.randint(0, 2), "bag": {"1": 1, "2": 1, "3": 1}},
        "start": {
            "turn_of": rng.choice(["marines", "stealers", "stealers"]),
            "command_points": rng.randint(0, 6),
            "pieces": pieces,
        },
        "victory": [
            {"winner": winner, "reason": condition["type"], "when": [condition]}
            for winner, condition in chosen
        ],
    }


def _swap_sides(rng, pieces):
    """Either side may shoot, burn and claw."""
    for piece in pieces:
        if piece["unit"] != "blip" and rng.random() < 0.4:
            piece["side"] = "marines" if piece["unit"] == "genestealer" else "stealers"
            piece.pop("overwatch", None)


def _marine(rng, at):
    unit = rng.choice(["terminator", "terminator", "sergeant", "flamer"])
    marine = {"unit": unit, "at": at, "facing": rng.choice(FACINGS)}
    if unit != "flamer" and rng.random() < 0.8:
        marine[rng.choice(["overwatch", "overwatch", "overwatch", "jammed"])] = True
    return marine


def _stealer(rng, at):
    if rng.random() < 0.3:
        return {"unit": "blip", "at": at, "count": rng.randint(1, 3)}
    return {"unit": "genestealer", "at": at, "facing": rng.choice(FACINGS)}
