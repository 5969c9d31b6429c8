"""Schemathesis, against the real server: no 500, and no reply outside the document."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.api.contract.checking import Contract
from tests.api.processes import DIRECT, running
from tests.sizes import sample

CHECKS = """
    not_a_server_error status_code_conformance content_type_conformance
    response_headers_conformance response_schema_conformance negative_data_rejection
    unsupported_method allow_header_conformance
"""
ARGUMENTS = """
    --seed 1 --generation-database none --suppress-health-check all --no-color
"""
CASES = sample(
    "--max-examples 12 --phases examples,fuzzing",
    thorough="--max-examples 25 --phases examples,coverage,fuzzing",
)


@pytest.mark.long
def test_schemathesis_finds_no_fault_and_every_operation_succeeds_for_it(tmp_path):
    tally = tmp_path / "tally"
    environment = DIRECT | {
        "PYTHONHASHSEED": "0",
        "PYTHONPATH": str(Path(__file__).parents[3]),
        "SCHEMATHESIS_HOOKS": "tests.api.contract.feeding",
        "TALLY": str(tally),
    }
    with running(tmp_path) as server:
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        command += [*ARGUMENTS.split(), *CASES.split(), "--checks", ",".join(CHECKS.split())]
        run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr + server.output
        operations = Contract(server.call("/openapi.json")).operations().values()
    replies = [line.split() for line in tally.read_text().splitlines()]
    succeeded = {operation for operation, status in replies if status.startswith("2")}
    assert succeeded == {each["operationId"] for each in operations}
