"""What trained networks rely on. If a change here is meant, raise `envs.VERSION` with it."""

import hashlib
import json
from pathlib import Path

import pytest

import hulkcore
from hulkcore import envs
from hulkcore.envs.encoding import TERRAIN
from hulkcore.envs.layout import DECISIONS
from hulkcore.search.learning.sheets import Column, Fact, Plane
from tests.bots.psykers import SKIRMISH
from tests.game import samples

PINNED = {
    1: {
        ("training-burn", "1e"): ("9e32b733cc83", "30572a642a8f"),
        ("training-hold", "1e"): ("f82e7755f991", "d131a06efd3c"),
        ("training-escape", "1e"): ("50a689f22c0f", "ed52f8e47448"),
        ("rescue", "1e"): ("1b60b7f90b52", "51f11701efe6"),
        ("shut-the-gates", "2e"): ("319cf18e9ace", "b5f52d76ad1e"),
        ("the-brood-throne", "marshall"): ("7e0aad84eec8", "8962141103a0"),
        ("cold-sleep", "bible"): ("69d517741f33", "14857b522462"),
        ("psychic-skirmish", "bible"): ("dc88385e0735", "23b0d6497f42"),
    }
}
DRAWN = {"psychic-skirmish": SKIRMISH}


def digest(parts):
    return hashlib.blake2b(b"".join(parts), digest_size=6).hexdigest()


def of_names(encoding):
    names = [encoding.actions, encoding.image_planes, encoding.columns, encoding.facts]
    return digest([json.dumps([*names, encoding.squares]).encode()])


def of_play(encoding, start):
    parts = []
    for game in samples.walk(start, 1, 150):
        state = game.state
        parts += [encoding.observe(state, player) for player in range(len(encoding.seats))]
        parts.append(json.dumps(sorted(encoding.paths(state))).encode())
    return digest(parts)


@pytest.mark.parametrize(("name", "ruleset"), PINNED[envs.VERSION])
def test_the_layout_and_the_values_are_those_of_this_version(name, ruleset):
    mission = DRAWN.get(name, name)
    encoding = envs.Encoding(mission, ruleset=ruleset)
    found = of_names(encoding), of_play(encoding, hulkcore.Game(mission, ruleset=ruleset, seed=1))
    assert found == PINNED[envs.VERSION][name, ruleset]


def test_the_page_names_every_part():
    page = (Path(__file__).parents[2] / "docs" / "envs.md").read_text(encoding="utf-8")
    names = [each.word for part in (Plane, Column, Fact) for each in part]
    assert [name for name in (*names, *DECISIONS, *TERRAIN) if f"`{name}`" not in page] == []
