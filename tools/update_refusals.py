"""Rewrite the lists of cases that the reference refuses, one for each release.

usage: python tools/update_refusals.py [RELEASE...]

Only refusals are listed, and nothing is pinned. A case that the reference gets wrong is reported, with status 1,
and that release's list stays as it was.
"""

import os
import sys

from cellspec.cases.case import plan
from cellspec.cli.targets import resolve_live, shipped_evidence
from cellspec.judging.baseline import Baseline, Entry, write_baseline
from cellspec.judging.gate import Gate, Standing
from cellspec.running.executor import Executor
from cellspec.spec.loader import load_scenarios
from cellspec.spec.releases import releases


def main() -> None:
    cases, wrong = {case.name: case for case in plan(load_scenarios())}, 0
    for release in sys.argv[1:] or releases():
        target = resolve_live(f"reference@{release}")
        with Executor(target.name, target.launch, jobs=os.cpu_count() or 1) as executor:
            gate = Gate(executor.header, release, shipped_evidence())
            for observation in executor.observe_all(list(cases.values())):
                gate.add(cases[observation.name], observation)
        refused = [result.verdict for result in gate.results if result.standing is Standing.UNSUPPORTED]
        assert target.launch.baseline is not None
        entries = [Entry.of(verdict, verdict.deciding_steps[0].observed.detail) for verdict in refused]
        if not gate.red:
            write_baseline(target.launch.baseline, Baseline({entry.case: entry for entry in entries}, gate.made_for))
        print(f"{release}: {len(refused)} refused", *(f"\n  wrong: {result.case.name}" for result in gate.red))
        wrong += len(gate.red)
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
