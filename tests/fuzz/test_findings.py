"""Programs that a model of compiled hooks easily gets wrong. Their expectations come from real 2.7.1."""

import re
import subprocess
import sys
from pathlib import Path

FINDINGS = Path(__file__).parent / "findings"


def test_each_is_right_or_refused():
    command = [sys.executable, "-m", "cellspec", "run", FINDINGS, "--backend", "reference@2.7.1"]
    output = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    counts = re.search(r"\d+ cases: (\d+) passed, 0 failed, (\d+) unsupported", output)
    assert counts, output
    assert sum(map(int, counts.groups())) == len(list(FINDINGS.iterdir()))
