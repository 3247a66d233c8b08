import shutil
from pathlib import Path

import pytest

import cellspec
from cellspec.cli import shipped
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


@pytest.mark.parametrize("module", ["plugin.py", "spec/loader.py", "records/record.py", "compare/telling/json.py"])
def test_it_parses_again_when_code_at_any_depth_changes(source, monkeypatch, module):
    package = shutil.copytree(Path(cellspec.__file__).parent, source.parent / "cellspec")
    monkeypatch.setattr(cellspec, "__file__", str(package / "__init__.py"))
    monkeypatch.setattr(shipped, "_parser_digest", shipped._parser_digest.__wrapped__)  # as in a new process each time
    cached("data", [source], source.read_text)
    assert cached("data", [source], lambda: "parsed again") == "one"
    (package / module).write_bytes((package / module).read_bytes() + b"# edited\n")
    assert cached("data", [source], lambda: "parsed again") == "parsed again"
