"""The missions that are evened up for comparing bots."""

from pathlib import Path

from click.testing import CliRunner

import hulkcore
from benchmarks import evened


def test_the_files_load_and_differ_from_the_originals_only_in_reinforcements(tmp_path):
    result = CliRunner().invoke(evened.main, [str(tmp_path / "new")])
    for name, path in zip(evened.BLIPS_A_TURN, result.output.splitlines(), strict=True):
        original, changed = hulkcore.Game(name).mission, hulkcore.load_mission(Path(path))
        differences = {key for key in original if original[key] != changed[key]}
        assert differences == {"name", "briefing", "blips"}


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = CliRunner().invoke(evened.main, [str(tmp_path / "file" / "below")])
    assert (result.exit_code, "below" in result.output) == (1, True)
