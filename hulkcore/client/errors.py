"""The two ways in which a request fails."""

from typing import Any

from hulkcore.errors import HulkcoreError


class Refused(HulkcoreError):
    """The server answered with a problem document, which is in `problem`."""

    def __init__(self, status: int, problem: dict[str, Any]) -> None:
        super().__init__(status, problem)
        self.status = status
        self.problem = problem
        self.code = problem["code"]

    def __str__(self) -> str:
        return f"{self.problem.get('detail', 'the server refused')} ({self.status} {self.code})"


class Unreachable(HulkcoreError):
    """No hulkcore server answered. A change that was sent may have been made all the same."""

    code = "unreachable"
