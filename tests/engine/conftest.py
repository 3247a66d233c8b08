import gc
import sys
import typing
from unittest import mock

import pytest

import cellref


@pytest.fixture
def ms():
    return cellref.install("2.7.1")


@pytest.fixture(autouse=True, scope="module")
def no_mindspore_left_behind():
    yield
    with mock.patch.object(sys, "unraisablehook", lambda _: None):  # On old releases a cell's finalizer can raise.
        gc.collect()
    for name in [name for name in sys.modules if name.partition(".")[0] == "mindspore"]:
        del sys.modules[name]


@pytest.fixture(autouse=True)
def no_engine_left_behind():
    """The caches of `typing` hold on to a hundred copies of the engine, and those slow every garbage collection."""
    yield
    for clear in typing._cleanups:
        clear()
