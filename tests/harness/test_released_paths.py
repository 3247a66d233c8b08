"""A module of release 0.1.0 can still be imported under the path that it had then."""

import ast
import importlib
import re
import subprocess
import sys
from pathlib import Path

import pytest
from harness_kit import HERE

import cellspec
import cellspec_reports
from cellspec import _MOVED as MOVED

RELEASED = (HERE / "released_modules.txt").read_text("utf-8").splitlines()[1:]
# These were parts of the first `compare`, and no module of today does their job in their way.
GONE = {"cellspec.compare.causes", "cellspec.worker.steadying", "cellspec.worker.tracing"}


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("name", sorted(set(RELEASED) - GONE))
def test_a_released_path_gives_the_module_of_today(name):
    module = importlib.import_module(name)
    assert module.__name__.rpartition(".")[2] == name.rpartition(".")[2]
    assert module is sys.modules[module.__name__]
    assert module.__spec__.name == module.__name__


def test_only_released_paths_are_served():
    assert set(MOVED) <= set(RELEASED)
    with pytest.raises(ModuleNotFoundError, match=r"cellspec\.installer"):
        importlib.import_module("cellspec.installer")
    assert not hasattr(cellspec, "installer")


@pytest.mark.parametrize(
    "program",
    [
        "from cellspec.gate import Gate",
        "from cellspec import gate; Gate = gate.Gate",
        "import cellspec.gate as gate; Gate = gate.Gate",
        "import cellspec.cli.run; Gate = cellspec.gate.Gate",
        "import pickle; Gate = pickle.loads(b'ccellspec.gate\\nGate\\n.')",
    ],
)
def test_each_way_to_import_gives_the_same_object_in_a_new_process(program):
    assert python(f"{program}\nimport cellspec.judging.gate as new; print(Gate is new.Gate)") == "True\n"


def test_importing_the_package_loads_none_of_its_parts():
    loaded = ast.literal_eval(python("import sys, cellspec; print(list(sys.modules))"))
    assert {name for name in loaded if name.startswith(("cellspec.", "pydantic"))} == set()


def test_the_harness_and_the_reports_use_the_paths_of_today():
    old = re.compile(rf"^\s*(from|import) ({'|'.join(map(re.escape, MOVED))})\b", re.MULTILINE)
    files = [path for package in (cellspec, cellspec_reports) for path in Path(package.__file__).parent.rglob("*.py")]
    assert [path for path in files if old.search(path.read_text("utf-8")) and "reference" not in path.parts[-2:]] == []
