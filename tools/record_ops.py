"""Record the op table's new samples on real releases, and rewrite the forms that the engine serves.

usage: python tools/record_ops.py [--on RELEASE]... [--variants] [TOPIC...]

A topic is the stem of a file that holds entries. Without --on, every installed release is asked. One is enough to
begin with, because the engine refuses on the others until they are asked. It lists the samples that the engine does
not agree with, and --variants adds their variants.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from pathlib import Path

from cellref.ops.table import TABLE, Op
from real_releases import installed, measured, run_on
from samples import judging, recordings
from samples.calls import calls
from samples.recordings import Recording


def by_topic() -> dict[str, list[Op]]:
    topics = defaultdict(list)
    for op in TABLE.values():
        if op.samples:
            topics[op.topic].append(op)
    return dict(topics)


def record_new(release: str, recording: Recording) -> None:
    texts = [text for text, by_release in recording.items() if release not in by_release]
    if not texts:
        return
    print(f"{release}: {len(texts)} new calls", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        asked, answered = Path(folder, "calls.json"), Path(folder, "outcomes.json")
        asked.write_text(json.dumps(texts))
        run_on(release, Path(__file__).with_name("samples") / "runner.py", asked, answered)
        for text, outcomes in zip(texts, json.loads(answered.read_text()), strict=True):
            recording[text][release] = outcomes


def report(judged: dict[str, dict[str, judging.Evidence]], *, with_variants: bool) -> None:
    found: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for release, by_name in judged.items():
        for evidence in by_name.values():
            for (text, context), told in evidence.departures.items():
                if with_variants or not text.endswith("eager"):
                    found[text, context][release] = told
    for (text, context), by_release in sorted(found.items()):
        print(f"{text}   [{context}] on {' '.join(by_release)}\n    {[*by_release.values()][-1][:420]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("topics", nargs="*", metavar="TOPIC")
    parser.add_argument("--on", action="append", choices=measured(), metavar="RELEASE")
    parser.add_argument("--variants", action="store_true")
    options, known = parser.parse_args(), by_topic()
    if unknown := set(options.topics) - known.keys():
        parser.error(f"no entries in {', '.join(unknown)}; the topics are {', '.join(known)}")
    topics = {topic: known[topic] for topic in options.topics or known}
    texts = {topic: [text for op in ops for text in calls(op)] for topic, ops in topics.items()}
    stored = {call: outcomes for topic in known for call, outcomes in recordings.read(topic).items()}
    recording = {text: stored.get(text, {}) for each in texts.values() for text in each}
    for release in installed(options.on):
        record_new(release, recording)
        for topic in topics:
            recordings.write(topic, {text: recording[text] for text in texts[topic]})
    ops = [op for each in topics.values() for op in each]
    report(
        {release: judging.judge(release, ops, recording) for release in options.on or ()},
        with_variants=options.variants,
    )
    # The forms come from the files, in which close outcomes share a line.
    recording = {call: outcomes for topic in topics for call, outcomes in recordings.read(topic).items()}
    judged = {release: judging.judge(release, ops, recording) for release in measured()}
    if not options.on:
        report(judged, with_variants=options.variants)
    for topic, entries in topics.items():
        judging.write_forms(topic, judging.table_of_forms(entries, judged))


if __name__ == "__main__":
    main()
