import pytest

from tests.sizes import sample

on_postgresql_if_thorough = pytest.mark.parametrize(
    "new_database", sample(["sqlite"], thorough=["sqlite", "postgresql"]), indirect=True
)
"""For slow tests of what the servers do alike on either database."""
