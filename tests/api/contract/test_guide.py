"""The shell blocks of docs/frontends.md, run as one script against a real server."""

import json
import re
import shutil
import sys
from pathlib import Path

from tests.api.databases import require
from tests.api.processes import SECONDS_TO_HANG, running, started

GUIDE = Path(__file__).parents[3] / "docs" / "frontends.md"


def test_the_guide_leads_from_curl_to_a_verified_game(tmp_path):
    require(all(map(shutil.which, ("bash", "curl", "jq"))), "bash, curl or jq is not installed")
    blocks = re.findall(r"^```sh\n(.*?)^```", GUIDE.read_text(), re.M | re.S)
    command = ["bash", "-e", "-u", "-o", "pipefail", "-c", "\n".join(blocks)]
    with running(tmp_path, bot_pace=0) as server:
        environment = {"API": server.url, "HULKCORE": f"{sys.executable} -m hulkcore"}
        with started(command, tmp_path, environment) as shell:
            output, _ = shell.communicate(timeout=5 * SECONDS_TO_HANG)
    assert shell.returncode == 0, output
    lines, record = output.splitlines(), json.loads((tmp_path / "game.json").read_text())
    assert '{"to_act":"marines","decision":"act","pending":null}' in lines
    assert re.search(r'^{"applied":[1-9]\d*,"stopped":null}\nstale_version$', output, re.M)
    *streamed, result, verdict, cannon = lines[lines.index("stale_version") + 1 :]
    assert streamed == [event["text"] for event in record["events"]]
    assert json.loads(result) == record["result"]
    assert verdict.startswith("game.json is verified")
    assert cannon == '{"dice":3,"needed":5}'
