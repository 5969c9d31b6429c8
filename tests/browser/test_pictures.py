"""Python's picture and the client's board put the same drawings in the same places."""

import hulkcore
from tests.browser.decks import after_a_fall
from tests.browser.players import piece, position
from tests.browser.visitors import create_game
from tests.pictures import hosts
from tests.pictures.seances import MARKED

DRAWN = """(svg) => {
  const floor = svg.querySelector(".hc-floor").getScreenCTM().inverse();
  const parts = (svg.querySelector("[data-part=board]") ?? svg).querySelectorAll("use, .hc-text");
  return [...parts].filter((part) => !part.closest("defs, [data-mark]")).map((part) => {
    const { a, b, e, f } = floor.multiply(part.getScreenCTM());
    const name = part.href?.baseVal.replace(/-[0-9a-f]{8}$/, "") ?? part.textContent;
    return [name, ...[10 * a, 10 * b, e, f].map((each) => Math.round(each + 0.013))].join(" ");
  });
}"""
SHOW = """async ([mission, view]) => {
  const { createBoard } = await import("./web/board/board.js");
  document.querySelector("#compared")?.remove();
  const holder = Object.assign(document.createElement("div"), { id: "compared" });
  holder.style.height = "600px";
  document.body.append(holder);
  (await createBoard(holder, { mission })).show(view);
}"""


def positions():
    yield hulkcore.Game("defend", seed=1)
    game = hulkcore.Game("the-brood-throne", seed=1, options={"marine_seats": 2})
    bot = hulkcore.bots.create("heuristic", seed=1)
    while game.version < 200 and not game.is_over:
        game.apply(bot.choose(game))
    yield game
    pieces = [
        piece("m1", "captain", [0, 0], "east", weapons=["plasma", "grenade-launcher", "blind"]),
        piece("t1", "power-heavy", [4, 0], "east", side="stealers"),
        piece("h1", "hybrid", [5, 0], "east"),
    ]
    entries = [{"name": "A", "onto": [5, 0], "heading": "west"}]
    game = hulkcore.Game(position("aabbcc", *pieces, entries=entries), ruleset="bible", dice=[1])
    game.apply("m1 shoot 4,0")
    game.apply("m1 fire 2,0 blind")
    yield game
    for name in ("cold-sleep", "the-long-way-down"):  # side by side, and stacked
        yield hulkcore.Game(name, seed=1)
    yield after_a_fall()
    yield hulkcore.Game(MARKED, seed=1)
    yield hosts.before_the_turn_ends()


def test_they_agree(visitors, page):
    page.goto("#/replay")
    blank = visitors.new()
    for game in positions():
        page.evaluate(SHOW, [game.mission, game.view("stealers")])
        theirs = page.locator("#compared svg:has(.hc-floor)").evaluate(DRAWN)
        assert any(each.startswith("#hc-entry") for each in theirs)
        blank.set_content(hulkcore.render(game, seat="stealers"))
        assert sorted(blank.locator("svg").evaluate(DRAWN)) == sorted(theirs)


def test_a_served_picture_needs_nothing_that_its_policy_forbids(page, server):
    page.goto(f"v1/games/{create_game(server, mission='rescue')['id']}/picture")
    assert page.locator(".hc-floor").bounding_box()["width"] > 500
