"""Run a script on a target, and get its trace."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from cellspec.outcome import Kind
from cellspec.plugin import Launch
from cellspec.supervisor import Limits, Supervisor

# Finding a cause takes many runs. What the worker itself has imported, no forked run need import again.
_PRELOAD = "import numpy.random, pkgutil, _cellspec_worker.tracing\n\nCELLSPEC_STEPS = []\n"


@dataclass(frozen=True)
class Target:
    name: str
    release: str | None
    mode: str | None  # None leaves the mode to the script

    @property
    def is_emulated(self) -> bool:
        return self.name == "reference"

    def __str__(self) -> str:
        return self.name + (f"@{self.release}" if self.release else "") + (f":{self.mode}" if self.mode else "")


@dataclass(frozen=True)
class Event:
    kind: str  # print, hook, call or end
    file: str
    line: int
    what: str
    value: Any


@dataclass(frozen=True)
class Behaviour:
    """One of the engine's switches, as a release sets it."""

    rule: str
    setting: str | None  # None where no source shows it
    meanings: dict[str, str]  # of every setting


@dataclass(frozen=True)
class Trace:
    target: Target
    version: str
    events: list[Event]
    compiled: bool = False
    refusal: str | None = None
    behaviours: dict[str, Behaviour] = field(default_factory=dict)
    consulted: tuple[str, ...] = ()  # the switches that this run read


class Runner:
    """Keeps one worker for each backend; all emulated releases share one. Use it in a `with` statement."""

    def __init__(
        self, script: Path, arguments: Sequence[str], launch: Callable[[Target], Launch], limits: Limits
    ) -> None:
        self.script, self._arguments, self._launch, self._limits = script, list(arguments), launch, limits
        self._workers: dict[tuple[str, str | None], tuple[Supervisor, str]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for supervisor, _release in self._workers.values():
            supervisor.close()

    def run(self, target: Target, switches: Mapping[str, str] | None = None) -> Trace:
        key = target.name, None if target.is_emulated else target.release
        if key not in self._workers:
            supervisor = Supervisor(self._launch(target), self._limits)
            self._workers[key] = supervisor, ""
            self._workers[key] = supervisor, supervisor.start()["release"]
            if target.is_emulated and self._limits.fork:
                supervisor.run(_PRELOAD, 0, may_share=True)
        supervisor, release = self._workers[key]
        request = {
            "script": str(self.script.absolute()),
            "arguments": self._arguments,
            "folder": str(Path.cwd()),
            "mode": target.mode,
            "release": target.release if target.is_emulated else None,
            "switches": dict(switches or {}),
        }
        text = (
            f"from _cellspec_worker.tracing import trace\n\nCELLSPEC_STEPS = [('script', lambda: trace({request!r}))]\n"
        )
        (outcome,) = supervisor.run(text, 1)
        version = str(target.release) if target.is_emulated else release
        if outcome.kind is Kind.UNSUPPORTED:
            return Trace(target, version, [], refusal=outcome.detail)
        if outcome.kind is Kind.CRASH:
            return Trace(target, version, [Event("end", str(self.script), 0, "ends", {"crash": outcome.detail})])
        if outcome.kind is not Kind.VALUE:
            return Trace(target, version, [], refusal=f"the run did not finish: {outcome.show()}")
        found = json.loads(outcome.detail)
        behaviours = {name: Behaviour(**entry) for name, entry in found.get("behaviours", {}).items()}
        events = [Event(**event) for event in found["events"]]
        return Trace(
            target,
            version,
            events,
            found["compiled"],
            found.get("refusal"),
            behaviours,
            tuple(found.get("consulted", ())),
        )
