"""Ask the installed releases about the ops that they have not been asked about yet. Run it after adding an op.

usage: python tools/record_ops.py

It records what each sample gives, for the tests, and each name's signature, for the engine. One release is enough:
the engine refuses an op on the others until they are asked. A release that cannot be installed takes the signature
that its recorded neighbours agree on.
"""

import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from cellref.api import exports
from cellref.ops.table import TABLE, Op
from cellspec.running.environments import Environment
from cellspec.spec.releases import releases
from list_modelled import page
from names.columns import NamesTable
from op_samples import call_text
from update_names import ask_installed

ROOT = Path(__file__).parents[1]
RECORDING = ROOT / "tests" / "engine" / "recorded_ops.jsonl"
Recording = dict[str, dict[str, str]]  # for each call and release, the outcome as JSON


def calls(op: Op) -> list[str]:
    return [call_text(op.name, sample) for sample in op.samples]


def read_recording() -> Recording:
    recording: Recording = defaultdict(dict)
    for row in map(json.loads, RECORDING.read_text("utf-8").splitlines()):
        recording[row["call"]] |= dict.fromkeys(row["on"].split(), json.dumps(row["outcome"]))
    return recording


def write_recording(recording: Recording) -> None:
    rows = []
    for call in sorted({call for op in TABLE.values() for call in calls(op)}):
        for outcome in dict.fromkeys(recording[call][release] for release in releases() if release in recording[call]):
            on = " ".join(release for release in releases() if recording[call].get(release) == outcome)
            rows.append(json.dumps({"call": call, "on": on, "outcome": json.loads(outcome)}, separators=(",", ":")))
    RECORDING.write_text("\n".join(rows) + "\n", "utf-8")


def run_samples(release: str, texts: list[str]) -> list[str]:
    outcomes: list[str] = []
    with tempfile.TemporaryDirectory() as folder:
        asked, answered = Path(folder, "calls.json"), Path(folder, "outcomes.jsonl")
        script = Path(__file__).with_name("op_samples.py")
        while len(outcomes) < len(texts):
            asked.write_text(json.dumps(texts[len(outcomes) :]))
            answered.write_text("")
            command = [sys.executable, "-m", "cellspec", "exec", "--backend", f"mindspore@{release}", str(script)]
            done = subprocess.run([*command, asked, answered], cwd=folder, capture_output=True, text=True)
            if done.returncode > 0:
                sys.exit(f"{release} could not run the samples:\n{done.stderr[-2000:]}")
            outcomes += answered.read_text().splitlines()
            outcomes += [json.dumps({"crash": True})] * (len(outcomes) < len(texts))
    return outcomes


def paths(op: Op) -> list[str]:
    owner, _, short = op.name.partition(".")
    modules = [path for path, members in exports.MODULES.items() if members.get(short) is op.member]
    family = [f"mindspore.{owner}", *(path for path in modules if path.startswith(f"mindspore.{owner}."))]
    return [f"{path}.{short}" for path in family]


def main() -> None:
    recording, table = read_recording(), NamesTable()
    for op in TABLE.values():
        if op.samples and not any(recording[call] for call in calls(op)):
            table.mark_unasked(paths(op))
    for release in filter(lambda release: Environment(release).is_ready, releases()):
        texts = [call for op in TABLE.values() for call in calls(op) if release not in recording[call]]
        for text, outcome in zip(texts, run_samples(release, texts), strict=True):
            recording[text][release] = outcome
        if table.unasked(release):
            table.fill(release, ask_installed(release))
        print(f"{release}: {len(texts)} new samples")
    table.fill_from_neighbours([release.id for release in releases().values() if release.install is None])
    write_recording(recording)
    table.save()
    (ROOT / "docs" / "modelled.md").write_text(page(), "utf-8")


if __name__ == "__main__":
    main()
