import pytest

pytest.register_assert_rewrite(*(f"{__package__}.{name}" for name in ("clients", "crowd")))


@pytest.fixture
def file(tmp_path):
    """An SQLite database, for a test in which the kind of database plays no part."""
    return f"sqlite:///{tmp_path / 'games.db'}"
