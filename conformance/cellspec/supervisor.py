"""Run cases one after another on a worker, so that any fault costs only its own case."""

import os
import signal
import sys
import threading
import time
from dataclasses import dataclass
from typing import Any

from cellspec.errors import BackendError
from cellspec.outcome import Kind, Outcome
from cellspec.plugin import Launch
from cellspec.worker_process import WorkerProcess

_POLL_SECONDS = 0.1
_START_SECONDS = 300
_KILL_SECONDS = 5


@dataclass(frozen=True, kw_only=True)
class Limits:
    seconds: float = 60
    memory_mib: int = 4096
    output_mib: int = 16
    fork: bool = sys.platform == "linux" and hasattr(os, "fork")  # macOS has fork, but its frameworks forbid it


class Interrupted(Exception):
    """Another thread has asked the supervisor to stop."""


class Supervisor:
    def __init__(self, launch: Launch, limits: Limits) -> None:
        self.launch, self.limits = launch, limits
        self.interrupt = threading.Event()
        self._worker: WorkerProcess | None = None

    def start(self) -> dict[str, Any]:
        """Start a worker, and give the backend's description of itself."""
        self.close()
        worker = self._worker = WorkerProcess(self.launch, fork=self.limits.fork)
        deadline = time.monotonic() + max(_START_SECONDS, self.limits.seconds)
        while not (message := self._receive(worker)):
            if time.monotonic() > deadline:
                message = {"error": f"it gave no answer in {_START_SECONDS} s"}
                break
        if "ready" in message:
            return dict(message["ready"])
        code = worker.stop(grace=1)
        cause = message.get("error") or f"its interpreter ended with {_exit_name(code)}\n{worker.last_output}"
        self.close()
        raise BackendError(f"the backend could not start: {cause.strip()}")

    def close(self) -> None:
        if self._worker is not None:
            self._worker.stop()
            self._worker = None

    def _receive(self, worker: WorkerProcess) -> dict[str, Any]:
        if self.interrupt.is_set():
            raise Interrupted
        return worker.receive(_POLL_SECONDS)

    def run(self, text: str, step_count: int) -> list[Outcome]:
        """The outcome of each step of a case's module."""
        if self._worker is None:
            self.start()
        worker = self._worker
        assert worker is not None
        started, output_before = time.monotonic(), worker.output_bytes
        worker.send({"text": text})
        outcomes: list[Outcome] = []
        rest: Outcome | None = None  # for the steps that were not reached
        killed_at = None
        while True:
            message = self._receive(worker)
            if "step" in message:
                outcomes.append(Outcome.from_json(message["step"]))
            elif "rest" in message:
                rest = Outcome.from_json(message["rest"])
            elif "error" in message:
                self.close()
                raise BackendError(f"the backend could not start a case: {message['error'].strip()}")
            elif "exit" in message:
                code = message["exit"]
                if message["strays"]:
                    worker.kill_descendants()
                break
            elif "closed" in message or (killed_at and time.monotonic() > killed_at + _KILL_SECONDS):
                code = worker.stop(grace=1)
                self._worker = None
                break
            elif killed_at is None and (fault := self._fault(worker, started, output_before)):
                rest, killed_at = fault, time.monotonic()
                if self.limits.fork:
                    worker.kill_descendants()
                else:
                    worker.stop()
        rest = rest or Outcome(Kind.CRASH, _exit_name(code))
        return (outcomes + [rest] * step_count)[:step_count]

    def _fault(self, worker: WorkerProcess, started: float, output_before: int) -> Outcome | None:
        limits = self.limits
        if worker.output_bytes - output_before > limits.output_mib << 20:
            return Outcome(Kind.FLOOD, f"more than {limits.output_mib} MiB of output")
        if worker.resident_bytes() > limits.memory_mib << 20:
            return Outcome(Kind.MEMORY, f"more than {limits.memory_mib} MiB of memory")
        if time.monotonic() - started > limits.seconds:
            return Outcome(Kind.TIMEOUT, f"no answer in {limits.seconds:g} s")
        return None


def _exit_name(code: int) -> str:
    try:
        return signal.Signals(-code).name
    except ValueError:
        return f"exit status {code}"
