"""Print the requirements of the project, or of one of its extras, for pip."""

import sys
import tomllib
from pathlib import Path

if __name__ == "__main__":
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    print(*(extras[sys.argv[1]] if sys.argv[1:] else project["dependencies"]), sep="\n")
