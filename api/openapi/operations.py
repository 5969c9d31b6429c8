"""What many operations have in common, added as each path is registered."""

from typing import Any

import apispec

from . import errors
from .shapes import STRING, Schema

_NEVER_LIMITED = ("/healthz", "/metrics")
_LOCATION = {"description": "The path of what was created.", "required": True, "schema": STRING}
_PATH_PARAMETERS = {
    "game_id": "The `id` that the game was created with.",
    "bidding_id": "The `id` that the bidding was opened with.",
    "seat": "A seat's name, such as `marines`.",
    "piece": "A piece's `id`.",
    "name": "A built-in mission's name, such as `suicide-mission`.",
}


class Completions(apispec.BasePlugin):
    def path_helper(
        self,
        path: str | None = None,
        operations: Schema | None = None,
        parameters: list[Schema] | None = None,
        **kwargs: Any,
    ) -> None:
        for parameter in parameters or ():
            parameter["description"] = _PATH_PARAMETERS[parameter["name"]]

    def operation_helper(
        self, path: str | None = None, operations: Schema | None = None, **kwargs: Any
    ) -> None:
        for operation in (operations or {}).values():
            responses = {str(status): each for status, each in operation["responses"].items()}
            if path not in _NEVER_LIMITED:
                responses["429"] = errors.responses(["rate_limited"])[429]
            if "201" in responses:
                responses["201"]["headers"] = {"Location": _LOCATION}
            operation["responses"] = dict(sorted(responses.items()))
