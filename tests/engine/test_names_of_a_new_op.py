"""An op needs no more than one installed release to begin with."""

import shutil

import pytest

from cellref.api import names
from names import columns

PATH = "mindspore.ops.erf"
SOURCE_ONLY = ["2.2.14", "2.3.0rc2", "2.3.0", "2.4.1"]


@pytest.fixture
def table(tmp_path, monkeypatch):
    copy = tmp_path / "names.json"
    shutil.copy(names.TABLE, copy)
    for module in (columns, names):
        monkeypatch.setattr(module, "TABLE", copy)
    table = columns.NamesTable()
    table.mark_unasked([PATH])
    yield table
    names._table.cache_clear()


def after_asking(table, signatures):
    for release, signature in signatures.items():
        table.fill(release, {"signatures": {PATH: signature}, "members": {}, "attributes": {}})
    table.fill_from_neighbours(SOURCE_ONLY)
    table.save()
    names._table.cache_clear()
    known = {release: names.Names(release) for release in names._table()["releases"]}
    return {
        r: each.signature(PATH) for r, each in known.items() if each.members("mindspore.ops")["erf"] == names.PRESENT
    }


def test_it_is_unknown_on_each_release_that_was_not_asked(table):
    assert after_asking(table, {"2.7.1": "input"}) == {"2.7.1": "input"}


def test_a_release_that_cannot_be_installed_follows_neighbours_that_agree(table):
    asked = {"2.0.0": "input", "2.5.0.dev20250119": "input"}
    assert after_asking(table, asked) == asked | dict.fromkeys(SOURCE_ONLY, "input")


def test_it_stays_unknown_between_neighbours_that_differ(table):
    asked = {"2.0.0": "x", "2.5.0.dev20250119": "input"}
    assert after_asking(table, asked) == asked
