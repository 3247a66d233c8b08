"""Builders and process helpers for the harness's tests."""

import json
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from cellspec.cases.case import plan
from cellspec.records.outcome import Outcome
from cellspec.records.record import Header, Observation, Record, write_record
from cellspec.running.environments import Environment
from cellspec.running.supervisor import Limits
from cellspec.spec.loader import load_scenarios

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
FAKE_BACKEND = HERE / "fake_backend"
CELLSPEC = [sys.executable, "-m", "cellspec"]
ISOLATIONS = ["fork", "spawn"] if Limits.fork else ["spawn"]

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and /proc")
REAL = Environment("2.7.1")
REAL_PYTHON = str(REAL.python)  # taken now, before a test moves $CELLSPEC_HOME
needs_real = pytest.mark.skipif(not REAL.is_ready, reason="needs `cellspec env install 2.7.1`")


def step(code="1", *, name="result", do=None, **expect):
    return {"name": name, "eval": code, "expect": expect or {"value": 1}, **({"do": do} if do else {})}


def scenario(name, *steps, **keys):
    return {"id": name, "title": f"About {name}", "modes": ["pynative"], "steps": list(steps) or [step()], **keys}


def save(*scenarios, path="mine.yaml"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(json.dumps(scenarios, indent=1, ensure_ascii=False), encoding="utf-8")
    return str(path)


def save_record(outcomes, *, path="seen.jsonl", scenarios="mine.yaml", release="2.7.1"):
    """A record in which each scenario, by id, gave an outcome or a list of them."""
    record = Record(Header("fake", release, "3.11.0", "2.0.0", "CPU"))
    for case in plan(load_scenarios([Path(scenarios)])):
        if given := outcomes.get(case.scenario.id):
            seen = map(Outcome.from_json, given if isinstance(given, list) else [given])
            steps = dict(zip([entry.name for entry in case.scenario.steps], seen, strict=True))
            record.add([Observation(case.scenario.id, case.mode, case.fingerprint, steps)])
    write_record(Path(path), record)
    return path


def run(*command, **settings):
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **settings)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def start_daemon(pid_file):
    """Code for a case: start a process in a session of its own, and leave it running."""
    return (
        "import pathlib, subprocess\n"
        "daemon = subprocess.Popen(['sleep', '300'], start_new_session=True)\n"
        f"pathlib.Path({str(pid_file)!r}).write_text(str(daemon.pid))\n"
    )
