"""Files as people save them."""

import codecs
import json
import textwrap
import tomllib

import pytest

import hulkcore
from tests.content.samples import POSITION_FILE, only_fault

TOML = POSITION_FILE.read_text().replace("Hold the corner", "Tenir l\u2019entr\u00e9e")
CLEAN = tomllib.loads(TOML)
JSON = json.dumps(CLEAN, indent=2, ensure_ascii=False)

SAVINGS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 from notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "ansi": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "doubled cr": lambda text: text.replace("\n", "\r\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "indented": lambda text: textwrap.indent(text, "    ").encode(),
    "indented with tabs": lambda text: textwrap.indent(text, "\t").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "an end-of-file mark": lambda text: text.encode() + b"\x1a",
    "a markdown fence": lambda text: f"\n```toml\n{text}\n```\n".encode(),
    "full-width letters": lambda text: text.replace("east", "\uff45ast").encode(),
    "capitals": lambda text: text.replace("north", "North").replace("unit", "Unit").encode(),
}


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "mission.txt"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return save


@pytest.mark.parametrize("text", [TOML, JSON], ids=["toml", "json"])
@pytest.mark.parametrize("saving", SAVINGS)
def test_it_reads_the_same_however_it_was_saved(saved, text, saving):
    assert hulkcore.load_mission(saved(SAVINGS[saving](text))) == hulkcore.load_mission(CLEAN)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (" \n", "file: it is empty"),
        ('name = "a"\nboard = ', "line 2: not valid TOML"),
        ('{\n"name": "a"\n"board": "a"}', "line 3: not valid JSON"),
        ('```json\n{\n"name" "a"}\n```', "line 3: not valid JSON"),
        ('// mine\n{"name": "a"}', "JSON has no comments"),
        ('{"name": "a",\n}', "comma"),
        ("name = \u201ca\u201d", "use straight quotes"),
        ("doors = [{ open = True }]", "write true and false in small letters"),
        ('{"name": "a", "name": "b"}', "the key 'name' is given twice"),
        ('{"format": ' + "1" * 5000 + "}", "too many digits"),
        ('{"a":' * 50_000, "nested too deeply"),
        ("a = " + "[" * 50_000, "nested too deeply"),
        ("a." * 100 + "a = 1", "nested too deeply"),
        ("a." * 400_000, "nested too deeply"),
    ],
    ids=range(14),
)
def test_a_file_that_cannot_be_parsed_says_why(saved, text, fault):
    assert fault in only_fault(saved(text))


def test_a_row_of_letters_and_dots_is_not_taken_for_a_long_key(saved):
    mission = hulkcore.load_mission(saved(f'board = """\n{"a." * 128}\n"""\n[start]'))
    assert mission["board"].count("a") == 128


def test_a_path_that_cannot_be_read_is_named(tmp_path):
    for path in (tmp_path / "absent.toml", tmp_path):
        assert only_fault(path).startswith(f"{path}: cannot be read")
