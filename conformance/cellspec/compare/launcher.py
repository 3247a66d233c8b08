"""A process in a target's interpreter that starts runs, and the watch that is kept on each from outside."""

import contextlib
import os
import queue
import subprocess
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from cellspec.plugin import Launch
from cellspec.running.worker_process import cannot_run, worker_command
from cellspec.support.errors import BackendError
from cellspec.worker.watch.settings import Settings

_POLL_SECONDS = 0.1
_MOST_OUTPUT = 4 << 30


@dataclass(frozen=True)
class Descendant:
    command: str
    is_python: bool
    cpu_seconds: float


@dataclass
class Observed:
    """What a run did, as far as it shows from outside."""

    status: int | None = None  # negative for a signal; None if cellspec stopped it
    stopped_because: str = ""
    descendants: dict[int, Descendant] = field(default_factory=dict)


class Launcher:
    def __init__(self, launch: Launch, preload: Sequence[str], log: Path) -> None:
        variables = {"MPLBACKEND": "Agg", **os.environ, **launch.environment, "PYTHONHASHSEED": "0"}
        # A program that starts `python` means the one that it runs in.
        variables["PATH"] = os.pathsep.join([os.path.dirname(launch.python), variables.get("PATH", os.defpath)])
        self._log = log
        self._statuses: queue.SimpleQueue[int | None] = queue.SimpleQueue()
        try:
            with log.open("ab") as errors:
                self._process = subprocess.Popen(
                    worker_command(launch, "watch", preload=list(preload)),
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=errors,
                    env=variables,
                    start_new_session=True,  # Ctrl-C reaches only cellspec, which then stops everything.
                )
        except OSError as error:
            raise cannot_run(launch, error) from None
        threading.Thread(target=self._read_statuses, daemon=True).start()

    def _read_statuses(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as lines:
            for line in lines:
                with contextlib.suppress(ValueError):
                    self._statuses.put(int(line))
        self._statuses.put(None)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def run(self, settings: Settings, seconds: float) -> Observed:
        assert self._process.stdin is not None
        with contextlib.suppress(OSError, ValueError):  # A launcher that has died is reported below.
            self._process.stdin.write(settings.dumps().encode() + b"\n")
            self._process.stdin.flush()
        observed, deadline = Observed(), time.monotonic() + seconds
        while not observed.stopped_because:
            try:
                observed.status = self._statuses.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                self._look_at_descendants(observed)
                if time.monotonic() > deadline:
                    observed.stopped_because = f"it did not end within {seconds:g} s; allow more with --timeout"
                elif sum(entry.stat().st_size for entry in os.scandir(settings.folder)) > _MOST_OUTPUT:
                    observed.stopped_because = f"its output passed {_MOST_OUTPUT >> 30} GiB; run fewer steps"
                continue
            if observed.status is None:
                observed.status = self._process.wait()
                if not any(Path(settings.folder).glob("*.journal")):
                    raise BackendError(f"the backend could not start:\n{self._log.read_text(errors='replace')[-2000:]}")
            return observed
        self.close()
        return observed

    def _look_at_descendants(self, observed: Observed) -> None:
        with contextlib.suppress(psutil.Error):
            for process in psutil.Process(self._process.pid).children(recursive=True):
                with contextlib.suppress(psutil.Error), process.oneshot():
                    if command := " ".join(process.cmdline()):
                        is_python = Path(process.exe()).name.startswith("python")
                        observed.descendants[process.pid] = Descendant(command, is_python, sum(process.cpu_times()[:2]))

    def close(self) -> None:
        assert self._process.stdin is not None
        with contextlib.suppress(psutil.Error):
            for process in psutil.Process(self._process.pid).children(recursive=True) if self.is_alive else ():
                with contextlib.suppress(psutil.Error):
                    process.kill()
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(5)
        self._process.kill()
        self._process.wait()
