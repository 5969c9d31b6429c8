"""python -m tests.fuzz.worker NAME FOLDER SECONDS: one fuzzer, under atheris.

libFuzzer ends the process, so each has its own. It stops for a crash, a hang or a huge allocation.
After an exception it goes on, and keeps the first input for each kind of fault.
"""

import importlib
import os
import re
import sys
import time
import traceback
from pathlib import Path

import atheris

_LONGEST_INPUT = 200_000
_FLAGS = (
    *("-timeout=60", "-rss_limit_mb=2048", "-malloc_limit_mb=512"),
    *(f"-max_len={_LONGEST_INPUT}", "-len_control=0", "-mutate_depth=1"),
)
_SHARE_FROM_SEEDS = 0.4
"""Much of a corpus is refused for one reason or another, and so are its descendants."""
_ROOM_TO_GROW = 64
_WORDS_IN_A_NAME = 8
_CONTENT = ("content", "epic/content", "epic/rules/opening")
_SAVES = ("game/invariants", "game/positions", "game/forms", "game/rec", "game/checkpoints")
_EPIC_SAVES = ("epic/positions", "epic/records", "epic/soundness", "epic/step_soundness")
_INSTRUMENTED = {
    "missions": _CONTENT,
    "rulesets": _CONTENT,
    "rosters": ("rosters", "content/fields", "content/values", "content/files"),
    "records": (*_SAVES, *_EPIC_SAVES, "game/verification", "game/playback"),
    "positions": (*_SAVES, *_EPIC_SAVES, "game/rebuilding", "game/unviewing", "game/bookkeeping"),
    "text": ("game/notation", "game/codec", "game/explanations", "epic/notation", "epic/rules"),
    "ints": ("game/codec", "game/explanations", "game/outcomes"),
}
"""How the paths of each one's readers begin. Instrumented code is slow to import and to run."""


def main(name, folder, seconds):
    with atheris.instrument_imports(include=["hulkcore"], exclude=_uninstrumented(name)):
        importlib.import_module("hulkcore.epic")
    from tests.fuzz import fuzzers, mutation

    fuzzer, folder, seen = fuzzers.FUZZERS[name], Path(folder), set()
    seeds = [path.read_bytes() for path in sorted((folder / "seeds").iterdir())]
    mutator = mutation.Mutator(
        (document for seed in seeds for document in fuzzer.documents(seed)),
        lambda data: atheris.Mutate(data, min(len(data) + _ROOM_TO_GROW, _LONGEST_INPUT)),
    )

    deadline = runs = 0

    def mutate(data, most, seed):
        """The clock starts here, since to load a grown corpus may take longer than the run."""
        nonlocal deadline, runs
        deadline = deadline or time.monotonic() + int(seconds)
        if time.monotonic() > deadline:
            print(f"{runs:,} new inputs in {seconds} s", flush=True)
            os._exit(0)
        runs += 1
        mutator.rng.seed(seed)
        if not data or mutator.rng.random() < _SHARE_FROM_SEEDS:
            data = mutator.rng.choice(seeds)
        changed = fuzzer.mutate(data, mutator)
        return changed if len(changed) <= most else data

    def run(data):
        try:
            if data:  # libFuzzer begins with nothing, which is no script
                fuzzer.run(data)
        except Exception as error:
            if (kind := _kind(error)) not in seen:
                seen.add(kind)
                (folder / "faults" / kind).write_bytes(data)
                traceback.print_exc()

    folders = (f"-artifact_prefix={folder}/faults/", f"{folder}/corpus", f"{folder}/seeds")
    atheris.Setup([name, *_FLAGS, *folders], run, custom_mutator=mutate)
    atheris.Fuzz()


def _kind(error):
    """Every failed check of the compiled rules is raised from one line, so its words count too."""
    last = traceback.extract_tb(error.__traceback__)[-1]
    words = "-".join(re.findall(r"[a-z_]{2,}", str(error))[:_WORDS_IN_A_NAME])[:100]
    return f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}-{words}"


def _uninstrumented(name):
    package = Path(__file__).parents[2] / "hulkcore"
    paths = (path.relative_to(package).with_suffix("").as_posix() for path in package.rglob("*.py"))
    left = (path for path in paths if not path.startswith(_INSTRUMENTED[name]))
    return [f"hulkcore/{path}".removesuffix("/__init__").replace("/", ".") for path in left]


if __name__ == "__main__":
    main(*sys.argv[1:])
