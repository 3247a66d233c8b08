"""Record the programs in tests/engine/programs on real releases, and list where the engine departs from them.

usage: python tools/record_programs.py [--on RELEASE]... [TOPIC...]

A program is a function whose name starts with `probe_`. It runs in both modes, unless its attribute `modes` names
fewer. It is recorded again when its text changes, or that of anything in its file that it names. Programs share a real
process, so one that depends on a new process, or changes the package, sets its attribute `alone`.

The topics named compiled_* also decide which features of Python the engine serves in compiled code, so recording one
of them rewrites reference/cellref/graph/confirmed.json.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from pathlib import Path

from programs import features, recordings, runner
from real_releases import installed, measured, run_on


def record_new(release: str, topic: str) -> None:
    recording = recordings.read(topic)
    names = [name for name in recordings.fingerprints(topic) if release not in recording[name]]
    if not names:
        return
    print(f"{release}: {len(names)} new programs in {topic}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        answer = Path(folder, "outcomes.json")
        run_on(release, Path(runner.__file__), recordings.PROGRAMS / f"{topic}.py", answer, *names)
        for name, outcomes in json.loads(answer.read_text()).items():
            recording[name][release] = outcomes
    recordings.write(topic, recording)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("topics", nargs="*", metavar="TOPIC")
    parser.add_argument("--on", action="append", choices=measured(), metavar="RELEASE")
    options = parser.parse_args()
    if unknown := set(options.topics) - set(recordings.topics()):
        parser.error(f"no programs in {', '.join(unknown)}; the topics are {', '.join(recordings.topics())}")
    found: dict[str, dict[str, str]] = defaultdict(dict)
    topics, releases = options.topics or recordings.topics(), installed(options.on)
    for release in releases:
        for topic in topics:
            record_new(release, topic)
    if set(topics) & set(features.witness_topics()):
        features.write({release: features.confirmed_on(release) for release in measured()})
    for release in releases:
        for case in recordings.on_engine(release, *topics):
            if case.verdict != "agrees":
                told = f"engine {json.dumps(case.ours)[:300]}\n    real   {json.dumps(case.real)[:300]}"
                found[f"{case.verdict}: {case.topic}.{case.name} [{case.mode}]"][release] = told
    for title, by_release in sorted(found.items()):
        print(f"{title} on {' '.join(by_release)}\n    {[*by_release.values()][-1]}")


if __name__ == "__main__":
    main()
