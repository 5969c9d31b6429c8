"""A person at the game screen, who can play any listed action by clicks alone."""

import json

from playwright.sync_api import expect

from tests.browser.visitors import create_game, sit

_MOVE_TO = """async ([id, tokens]) => {
  (await import("/web/lib/tokens.js")).keepTokens(id, "A test", tokens);
  location.hash = `#/game/${id}`;
  await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
}"""
"""To another game, without the time that it takes to load the client again."""

_IS_REDRAWN = """before => document.querySelector(".play").dataset.state !== "busy" &&
  document.querySelector(".play-actions").innerHTML !== before"""


def piece(name, unit, at, facing=None, **more):
    return {"id": name, "unit": unit, "at": at, **({"facing": facing} if facing else {}), **more}


def position(board, *pieces, turn_of="marines", command_points=2, **more):
    start = {"turn_of": turn_of, "command_points": command_points, "pieces": list(pieces)}
    return {"name": "A test", "board": board, "start": start, **more}


def start(page, server, mission, *seats, seed=1, bots=None, **settings):
    """A new game, at which this page holds these seats."""
    taken = {seat: {"bot": bot} for seat, bot in (bots or {}).items()}
    created = create_game(server, mission=mission, seed=seed, **{"seats": taken, **settings})
    return Player(page, server, created, *seats)


def without_curtain(page):
    if page.url == "about:blank":
        page.add_init_script("localStorage['hulkcore.play'] ??= '{\"curtain\": false}'")
    else:
        page.evaluate('import("/web/play/preferences.js").then((m) => m.prefer({curtain: false}))')
    return page


class Player:
    def __init__(self, page, server, created, *seats):
        self.page, self.server, self.created, self.seats = page, server, created, seats
        self.path = f"/v1/games/{created['id']}"
        self.prompt, self.menu = page.locator(".play-prompt"), page.locator(".play-menu")
        if page.url == "about:blank":
            sit(page, created, *seats)
        elif not page.url.endswith(f"#/game/{created['id']}"):
            page.evaluate(_MOVE_TO, [created["id"], {s: created["tokens"][s] for s in seats}])

    def read(self, route="", seat=None):
        """From the server, past the page."""
        return self.server.call(self.path + route, token=self._token(seat))

    def send(self, seat, *actions):
        """Past the page."""
        body = {"version": self.read()["version"], "actions": actions}
        return self.server.call(f"{self.path}/actions", body, self._token(seat))

    def _token(self, seat):
        return self.created["tokens"].get(seat or next(iter(self.seats), None))

    def piece(self, name):
        return next(each for each in self.read()["pieces"] if each["id"] == name)

    def wait(self, *states, version=None):
        """Until the screen is at rest in one of these states; by default, until it asks."""
        at = "" if version is None else f'[data-version="{version}"]'
        self._wait_for(", ".join(f'.play[data-state="{each}"]{at}' for each in states or ["asked"]))

    def _wait_for(self, selector):
        """A locator's own wait looks only now and then, which adds up over a game."""
        found = "selector => document.querySelector(selector) !== null"
        self.page.wait_for_function(found, arg=selector, polling=15)  # the default draws frames

    def square(self, *at):
        return self.page.locator(f'.play-stage [data-at="{",".join(map(str, at))}"]').first

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click_twice(self, button):
        """A double click, so slow that the screen has come to rest between its halves."""
        before = self.page.locator(".play-actions").inner_html()
        button.click()
        self.page.wait_for_function(_IS_REDRAWN, arg=before)
        self.page.mouse.down(click_count=2)
        self.page.mouse.up(click_count=2)

    def marks(self, kind):
        return self.page.locator(f'[data-mark="{kind}"]')

    def select(self, name):
        self.page.locator(f'.play-stage [data-piece="{name}"]').click()
        self.wait()

    def play(self, action, view):
        """Returns once the page has sent it, and has come to rest after it."""
        self._wait_for(
            f'[data-state="asked"][data-version="{view["version"]}"][data-seat="{view["seat"]}"]'
        )
        if "piece" in action and (view["pending"] is None or "witnesses" in view["pending"]):
            self.select(action["piece"])
        if action.get("cp") and (payment := self.button("Pay in CP")).count():
            payment.click()
        form = f"[data-action='{json.dumps(action, separators=(',', ':'))}']"
        if not self.page.locator(f".play-bar {form}").count():
            deed = " ".join(action[key] for key in ("type", "weapon", "card") if key in action)
            if (aim := self.page.locator(f'[data-aim="{deed}"]')).count():
                aim.first.click()
            at = action.get("to") or action.get("at")
            if at and not self.menu.is_visible():
                self.square(*at).click(modifiers=["Shift"])
        self.page.locator(form).first.click()  # a hand may hold two copies of a card
        rested = f'.play:not([data-state="busy"], [data-version="{view["version"]}"])'
        agree = "dialog[open] .primary"
        self._wait_for(f"{rested}, {agree}")
        if self.page.locator(agree).count():
            self.page.locator(agree).click()
            self._wait_for(rested)

    def play_to_the_end(self, choose):
        """`choose` is given the listed choices. Returns the actions that were clicked."""
        played = []
        while True:
            self.wait("asked", "over")
            view = self.read(seat=self.read()["to_act"])
            if view["result"]:
                expect(self.page.locator(".play-verdict")).to_be_visible()
                return played
            played.append(choose(self.read("/actions", view["seat"])["actions"])["action"])
            self.play(played[-1], view)


def best_attack(choices):
    """Or else the last that is listed, which ends the turn or passes."""
    return max(reversed(choices), key=lambda choice: choice["kill"] - choice["killed"])
