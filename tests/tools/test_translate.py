"""The translator's refusals, and a module of awkward cases run both compiled and uncompiled."""

import ast
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from hulkcore import fingerprint
from tools.translate import model, output

ROOT = Path(__file__).parents[2]

PRELUDE = """\
from collections.abc import Callable, Iterator
from enum import auto
from typing import Final, NamedTuple
from hulkcore.kernels import dice
from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import Dice
from hulkcore.kernels.records import Byte, Record, Term
from hulkcore.rules import native
"""


def package_with(folder, source):
    package = folder / "hulkcore"
    shutil.copytree(ROOT / "hulkcore/kernels", package / "kernels")
    (package / "rules").mkdir()
    (package / "search").mkdir()
    for name in ("fingerprint.py", "rules/native.py", "rules/__init__.py"):
        shutil.copy(ROOT / "hulkcore" / name, package / name)
    (package / "__init__.py").touch()
    (package / "rules/sample.py").write_text(PRELUDE + textwrap.dedent(source))
    return package


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return [1][0]", "cannot be compiled"),
        ("return n ** 2", "operator"),
        ("return n or 1", "not True or False"),
        ("return missing", "cannot be compiled"),
        ("return d.kye", "not a field"),
        ("n = 0.5", "would change its type"),
        ("raise ValueError", "Raise statement"),
        ("return dice.below(d, 6) - dice.below(d, 6)", "C may swap them"),
        ("return f(d)", "do not fit"),
        ("print(n)", "call of print"),
    ],
)
def test_an_unsupported_statement_is_refused_by_file_and_line(tmp_path, body, reason):
    package = package_with(tmp_path, f"def f(d: Dice, n: int) -> int:\n    {body}\n")
    with pytest.raises(model.UnsupportedError, match=rf"rules/sample.py:10: .*{reason}"):
        output.generate(package, "")


def test_two_compiled_files_cannot_share_a_name(tmp_path):
    package = package_with(tmp_path, "")
    (package / "search/sample.py").touch()
    with pytest.raises(model.UnsupportedError, match=r"search/sample\.py has the same name as"):
        output.generate(package, "")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("def f(n) -> None: pass", "needs a type"),
        ("def f(name: str) -> None: pass", "no C form"),
        ("@functools.cache\ndef f() -> None: pass", "would be lost"),
        ("registry = {}", "only declarations"),
        ("from hulkcore.rules import sample", "import cycle"),
        ("class Dice(Record):\n    key: int", "already named"),
        (
            "def two() -> Iterator[int]:\n    yield 1\n    yield 2\n"
            "def f() -> None:\n    for n in two(): pass",
            "one loop",
        ),
    ],
)
def test_an_unsupported_declaration_is_refused(tmp_path, source, reason):
    with pytest.raises(model.UnsupportedError, match=reason):
        output.generate(package_with(tmp_path, source), "")


SAMPLE = """
    class Box(Record):
        small: Byte
        items: Array[Byte]

    class Way(Term):
        DOUBLE = auto()
        NEGATE = auto()

    def _double(n: int) -> int:
        return 2 * n

    def _negate(n: int) -> int:
        return -n

    class Row(NamedTuple):
        apply: Callable[[int], int]
        weight: int = 1

    ROWS: Final = {Way.DOUBLE: Row(_double), Way.NEGATE: Row(_negate, weight=10)}

    @native.exported
    def dispatch(way: int, n: int) -> int:
        return ROWS[Way(way)].apply(n) * ROWS[Way(way)].weight

    @native.exported
    def divide(n: int, by: int) -> int:
        return 100 * (n // by) + n % by

    @native.exported
    def widen(box: Box) -> int:
        total = box.small
        total += box.small
        return (total << 32) + (1 << box.small - 60)

    def odd_items(box: Box, least: int = 0) -> Iterator[int]:
        for item in box.items:
            if item % 2 == 1 and item >= least:
                yield item

    @native.exported_without_gil
    def total(box: Box) -> int:
        result = 0
        for item in odd_items(box, least=3):
            if item == 5:
                continue
            if item == 9:
                break
            for other in odd_items(box):
                result += item * other
        return result

    @native.exported
    def item_at(box: Box, index: int) -> int:
        assert index != 2
        return box.items[index]
"""

DRIVER = """
from hulkcore.kernels import records
from hulkcore.rules import sample
box = records.allocate(sample.Box, items=7)
box.small = 100
box.items.fill([1, 2, 3, 5, 7, 9, 11])
def failure(index):
    try:
        sample.item_at(box, index)
    except (AssertionError, IndexError) as error:
        return str(error)
print([
    [sample.dispatch(0, 4), sample.dispatch(1, 4), sample.divide(-7, 3), sample.divide(-7, 4)],
    [sample.widen(box), sample.total(box), sample.item_at(box, 6)],
    [failure(2), failure(7), failure(-1)],
])
"""

BUILD = """
from Cython.Build import cythonize
from setuptools import Extension, setup
source = Extension("hulkcore.rules._compiled", ["hulkcore/rules/_compiled.pyx"],
                   include_dirs=["hulkcore/kernels"], extra_compile_args=["-O1", "-g0"])
setup(ext_modules=cythonize([source], language_level=3), packages=[],
      script_args=["build_ext", "--inplace"])
"""


def run(folder, script, interpret=""):
    return subprocess.run(
        [sys.executable, "-c", script],
        cwd=folder,
        env={**os.environ, "HULKCORE_INTERPRET": interpret},
        capture_output=True,
        text=True,
    )


def test_compiled_code_means_what_the_python_means_and_stays_fresh(tmp_path):
    package = package_with(tmp_path, SAMPLE)
    assert "not compiled" in run(tmp_path, DRIVER).stderr

    output.write(package, fingerprint.of_sources(package))
    assert run(tmp_path, BUILD).returncode == 0
    for interpret in ("1", ""):
        arithmetic, loops, failures = ast.literal_eval(run(tmp_path, DRIVER, interpret).stdout)
        assert arithmetic == [8, -40, -300 + 2, -200 + 1]
        assert loops == [(200 << 32) + (1 << 40), (3 + 7) * (1 + 3 + 5 + 7 + 9 + 11), 11]
        assert None not in failures
    source = (package / "rules/sample.py").read_text()
    line = source.splitlines().index("    assert index != 2") + 1
    assert [text.split()[-1] for text in failures] == [
        f"rules/sample.py:{number}" for number in (line, line + 1, line + 1)
    ]

    (package / "rules/sample.py").write_text(source.replace("weight=10", "weight=11"))
    assert "changed since they were compiled" in run(tmp_path, DRIVER).stderr


@pytest.mark.parametrize("folder", ["rules", "search"])
def test_a_source_in_a_subfolder_counts_towards_the_fingerprint(tmp_path, folder):
    source = tmp_path / folder / "deep" / "sample.py"
    source.parent.mkdir(parents=True)
    source.write_text("LIMIT = 1")
    before = fingerprint.of_sources(tmp_path)
    source.write_text("LIMIT = 2")
    assert fingerprint.of_sources(tmp_path) != before
