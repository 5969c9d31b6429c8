"""The TypeScript example, on types that are generated from a real server's document."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

import hulkcore
from tests.api.databases import require
from tests.api.processes import DIRECT, running

EXAMPLE = Path(__file__).parents[3] / "examples" / "typescript"
SECONDS_TO_HANG = 300

MISTAKES = """
import type { components } from "./api.js";
declare const view: components["schemas"]["View"];
declare const event: components["schemas"]["Event"];
declare const problem: components["schemas"]["ProblemDocument"];
if (view.decision === "place") view.pending.witnesses;
if (view.decision === "act") view.result.winner;
if (event.type === "moved") event.dice;
if (event.type === "shot") event.target.length;
if (problem.code === "game_over") problem.version;
const lost: components["schemas"]["Action"] = { type: "move", piece: "m1" };
"""


def npm(folder, *arguments, **environment):
    return subprocess.run(
        ["npm", *arguments],
        cwd=folder,
        env=DIRECT | {"npm_config_update_notifier": "false"} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=SECONDS_TO_HANG,
    )


def script(folder, server, *arguments):
    done = npm(folder, "run", "--silent", *arguments, API=server.url)
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.fixture
def folder(tmp_path):
    require(shutil.which("node") and shutil.which("npm"), "Node.js and npm are not installed")
    made = shutil.ignore_patterns("node_modules", "build", "api.d.ts")
    copy = shutil.copytree(EXAMPLE, tmp_path / "client", ignore=made)
    done = npm(copy, "ci", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund")
    require(done.returncode == 0, f"npm cannot install the example's packages: {done.stdout}")
    return copy


def test_it_type_checks_and_plays_a_whole_game_against_a_bot(folder):
    """The compiler is slow, so it runs once. It writes `play.js` whatever else it refuses."""
    (folder / "mistakes.ts").write_text(MISTAKES)
    with running(folder.parent, bot_pace=0) as server:
        script(folder, server, "generate")
        complaints = npm(folder, "run", "build", "--", "--skipDefaultLibCheck").stdout
        first, *lines, last = script(folder, server, "play", "7").splitlines()
        record = server.call(f"/v1/games/{first.split()[-1]}/record")
    hulkcore.verify(record)
    shown = [int(line.split()[0]) for line in lines if line[0].isdigit()]
    assert shown == [event["seq"] for event in record["events"]]
    assert last == "Winner: {winner} ({reason})".format(**record["result"])
    assert not re.search(r"\b(as|any)\b|\w!|@ts-", without_comments(folder / "play.ts"))

    refused = re.findall(r"^(?:(\S+)\((\d+),\d+\): )?error ", complaints, re.M)
    wrong = [n for n, line in enumerate(MISTAKES.split("\n"), 1) if line[:2] in ("if", "co")]
    assert refused == [("mistakes.ts", str(line)) for line in wrong], complaints


def without_comments(file):
    return re.sub(r"//.*|/\*.*\*/", "", file.read_text())
