import pytest


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """A long test that began last would keep the run going while the other processes idle."""
    items.sort(key=lambda item: item.get_closest_marker("long") is None)
