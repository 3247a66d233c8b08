"""What the real releases gave for each call, a file for each topic.

A line holds a call, a mark for each measured release that gave this outcome, and the outcome: the value and the
gradient in PyNative mode, and then the same in graph mode, or "same".
"""

import json
import math
from pathlib import Path

from real_releases import measured
from samples.runner import Outcome

FOLDER = Path(__file__).parents[2] / "tests" / "engine" / "recorded_ops"
Outcomes = list[list[Outcome]]  # in PyNative mode, and compiled
Recording = dict[str, dict[str, Outcomes]]  # by call and release


def is_same(ours: object, real: object, strictness: float = 1) -> bool:
    if isinstance(ours, dict) and isinstance(real, dict):
        keys = ours.keys() - {"message"}
        return keys == real.keys() - {"message"} and all(is_same(ours[key], real[key], strictness) for key in keys)
    if not (isinstance(ours, list) and isinstance(real, list)):
        is_close = type(ours) is type(real) is float and math.isclose(ours, real, rel_tol=1e-5)
        return is_close or (type(ours) is type(real) and ours == real)
    if real and isinstance(real[0], str) and ours[:2] == real[:2] and len(ours) == len(real):
        share = 1e-2 if real[0] == "float16" else 1e-4 if real[0].startswith(("float", "complex")) else 1e-6
        allowed = share / strictness * max([0.02, *map(abs, real[2:])])
        return all(abs(one - other) <= allowed for one, other in zip(ours[2:], real[2:], strict=True))
    return len(ours) == len(real) and all(is_same(*pair, strictness) for pair in zip(ours, real, strict=True))


def read(topic: str) -> Recording:
    path, recording, releases = FOLDER / f"{topic}.jsonl", Recording(), measured()
    for call, marks, eager, compiled in map(json.loads, path.read_text("utf-8").splitlines() if path.exists() else ()):
        on = [release for release, mark in zip(releases, marks, strict=True) if mark == "+"]
        recording.setdefault(call, {}).update(dict.fromkeys(on, [eager, eager if compiled == "same" else compiled]))  # noqa: RUF024
    return recording


def write(topic: str, recording: Recording) -> None:
    """Releases whose outcomes agree to rounding share a line."""
    rows, releases = [], measured()
    for call, by_release in sorted(recording.items()):
        left = [release for release in reversed(releases) if release in by_release]
        while left:
            eager, compiled = ([_without_message(each) for each in mode] for mode in by_release[left[0]])
            on = [left[0], *(release for release in left[1:] if is_same(by_release[release], [eager, compiled], 10))]
            left = [release for release in left if release not in on]
            marks = "".join("+" if release in on else "-" for release in releases)
            rows.append([call, marks, eager, "same" if is_same(compiled, eager, 10) else compiled])
    FOLDER.mkdir(exist_ok=True)
    lines = (json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    (FOLDER / f"{topic}.jsonl").write_text("".join(lines), "utf-8")


def _without_message(outcome: Outcome) -> Outcome:
    return {key: value for key, value in outcome.items() if key != "message"}
