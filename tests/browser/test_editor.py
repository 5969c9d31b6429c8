"""The editor, from a first visit to a game of the edited mission."""

import json
import re
import tomllib
from xml.etree import ElementTree

from playwright.sync_api import expect

import hulkcore
from tests.content.samples import POSITION_FILE

POSITION = POSITION_FILE.read_text()
HOSTILE = "<img src=x onerror=alert(1)></textarea><script>alert(2)</script>&amp;"


def text_of(page):
    return page.get_by_role("textbox", name="The mission's text")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def await_verdict(page, words):
    expect(page.locator('.editor-verdict[aria-busy="false"] .editor-summary')).to_contain_text(
        words
    )


def edit(page, text, verdict="No faults"):
    text_of(page).fill(text)
    await_verdict(page, verdict)


def caret_line(page):
    return text_of(page).evaluate("a => a.value.slice(0, a.selectionStart).split('\\n').length")


def downloaded(page, name):
    with page.expect_download() as coming:
        button(page, name).click()
    return coming.value.suggested_filename, coming.value.path().read_text()


def test_an_edited_mission_is_mended_and_played_with_its_secrets(page, server):
    page.goto("#/editor")
    await_verdict(page, "No faults")
    edit(page, POSITION.replace("[3, 0]", "[3, 1]").replace("Hold the corner", "Mine"), "1 fault")
    expect(page.locator('[data-faulty-line="10"]')).to_be_visible()
    expect(page.locator('[data-mark^="fault"]')).to_have_count(1)
    expect(page.locator('[data-at="0,0"] [data-piece="m1"]')).to_be_visible()
    button(page, "Play").click()
    expect(page.locator(".toast")).to_contain_text("faults first")

    page.get_by_role("button", name=re.compile("Line 10.*not a floor square")).click()
    assert caret_line(page) == 10
    for _ in "doors = [{ at = [3":
        page.keyboard.press("ArrowRight")
    page.locator('[data-at="4,0"]').hover()
    expect(page.get_by_label("Square", exact=True)).to_have_text("[4, 0]")
    page.locator('[data-at="4,0"]').click()
    await_verdict(page, "No faults")
    mended = POSITION.replace("[3, 0]", "[4, 0]").replace("Hold the corner", "Mine")
    expect(text_of(page)).to_have_value(mended)

    button(page, "Play").click()
    with page.expect_request(lambda request: request.url.endswith("/v1/games")) as creation:
        button(page, "Start the game").click()
    assert creation.value.post_data_json["mission"]["start"]["pieces"][3]["count"] == 3
    page.wait_for_url(re.compile("#/game/"))
    # The bot moves first, and may kill any piece.
    expect(page.locator('.table-board [data-at="6,2"]').first).to_be_visible()
    game = f"/v1/games/{page.url.rpartition('/')[2]}"
    assert server.call(f"{game}/mission")["doors"][0]["at"] == [4, 0]

    page.get_by_role("link", name="Editor").click()
    expect(text_of(page)).to_have_value(mended)


def test_no_draft_is_lost_to_a_reload_another_mission_or_another_tab(page):
    page.goto("#/editor/training-hold")
    await_verdict(page, "No faults")
    mine = text_of(page).input_value().replace('name = "Training: Hold"', 'name = "First"')
    edit(page, mine)
    page.reload()
    expect(text_of(page)).to_have_value(mine)

    other = page.context.new_page()
    other.goto("#/editor")
    edit(other, mine.replace('"First"', '"Second"'))
    other.close()
    edit(page, mine + "# more\n")

    button(page, "Generate").click()
    page.get_by_placeholder("Random").fill("7")
    page.get_by_label("Size").select_option("small")
    button(page.get_by_role("dialog"), "Generate").click()
    expect(text_of(page)).not_to_have_value(re.compile("First"))
    generated = hulkcore.parse_mission(text_of(page).input_value())
    assert generated == hulkcore.generate_mission("7", size="small")

    for title, text in (("First", mine + "# more\n"), ("Second", mine.replace("First", "Second"))):
        button(page, "Open").click()
        page.get_by_role("button", name=re.compile(f"^{title}")).click()
        expect(text_of(page)).to_have_value(text)


def test_a_picked_square_is_inserted_where_one_is_missing_and_else_copied(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("#/editor")
    unfinished = 'board = "aaa"\nstart = {}\n[[doors]]\nat = '
    edit(page, unfinished.removesuffix("[[doors]]\nat = "))
    page.locator('[data-at="2,0"]').click()
    expect(page.locator(".toast")).to_have_text("Copied [2, 0].")
    assert page.evaluate("navigator.clipboard.readText()") == "[2, 0]"

    edit(page, unfinished, "1 fault")
    page.locator('[data-at="1,0"]').click()
    expect(text_of(page)).to_have_value(unfinished + "[1, 0]")
    page.keyboard.press("Control+z")
    expect(text_of(page)).not_to_have_value(unfinished + "[1, 0]")

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    text_of(page).fill(POSITION)
    expect(page.get_by_role("alert")).to_contain_text("cannot keep the draft")


def test_a_late_reply_about_an_earlier_text_is_dropped(page):
    page.goto("#/editor")
    await_verdict(page, "No faults")
    page.evaluate("""() => {
      const fetchNow = fetch;
      window.fetch = async (url, init) => {
        window.fetch = fetchNow;
        const text = await (await fetchNow(url, { ...init, signal: undefined })).text();
        await new Promise((resolve) => { window.release = resolve; });
        return { ok: true, headers: new Headers({ "Content-Type": "json" }), text: () => text };
      };
    }""")
    text_of(page).fill("board = ")
    page.wait_for_function("() => Boolean(window.release)")
    edit(page, POSITION)
    page.evaluate("async () => { release(); await new Promise(setTimeout); }")
    assert "No faults" in page.locator(".editor-summary").inner_text()


def test_hostile_words_in_a_file_stay_text_and_it_is_read_in_any_encoding(page):
    mission = tomllib.loads(POSITION) | {"name": f"../\u00e9{HOSTILE}", "briefing": HOSTILE}
    text = json.dumps(mission, indent=1, ensure_ascii=False)
    page.goto("#/editor")
    button(page, "Open").click()
    saved = text.replace("\n", "\r\n").encode("utf-16")
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": saved}
    page.locator("input[type=file]").set_input_files(file)
    expect(text_of(page)).to_have_value(text)
    expect(page.locator(".editor .briefing h2")).to_have_text(mission["name"])
    expect(page.locator(".editor .briefing p").first).to_have_text(HOSTILE)

    name, content = downloaded(page, "Download")
    assert re.fullmatch(r"\u00e9-img-[\w-]+\.json", name)
    assert content == text
    picture = ElementTree.fromstring(downloaded(page, "SVG")[1])
    assert mission["name"] in "".join(picture.itertext())

    edit(page, json.dumps(mission | {"<b>x</b>": 1}), "1 fault")
    expect(page.locator(".editor-details")).to_contain_text("'<b>x</b>'")
    button(page, "Open").click()
    expect(page.locator(".editor-drafts")).to_contain_text(HOSTILE)
    assert page.locator("main img, main script, dialog img, dialog script").count() == 0


def test_on_a_phone_a_dropped_file_is_drawn_explained_and_weighed(visitors):
    page = visitors.new(phone=True)
    page.goto("#/editor")
    await_verdict(page, "No faults")
    drop = """(text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.toml"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }"""
    lost = '[[victory]]\nwinner = "draw"\nreason = "x"\nwhen = {type = "turn_ended", at_least = 1}'
    page.evaluate(drop, POSITION + lost)
    expect(page.locator('[data-piece="m1"]')).to_be_in_viewport()
    expect(text_of(page)).to_be_in_viewport(ratio=1)
    assert page.locator(".page").evaluate("page => page.scrollWidth <= page.clientWidth")

    button(page, "Keys").click()
    page.get_by_role("searchbox").fill("lurk_range")
    expect(page.locator(".editor-keys dd")).to_contain_text(["0 to 50"])
    button(page, "Close").click()

    button(page, "Balance").click()
    page.get_by_label("Games").fill("4")
    page.get_by_label("Stop after").select_option("30")
    button(page, "Estimate").click()
    # Wilson's interval for 4 of 4 begins at 4 / (4 + 1.96^2).
    expect(page.get_by_role("row", name="A draw")).to_contain_text("51% to 100%")
