"""A picture stands alone, keeps to itself in a page, and holds users' words only as text."""

import re

import pytest

import hulkcore
from hulkcore.pictures import lettering, sheet
from tests.pictures.reading import Picture
from tests.support import EAST, mission, terminator

HOSTILE = "</title><script>alert(1)</script> ]]> &amp; <!-- \"' url(#hc-fire) 宇宙 \U0001f47e"


def ids(svg):
    return re.findall(r' id="([^"]+)"', svg)


def test_it_holds_exactly_the_symbols_that_it_uses():
    svg = hulkcore.render("rescue")
    assert sorted(ids(svg)) == sorted(set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)))
    assert "hc-unit-flamer" in svg
    assert "hc-unit-librarian" not in svg
    assert not re.search(r'href="[^#]|url\([^#]|<style|<script|style=', svg)


def test_two_pictures_share_no_id():
    assert set(ids(hulkcore.render("rescue"))).isdisjoint(ids(hulkcore.render("decoy")))


def test_the_style_sheet_has_only_rules_that_can_become_attributes():
    rules = re.sub(r"/\*.*?\*/", "", sheet._read("art.css"), flags=re.DOTALL)
    assert re.fullmatch(r"(\s*\.hc-[\w-]+(,\s*\.hc-[\w-]+)* \{[^{}]*\})+\s*", rules)
    assert sheet.style("bay bay-sealed")["stroke-dasharray"] == "none"


def test_users_words_stay_text():
    def drawn(words):
        ending = {"winner": "draw", "reason": "r", "text": words}
        return mission(
            "M..",
            M=terminator(EAST),
            name=words,
            briefing=words,
            objects=[{"name": "box", "label": words, "at": [2, 0]}],
            victory=[ending | {"when": {"type": "turn_ended", "at_least": 2}}],
        )

    for subject in (drawn, lambda words: hulkcore.Game(drawn(words))):
        svg = hulkcore.render(subject(HOSTILE))
        picture, plain = Picture(svg), Picture(hulkcore.render(subject("x")))
        assert svg.isascii()
        assert picture.title == f"{HOSTILE} (1e)"
        assert picture.words.count(HOSTILE) >= 3
        assert {each.tag for each in picture.root.iter()} == {e.tag for e in plain.root.iter()}
        assert len(ids(svg)) == len(ids(hulkcore.render(subject("x"))))


def test_a_character_that_xml_forbids_is_replaced():
    picture = Picture(hulkcore.render(mission("M", M=terminator(EAST), name="a\uffffb\ufffe")))
    assert picture.title == "a\ufffdb\ufffd (1e)"


@pytest.mark.parametrize("text", ["W" * 300, "宇" * 300, "one two " * 40])
def test_lines_fit_and_lose_nothing(text):
    lines = list(lettering.wrapped(text, 20))
    assert max(map(lettering.width, lines)) <= 20 + 1e-9
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
