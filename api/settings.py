"""What an operator can set. The defaults are house values, and docs/deployment.md lists them.

A field declares a setting whole: its flag, its environment variable, its help and its check.
"""

import dataclasses
import ipaddress
from dataclasses import dataclass
from typing import Any, TypeVar

from hulkcore.errors import InvalidArgument

from .operation.kinds import Choice, Key, Kind, Number, Origins, Text

_Value = TypeVar("_Value")

_MOST = 1_000_000_000
_HOUR = 3600
_PUBLIC_LIMITS = {
    "requests_per_minute": 6000,
    "games_per_hour": 600,
    "hints_per_minute": 30,
    "estimates_per_hour": 60,
    "replays_per_minute": 60,
    "streams_per_client": 100,
}


class InvalidSetting(InvalidArgument):
    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name, reason)
        self.name, self.reason = name, reason

    def __str__(self) -> str:
        return f"{self.name}: {self.reason}"


def _setting(default: _Value, kind: Kind, meaning: str) -> _Value:
    metadata = {"kind": kind, "meaning": meaning}
    return dataclasses.field(default=default, repr=not kind.secret, metadata=metadata)


def _rate_limit(name: str, what: str) -> Any:
    default = f"{_PUBLIC_LIMITS[name]}, but none on loopback with no proxy"
    meaning = f"{what}, in each worker; 0 is no limit.  [default: {default}]"
    return _setting(None, Number(int, 0, _MOST), meaning)


class _Checked:
    def __post_init__(self: Any) -> None:
        for field in dataclasses.fields(self):
            value = getattr(self, field.name)
            if value is None and field.default is None:
                continue
            try:
                object.__setattr__(self, field.name, field.metadata["kind"].checked(value))
            except ValueError as error:
                raise InvalidSetting(field.name, str(error)) from None


@dataclass(frozen=True)
class Serving(_Checked):
    """The settings of `hulkcore serve` that another WSGI server would have its own of."""

    host: str = _setting("127.0.0.1", Text("HOST"), "The address to listen on.")
    port: int = _setting(
        8000, Number(int, 0, 65535), "The port to listen on; 0 takes any that is free."
    )
    workers: int = _setting(1, Number(int, 1, 256), "How many processes answer requests.")
    client_seconds: float = _setting(
        30,
        Number(float, 0.1, _HOUR),
        "How long a client may stay idle, take to send a request, or leave a reply unread.",
    )
    log_level: str = _setting(
        "warning",
        Choice("debug", "info", "warning", "error"),
        "The least that is logged; `info` logs every request.",
    )


@dataclass(frozen=True)
class Settings(_Checked):
    """The app's settings, which are also the keywords of `create_app`."""

    database: str = _setting(
        "sqlite:///hulkcore.db",
        Text("URL", secret=True),
        "Where games are stored: sqlite:///PATH, which is created if it is missing, "
        "or postgresql://USER@HOST/NAME.",
    )
    operator_key: str | None = _setting(
        None,
        Key(),
        "If set, creating, listing and deleting games, and estimates, need it as a bearer token.",
    )
    expire_days: float | None = _setting(
        None,
        Number(float, 0, 36_500, above=True),
        "If set, a game that is untouched for this long is deleted.",
    )
    max_streams: int = _setting(
        5000, Number(int, 0, 1_000_000), "The most streams and long polls in each worker."
    )
    heartbeat_seconds: float = _setting(
        15, Number(float, 0.01, _HOUR), "How often a quiet stream is sent a comment."
    )
    bot_processes: int = _setting(
        2, Number(int, 1, 256), "How many processes each worker has for bots to think in."
    )
    bot_seconds: float = _setting(
        10,
        Number(float, 0, _HOUR, above=True),
        "The limit of a bot's decision, after which a default move is played.",
    )
    bot_pace: float = _setting(
        0.05,
        Number(float, 0, 60),
        "A bot's answer is held to the next multiple of this many seconds, "
        "so that its speed tells no secret.",
    )
    max_bot_games: int = _setting(
        200,
        Number(int, 0, 1_000_000),
        "With this many games waiting on a bot, a worker refuses new games with bots.",
    )
    cors_origin: tuple[str, ...] = _setting(
        (),
        Origins(),
        "A site whose pages may call the API, such as https://example.org, or * for any. "
        "It can be repeated.",
    )
    trusted_proxies: int = _setting(
        0, Number(int, 0, 16), "How many proxies of yours add to X-Forwarded-For."
    )
    requests_per_minute: int | None = _rate_limit(
        "requests_per_minute", "The requests that one address may send"
    )
    games_per_hour: int | None = _rate_limit(
        "games_per_hour", "The games that one address may create"
    )
    hints_per_minute: int | None = _rate_limit(
        "hints_per_minute", "The hints that one address may ask for"
    )
    estimates_per_hour: int | None = _rate_limit(
        "estimates_per_hour", "The estimates of balance that one address may ask for"
    )
    replays_per_minute: int | None = _rate_limit(
        "replays_per_minute", "The pages of replays that one address may ask for"
    )
    streams_per_client: int | None = _rate_limit(
        "streams_per_client", "The streams and long polls that one address may hold"
    )

    def listening_on(self, address: str) -> "Settings":
        return self if ipaddress.ip_address(address).is_loopback else self.for_the_public()

    def for_the_public(self) -> "Settings":
        """These settings, with each rate limit that was not given turned on."""
        missing: dict[str, Any] = {
            name: limit for name, limit in _PUBLIC_LIMITS.items() if getattr(self, name) is None
        }
        return dataclasses.replace(self, **missing)
