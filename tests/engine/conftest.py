import gc
import sys

import pytest

import cellref


@pytest.fixture
def ms():
    return cellref.install("2.7.1")


@pytest.fixture(autouse=True, scope="module")
def no_mindspore_left_behind():
    yield
    cellref.install("2.7.1")
    gc.collect()  # under a release whose cells die quietly
    for name in [name for name in sys.modules if name.partition(".")[0] == "mindspore"]:
        del sys.modules[name]
