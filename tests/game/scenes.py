"""A short way to each kind of decision that the first edition does not have."""

from typing import NamedTuple

from tests.support import EAST, WEST, blip, flamer, genestealer, mission, sergeant, terminator

_ROOM = """
    .......
    M.....X
    .......
"""
_BRAWL = """
    .......
    .MG...X
    .......
"""
_CLOSET = """
    ...#...
    M..+B..
    ...#...
"""
_LIBRARIAN = {"unit": "librarian", "facing": EAST, "psi": 5}
_DUEL = """
    .......
    M...H.X
    .......
"""
_SCREENED = """
    ..#.B..
    M.+....
    ..#.C.X
"""
_HYBRID_PSYKER = {"unit": "hybrid-psyker", "facing": WEST}
_GREY_KNIGHT = {"unit": "grey-knight", "facing": EAST}
_SMITING = {"marines": ["smite-6", "aura-psionic"], "stealers": ["aura-psionic", "vortex"]}
_ABOVE, _BELOW = [2, 1, 1], [2, 1]


class Scene(NamedTuple):
    """With the right dice, the actions lead to the decision."""

    mission: dict
    actions: tuple[str, ...]
    options: dict


def _scene(ruleset, diagram, *actions, options=None, **keys):
    extras = {"L": sergeant(EAST, at=[0, 0]), "ruleset": ruleset}
    if "X" in diagram:
        extras["X"] = genestealer(WEST)
    drawn = mission(diagram, cp=2, **keys | {k: v for k, v in extras.items() if k not in keys})
    return Scene(drawn, actions, {"max_turns": 4, **(options or {})})


def _at_a_pitfall(*actions, **keys):
    """It is at 2,1 on the level above."""
    return _scene("bible", _ROOM, *actions, levels=["aaa\n" * 3], pitfalls=[[2, 1, 1]], **keys)


def _with_ambushes(*actions):
    return _scene(
        "bible",
        ".......#.\nM......#.",
        *actions,
        options={"ambushes": True},
        M=terminator(WEST),
        entries=[{"name": "A", "onto": [8, 1], "heading": "west"}],
        blips={"per_turn": 1},
    )


def _of_an_army(diagram, unit, *actions, farseer=None, **keys):
    """M is of that unit."""
    scene = _scene("bible", diagram, *actions, **{"M": {"unit": unit, "facing": EAST}} | keys)
    if farseer is not None:
        scene.mission["start"]["farseer"] = {"marines": farseer}
    return scene


def _calling_for_backup(*actions):
    """G kills the rest of M's squad."""
    return _of_an_army(
        _BRAWL,
        "guardsman",
        *("G assault 1,1", "end_turn", *actions),
        turn_of="stealers",
        rules={"backup": True, "reactions": False},
        M={"unit": "guardsman", "facing": EAST, "squad": "a"},
        N={"unit": "com-link", "facing": EAST, "squad": "a", "at": [0, 2]},
        G=genestealer(WEST),
    )


def _with_cards(diagram, *actions, marines=(), stealers=(), deck=(), markers=(), **keys):
    """M is a Chief Librarian and H a hybrid psyker. Psionic cards are trumps."""
    cast = {"M": {"unit": "chief-librarian", "facing": EAST}, "H": _HYBRID_PSYKER}
    cast = {name: each for name, each in cast.items() if name in diagram}
    scene = _scene("bible", diagram, *actions, options={"psychic_cards": True}, **cast | keys)
    scene.mission["board"] = "\n".join(
        "".join(
            letter if mark == "a" else mark for mark, letter in zip(row, "aaabbbc", strict=True)
        )
        for row in scene.mission["board"].splitlines()
    )
    scene.mission["start"]["psychic"] = {
        "marines": list(marines),
        "stealers": list(stealers),
        "deck": list(deck),
        "trump": "psionic",
        "markers": list(markers),
    }
    return scene


SCENES = {
    "arrive": _scene(
        "marshall",
        _ROOM,
        "end_turn",
        M=terminator(EAST),
        entries=[{"name": "A", "onto": [6, 0], "heading": "west"}],
        blips={"per_turn": 2, "bag": {"1": 2, "warrior": 1, "lictor": 1}},
    ),
    "face_spotted_model": _scene(
        "2e", _CLOSET, "M move 1,1", "M move 2,1", "M open_door 3,1", M=terminator(EAST), B=blip(1)
    ),
    "substitute": _scene(
        "marshall", _CLOSET, "B convert", turn_of="stealers", M=terminator(EAST), B=blip(4)
    ),
    "inspire": _scene("marshall", _ROOM, "end_turn", turn_of="stealers", M=_LIBRARIAN),
    "buy_time": _scene("marshall", _ROOM, "end_turn", "pass", turn_of="stealers", M=_LIBRARIAN),
    "hold_fire": _scene(
        "marshall",
        _ROOM,
        "X move 5,1",
        turn_of="stealers",
        options={"hold_fire": True},
        M=terminator(EAST, overwatch=True),
    ),
    "overkill": _scene(
        "2e", _ROOM, "M shoot 6,1", M=terminator(EAST), G=genestealer(WEST, at=[6, 2])
    ),
    "turn_turret": _scene(
        "marshall",
        _ROOM,
        "M turn_turret north",
        M={"unit": "techmarine", "facing": EAST},
        T={"unit": "tarantula", "facing": EAST, "at": [2, 1]},
        U={"unit": "tarantula", "facing": EAST, "at": [2, 2]},
    ),
    "template": _scene("marshall", _ROOM, "M flame 4,1", M=flamer(EAST)),
    "extend_flame": _scene("2e", _ROOM, "M flame 4,1", M=flamer(EAST)),
    "channel": _scene("marshall", _BRAWL, "M assault 2,1", M=_LIBRARIAN, G=genestealer(WEST)),
    "last_stand": _scene(
        "bible",
        _BRAWL,
        "G assault 1,1",
        turn_of="stealers",
        M=terminator(EAST, weapons=["thunder-hammer"]),
        G=genestealer(WEST),
    ),
    "parry": _scene("2e", _BRAWL, "M assault 2,1", M=sergeant(EAST), G=genestealer(WEST)),
    "reroll": _scene(
        "marshall",
        _BRAWL,
        "G assault 1,1",
        turn_of="stealers",
        M=terminator(EAST, on_guard=True),
        G=genestealer(WEST),
    ),
    "ambush": _with_ambushes("end_turn"),
    "lay_ambush": _with_ambushes("end_turn", "ambush", "end_turn"),
    "face_anew": _at_a_pitfall("M jump 2,1", M=terminator(EAST, at=_ABOVE)),
    "dodge": _at_a_pitfall(
        "M jump 2,1", M=terminator(EAST, at=_ABOVE), G=genestealer(WEST, at=_BELOW)
    ),
    "tumble": _at_a_pitfall(
        "M jump 2,1", M=terminator(EAST, at=_ABOVE), N=terminator(WEST, at=_BELOW)
    ),
    "retreat": _at_a_pitfall(
        "G assault 2,1",
        turn_of="stealers",
        M=terminator(EAST, at=_BELOW),
        G=genestealer(WEST, at=_ABOVE),
    ),
    "rise": _at_a_pitfall(
        "M jump 2,1",
        "end_turn",
        "G assault 2,1",
        M=terminator(EAST, at=_ABOVE),
        G=genestealer(WEST, at=[3, 1]),
    ),
    "extend_jet": _scene("bible", _ROOM, "M fire 4,1 heavy-flamer-burst", M=flamer(EAST)),
    "channel_at_door": _scene(
        "bible", _CLOSET, "M assault 3,1", M=_LIBRARIAN | {"at": [2, 1]}, B=blip(1)
    ),
    "discard": _with_cards(
        _DUEL, "end_turn", stealers=["vortex", "blast", "teleport", "teleport"], deck=["speed"]
    ),
    "dispel": _with_cards(_DUEL, "M cast smite-6 3,1", **_SMITING),
    "uphold": _with_cards(_DUEL, "M cast smite-6 3,1", "play aura-psionic", **_SMITING),
    "aura": _with_cards(_DUEL, "M cast smite-6 3,1", "pass", **_SMITING),
    "disperse": _with_cards(
        _DUEL,
        "end_turn",
        marines=["aura-kinesis"],
        markers=[{"power": "jinx", "at": [x, 1]} for x in (3, 6)],
    ),
    "pick_model": _with_cards(
        _SCREENED.replace("+", "/"),
        *("M cast assail-temporal 4,0", "place 5,0", "g6 face west", "g7 face west"),
        marines=["assail-temporal"],
        M={"unit": "chief-librarian", "facing": WEST},
        L=sergeant(WEST, at=[0, 0]),
        B=blip(2),
        C=blip(1),
    ),
    "scan": _with_cards(_SCREENED, "M cast scan-1 4,1", marines=["scan-1"], B=blip(2), C=blip(1)),
    "leap": _with_cards(_DUEL, "M cast lightning-arc 4,1", marines=["lightning-arc"]),
    "control": _with_cards(_DUEL, "M cast control-3-temporal 4,1", marines=["control-3-temporal"]),
    "assail": _with_cards(_DUEL, "M cast assail-temporal 4,1", marines=["assail-temporal"]),
    "sprawl": _with_cards(
        _DUEL, "M cast assail-temporal 4,1", "place 3,0", marines=["assail-temporal"]
    ),
    "free_action": _with_cards(
        _ROOM, "M cast nemesis-blast 6,1", "play scan-1", marines=["scan-1"], M=_GREY_KNIGHT
    ),
    "withdraw": _of_an_army(_ROOM, "guardsman", "M shoot_and_move 6,1"),
    "backup": _calling_for_backup(),
    "muster": _calling_for_backup("N call_backup"),
    "breed": _scene(
        "bible",
        _SCREENED.replace("C", "."),
        "B convert",
        turn_of="stealers",
        blips={"broods": ["termagant", "patriarch"]},
        M=terminator(WEST),
        B=blip(2),
        C=blip(3, at=[5, 0]),
    ),
    "solo": _of_an_army(_ROOM, "trouper"),
    "keep": _of_an_army(_ROOM, "dire-avenger"),
    "foresee": _of_an_army(_ROOM, "dire-avenger", "end_turn", farseer=["doom"]),
    "foretell": _of_an_army(_ROOM, "dire-avenger", "invoke battle-fate", farseer=["battle-fate"]),
    "hasten": _of_an_army(
        _ROOM, "dire-avenger", "invoke temporal-haste", "target 0,1", farseer=["temporal-haste"]
    ),
    "ricochet": _of_an_army(
        _ROOM,
        "reaper-exarch",
        "M shoot 6,1",
        farseer=[],
        M={"unit": "reaper-exarch", "facing": EAST, "weapons": ["web-of-skulls"]},
        G=genestealer(WEST, at=[5, 0]),
    ),
}
