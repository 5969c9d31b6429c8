"""Powers on a model or a section, and the markers that last."""

import pytest

from tests.bible.helpers import sees
from tests.bible.psychic.helpers import (
    HIDDEN_PSYKER,
    alive,
    at,
    chief,
    convert,
    end_turns,
    markers,
    psychic,
    row,
    squares,
    table,
)
from tests.rules.helpers import asked, flames, of_type
from tests.support import EAST, WEST, blip, dice, flamer, legal, play, refusal

pytestmark = pytest.mark.rule("bible.psi.effects")

LASTING = {
    "miasma-3": "miasma",
    "vortex": "vortex",
    "hellfire": "hellfire",
    "jinx-temporal": "jinx",
    "stasis": "stasis",
    "warp-time": "warp_time",
}


def test_one_square_in_range_and_sight_brings_in_the_whole_section():
    game = table("M.......\n#######G", "aaaaaabb\n#######b", marines=["smite-6"])
    assert squares(game, "M cast smite-6") == row(0, 6)
    play(game, "M cast smite-6 6,0")
    assert alive(game) == "M"


@pytest.mark.parametrize(("door", "reached"), [("+", row(0, 1)), ("/", row(0, 3))])
def test_a_section_cannot_be_attacked_by_its_closed_door(door, reached):
    game = table(f"M.{door}G", "aabb", marines=["smite-6"])
    assert squares(game, "M cast smite-6") == reached


@pytest.mark.parametrize(("card", "power"), LASTING.items())
def test_a_marker_stays_and_bars_other_section_powers(card, power):
    game = table("M...", "aabb", marines=[card, "miasma-2-power", "smite-6"])
    play(game, f"M cast {card} 2,0")
    for other in ("miasma-2-power", "smite-6"):
        assert refusal(game, f"M cast {other} 2,0") == "section_marked"
    with dice(game, *[6] * 3 * (power == "vortex")):
        end_turns(game, 4)
    assert (markers(game), card in psychic(game)["discards"]) == ({(2, 0): power}, True)


@pytest.mark.parametrize(
    ("power", "seen", "may_enter"),
    [
        ("jinx", 5, True),
        ("warp_time", 5, True),
        ("miasma", 1, True),
        ("hellfire", 1, False),
        ("vortex", 0, False),
        ("stasis", 0, False),
    ],
)
def test_how_far_one_sees_into_each_marker_and_whether_he_may_enter(power, seen, may_enter):
    game = table("M.....", "abbbcc", markers=[(power, 1, 0)])
    assert [x for x in range(1, 6) if sees(game, "M", x, 0)] == list(range(1, seen + 1))
    assert ("M move 1,0" in legal(game)) == may_enter


@pytest.mark.parametrize(
    ("power", "expected"),
    [("miasma", True), ("hellfire", True), ("vortex", False), ("stasis", False)],
)
@pytest.mark.parametrize("diagram", ["MG...", "..M.G"])
def test_a_model_under_a_marker_sees_his_neighbour_and_out_from_its_edge(power, expected, diagram):
    game = table(diagram, "aaabb", markers=[(power, 0, 0)])
    assert sees(game, "M", *at(game, "G")) == expected


@pytest.mark.parametrize("power", ["jinx", "warp_time", "hellfire"])
def test_a_model_power_goes_into_a_marked_section_and_any_power_comes_out(power):
    keys = {"marines": ["control-3-temporal", "smite-6"], "markers": [(power, 2, 0)]}
    assert squares(table("M.G.", "aabb", **keys), "M cast control-3-temporal") == {(2, 0)}
    assert (0, 0) in squares(table("G.M.", "aabb", M=chief(WEST), **keys), "M cast smite-6")


@pytest.mark.parametrize("order", [1, -1])
def test_fire_and_a_marker_share_a_section(order):
    game = table("MT...", "aabbb", T=flamer(EAST), marines=["jinx-temporal"])
    play(game, *["T flame 2,0", "M cast jinx-temporal 2,0"][::order])
    assert (markers(game), flames(game)) == ({(2, 0): "jinx"}, row(2, 4))


def test_a_blip_under_a_section_power_dies_unconverted_and_cannot_defend_itself():
    keys = {"marines": ["smite-6"], "stealers": ["aura-psionic"], **HIDDEN_PSYKER}
    game = table("M..+B", "aabbb", **keys)
    play(game, "M cast smite-6 2,0")
    assert (alive(game), asked(game)) == ("M", ("marines", "act"))


def test_a_model_power_converts_a_blip_and_the_caster_picks_a_model_within_range():
    keys = {"marines": ["control-3-temporal"], "powers": {"control": {"range": 4}}}
    game = table(".B...M\n..####", B=blip(3), **keys)
    play(game, "M cast control-3-temporal 1,0")
    assert asked(game) == ("marines", "place")
    asking = []
    for square in ("2,0", "0,0"):
        play(game, f"place {square}")
    while game.decision == "face":
        asking.append(game.to_act)
        game.apply(game.legal_actions()[0])
    assert asking == ["stealers"] * 3
    assert (asked(game), squares(game, "target")) == (("marines", "target"), {(1, 0), (2, 0)})


def test_a_psyker_who_is_converted_by_a_model_power_may_counter_it():
    keys = {"marines": ["control-3-temporal"], "stealers": ["aura-psionic"], **HIDDEN_PSYKER}
    game = table("B..M", **keys)
    play(game, "M cast control-3-temporal 0,0")
    convert(game)
    assert asked(game) == ("stealers", "force")
    assert of_type(play(game, "play aura-psionic"), "nullified")


@pytest.mark.parametrize("card", ["speed 0,0", "prescience-power 0,0", "teleport 2,0"])
def test_a_power_on_the_caster_cannot_be_countered(card):
    game = table("M..H", marines=card.split()[:1], stealers=["aura-temporal", "aura-kinesis"])
    events = play(game, f"M cast {card}")
    assert game.decision != "force"
    assert {each["type"] for each in events} & {"points_changed", "foresight_gained", "teleported"}
