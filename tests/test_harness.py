"""A small seeded run of the harness, and proof that its checks can fail."""

import copy
import random
from collections import Counter

import pytest

import hulkcore
from hulkcore.content import rulesets
from hulkcore.game import army_views, positions, stepping, undoing, visibility
from hulkcore.game.state import position_of
from hulkcore.rules import engine, roster, secrets
from tests.bible.terrain.helpers import site
from tests.game import samples
from tests.harness import __main__ as soak
from tests.harness import armies, checks, covens, lineup, odds, runs, secrecy, terrain, usage
from tests.sizes import sample
from tests.support import EAST, WEST, blip, genestealer, mission, position, terminator


@pytest.mark.parametrize(("name", "ruleset"), lineup.pairs(hulkcore.mission_names()))
def test_random_games_of_a_built_in_mission_break_no_invariant(name, ruleset):
    games, points, steps = sample((2, 2, 15), thorough=(6, 4, 60))
    plan = runs.Plan(games, points, thorough_every=games, steps=steps, alike=3, max_turns=10)
    done = runs.run(plan, name, ruleset)
    assert done["checks of saves and secrets"] >= done["games"] == games
    assert done["games checked at every step"] == 1
    assert done["thorough checks"] > 0


def test_every_built_in_mission_is_played():
    played = {name for name, _ in lineup.pairs(hulkcore.mission_names())}
    assert played == set(hulkcore.mission_names())


def test_random_games_with_random_rosters_break_no_invariant():
    plan = runs.Plan(games=6, points=2, thorough_every=6, steps=40, alike=1, max_turns=10)
    assert runs.run(plan, lineup.ROSTERS, "bible")["games"] == 6
    fielded = [lineup.mission(lineup.ROSTERS, "bible", f"0/{number}") for number in range(6)]
    assert {each["squads"][-1].get("side") == "stealers" for each in fielded} == {True, False}


def what_happens(name, ruleset, games, **limits):
    plan = runs.Plan(games, points=2, thorough_every=8, stepwise_every=1, alike=1, max_turns=3)
    plan = plan._replace(**limits)
    return {key.partition(": ")[2] or key for key in +runs.run(plan, name, ruleset)}


IN_ANY_FIGHT = {"act", "reinforce", "place", "face", "undo", "shot", "assault", "converted"}


def test_random_games_in_crowded_positions_break_no_invariant():
    happened = what_happens("crowds", "1e", 40)
    assert happened >= {*IN_ANY_FIGHT, "react", "move_object", "timeout", "jammed", "fire_rolled"}
    assert happened >= {"object_handled", "object_moved", "object_destroyed", "bag_refilled"}


def test_random_games_with_all_that_the_second_edition_has_break_no_invariant():
    happened = what_happens("menageries", "2e", 12)
    assert happened >= {*IN_ANY_FIGHT, "extend_flame", "jam_rolled"}


def test_random_games_with_all_that_the_marshall_mod_has_break_no_invariant():
    happened = what_happens("menageries", "marshall", 16)
    assert happened >= {*IN_ANY_FIGHT, "react", "games with teams", "hand_over", "blast_rolled"}


def test_random_games_on_levels_with_all_terrain_break_no_invariant():
    happened = what_happens("decks", "bible", 4, steps=70)
    assert happened >= {"previews", "climb", "jump", "fell", "ambush_rolled", "terrain_destroyed"}


def test_random_games_with_psychic_cards_break_no_invariant():
    happened = what_happens(lineup.PSYCHIC, "bible", 4, steps=60)
    assert happened >= {"cast", "card_drawn", "card_played", "force", "discard", "marker_placed"}


def test_the_psychic_line_up_has_duels_of_marines_and_levels():
    made = [lineup.mission(lineup.PSYCHIC, "bible", seed) for seed in range(20)]
    foes = {
        piece["unit"]
        for each in made
        for piece in each["start"]["pieces"]
        if piece.get("side") == "stealers"
    }
    assert foes >= {"hybrid-psyker", "chief-librarian", "grey-knight"}
    assert {"levels" in each for each in made} == {True, False}


def test_a_long_run_fails_if_a_power_is_never_used():
    done = Counter(f"power: {power}" for power in covens.POWERS)
    soak.require_every_power(done)
    del done["power: vortex"]
    with pytest.raises(SystemExit, match="Never used: vortex"):
        soak.require_every_power(done)


@pytest.mark.parametrize("pairing", ["guard-v-tyranids", "harlequins-v-eldar"])
def test_random_games_between_armies_break_no_invariant(pairing):
    happened = what_happens(pairing, "bible", 2, steps=25, watched_steps=100)
    assert happened >= {"games checked at every step", "thorough checks", "shot"}
    assert happened & set(rulesets.load("bible").units)


def test_every_army_meets_every_other_and_itself_and_every_unit_is_in_one():
    rules = rulesets.load("bible")
    assert len(armies.PAIRINGS) == 7 * 8 // 2
    enlisted = [name for army in armies.ARMIES for name in armies.units_of(rules, army)]
    assert sorted(enlisted) == sorted(rules.units.keys() - {"blip", "ambush"})


def test_a_long_run_fails_if_a_unit_or_a_weapon_is_never_used():
    done = Counter(usage.everything("bible"))
    soak.require_every_unit_and_weapon(done)
    del done["unit: lictor"], done["weapon: firepike"]
    with pytest.raises(SystemExit, match="Never used: unit: lictor, weapon: firepike"):
        soak.require_every_unit_and_weapon(done)


@pytest.mark.parametrize(
    ("action", "used"),
    [
        ("M turn north", []),
        ("M shoot 1,0", ["striking-scorpion", "aspect-pistol"]),
        ("M assault 1,0", ["striking-scorpion", "scorpion-chainsword", "mandiblaster"]),
    ],
)
def test_only_what_an_action_uses_is_counted(action, used):
    game = with_a_farseer("MG", "striking-scorpion", [])
    pieces = {piece["id"]: piece for piece in game.view(None)["pieces"]}
    action = hulkcore.parse_action(action)
    counted = usage.count(rulesets.load("bible"), pieces, action, game.apply(action))
    assert [key.partition(": ")[2] for key in counted] == used


def with_a_farseer(diagram, unit, hand):
    model = {"unit": unit, "facing": EAST}
    drawn = mission(diagram, ruleset="bible", M=model, G=genestealer(WEST))
    drawn["start"]["farseer"] = {"marines": hand}
    return hulkcore.Game(drawn, seed=1)


def test_the_checks_notice_a_farseer_s_card_in_the_enemy_s_view(monkeypatch):
    game, shown = with_a_farseer("M..G", "dire-avenger", ["doom", "guide"]), army_views._army
    secrecy.no_secret_shows(game, game.state, random.Random(0))
    monkeypatch.setattr(army_views, "_army", lambda g, side, observer: shown(g, side, side))
    with pytest.raises(AssertionError, match="a view shows a secret"):
        secrecy.no_secret_shows(game, game.state, random.Random(0))


@pytest.mark.parametrize("step", samples.STEPS)
def test_every_kind_of_decision_passes_every_check(step):
    game, rng = samples.at_step(step), random.Random(step)
    checks.thorough(checks.game_at(game, game.state), rng)
    for action in game.legal_actions()[-8:]:
        checks.apply_and_check_undo(after := copy.copy(game), action)
        checks.quick(after, after.state)
        checks.resumes_exactly(checks.game_at(after, after.state))


def test_the_soak_says_what_it_checked(capsys):
    soak.main(["--games", "3", "--first", "1", "--jobs", "1", "suicide-mission"])
    said = capsys.readouterr().out
    assert all(
        f"suicide-mission under {name}: 3 games" in said for name in hulkcore.ruleset_names()
    )


@pytest.fixture
def game():
    pieces = {"M": terminator(EAST), "G": genestealer(WEST), "B": blip(2)}
    return position("M..G.+B", cp=3, **pieces)


def test_the_checks_notice_a_blip_in_sight(game):
    state = game.state
    g = position_of(state)
    roster.put(g, g.pieces[g.occupants[6]], 2)
    with pytest.raises(AssertionError, match="a blip is seen"):
        checks.quick(game, state)


def test_the_checks_notice_a_marine_in_a_shaft():
    game = site("M.s", M=terminator(EAST))
    g = position_of(state := game.state)
    roster.put(g, g.pieces[g.occupants[0]], 2)
    with pytest.raises(AssertionError, match="a marine is in a shaft"):
        terrain.is_sound(checks.game_at(game, state), is_at_rest=True)


def test_the_checks_notice_a_preview_that_forgets_rubble(monkeypatch):
    game = site("M%G", M=terminator(EAST), G=genestealer(WEST))
    shot = game.state.encode("M shoot 2,0")
    assert odds.preview_agrees(game, game.state, shot)
    monkeypatch.setattr(hulkcore.Game, "preview", lambda *_: {"kill": 11 / 36, "killed": 0})
    with pytest.raises(AssertionError, match=r"not 0\.2037"):
        odds.preview_agrees(game, game.state, shot)


def test_the_checks_notice_an_action_that_is_accepted_but_not_listed(game, monkeypatch):
    monkeypatch.setattr(engine, "judge", lambda g, action: 0)
    with pytest.raises(AssertionError, match="listed and the accepted"):
        checks.listed_equals_accepted(game, game.state, random.Random(0))


def test_the_checks_notice_a_secret_in_a_view(game, monkeypatch):
    monkeypatch.setattr(secrets, "knows_count", lambda observer, owner: True)
    with pytest.raises(AssertionError, match="shows a secret"):  # noqa: PT012
        for seed in range(10):
            secrecy.no_secret_shows(game, game.state, random.Random(seed))


def test_the_checks_notice_a_secret_in_an_event(monkeypatch):
    monkeypatch.setattr(visibility, "_SECRETS", {})
    with pytest.raises(AssertionError, match="an event shows a secret"):
        secrecy.events_are_sound(hulkcore.Game("suicide-mission", ruleset="marshall", seed=1), 0)


def test_the_checks_notice_a_roll_that_can_be_taken_back(game, monkeypatch):
    play = stepping.play

    def lenient(setup, before, change, action=None):
        played = play(setup, before, change, action)
        undo = undoing.extended(before, "marines", action)
        return played._replace(progress=played.progress._replace(undo=undo))

    monkeypatch.setattr(stepping, "play", lenient)
    assert checks.apply_and_check_undo(game, "M move 1,0")
    with pytest.raises(AssertionError, match="can be taken back"):
        checks.apply_and_check_undo(game, "M shoot 3,0")


def test_the_checks_notice_what_a_save_leaves_out(monkeypatch):
    game, save = (
        position("M.", ruleset="marshall", M=terminator(EAST, on_guard=True)),
        positions.save,
    )

    def forgetful(scenario, g):
        saved = save(scenario, g)
        del saved["pieces"][0]["kit"]["on_guard"]
        return saved

    monkeypatch.setattr(positions, "save", forgetful)
    with pytest.raises(AssertionError, match="a resumed game differs"):
        checks.resumes_exactly(game)
