"""The JSON Schema of mission files, made from the tables and limits that the readers use."""

import json
from typing import Any


def mission_schema() -> dict[str, Any]:
    """The JSON Schema (2020-12) of a mission file. Only the reader finds every fault."""
    from hulkcore.content.schema import mission  # which `import hulkcore` need not pay for

    unshared: dict[str, Any] = json.loads(json.dumps(mission.build()))
    return unshared
