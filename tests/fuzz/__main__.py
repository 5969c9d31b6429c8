"""python -m tests.fuzz [--seconds N] [NAME ...]; --help lists the rest."""

import argparse
import importlib.util
import os
import re
import subprocess
import sys
from pathlib import Path

from tests.fuzz.fuzzers import FUZZERS

_FOLDER = Path("build/fuzz")


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.fuzz",
        description=f"Each fuzzer keeps its corpus, its log and its faults in {_FOLDER}/NAME.",
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(FUZZERS)}: all")
    parser.add_argument("--seconds", type=int, default=60, help="for each: %(default)s")
    parser.add_argument("--input", type=Path, help="only run this one again, without atheris")
    given = parser.parse_args()
    if strange := set(given.names) - set(FUZZERS):
        parser.error(f"unknown fuzzer {min(strange)!r}")
    if given.seconds < 1 or (given.input and len(given.names) != 1):
        parser.error("seconds are from 1 up, and an input needs the name of its fuzzer")
    if given.input:
        FUZZERS[given.names[0]].run(given.input.read_bytes())
    elif not importlib.util.find_spec("atheris"):
        sys.exit("The fuzzers need atheris, which `make fuzz` installs.")
    elif failed := [name for name in given.names or FUZZERS if not _is_clean(name, given.seconds)]:
        sys.exit(f"Not clean: {', '.join(failed)}.")


def _is_clean(name, seconds):
    folder = _FOLDER / name
    _prepare(name, folder)
    command = [sys.executable, "-m", "tests.fuzz.worker", name, folder, str(seconds)]
    with (folder / "log").open("wb") as log:
        status = subprocess.call(command, stdout=log, stderr=log, env=_environment())
    done = re.search(rb"[\d,]+ new inputs in \d+ s", (folder / "log").read_bytes())
    faults = sorted(each for each in (folder / "faults").iterdir() if "slow-unit" not in each.name)
    summary = done[0].decode() if done else f"stopped; see {folder / 'log'}"
    print(f"{name}: {summary}", *faults, sep="\n  ", flush=True)
    return status == 0 and not faults


def _environment():
    """GCC's runtime would keep the coverage from libFuzzer, so atheris brings one of its own."""
    if "libasan" not in os.environ.get("LD_PRELOAD", ""):
        return os.environ
    package = Path(importlib.util.find_spec("atheris").origin).parent
    # That libFuzzer looks for a custom mutator as it is loaded, and would go on without one.
    libraries = (package.parent / "asan_with_fuzzer.so", *package.glob("custom_mutator.*.so"))
    return os.environ | {"LD_PRELOAD": " ".join(map(str, libraries))}


def _prepare(name, folder):
    """The faults of the last run join the corpus, so that each is met again until it is mended."""
    for part in ("seeds", "corpus", "faults"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    if not any((folder / "seeds").iterdir()):
        for number, seed in enumerate(list(FUZZERS[name].seeds())):
            (folder / "seeds" / str(number)).write_bytes(seed)
    for fault in (folder / "faults").iterdir():
        fault.replace(folder / "corpus" / fault.name)


if __name__ == "__main__":
    main()
