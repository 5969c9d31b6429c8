"""Each scenario can be played at random, and stays sound on the way."""

import json
import random

import pytest

from hulkcore import epic
from hulkcore.epic import invariants

ADVANCED = dict.fromkeys(("infantry", "staged_reveal", "heroic_actions", "regrouping"), True)
BOUGHT = dict.fromkeys(
    ("buy_forces", "elites", "custom_detachments", "off_table_support", "special_mines", "titans"),
    True,
)
GAMES = [(name, ADVANCED) for name in epic.mission_names()] + [("spoiling-attack", BOUGHT)]


@pytest.mark.parametrize(("mission", "options"), GAMES)
def test_random_play_ends_with_no_broken_invariant(mission, options):
    game = epic.Game(mission, seed=1, options=options | {"max_turns": 2, "buildings": 6})
    chooser = random.Random(1)
    while not game.is_over:
        action = chooser.choice(game.legal_actions())
        assert epic.parse_action(epic.format_action(action)) == action
        game.apply(action)
        if game.version % 10 == 0:
            assert invariants.broken(game) == []
    loaded = epic.replay(json.loads(json.dumps(game.record())))
    assert loaded.view("rebel") == game.view("rebel")
