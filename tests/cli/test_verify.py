"""`hulkcore verify`."""

import pytest

from tests.cli.running import error, output, written
from tests.game.test_verification import HASH_OF_ABC, duel


def test_it_says_in_one_line_which_game_it_checked_and_against_what():
    file = written(duel())
    text = output("verify", file, "--seed-hash", f" {HASH_OF_ABC.upper()}\n")
    assert text.startswith(
        "given.json is verified: Test (1e), version 2, the marines win (forfeit)"
    )
    assert text.endswith("the seed with that hash, which the game's creator chose.\n")
    assert text.count("\n") == 1
    assert "no --seed-hash was given" in output("verify", file)


@pytest.mark.parametrize(
    ("record", "seed_hash", "message"),
    [
        (duel(seed="abd"), HASH_OF_ABC, "given.json is not verified: seed: its hash is"),
        (duel(dice=[6, 6]), HASH_OF_ABC, "given.json is not verified: dice: they were given"),
        (duel(), "", "a seed's hash is 64 hexadecimal digits"),
        ({"board": "a"}, HASH_OF_ABC, "it is a mission, not a game record"),
    ],
)
def test_a_failure_is_one_line(record, seed_hash, message):
    text = error("verify", written(record), "--seed-hash", seed_hash)
    assert message in text
    assert text.count("\n") == 1


def test_without_a_hash_it_still_checks_the_rules():
    record = duel()
    record["actions"][0]["at"] = [3, 0]
    assert "actions[0] is refused" in error("verify", written(record))
    assert "absent.json" in error("verify", "absent.json")
