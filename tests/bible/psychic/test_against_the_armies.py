"""How the powers meet the rules of the Guard, Eldar, Harlequins and Tyranids."""

import pytest

from tests.bible.helpers import rolling, unit
from tests.bible.psychic.helpers import alive, decline, squares, stealer_table, table
from tests.rules.helpers import of_type
from tests.support import EAST, WEST, genestealer, legal, piece, play, refusal

ARC = {"trump": "power", "marines": ["lightning-arc"]}
NO_FATES = {"farseer": {"marines": []}}


def ours(name, **keys):
    return unit(name, EAST, **keys)


def ready(game):
    decline(game, "solo", "foresee")
    return game


@pytest.mark.rule("bible.card.lightning-arc")
@pytest.mark.parametrize(("wounds", "left"), [(2, "CGM"), (1, "GM")])
def test_an_arc_goes_on_from_a_creature_that_it_wounds_or_kills(wounds, left):
    game = table("M..C\n...G", C=unit("carnifex", WEST, wounds=wounds), **ARC)
    rolling(game, [6], "M cast lightning-arc 3,0")
    assert (alive(game), squares(game, "target")) == (left, {(3, 1)})


@pytest.mark.rule("bible.card.lightning-arc")
def test_the_aura_of_a_creature_on_its_last_wound_ends_an_arc():
    thinker = unit("zoanthrope", WEST, wounds=1)
    game = table("M..Z\n...G", Z=thinker, stealers=["aura-kinesis"], **ARC)
    rolling(game, [6], "M cast lightning-arc 3,0", "pass")
    play(game, "play aura-kinesis")
    assert (alive(game), game.decision) == ("GMZ", "act")


@pytest.mark.rule("bible.card.hellfire", "bible.card.lightning-arc")
@pytest.mark.parametrize(
    ("name", "card", "sixths"),
    [
        ("howling-banshee", "hellfire", 6),
        ("howling-banshee", "lightning-arc", 5),
        ("dire-avenger", "hellfire", 4),
        ("dire-avenger", "lightning-arc", 3),
    ],
)
def test_light_armour_is_hit_as_a_hybrid_and_the_rest_as_marines(name, card, sixths):
    game = stealer_table("E..H", "aabb", E=ours(name), stealers=[card], trump="power", **NO_FATES)
    assert ready(game).preview(f"H cast {card} 0,0")["kill"] == pytest.approx(sixths / 6)


@pytest.mark.rule("bible.card.assail")
def test_being_laid_prone_ends_a_stance():
    game = ready(table("Q.....H", Q=ours("trouper"), stealers=["assail-kinesis"], trump="power"))
    play(game, "Q stance", "end_turn")
    decline(game, "discard")
    assert piece(game, "Q")["stance"]
    play(game, "H cast assail-kinesis 0,0", "place 1,0", "pass")
    assert not piece(game, "Q").get("stance")


@pytest.mark.rule("bible.card.warp-time")
def test_a_reaper_sets_no_overwatch_in_warp_time_with_any_missile():
    slowed = {"markers": [("warp_time", 0, 0)], **NO_FATES}
    game = ready(table("R..H", "aabb", R=ours("dark-reaper"), **slowed))
    assert refusal(game, "R overwatch_with reaper-plasma") == refusal(game, "R overwatch")


@pytest.mark.rule("bible.card.warp-time")
def test_a_leap_into_warp_time_costs_double():
    pair = {"Q": ours("trouper"), "R": ours("trouper")}
    game = ready(table("QR...H", "aabbbb", markers=[("warp_time", 2, 0)], **pair))
    assert game.preview("Q leap 2,0")["cost"] == 2 * 2


@pytest.mark.rule("bible.card.miasma")
@pytest.mark.parametrize("is_inside", [True, False])
def test_a_warlock_spends_no_psi_in_a_miasma(is_inside):
    models = {"W": ours("warlock", psi=5), "X": ours("wraithguard"), **NO_FATES}
    laid = [("miasma", 0 if is_inside else 4, 0)]
    game = ready(table("XWG.H", "aaabb", markers=laid, **models))
    assert bool(legal(game, "W psi_order")) is not is_inside
    assert legal(game, "W order")
    play(game, "W assault 2,0")
    assert (game.decision == "channel") is not is_inside


@pytest.mark.rule("bible.card.stasis")
@pytest.mark.parametrize("is_inside", [True, False])
class TestStasis:
    """The fifth to seventh squares are frozen, or else the eighth."""

    def table(self, diagram, is_inside, **keys):
        laid = [("stasis", 6 if is_inside else 7, 0)]
        return ready(table(diagram, "aaaabbbc", markers=laid, **keys))

    def test_nothing_regenerates(self, is_inside):
        keys = {"C": unit("carnifex", WEST, wounds=2), "turn_of": "stealers"}
        keys["house_rules"] = {"rules": {"regeneration": True}}
        game = self.table("M....C..", is_inside, **keys)
        events = game.apply("end_turn") + decline(game, "disperse", "discard")
        assert bool(of_type(events, "regenerated")) is not is_inside

    def test_no_scream_is_heard(self, is_inside):
        game = self.table("S...G..H", is_inside, S=ours("howling-banshee"), **NO_FATES)
        events = play(game, "S move 1,0", "S move 2,0", "S move 3,0", "end_turn")
        assert bool(of_type(events, "screamed")) is not is_inside

    def test_no_order_is_heard(self, is_inside):
        models = {"W": ours("warlock"), "X": ours("wraithguard"), **NO_FATES}
        game = self.table("W....X.H", is_inside, **models)
        assert bool(legal(game, "W order")) is not is_inside

    def test_no_farseer_s_card_arrives(self, is_inside):
        keys = {"E": ours("dire-avenger"), "K": genestealer(WEST), "farseer": {"marines": ["doom"]}}
        game = self.table("E.K..G.H", is_inside, **keys)
        play(game, "invoke doom")
        assert squares(game, "target") == {(2, 0), (7, 0) if is_inside else (5, 0)}

    def test_nobody_calls_for_back_up(self, is_inside):
        keys = {"I": ours("guardsman"), "C": ours("com-link"), "stealers": ["smite-6"]}
        keys |= {"house_rules": {"rules": {"backup": True}}, "turn_of": "stealers"}
        game = self.table("I.H..C..", is_inside, **keys)
        play(game, "H cast smite-6 0,0", "end_turn")
        decline(game, "disperse", "discard")
        assert ("C call_backup" in legal(game)) is not is_inside
