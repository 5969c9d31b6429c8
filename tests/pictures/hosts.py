"""Positions of the Guard, Tyranids, Harlequins and Eldar."""

import contextlib
import functools
import itertools

import hulkcore


def _piece(name, unit, x, y, facing="east", **more):
    return {"id": name, "unit": unit, "at": [x, y], "facing": facing, **more}


def _hall(width, height):
    """Each row is a section."""
    return "\n".join("ab"[y % 2] * width for y in range(height))


ALLIES = {
    "name": "Allies",
    "ruleset": "bible",
    "board": _hall(9, 10),
    "rules": {"backup": True},
    "entries": [{"name": "A", "onto": [8, 9], "heading": "west"}],
    "blips": {
        "broods": [
            "termagant",
            "hormagaunt",
            "lictor",
            {"unit": "warrior", "weapons": ["venom-cannon"]},
        ]
    },
    "start": {
        "pieces": [
            _piece("kiss", "troupe-leader", 3, 0),
            _piece("g1", "termagant", 4, 0),
            _piece("mime", "trouper", 3, 1),
            _piece("g2", "carnifex", 4, 1),
            _piece("boss", "commissar", 0, 3),
            _piece("man", "guardsman", 2, 3, squad="B"),
            _piece("link", "com-link", 0, 4, squad="B"),
            _piece("shot", "guardsman", 7, 1, "west"),
            _piece("rat", "ratling", 1, 4),
            _piece("dire", "dire-avenger", 0, 5),
            _piece("fire", "fire-dragon", 2, 5),
            _piece("reap", "dark-reaper", 1, 6),
            _piece("howl", "banshee-exarch", 0, 8),
            _piece("lock", "warlock", 0, 7, psi=3),
            _piece("wg", "wraithguard", 1, 7),
            {"id": "b1", "unit": "blip", "entry": "A", "count": 1},
            {"id": "b2", "unit": "blip", "entry": "A", "count": 1},
        ],
        "farseer": {"marines": ["temporal-haste"]},
    },
}
"""Someone for each new action."""


def swarm(guardsmen=50, creatures=100):
    """Two masses, ten deep, face each other across a hall."""
    pieces = [_piece(f"m{n}", "guardsman", 4 - n // 10, n % 10) for n in range(guardsmen)]
    pieces += [_piece(f"g{n}", "termagant", 10 + n // 10, n % 10, "west") for n in range(creatures)]
    return {
        "name": "A swarm",
        "ruleset": "bible",
        "board": _hall(20, 10),
        "rules": {"model_limit": creatures},
        "start": {"pieces": pieces},
    }


TOUR = [
    ("kiss solo", "who performs a solo?"),
    ("kiss assault 4,0", "your turn"),
    ("kiss free_weapon", "your turn"),
    ("kiss leap 3,2", "your turn"),
    ("mime dance", "your turn"),
    ("mime stance", "mime dances"),
    ("man kneel", "your turn"),
    ("boss execute 2,3", "your turn"),
    ("shot shoot_and_move 4,1", "your turn"),
    ("shot move 6,1", "does guardsman shot move after the shot?"),
    ("rat aim", "your turn"),
    ("dire shuriken_storm", "your turn"),
    ("fire melt 4,5", "your turn"),
    ("reap overwatch_with reaper-frag", "your turn"),
    ("howl shout", "your turn"),
    ("lock order shoot", "your turn"),
    ("lock psi_order door", "your turn"),
    ("invoke temporal-haste", "your turn"),
    ("target 0,5", "who is the target of Temporal Haste?"),
    ("choose move", "what does dire avenger dire do at half the cost?"),
    ("end_turn", "your turn"),
    ("b1 convert", "your turn"),
    ("b2 merge", "blip b1 converts: 6 to spend"),
    ("choose hormagaunt", "blip b1 converts: 12 to spend"),
    ("pass", "blip b1 converts: 9 to spend"),
    ("end_turn", "your turn"),
    ("link call_backup", "does com link link call for back-up?"),
]
"""Each action in `ALLIES`, with words from the question that it answers."""


@functools.cache
def tour_seed(then):
    """The first with which the Kiss sticks, the com-link is left alone, and `then` is asked."""
    for seed in range(2000):
        game = hulkcore.Game(ALLIES, seed=seed)
        with contextlib.suppress(hulkcore.IllegalAction):
            for action, _ in TOUR:
                game.apply(action)
            if game.decision == then:
                return seed
    raise AssertionError("no seed allows the tour")


def before_the_turn_ends():
    """Of the tour, when the most states are on show."""
    game = hulkcore.Game(ALLIES, seed=tour_seed("keep"))
    for action, _ in itertools.takewhile(lambda step: step[0] != "end_turn", TOUR):
        game.apply(action)
    return game
