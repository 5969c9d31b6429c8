"""Python's picture and the client's board put the same drawings in the same places."""

import pytest

import hulkcore
from tests.browser.visitors import create_game

DRAWN = """(svg) => {
  const floor = svg.querySelector(".hc-floor").getScreenCTM().inverse();
  const parts = (svg.querySelector("[data-part=board]") ?? svg).querySelectorAll("use, .hc-text");
  return [...parts].filter((part) => !part.closest("defs, [data-mark]")).map((part) => {
    const { a, b, e, f } = floor.multiply(part.getScreenCTM());
    const name = part.href?.baseVal.replace(/-[0-9a-f]{8}$/, "") ?? part.textContent;
    return [name, ...[10 * a, 10 * b, e, f].map((each) => Math.round(each + 0.013))].join(" ");
  });
}"""


@pytest.mark.parametrize("mission", ["defend", "welding-detail"])
def test_they_agree(page, visitors, server, mission):
    game = hulkcore.Game(mission, seed=1)
    created = create_game(server, mission=mission, seed=1)
    page.goto("#/")
    script = """async ([mission, view]) => {
      const { createBoard } = await import("./web/board/board.js");
      const holder = Object.assign(document.createElement("div"), { id: "compared" });
      holder.style.height = "600px";
      document.body.append(holder);
      (await createBoard(holder, { mission })).show(view);
    }"""
    page.evaluate(script, [game.mission, game.view(None)])
    theirs = page.locator("#compared svg:has(.hc-floor)").evaluate(DRAWN)
    page.goto(f"v1/games/{created['id']}/picture")
    assert sorted(page.locator("svg").evaluate(DRAWN)) == sorted(theirs)
