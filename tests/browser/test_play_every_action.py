"""Each type of action is clicked once, in seeded games that are otherwise played past the page."""

import itertools
import random

import pytest
from playwright.sync_api import expect

import hulkcore
from hulkcore.game import notation
from tests.browser.players import Player, piece, position, start, without_curtain
from tests.browser.visitors import create_game
from tests.harness import lineup
from tests.pictures import hosts
from tests.pictures.seances import seance
from tests.sizes import sample

TOURS = {
    ("menageries", "marshall", 52): """assault assault_object barrier cancel_overwatch challenge
        close_door convert deploy_turret destroy_object drop end_turn exit face guard hand_over
        inspire move open_door overwatch pass reload salvo shoot shoot_object substitute take turn
        turn_turret""",
    ("menageries", "marshall", 61): """detonate extend_flame fire_turret flame grant_cp reinforce
        seal self_destruct template""",
    ("menageries", "marshall", 53): "buy_time clear_jam place spawn storm",
    ("menageries", "marshall", 36): "disable_door parry reroll scramble unscramble",
    ("menageries", "marshall", 18): "reload_other",
    ("menageries", "marshall", 48): "channel",
    ("menageries", "2e", 10): "move_object",
    ("rescue", "1e", 0): "carry deploy give",
}
CLICKED_IN_OTHER_TESTS = {"overkill", "fire", "secure", "climb", "jump", "stand", "arm", "ambush"}
CARD_TOUR = [
    ("m1 cast jinx-temporal 6,0", "your turn"),
    ("play scan-2-kinesis", "counter the Jinx"),
    ("play assail-kinesis", "reinforce your Jinx"),
    ("pass", "counter the Jinx"),
    ("pass", "react?"),
    ("m1 cast lightning-arc 3,2", "your turn"),
    ("target 4,2", "where does the arc leap next?"),
    ("pass", "where does the arc leap next?"),
    ("pass", "react?"),
    ("end_turn", "your turn"),
    ("decay", "get rid of the Jinx at 6,0?"),
    ("discard blast", "discard a card before you draw?"),
]
"""Each action, with the question that it answers."""


def test_the_tours_leave_out_no_type():
    toured = set(" ".join(TOURS.values()).split())
    toured |= {hulkcore.parse_action(each)["type"] for each, _ in CARD_TOUR + hosts.TOUR}
    assert toured | CLICKED_IN_OTHER_TESTS == set(notation.KEYS)


@pytest.mark.client_loaded
def test_each_type_can_be_clicked(visitors, page, server):
    visitors.excuse("/pieces/")  # the page may ask about a piece just as the game moves on
    without_curtain(page)
    for key in list(TOURS)[sample(2, thorough=0) :]:  # the first two take longest
        tour(page, server, *key)


@pytest.mark.client_loaded
def test_each_type_of_the_card_game_can_be_clicked(page, server):
    stealers = [piece(f"g{x}", "genestealer", [x, 2], "west") for x in (3, 4)]
    marines = ["jinx-temporal", "assail-kinesis", "lightning-arc"]
    mission = seance(
        *stealers, marines=marines, stealers=["scan-2-kinesis", "blast"], trump="power"
    )
    player = start(without_curtain(page), server, mission, "marines", "stealers")
    for action, question in CARD_TOUR:
        expect(player.prompt).to_contain_text(question)
        player.play(hulkcore.parse_action(action), player.read(seat=player.read()["to_act"]))
    assert {*marines, "scan-2-kinesis", "blast"} == set(player.read()["psychic"]["discards"])


@pytest.mark.client_loaded
def test_each_type_of_the_armies_can_be_clicked(page, server):
    seed = hosts.tour_seed("keep")
    game = hulkcore.Game(hosts.ALLIES, seed=seed)
    player = start(without_curtain(page), server, hosts.ALLIES, "marines", "stealers", seed=seed)
    for action, question in hosts.TOUR:
        expect(player.prompt).to_contain_text(question)
        player.play(hulkcore.parse_action(action), game.view(game.to_act))
        game.apply(action)
    expect(player.prompt).to_contain_text("which of the Farseer's cards do you keep?")
    kept = game.legal_actions()[0]
    player.play(kept, game.view("marines"))
    game.apply(kept)
    expect(page.locator(".play-cards .psi-card")).to_have_attribute("data-card", kept["option"])
    expect(page.locator("[data-farseer=marines]")).to_contain_text("Farseer")
    assert player.read()["pieces"] == game.view("marines")["pieces"]


def tour(page, server, name, ruleset, seed):
    game, rng = lineup.game(name, ruleset, seed), random.Random(seed)
    mission, options = lineup.mission(name, ruleset, seed), game.view(None)["options"]
    created = create_game(server, mission=mission, ruleset=ruleset, seed=seed, options=options)
    player = Player(page, server, created, *created["tokens"])
    left, unsent = set(TOURS[name, ruleset, seed].split()), []
    while left:
        legal = sorted(game.legal_actions(), key=hulkcore.format_action)
        action = rng.choice([each for each in legal if each["type"] in left] or legal)
        if action["type"] not in left:
            unsent.append((game.to_act, action))
            game.apply(action)
            continue
        for seat, run in itertools.groupby(unsent, key=lambda move: move[0]):
            player.send(seat, *(each for _, each in run))
        unsent.clear()
        left.remove(action["type"])
        player.play(action, game.view(game.to_act))
        game.apply(action)
        assert server.call(player.path)["pieces"] == game.view(None)["pieces"], action


def test_a_decision_and_an_action_that_the_client_has_never_heard_of(page, server):
    mission = position("aaaa", piece("m1", "terminator", [0, 0], "east"))
    created = create_game(server, mission=mission)
    terms = {"cost": 1, "kill": 0, "killed": 0, "command_points": 0, "ap_lost": 0}
    actions = [{"type": "warp", "piece": "m1", "at": [3, 0], "spin": spin} for spin in (1, 2)]
    listed = [
        {"action": each, "label": f"m1: warp, spin {each['spin']}", **terms} for each in actions
    ]
    path = f"/v1/games/{created['id']}"
    view = server.call(path, token=created["tokens"]["marines"])
    view |= {"decision": "pick_a_warp", "pending": {"piece": "m1"}}

    def offer_warps(route):
        outcome = {"view": view, "events": [], "applied": 0, "stopped": None}
        is_list = route.request.method == "GET"
        route.fulfill(json={"version": 0, "actions": listed} if is_list else outcome)

    page.route(f"**{path}", lambda route: route.fulfill(json=view))
    page.route(f"**{path}/actions", offer_warps)
    player = Player(page, server, created, "marines")
    player.wait()
    expect(player.prompt).to_contain_text("pick a warp")
    player.square(3, 0).click()
    with page.expect_request(
        lambda request: request.method == "POST" and "actions" in request.url
    ) as sent:
        player.menu.get_by_role("button", name="spin 2").click()
    assert sent.value.post_data_json == {"version": 0, "actions": actions[1:]}
