"""Write evened versions of the lopsided missions: `python -m benchmarks.evened FOLDER`.

Where one side nearly always wins, swapped pairs score 50% whatever the skill. Only the
reinforcements change here, to house values at which `heuristic` against itself wins 20 to 80%.
"""

import json
from pathlib import Path

import click

import hulkcore

BLIPS_A_TURN = {"exterminate": 1, "rescue": 1, "cleanse-and-burn": 1}


def evened(name: str) -> hulkcore.Mission:
    mission = hulkcore.Game(name).mission
    mission["blips"]["per_turn"] = BLIPS_A_TURN[name]
    mission["name"] += ", evened"
    mission["briefing"] += "\nIts reinforcements are house values, for comparing bots."
    return mission


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    for name in BLIPS_A_TURN:
        path = folder / f"{name}-evened.json"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(evened(name), indent=1) + "\n", encoding="utf-8")
        except OSError as error:
            raise click.FileError(str(path), error.strerror) from None
        click.echo(path)


if __name__ == "__main__":
    main()
