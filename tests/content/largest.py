"""A mission at every limit at once, on one open floor, where the most squares are in sight."""

WIDTH, HEIGHT = 50, 40
SQUARES = [[x, y] for y in range(HEIGHT) for x in range(WIDTH)]


def mission():
    marines = [
        {"unit": "flamer" if x % 5 == 0 else "terminator", "at": [x, y], "facing": "south"}
        for y in (2, 4)
        for x in range(WIDTH)
    ]
    stealers = [
        {"unit": "genestealer", "at": [x, y], "facing": "north"}
        for y in (12, 14, 16)
        for x in range(WIDTH)
    ]
    burned = [{"type": "burned", "area": f"area-{n}"} for n in range(19)]
    return {
        "board": [
            "".join("ab"[(x // 10 + y // 10) % 2] for x in range(WIDTH)) for y in range(HEIGHT)
        ],
        "doors": [{"at": at, "open": at[1] < HEIGHT - 2} for at in SQUARES],
        "entries": [
            {"name": f"E{n}", "onto": SQUARES[-1 - n], "heading": "north"} for n in range(120)
        ],
        "exits": [{"at": at} for at in SQUARES],
        "areas": {f"area-{n}": {"letters": "ab"} for n in range(60)},
        "walls": [
            {
                "name": f"W{n}",
                "squares": [[n % 2 * (WIDTH - 1), n // 2]],
                "facing": ("west", "east")[n % 2],
            }
            for n in range(60)
        ],
        "objects": [{"name": f"thing-{n}", "at": [n, 3]} for n in range(8)],
        "rules": {"lurk_range": 50},
        "start": {"pieces": marines + stealers},
        "victory": [
            {
                "winner": "marines",
                "reason": f"r{n}",
                "when": [*burned, {"type": "wiped_out", "side": "stealers"}],
            }
            for n in range(50)
        ],
    }
