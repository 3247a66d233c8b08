import pytest
from compare_kit import WATCHED, save

from cellspec.compare import comparison


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    folder = tmp_path / "project"
    folder.mkdir()
    monkeypatch.chdir(folder)
    save(WATCHED, "watched.py")
    return folder


@pytest.fixture
def no_experiments(monkeypatch):
    """As where the engine cannot run the program."""
    monkeypatch.setattr(comparison, "prove_causes", lambda *_: None)
