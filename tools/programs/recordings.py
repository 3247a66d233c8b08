"""What the real releases gave for each program, and the engine beside that.

A line holds a program's name, a fingerprint of its text, a mark for each measured release that gave this outcome,
and the outcome in each mode.
"""

import ast
import contextlib
import functools
import io
import json
import math
import sys
import warnings
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cellref
from programs.runner import Outcome, load, outcome, set_mode
from programs.scratch import empty_folder
from real_releases import measured

PROGRAMS = Path(__file__).parents[2] / "tests" / "engine" / "programs"
Recording = dict[str, dict[str, dict[str, Outcome]]]  # by program, release and mode


def topics() -> list[str]:
    return sorted(path.stem for path in PROGRAMS.glob("*.py"))


def _defines(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    targets = statement.targets if isinstance(statement, ast.Assign) else []
    return {part.id for target in targets for part in ast.walk(target) if isinstance(part, ast.Name)}


@functools.cache
def fingerprints(topic: str) -> dict[str, str]:
    """Of each program, with all that it names in its file. Layout and comments do not count."""
    defining = defaultdict(list)
    for statement in ast.parse((PROGRAMS / f"{topic}.py").read_text("utf-8")).body:
        names = {part.id for part in ast.walk(statement) if isinstance(part, ast.Name)}
        for name in _defines(statement):
            defining[name].append((ast.unparse(statement), names))

    def of(program: str) -> str:
        reached = [program]
        for name in reached:
            reached += sorted(
                {other for _, names in defining[name] for other in names if other in defining} - {*reached}
            )
        return f"{zlib.crc32(repr([text for name in reached for text, _ in defining[name]]).encode()):08x}"

    return {name.removeprefix("probe_"): of(name) for name in defining if name.startswith("probe_")}


def is_same(ours: object, real: object, tolerance: float = 1e-3) -> bool:
    if isinstance(ours, dict) and isinstance(real, dict):
        keys = ours.keys() - {"message"}
        return keys == real.keys() - {"message"} and all(is_same(ours[key], real[key], tolerance) for key in keys)
    if isinstance(ours, list) and isinstance(real, list):
        return len(ours) == len(real) and all(is_same(*pair, tolerance) for pair in zip(ours, real, strict=True))
    if isinstance(ours, float) and isinstance(real, float):
        return math.isclose(ours, real, rel_tol=tolerance, abs_tol=tolerance / 100)
    return type(ours) is type(real) and ours == real


def read(topic: str) -> Recording:
    """It leaves out what was recorded for another text."""
    path, current, releases = PROGRAMS / f"{topic}.jsonl", fingerprints(topic), measured()
    recording: Recording = {name: {} for name in current}
    for name, fingerprint, marks, modes in map(
        json.loads, path.read_text("utf-8").splitlines() if path.exists() else ()
    ):
        if current.get(name) == fingerprint:
            recording[name] |= {release: modes for release, mark in zip(releases, marks, strict=True) if mark == "+"}
    return recording


def write(topic: str, recording: Recording) -> None:
    lines, current, releases = [], fingerprints(topic), measured()
    for name, by_release in recording.items():
        left = [release for release in reversed(releases) if release in by_release]
        while left:
            modes = by_release[left[0]]
            on = [release for release in left if is_same(by_release[release], modes, 1e-4)]
            left = [release for release in left if release not in on]
            marks = "".join("+" if release in on else "-" for release in releases)
            lines.append(json.dumps([name, current[name], marks, modes], separators=(",", ":")) + "\n")
    (PROGRAMS / f"{topic}.jsonl").write_text("".join(lines), "utf-8")


@dataclass(frozen=True)
class Case:
    topic: str
    name: str
    mode: str
    ours: Outcome
    real: Outcome
    features: list[str]  # of compiled Python, in the order in which the engine met them

    @property
    def verdict(self) -> str:
        if "refused" in self.ours:
            return "refused"
        if is_same(self.ours, self.real):
            return "agrees"
        both_raise = "raises" in self.ours.keys() & self.real.keys() and self.real["raises"] != "crash"
        return "another class" if both_raise else "wrong"


def on_engine(release: str, *chosen: str, any_feature: bool = False) -> Iterator[Case]:
    """Each recorded case of the topics. With `any_feature`, no feature of compiled Python needs to be confirmed."""
    cellref.install(release)
    witness = sys.modules["cellref.graph.confirmed"].Witness
    try:
        for topic in chosen:
            for name, by_release in read(topic).items():
                for mode, real in by_release.get(release, {}).items():
                    witness.current = witness(refuses=not any_feature)
                    yield Case(topic, name, mode, _engine_outcome(topic, name, mode), real, witness.current.features)
    finally:
        witness.current = None


def _engine_outcome(topic: str, name: str, mode: str) -> Outcome:
    cellref.reset()
    with (
        contextlib.chdir(empty_folder()),
        contextlib.redirect_stdout(io.StringIO()),
        contextlib.redirect_stderr(io.StringIO()),
        warnings.catch_warnings(action="ignore"),
        contextlib.suppress(cellref.NotModelled),
    ):
        set_mode(mode)
        ours = outcome(getattr(load(str(PROGRAMS / f"{topic}.py")), f"probe_{name}"))
    return {"refused": cellref.refusal()} if cellref.refusal() else json.loads(json.dumps(ours))
