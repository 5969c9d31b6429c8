"""A person at Epic's table, who can play an action by clicks alone."""

import json

from tests.browser.players import Player
from tests.browser.visitors import create_game

_CLIENT_POINT = """([x, y]) => {
  const picture = document.querySelector(".epic-picture");
  const point = new DOMPoint(x * 40, y * 40).matrixTransform(picture.getScreenCTM());
  return [point.x, point.y];
}"""


def start(page, server, mission, *seats, seed=1, **settings):
    return Commander(
        page, server, create_game(server, mission=mission, seed=seed, **settings), *seats
    )


class Commander(Player):
    def point(self, x, y):
        """Where that point of the table is on the screen."""
        return self.page.evaluate(_CLIENT_POINT, [x, y])

    def click(self, x, y, **how):
        self.page.mouse.click(*self.point(x, y), **how)

    def confirm(self):
        self.page.locator('[data-name="confirm"]').click()

    def bar(self, attribute, value):
        """The bar's button for that action or tool, whatever the order of its keys."""
        buttons = self.page.locator(f".play-bar [{attribute}]")
        held = buttons.evaluate_all(
            "(all, key) => all.map((one) => one.getAttribute(key))", attribute
        )
        found = [index for index, each in enumerate(held) if json.loads(each) == value]
        return buttons.nth(found[0]) if found else None

    def play(self, action, view):
        """Returns once the page has come to rest after it. A point is only as exact as a pixel."""
        version = f'[data-version="{view["version"]}"]'
        self._wait_for(f'[data-state="asked"]{version}[data-seat="{view["seat"]}"]')
        things = {
            each["id"]: each for key in ("pieces", "counters", "buildings") for each in view[key]
        }
        if not self.bar("data-action", action):
            self._take_up(action, view, things)
        if not self.bar("data-action", action):
            self._draft(action, things)
        (self.bar("data-action", action) or self.page.locator('[data-name="confirm"]')).click()
        rested, agree = f'.play:not([data-state="busy"], {version})', "dialog[open] .primary"
        self._wait_for(f"{rested}, {agree}")
        if self.page.locator(agree).count():
            self.page.locator(agree).click()
            self._wait_for(rested)

    def _take_up(self, action, view, things):
        name = action.get("piece")
        if action["type"] == "order":
            members = (
                each for each in view["pieces"] if each["detachment"] == action["detachment"]
            )
            name = next(each["id"] for each in members if each["at"])
        if name and things[name]["at"]:
            self.click(*things[name]["at"])
        elif (button := self.page.locator(f'[data-select="{name}"]')).count():
            button.click()
        self.wait()

    def _draft(self, action, things):
        tool = {key: action[key] for key in action.keys() - {"to", "at", "facing", "targets"}}
        aimed = action.get("targets") or [action[key] for key in ("target",) if key in action]
        if action["type"] == "fire" and "at" in action:
            self.click(*things[aimed.pop()]["at"])
        if button := self.bar("data-tool", tool):
            button.click()
        points = action.get("path", []) + [action[key] for key in ("to", "at") if key in action]
        points += [things[name]["at"] for name in aimed]
        if action["type"] == "exit":
            points[-1] = [length or -3 for length in points[-1]]
        for index, point in enumerate(points):
            if index and "path" in action:
                self.button("Waypoint").click()
            self.click(*point)
        for flag, text in (("more", "Part move"), ("reverse", "Reverse")):
            if action.get(flag):
                self.button(text).click()
