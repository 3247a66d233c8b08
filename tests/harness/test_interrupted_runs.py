"""Signals and full disks keep the results so far, and damage no earlier file."""

import errno
import os
import signal
import subprocess
from pathlib import Path

import psutil
import pytest
from harness_kit import (
    CELLSPEC,
    ISOLATIONS,
    is_running,
    linux_only,
    run,
    save,
    scenario,
    start_daemon,
    step,
    wait_until,
)

from cellspec.records.record import read_record

pytestmark = linux_only
EARLIER = {"seen.jsonl": "an earlier record", "known.yaml": "format: 1\ncases: []\n"}
OUTPUTS = ["--backend", "fake", "--out", "seen.jsonl", "--baseline", "known.yaml", "--update-baseline"]
HANG = "import itertools; sum(itertools.repeat(0))"  # no Python thread or signal handler gets a turn


@pytest.fixture(autouse=True)
def earlier_files_stay_whole(scratch):
    for name, text in EARLIER.items():
        Path(name).write_text(text)
    yield
    assert Path("known.yaml").read_text() == EARLIER["known.yaml"]
    assert list(scratch.iterdir()) == []
    assert list(Path().glob(".*")) == []


@pytest.fixture
def start():
    started = []

    def launch(*arguments):
        started.append(
            subprocess.Popen(
                [*CELLSPEC, *arguments],
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # background jobs ignore it
            )
        )
        return started[-1]

    yield launch
    for process in started:
        process.kill()
        process.communicate()


def has_lines(path, count):
    return path.exists() and len(path.read_text().splitlines()) >= count


@pytest.mark.parametrize("isolation", ISOLATIONS)
@pytest.mark.parametrize(("name", "jobs"), [("SIGINT", "2"), ("SIGTERM", "1"), ("SIGKILL", "1")])
def test_a_signal(start, cli, scratch, tmp_path, isolation, name, jobs):
    pid_file, partial = tmp_path / "daemon", Path("seen.jsonl.partial")
    path = save(scenario("done", step("2")), scenario("hangs", step(do=start_daemon(pid_file) + HANG)))
    process = start("run", path, *OUTPUTS, "--isolation", isolation, "-j", jobs)
    wait_until(lambda: has_lines(pid_file, 1) and has_lines(partial, 2))
    family = psutil.Process(process.pid).children(recursive=True)
    assert int(pid_file.read_text()) in [member.pid for member in family]
    process.send_signal(getattr(signal, name))
    output = process.communicate(timeout=60)[0]

    if name == "SIGKILL":  # the workers clean up by themselves
        wait_until(lambda: not any(is_running(member.pid) for member in family))
    else:
        assert process.returncode == 130
        assert "FAILED done[pynative]" in output
        assert "STOPPED after 1 of 2 cases" in output
        assert f"The results so far are in {partial}" in output
        assert "Traceback" not in output
    assert not any(is_running(member.pid) for member in family)
    assert Path("seen.jsonl").read_text() == EARLIER["seen.jsonl"]
    assert "cut off after 1 case" in cli("run", path, "--backend", partial, status=2)
    cli("merge", partial, "--allow-cut-off", "--out", "saved.jsonl")
    assert list(read_record(Path("saved.jsonl")).observations) == ["done[pynative]"]


def test_a_supervisor_killed_while_the_backend_loads(start, fake, tmp_path):
    fake(on_load=start_daemon(tmp_path / "daemon") + HANG)
    process = start("run", save(scenario("any")), *OUTPUTS)
    wait_until(lambda: has_lines(tmp_path / "daemon", 1))
    family = psutil.Process(process.pid).children(recursive=True)
    process.kill()
    wait_until(lambda: not any(is_running(member.pid) for member in family))


def test_an_interrupted_recording_keeps_its_finished_cases(start, tmp_path):
    path = save(scenario("done"), scenario("hangs", step(do=start_daemon(tmp_path / "daemon") + HANG)))
    process = start("record", "fake", path, "--out", "recorded.jsonl")
    wait_until(lambda: has_lines(tmp_path / "daemon", 1))
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == 130
    assert list(read_record(Path("recorded.jsonl")).observations) == ["done[pynative]"]


def test_a_disk_that_fills_during_the_run():
    import resource

    path = save(*(scenario(f"case-{number}", step("'x' * 900")) for number in range(9)))
    done = run(
        *CELLSPEC, "run", path, *OUTPUTS, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))
    )
    assert done.returncode == 2
    assert "seen.jsonl.partial: cannot be written" in done.stderr
    assert "STOPPED after 3 of 9 cases" in done.stdout
    assert len(read_record(Path("seen.jsonl.partial"), allow_cut_off=True).observations) == 3
    assert Path("seen.jsonl").read_text() == EARLIER["seen.jsonl"]


@pytest.mark.parametrize("out", [["--out", "seen.jsonl"], []])
def test_a_disk_that_fills_at_the_last_write(cli, monkeypatch, out):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    path = save(scenario("wrong", step("2")))
    report = cli("run", path, "--backend", "fake", *out, "--baseline", "known.yaml", "--update-baseline", status=2)
    assert "cannot be written: No space left on device" in report
    assert "FAILED wrong[pynative]" in report
    assert ("The results so far are in seen.jsonl.partial" in report) == bool(out)
    assert Path("seen.jsonl").read_text() == EARLIER["seen.jsonl"]


def test_a_full_disk_under_standard_output():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*CELLSPEC, "schema"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "cellspec: No space left on device\n")
