"""Cards that are played for their bonus, with a force weapon."""

import pytest

from tests.bible.helpers import LEFT, REAR, RIGHT, ap, rolling, scores, unit
from tests.bible.psychic.helpers import chief, decline, psyker, stealer_table, table
from tests.rules.helpers import asked, doors
from tests.support import EAST, legal, play, refusal

pytestmark = [pytest.mark.rule("bible.psi.assault"), pytest.mark.rule("bible.weapon.force")]

HELD = ["smite-6", "miasma-3", "speed", "aura-psionic"]


@pytest.mark.parametrize(
    ("played", "bonus"), [([], 0), (["miasma-3"], 3), (["miasma-3", "smite-6"], 9)]
)
@pytest.mark.parametrize(
    ("side", "attack", "roll"),
    [("marines", "M assault 1,0", [2, 1, 1, 1]), ("stealers", "G assault 0,0", [1, 1, 1, 2])],
)
def test_before_the_dice_each_card_adds_to_his_1_for_nothing(played, bonus, side, attack, roll):
    game = table("MG", turn_of=side, marines=HELD, M=unit("librarian", EAST))
    before = ap(game)
    rolling(game, [], attack, *(f"play {card}" for card in played))
    assert asked(game) == ("marines", "channel")
    events = rolling(game, roll, "pass")
    assert legal(game, "play") == set()
    events += decline(game, "parry")
    assert (sorted(scores(events)), before - ap(game)) == ([1, 3 + bonus], side == "marines")


def test_only_a_card_with_a_bonus_can_be_played():
    game = table("MG", marines=HELD)
    play(game, "M assault 1,0")
    assert legal(game) == {"pass", "play smite-6", "play miasma-3"}
    assert refusal(game, "play aura-psionic") == "wrong_card"


@pytest.mark.parametrize("side", [LEFT, RIGHT, REAR])
def test_facing_away_he_has_his_1_but_plays_no_card(side):
    game = stealer_table("MG", M=chief(side), marines=HELD)
    assert scores(rolling(game, [4, 1, 1, 3], "G assault 0,0")) == (4, 4)


@pytest.mark.parametrize(
    ("weapon", "decisions"), [("force-sword", ["stealers", "marines"]), ("lasgun", ["marines"])]
)
def test_a_hybrid_psyker_needs_a_force_weapon_too(weapon, decisions):
    game = stealer_table("MH", H=psyker(weapons=[weapon]), marines=HELD, stealers=["scan-1"])
    play(game, "H assault 0,0")
    asking = []
    while game.decision == "channel":
        asking.append(game.to_act)
        play(game, "pass")
    assert asking == decisions


@pytest.mark.parametrize(("roll", "state"), [(1, "closed"), (2, "destroyed")])
def test_a_card_counts_against_a_door(roll, state):
    game = table("M+", marines=["miasma-3"])
    rolling(game, [roll], "M assault 1,0", "play miasma-3")
    assert doors(game) == [state]
