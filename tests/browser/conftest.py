"""One real server and one real Chromium, which a test visits in new, empty profiles."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.api.databases import require
from tests.api.processes import running
from tests.browser.visitors import SECONDS_TO_HANG, Visitors

BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
"""The first is the same engine for a third less work."""

START_AFRESH = """async () => {
  if (location.hash !== "#/nowhere") {
    location.hash = "#/nowhere";
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }
  const { DEFAULTS, prefer } = await import("/web/play/preferences.js");
  prefer(DEFAULTS);
  localStorage.clear();
}"""

expect.set_options(timeout=SECONDS_TO_HANG * 1000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("browser"), bot_pace=0) as server:
        yield server


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: Playwright's event loop would be in the way of later tests."""
    names = [os.environ["HULKCORE_BROWSER"]] if "HULKCORE_BROWSER" in os.environ else BROWSERS
    program = next(filter(None, map(shutil.which, names)), None)
    require(program, "Chromium is not on PATH, nor named by HULKCORE_BROWSER")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def visitors(browser, server):
    visitors = Visitors(browser, server)
    yield visitors
    assert visitors.leave() == []


@pytest.fixture
def asking_freely(visitors):
    """Epic's page asks about any point that is pointed at, and just as the game moves on."""
    visitors.excuse("/preview")
    visitors.excuse("/pieces/")


@pytest.fixture
def page(request, visitors):
    """At desktop size, on no page yet: `page.goto("#/editor")`."""
    if not request.node.get_closest_marker("client_loaded"):
        yield visitors.new()
        return
    regulars, page = request.getfixturevalue("loaded_client")
    yield page
    page.mouse.move(0, 0)
    page.evaluate(START_AFRESH)
    regulars.hand_errors_to(visitors)


@pytest.fixture(scope="package")
def loaded_client(browser, server):
    """To load the client takes longer than many a test, so those that only play share a page."""
    regulars = Visitors(browser, server)
    page = regulars.new()
    page.goto("#/nowhere")
    yield regulars, page
    assert regulars.leave() == []


@pytest.fixture(scope="package")
def board_page(browser, server):
    """One animated page for the tests of the board alone, which are quicker than its loading."""
    visitors = Visitors(browser, server)
    yield visitors.new(animated=True)
    assert visitors.leave() == []
