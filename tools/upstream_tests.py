"""Run MindSpore's own hook, bprop and gradient tests on a real release and on the engine.

usage: python tools/upstream_tests.py CLONE RELEASE [--work DIR] [--only TEXT] [--verbose]

CLONE is a git directory of mindspore-ai/mindspore_test. The set is every test at its HEAD that is marked cpu_linux,
in a file under tests/st/pynative, tests/st/compiler or tests/st/high_grad whose path has "hook", "bprop" or "grad".
Each that passes on the real release is passed, refused or wrong on the engine. The status is 1 if any is wrong.
With --work, the files and the real release's outcomes are kept there for the next run.
"""

import argparse
import gc
import importlib
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pytest

FOLDERS = ("tests/st/pynative", "tests/st/compiler", "tests/st/high_grad")
SUPPORT = ("tests/st/common", "tests/mindspore_test_framework", ":(glob)tests/*.py", "tests/st/__init__.py")
PYTEST_FLAGS = ("-m", "cpu_linux", "--rootdir=.", "--tb=short", "-p", "no:cacheprovider")
SECONDS_FOR_A_TEST = 300

Outcomes = dict[str, tuple[str, str]]  # for each test, passed, refused or failed, and why


class Listener:
    """A pytest plugin that keeps the names of the chosen tests, and every report."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.reports: list[pytest.TestReport | pytest.CollectReport] = []

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.names = [item.nodeid for item in session.items]

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self.reports.append(report)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.reports.append(report)


def forked_pytest(*arguments: str) -> tuple[list[str], tuple[str, str]]:
    """The tests that were collected, and the outcome of the run.

    Tests leave the context changed, so each gets a process of its own. That process also imports the test's file,
    because MindSpore can hang in a child if the parent has run an op.
    """
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        signal.alarm(SECONDS_FOR_A_TEST)
        status = pytest.main([*arguments, *PYTEST_FLAGS], plugins=[listener := Listener()])
        refusal = sys.modules["cellref"].refusal() if "cellref" in sys.modules else None
        has_passed = status == 0 and all(report.passed for report in listener.reports)
        detail = "".join(report.longreprtext for report in listener.reports)
        with os.fdopen(writing, "w") as pipe:
            outcome = ("refused", refusal) if refusal else ("passed", "") if has_passed else ("failed", detail)
            json.dump([listener.names, outcome], pipe)
        os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        answer, status = pipe.read(), os.waitpid(child, 0)[1]
    names, outcome = json.loads(answer) if answer else ([], ("failed", f"The process ended with status {status}."))
    return names, outcome


def run_inside_backend(log: str, file: str, *names: str) -> None:
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    sys.path.insert(0, os.getcwd())
    importlib.import_module("mindspore")
    gc.freeze()  # A release collects garbage whenever it compiles, which is slow.
    chosen, collecting = (list(names), ("", "")) if names else forked_pytest(file, "--collect-only")
    Path(log).write_text(json.dumps({name: forked_pytest(name)[1] for name in chosen} or {file: collecting}))


def extract(clone: Path, work: Path) -> list[str]:
    if not (work / "tests").exists():
        archive = subprocess.run(["git", "-C", clone, "archive", "HEAD", *FOLDERS, *SUPPORT], capture_output=True)
        if archive.returncode:
            sys.exit(archive.stderr.decode())
        subprocess.run(["tar", "-x", "-C", work], input=archive.stdout, check=True)
    paths = [path.relative_to(work) for folder in FOLDERS for path in (work / folder).rglob("test_*.py")]
    chosen = [path for path in paths if re.search("hook|bprop|grad", str(path))]
    return sorted(str(path) for path in chosen if "cpu_linux" in (work / path).read_text())


def run_file(backend: str, work: Path, file: str, *names: str) -> Outcomes:
    with tempfile.NamedTemporaryFile("r") as log:
        command = ["cellspec", "exec", "--backend", backend, str(Path(__file__).resolve()), "--inside", log.name]
        process = subprocess.run([*command, file, *names], cwd=work, capture_output=True, text=True)
        outcomes: Outcomes = json.loads(log.read() or sys.exit(f"{backend} could not run {file}:\n{process.stderr}"))
        return outcomes


def passing_for_real(release: str, work: Path, file: str) -> list[str]:
    kept = work / release / f"{file.replace('/', '.')}.json"
    if not kept.exists():
        outcomes = run_file(f"mindspore@{release}", work, file)
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(json.dumps(outcomes, indent=1))
    return [name for name, (outcome, _) in json.loads(kept.read_text()).items() if outcome == "passed"]


def measure(options: argparse.Namespace, work: Path) -> Counter[str]:
    total = Counter[str]()
    for file in extract(options.clone, work):
        if options.only not in file or not (names := passing_for_real(options.release, work, file)):
            continue
        outcomes, counts = run_file(f"reference@{options.release}", work, file, *names), Counter[str]()
        for name, (outcome, detail) in outcomes.items():
            counts[outcome] += 1
            if outcome == "failed" or (options.verbose and outcome == "refused"):
                reason = next((line for line in detail.splitlines() if line.startswith("E ")), detail)
                print(f"  {'wrong' if outcome == 'failed' else outcome} {name.partition('::')[2]}: {reason}")
        print(f"{summary(counts)}  {file}", flush=True)
        total += counts
    return total


def summary(counts: Counter[str]) -> str:
    return f"{counts['passed']:3} passed {counts['refused']:3} refused {counts['failed']:3} wrong"


def main() -> None:
    if sys.argv[1:2] == ["--inside"]:
        return run_inside_backend(*sys.argv[2:])
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clone", type=Path)
    parser.add_argument("release")
    parser.add_argument("--work", type=Path)
    parser.add_argument("--only", default="", help="only the files whose path has this text")
    parser.add_argument("--verbose", action="store_true", help="say why each refused test is refused")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        work = (options.work or Path(scratch)).resolve()
        work.mkdir(parents=True, exist_ok=True)
        total = measure(options, work)
    print(f"{summary(total)}  of {total.total()}: {total['passed'] / max(total.total(), 1):.1%} pass")
    sys.exit(total["failed"] > 0)


if __name__ == "__main__":
    main()
