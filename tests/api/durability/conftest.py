import pytest

pytest.register_assert_rewrite(*(f"{__package__}.{name}" for name in ("clients", "crowd")))
