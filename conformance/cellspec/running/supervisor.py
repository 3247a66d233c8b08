"""Run cases one after another on a worker, so that any fault costs only its own case."""

import os
import signal
import sys
import threading
import time
from dataclasses import dataclass, replace
from typing import Any, Self

from cellspec.plugin import Launch
from cellspec.records.outcome import Kind, Outcome
from cellspec.running.description import Description, read_description
from cellspec.running.worker_process import WorkerProcess
from cellspec.support.errors import BackendError, CellspecError

_POLL_SECONDS = 0.1
_START_SECONDS = 300
_CLEAN_EXIT = Outcome(Kind.CRASH, "exit status 0")  # a crash only for a step that has not ended


@dataclass(frozen=True, kw_only=True)
class Limits:
    seconds: float = 60
    memory_mib: int = 4096
    output_mib: int = 16
    fork: bool = sys.platform == "linux" and hasattr(os, "fork")  # macOS has fork, but its frameworks forbid it
    share: bool = True  # the suite's own cases may share a process, on a backend that can reset itself

    @classmethod
    def of(cls, seconds: float, memory_mib: int, isolation: str) -> Self:
        return cls(
            seconds=seconds, memory_mib=memory_mib, fork=cls.fork and isolation != "spawn", share=isolation == "auto"
        )

    @property
    def isolation(self) -> str:
        return "auto" if self.share and self.fork == Limits.fork else "fork" if self.fork else "spawn"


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
            try:
                return self._accept(worker, read_description(message["ready"])).model_dump()
            except CellspecError:
                self.close()
                raise
        code = worker.stop(grace=1 if "closed" in message else 0)
        cause = message.get("error") or f"its interpreter ended with {_exit_name(code)}\n{worker.last_output}"
        self.close()
        raise BackendError(f"the backend could not start: {cause.strip()}")

    def _accept(self, worker: WorkerProcess, backend: Description) -> Description:
        if (loaded_mib := worker.resident_bytes() >> 20) >= self.limits.memory_mib:
            raise CellspecError(f"the backend takes {loaded_mib} MiB before any case runs; raise the memory limit")
        if ignored := self.launch.request.ignored_by(backend.release, backend.device):
            raise CellspecError(ignored)
        return backend

    def close(self) -> None:
        if self._worker is not None:
            self._worker.stop()
            self._worker = None

    def _receive(self, worker: WorkerProcess) -> dict[str, Any]:
        if self.interrupt.is_set():
            raise Interrupted
        return worker.receive(_POLL_SECONDS)

    def run(self, text: str, step_count: int, *, may_share: bool = False) -> list[Outcome]:
        """The outcome of each step of a case's module."""
        try:
            if self._worker is None or self._worker.has_ended:
                self.start()
            assert self._worker is not None
            outcomes, rest = self._watch(self._worker, {"text": text, "share": may_share and self.limits.share})
        except BaseException:
            self.close()  # or the next case would be given this one's answers
            raise
        if len(outcomes) == step_count and rest.kind is Kind.CRASH and rest != _CLEAN_EXIT:
            outcomes = outcomes[:-1]  # a crash while the case ends belongs to its last step
        return (outcomes + [rest] * step_count)[:step_count]

    def _watch(self, worker: WorkerProcess, request: dict[str, Any]) -> tuple[list[Outcome], Outcome]:
        """The outcomes of the steps that ended, and the outcome of those that did not."""
        started, output_before = time.monotonic(), worker.output_bytes
        worker.send(request)
        outcomes: list[Outcome] = []
        rest: Outcome | None = None
        in_setup = True
        while True:
            message = self._receive(worker)
            # Output is counted at every message, so that a flood is one however fast it ends.
            fault = self._flood(worker, output_before) or (None if message else self._overrun(worker, started))
            if fault:
                self.close()
                return outcomes, rest or replace(fault, during_setup=in_setup and fault.kind is Kind.TIMEOUT)
            if "set_up" in message:
                in_setup = False
            elif "step" in message:
                outcomes.append(Outcome.from_json(message["step"]))
            elif "rest" in message:
                rest = Outcome.from_json(message["rest"])
            elif "error" in message:
                raise BackendError(f"the backend could not start a case: {message['error'].strip()}")
            elif message:
                code = message["exit"] if "exit" in message else worker.stop(grace=1)
                return outcomes, rest or Outcome(Kind.CRASH, _exit_name(code), during_setup=in_setup)

    def _flood(self, worker: WorkerProcess, output_before: int) -> Outcome | None:
        if worker.output_bytes - output_before > self.limits.output_mib << 20:
            return Outcome(Kind.FLOOD, f"more than {self.limits.output_mib} MiB of output")
        return None

    def _overrun(self, worker: WorkerProcess, started: float) -> Outcome | None:
        limits = self.limits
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
