"""Rerun the suite on the PyTorch example backend and rewrite its baseline.

usage: python tools/refresh_torch_baseline.py [RECORD]

An unsupported case gets the backend's own refusal as its reason. A new failure is listed, and gives status 1 until it
has a reason: check first that it is torch's behaviour and not the facade's. RECORD, a run record of the backend,
spares the run.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from cellspec.judging.baseline import read_baseline, write_baseline
from cellspec.records.outcome import Kind
from cellspec.records.record import read_record

BASELINE = Path(__file__).parents[1] / "examples/cellspec-torch/src/cellspec_torch/baseline.yaml"


def main(given: str | None = None) -> int:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "torch.jsonl")
        command = ["run", "--backend", given or "torch", "-j", "2", "--out", path, "--baseline", BASELINE]
        if status := subprocess.call([sys.executable, "-m", "cellspec", *map(str, command), "--update-baseline"]):
            return status
        observations = read_record(path).observations
    baseline = read_baseline(BASELINE)
    baseline.forget(baseline.case_names - observations.keys())
    for name, entry in baseline.items():
        refusals = [outcome.detail for outcome in observations[name].outcomes if outcome.kind is Kind.UNSUPPORTED]
        if entry.status == "unsupported":
            baseline[name] = entry.model_copy(update={"reason": refusals[0]})
    write_baseline(BASELINE, baseline)
    unexplained = [name for name, entry in baseline.items() if not entry.reason]
    for name in unexplained:
        print(f"{BASELINE}: {name} needs a reason", file=sys.stderr)
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:2]))
