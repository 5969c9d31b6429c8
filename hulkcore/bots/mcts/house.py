"""The weights that come with the package."""

import functools
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hulkcore.kernels import records
from hulkcore.search.mcts.errands import Plan
from hulkcore.search.mcts.evaluation import Feature
from hulkcore.search.mcts.weights import Doctrine

SCRIPT = Path(__file__).parent / "data/weights/script.toml"
EVALUATION = SCRIPT.with_name("evaluation.toml")

Tables = Mapping[str, Mapping[str, Any]]


def read(path: Path) -> dict[str, dict[str, Any]]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def made_of(script: Tables, evaluation: Tables) -> Doctrine:
    made = records.allocate(Doctrine, weights=len(Plan), coefficients=len(Plan) * len(Feature))
    for table in script.values():
        for name, value in table.items():
            for plan in Plan:
                setattr(made.weights[plan], name, value[plan] if isinstance(value, list) else value)
    made.coefficients.fill(evaluation[plan.word][each.word] for plan in Plan for each in Feature)
    return made


@functools.cache
def doctrine() -> Doctrine:
    return made_of(read(SCRIPT), read(EVALUATION))
