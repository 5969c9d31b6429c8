"""What an operator can set. The defaults are house values, and docs/deployment.md lists them."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Settings:
    database: str = field(default="sqlite:///hulkcore.db", repr=False)
    operator_key: str | None = field(default=None, repr=False)
    expire_days: float | None = None
    max_streams: int = 5000
    heartbeat_seconds: float = 15
    bot_processes: int = 2
    bot_seconds: float = 10
    bot_pace: float = 0.05
    max_bot_games: int = 200
