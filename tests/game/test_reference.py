"""The tables of docs/python.md are complete, and name nothing that does not exist."""

import re
from pathlib import Path

import hulkcore
from hulkcore.game import decisions, explanations, narration, notation, types
from tests.game import samples
from tests.support import EAST, position, terminator

PAGE = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")


def table(heading, number=0):
    """The names in each cell of each row of a section's table."""
    section = re.split(r"\n#+ ", PAGE.partition(f"# {heading}\n")[2])[0]
    rows = re.findall(r"(?:^\|.*\n)+", section, re.MULTILINE)[number].splitlines()[2:]
    return [[re.findall(r"`(\w+)", cell) for cell in row.split("|")[1:-1]] for row in rows]


def column(heading, place=0, number=0):
    return sorted(name for row in table(heading, number) for name in row[place])


def keys_by_type(heading):
    """From the first edition's table, and that of the later rule sets."""
    return {kind: row[1] for row in [*table(heading), *table(heading, 1)] for kind in row[0]}


def members(kind):
    return sorted(name for name in dir(kind) if not name.startswith("_"))


def test_the_refusal_codes():
    assert column("Refusal codes", 1) == sorted(explanations.CODES)


def test_the_event_types_and_their_keys():
    game = position("M.", M=terminator(EAST))
    game.apply("M move 1,0")
    expected = {"undone": [key for key in game.undo()[0] if key not in ("seq", "type", "text")]}
    for happening, telling in narration.TELLINGS.items():
        expected[telling.type or happening.word] = telling.keys.split()
    assert keys_by_type("Events") == expected


def test_the_actions_and_the_decisions():
    assert keys_by_type("Actions") == {kind: list(keys) for kind, keys in notation.KEYS.items()}
    assert column("Decisions") == sorted(set(decisions.NAMES.values()))


def test_the_keys_of_views_and_records():
    game = hulkcore.Game("rescue")
    fullest = hulkcore.Game("defend", ruleset="marshall", options={"stealer_seats": 2})
    smoky = position("M.", ruleset="bible", M=terminator(EAST, weapons=["harness"]))
    met = fullest.view(None) | smoky.view(None) | samples.at_step("aura").view(None)
    met |= samples.at_step("breed").view(None)
    assert column("Views") == sorted(met) == sorted(types.View.__annotations__)
    assert game.view(None).keys() == types.View.__required_keys__
    assert column("Views", number=1) == sorted(types.PieceView.__annotations__)
    assert column("Views", number=2) == sorted(types.PsychicView.__annotations__)
    assert column("Views", number=3) == sorted(types.FarseerView.__annotations__)
    assert column("Records") == sorted(game.record()) == sorted(types.Record.__annotations__)


def test_the_members_and_the_errors():
    assert column("Game", number=1) == members(hulkcore.Game)
    assert column("State") == members(hulkcore.State)
    assert column("Moments of a record") == members(hulkcore.Playback)
    errors = {"HulkcoreError", *column("Errors")}
    exported = {name: getattr(hulkcore, name) for name in hulkcore.__all__}
    classes = {name: each for name, each in exported.items() if isinstance(each, type)}
    assert errors == {name for name, each in classes.items() if issubclass(each, Exception)}
