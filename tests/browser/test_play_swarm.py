"""A game of 150 pieces. Its smoothness is counted in elements drawn again, and not in time."""

from playwright.sync_api import expect

from tests.browser.players import start, without_curtain
from tests.pictures.hosts import swarm

WATCH = """() => {
  window.redrawn = new Set();
  const note = ({ addedNodes }) => addedNodes.forEach(({ dataset }) => redrawn.add(dataset?.piece));
  const everything = { childList: true, subtree: true };
  new MutationObserver((changes) => changes.forEach(note))
    .observe(document.querySelector(".board-picture"), everything);
}"""


def test_a_step_among_150_pieces_draws_only_the_one_that_moves(visitors, server):
    page = without_curtain(visitors.new(animated=True))
    player = start(page, server, swarm(guardsmen=50, creatures=100), "marines", "stealers")
    player.wait()
    expect(page.locator(".play-stage [data-piece]")).to_have_count(150)
    player.play({"type": "end_turn"}, player.read())
    player.wait()
    expect(page.locator("[data-select]")).to_have_count(8)
    expect(page.locator(".play-actions")).to_contain_text("and 92 more")

    page.evaluate(WATCH)
    player.select("g4")
    player.square(8, 4).click()
    expect(page.locator('[data-at="8,4"] [data-piece=g4]')).to_be_visible()
    player.wait()
    assert page.evaluate("[...redrawn].filter(Boolean)") == ["g4"]
