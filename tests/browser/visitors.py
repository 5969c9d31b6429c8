"""People at browsers. A console error, an exception or a call to another host fails the test.

page = visitors.new(phone=True)
created = create_game(server, mission="rescue", seats={"stealers": {"bot": "random"}})
sit(page, created, "marines")
"""

import json

SECONDS_TO_HANG = 30
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


class Visitors:
    def __init__(self, browser, server):
        self._browser, self._url = browser, server.url
        self._contexts, self._errors, self._excuses = [], [], []

    def new(self, *, phone=False, animated=False, url=None):
        """A page in a profile of its own. `url` is that of another server."""
        url = url or self._url
        context = self._browser.new_context(
            base_url=f"{url}/",
            reduced_motion="no-preference" if animated else "reduce",
            **(PHONE if phone else DESKTOP),
        )
        context.set_default_timeout(SECONDS_TO_HANG * 1000)
        context.on("console", self._note_message)
        context.on("weberror", lambda raised: self._errors.append(raised.error.stack))
        context.on("request", lambda request: self._note_request(request, url))
        self._contexts.append(context)
        return context.new_page()

    def excuse(self, text):
        """Allow the errors that hold this text, such as "404", in a test that provokes them."""
        self._excuses.append(text)

    def hand_errors_to(self, other):
        """Those so far, which are then for its excuses to cover."""
        other._errors += self._errors
        self._errors.clear()

    def leave(self):
        """The errors that are not excused."""
        errors = list(self._errors)
        for context in self._contexts:
            context.close()
        return [error for error in errors if not any(text in error for text in self._excuses)]

    def _note_message(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request, url):
        if not request.url.removeprefix("blob:").startswith((url, "data:")):
            self._errors.append(f"a request to {request.url}")


def create_game(server, **settings):
    """The reply of `POST /v1/games`."""
    return server.call("/v1/games", settings)


def sit(page, created, *seats):
    """Open the game with the tokens of these seats, as if this browser had created it."""
    tokens = {seat: created["tokens"][seat] for seat in seats}
    kept = [{"id": created["id"], "title": "A test", "since": 0, "tokens": tokens}]
    page.add_init_script(f"localStorage['hulkcore.games'] ??= {json.dumps(json.dumps(kept))}")
    page.goto(f"#/game/{created['id']}")
