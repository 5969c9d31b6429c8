import gc

import pytest

from tests import sizes


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the full samples, as CI does")


def pytest_configure(config):
    sizes.is_thorough = config.getoption("--thorough")
    gc.set_threshold(50_000, 20, 50)  # most of what a test makes is freed without a collection


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """A long test that began last would keep the run going while the other processes idle."""
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


def pytest_collection_finish():
    """The tests and their modules last for the whole run, so no collection need look at them."""
    gc.freeze()
