"""Both bots in the psychic card game, and `mcts` with psi points."""

import pytest

import hulkcore
from hulkcore import bots
from hulkcore.game import internals
from tests.bots.either import both_bots, create, play_turns
from tests.bots.playing import ending
from tests.bots.psykers import SKIRMISH, dealt, psyker
from tests.game import samples
from tests.game.scenes import SCENES
from tests.support import EAST, WEST, genestealer, piece, play, position, sergeant, terminator

DUEL = "M...H", "aabbb"
PACK = {name: genestealer(WEST) for name in "GI"}
_STEPS = [step for step, scene in SCENES.items() if scene.options.get("psychic_cards")]


def choice(name, game):
    return hulkcore.format_action(create(name).choose(game))


def searcher(name):
    return bots.create(name, seed=1, **({"simulations": 8} if name == "mcts" else {}))


@both_bots
def test_a_pack_is_smitten(name):
    game = dealt("M...GI", "aabbbb", marines=["smite-6", "switch-power"], **PACK)
    assert choice(name, game).startswith("M cast smite-6")


@both_bots
def test_a_hybrid_smites_the_marines(name):
    game = dealt("M...H", "aabbb", M=terminator(EAST), stealers=["smite-6"], turn_of="stealers")
    while game.decision == "discard":
        game.apply("pass")
    assert choice(name, game).startswith("H cast smite-6")


@both_bots
@pytest.mark.parametrize(("sections", "casts"), [("aaabbbb", False), ("aaaabbb", True)])
def test_hellfire_is_not_cast_on_a_brother(name, sections, casts):
    board, lower = "M....GI\n###N###", f"###{sections[3]}###"
    game = dealt(board, f"{sections}\n{lower}", marines=["hellfire"], N=terminator(WEST), **PACK)
    assert choice(name, game).startswith("M cast hellfire") == casts


@both_bots
def test_a_deadly_cast_is_countered_with_the_cheapest_card_that_fits(name):
    hand = ["aura-psionic", "switch-psionic", "blast-power"]
    game = dealt(*DUEL, marines=["smite-6"], stealers=hand)
    play(game, "M cast smite-6 4,0")
    assert (game.decision, choice(name, game)) == ("force", "play switch-psionic")


@both_bots
def test_a_counter_is_countered(name):
    game = dealt(*DUEL, marines=["smite-6", "speed-psionic"], stealers=["switch-psionic"])
    play(game, "M cast smite-6 4,0", "play switch-psionic")
    assert (game.to_act, choice(name, game)) == ("marines", "play speed-psionic")


@both_bots
def test_an_aura_is_kept_from_a_scan_and_played_for_a_life(name):
    game = dealt(*DUEL, marines=["scan-1", "smite-6"], stealers=["aura-psionic"])
    play(game, "M cast scan-1 4,0")
    assert (game.decision, choice(name, game)) == ("force", "pass")
    play(game, "pass", "M cast smite-6 4,0", "pass")
    assert game.decision == "aura"
    assert hulkcore.format_action(searcher(name).choose(game)) == "play aura-psionic"


@both_bots
def test_a_card_is_played_for_its_bonus_against_a_genestealer(name):
    cast = {"M": psyker("librarian"), "G": genestealer(WEST)}
    game = dealt("MG", "aa", marines=["miasma-3", "aura-power"], turn_of="stealers", **cast)
    play(game, "G assault 0,0")
    assert (game.decision, choice(name, game)) == ("channel", "play miasma-3")


@both_bots
def test_the_marines_discard_their_least_card(name):
    hand = ["aura-power", "smite-6", "teleport"]
    game = dealt("M#G", "a#b", marines=hand, deck=["hellfire"], G=PACK["G"], turn_of="stealers")
    play(game, "end_turn")
    assert (game.decision, choice(name, game)) == ("discard", "discard teleport")


@both_bots
@pytest.mark.parametrize(("last", "answer"), [("teleport", "discard teleport"), ("vortex", "pass")])
def test_the_stealers_change_only_a_poor_card(name, last, answer):
    game = dealt("M#H", "a#b", stealers=["aura-power", "smite-6", "hellfire", last])
    play(game, "end_turn")
    assert (game.decision, choice(name, game)) == ("discard", answer)


@both_bots
def test_a_marine_walks_out_of_hellfire(name):
    markers = [{"power": "hellfire", "at": [2, 0]}]
    game = dealt("..M..#G", "abbbc#d", markers=markers, G=PACK["G"])
    play_turns(game, name)
    assert piece(game, "M")["at"] in ([0, 0], [4, 0])


@both_bots
@pytest.mark.parametrize("is_hunted", [True, False])
def test_a_psyker_keeps_his_distance_only_if_his_death_would_lose(name, is_hunted):
    lost = {"type": "unit_lost", "side": "stealers", "unit": "hybrid-psyker"}
    victory = [ending("marines", "slain", lost if is_hunted else lost | {"unit": "genestealer"})]
    cast = {"M": terminator(WEST), "G": PACK["G"], "victory": victory, "turn_of": "stealers"}
    game = dealt("M+........H#G", "a" * 11 + "#b", **cast)
    play_turns(game, name)
    assert (piece(game, "H")["at"][0] >= 8) == is_hunted


@both_bots
@pytest.mark.parametrize("step", _STEPS)
def test_every_question_about_cards_gets_a_legal_answer(name, step):
    game = samples.at_step(step)
    assert searcher(name).choose(game) in game.legal_actions()


@both_bots
def test_whole_games_are_played_alike_whatever_the_other_hand_holds(name):
    casters, other_hands = set(), 0
    for seed in range(2):
        game, bot, other = hulkcore.Game(SKIRMISH, seed=seed), searcher(name), searcher(name)
        while not game.is_over:
            seat = game.to_act
            enemy = "stealers" if seat == "marines" else "marines"
            twin = internals.resampled(game, seat, game.version)
            hands = [each.view(enemy)["psychic"]["hands"][enemy] for each in (game, twin)]
            other_hands += hands[0] != hands[1]
            action = bot.choose(game)
            assert other.choose(twin) == action
            casters |= {seat} if action["type"] == "cast" else set()
            game.apply(action)
    assert casters == {"marines", "stealers"}
    assert other_hands > 50


@pytest.mark.parametrize("ruleset", ["bible", "marshall"])
@pytest.mark.parametrize("simulations", [0, 32])
def test_mcts_channels_enough_psi_to_be_safe_and_wastes_none(ruleset, simulations):
    cast = {"M": psyker("librarian", psi=20), "G": genestealer(WEST)}
    game = position("MG", ruleset=ruleset, turn_of="stealers", **cast)
    play(game, "G assault 0,0")
    action = bots.create("mcts", seed=1, simulations=simulations).choose(game)
    assert action["type"] == "channel"
    assert game.preview(action)["killed"] == 0
    assert game.preview(action | {"points": action["points"] - 2})["killed"] > 0


@pytest.mark.parametrize(("psi", "storms"), [(20, True), (6, False)])
def test_mcts_storms_what_it_cannot_see_with_psi_to_spare(psi, storms):
    cast = {"M": psyker("librarian", psi=psi), "G": genestealer(WEST)}
    game = position("M...##\n###.##\n###..G", ruleset="marshall", **cast)
    assert (choice("mcts", game) == "M storm 5,2") == storms


@pytest.mark.parametrize(("psi", "answer"), [(20, "M inspire 3"), (14, "pass")])
def test_mcts_inspires_with_psi_to_spare(psi, answer):
    cast = {"M": psyker("librarian", psi=psi), "S": sergeant(EAST), "G": genestealer(WEST)}
    game = position("MS#G", ruleset="marshall", turn_of="stealers", **cast)
    play(game, "end_turn")
    assert (game.decision, choice("mcts", game)) == ("inspire", answer)
