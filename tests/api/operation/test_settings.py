import dataclasses
import math

import pytest
from click.testing import CliRunner

import hulkcore
import hulkcore_api
from hulkcore_api import server
from hulkcore_api.command import serve
from hulkcore_api.settings import Serving, Settings

KEY = "a-key-that-is-long-enough"
EVERY_SETTING = {
    "host": "::1",
    "port": 9000,
    "workers": 3,
    "client_seconds": 2.5,
    "log_level": "info",
    "database": "sqlite:///club.db",
    "operator_key": KEY,
    "expire_days": 0.5,
    "max_streams": 7,
    "heartbeat_seconds": 1.5,
    "bot_processes": 4,
    "bot_seconds": 0.25,
    "bot_pace": 0.0,
    "max_bot_games": 9,
    "cors_origin": "https://example.org",
    "trusted_proxies": 2,
    "requests_per_minute": 0,
    "games_per_hour": 11,
    "hints_per_minute": 13,
    "estimates_per_hour": 14,
    "replays_per_minute": 17,
    "streams_per_client": 12,
}


@pytest.fixture
def given(monkeypatch):
    """What the command would serve with, or else its message."""
    runs = []
    monkeypatch.setattr(server, "run", lambda *arguments: runs.append(arguments))

    def invoke(*flags, **env):
        result = CliRunner().invoke(serve, flags, env=env, catch_exceptions=False)
        if result.exit_code:
            assert runs == []
            return result.output.splitlines()[-1]
        serving, settings, _ = runs.pop()
        return dataclasses.asdict(serving) | dataclasses.asdict(settings)

    return invoke


def test_every_setting_is_a_flag_and_a_variable(given):
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in EVERY_SETTING.items()]
    env = {f"HULKCORE_{name.upper()}": str(value) for name, value in EVERY_SETTING.items()}
    expected = EVERY_SETTING | {"cors_origin": ("https://example.org",)}
    assert given(*flags) == given(**env) == expected


def test_a_flag_beats_a_variable_which_beats_the_default(given):
    found = given("--port", "1", HULKCORE_PORT="2", HULKCORE_WORKERS="3", HULKCORE_HOST="")
    defaults = dataclasses.asdict(Serving()) | dataclasses.asdict(Settings())
    assert found == defaults | {"port": 1, "workers": 3}
    assert (found["host"], found["database"]) == ("127.0.0.1", "sqlite:///hulkcore.db")


def test_origins_are_kept_as_a_browser_writes_them(given):
    expected = ("https://example.org", "http://[::1]:5173")
    flags = ("--cors-origin", "HTTPS://Example.org:443/", "--cors-origin", "http://[::1]:5173")
    assert given(*flags)["cors_origin"] == expected
    assert given(HULKCORE_CORS_ORIGIN=", ".join(expected))["cors_origin"] == expected


@pytest.mark.parametrize(
    ("flag", "text", "cause"),
    [
        ("--port", "65536", "0 to 65,535"),
        ("--port", "eighty", "integer"),
        ("--workers", "0", "from 1"),
        ("--max-streams", "-1", "from 0"),
        ("--max-streams", "1.5", "integer"),
        ("--bot-seconds", "nan", "not nan"),
        ("--bot-seconds", "inf", "not inf"),
        ("--expire-days", "0", "above 0"),
        ("--log-level", "loud", "warning"),
        ("--cors-origin", "example.org", "https://example.org"),
        ("--cors-origin", "https://example.org/play", "no path"),
        ("--cors-origin", "https://\x1b[2J", r"\x1b"),
        ("--operator-key", "", "empty"),
        ("--operator-key", "hunter2", "16"),
        ("--operator-key", "hunter2 " * 3, "no spaces"),
        ("--database", "", "empty"),
    ],
)
def test_a_bad_value_is_named_with_its_flag_and_variable(given, flag, text, cause):
    variable = "HULKCORE" + flag[1:].upper().replace("-", "_")
    message = given(f"{flag}={text}")
    assert message == given(**{variable: text})
    assert f"{flag} (or {variable})" in message
    assert cause in message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("max_streams", "5"),
        ("max_streams", 5.0),
        ("max_streams", True),
        ("max_streams", None),
        ("max_streams", 10**400),
        ("bot_pace", math.nan),
        ("expire_days", -1),
        ("operator_key", KEY.encode()),
        ("cors_origin", [None]),
    ],
)
def test_create_app_checks_its_settings_before_it_makes_a_database(tmp_path, name, value):
    with pytest.raises(hulkcore.InvalidArgument, match=f"^{name}: expected"):
        hulkcore_api.create_app(f"sqlite:///{tmp_path}/games.db", **{name: value})
    assert list(tmp_path.iterdir()) == []


def test_secrets_are_not_in_the_repr():
    settings = Settings(database=f"postgresql://hulk:{KEY}@localhost/games", operator_key=KEY)
    assert KEY not in repr(settings)
