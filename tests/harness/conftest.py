import json
import os
import tempfile

import pytest
from click.testing import CliRunner
from harness_kit import FAKE_BACKEND

from cellspec.cli import cellspec


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Each test works in a new folder with the `fake` backend installed. Gives the folder for temporary files."""
    work, temporary = tmp_path / "my project", tmp_path / "temporary"
    work.mkdir()
    temporary.mkdir()
    monkeypatch.chdir(work)
    monkeypatch.syspath_prepend(FAKE_BACKEND)
    monkeypatch.setenv("PYTHONPATH", str(FAKE_BACKEND), prepend=os.pathsep)
    monkeypatch.setenv("CELLSPEC_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    return temporary


@pytest.fixture
def cli():
    """Run a command in this process, and check its exit status."""

    def invoke(*arguments, status=0):
        result = CliRunner().invoke(cellspec, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return invoke


@pytest.fixture
def fake(monkeypatch):
    """Set the options of the `fake` backend."""
    return lambda **options: monkeypatch.setenv("FAKE_BACKEND", json.dumps(options))
