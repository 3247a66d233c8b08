import pytest

from cellspec.cli.shipped import cached


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("CELLSPEC_HOME", str(tmp_path / "home"))
    path = tmp_path / "data"
    path.write_text("one")
    return path


def test_it_parses_again_only_when_the_content_changes(source):
    assert cached("data", [source], source.read_text) == "one"
    assert cached("data", [source], lambda: "parsed again") == "one"
    source.write_text("two")
    assert cached("data", [source], source.read_text) == "two"


def test_a_damaged_cache_is_ignored(source):
    cached("data", [source], source.read_text)
    (file,) = (source.parent / "home/parsed").iterdir()
    file.write_bytes(file.read_bytes()[:-5])
    assert cached("data", [source], lambda: "parsed again") == "parsed again"


def test_a_cache_that_cannot_be_written_is_no_error(source):
    (source.parent / "home").write_text("not a folder")
    assert cached("data", [source], source.read_text) == "one"
