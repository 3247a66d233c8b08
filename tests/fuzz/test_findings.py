"""Programs that a model of the compiler easily gets wrong. Each file's expectation comes from the release it names."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

FINDINGS = sorted((Path(__file__).parent / "findings").iterdir())


def release_of(path):
    return re.search(r'since: "(.*)"', path.read_text("utf-8"))[1]


@pytest.mark.parametrize("release", sorted(set(map(release_of, FINDINGS))))
def test_each_is_right_or_refused(release):
    files = [path for path in FINDINGS if release_of(path) == release]
    command = [sys.executable, "-m", "cellspec", "run", *files, "--backend", f"reference@{release}"]
    output = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    counts = re.search(r"\d+ cases?: (\d+) passed, 0 failed, (\d+) unsupported", output)
    assert counts, output
    assert sum(map(int, counts.groups())) == len(files)
