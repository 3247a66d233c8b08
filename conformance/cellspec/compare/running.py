"""Run the program on targets, each time from the same files, and get the traces."""

import os
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from cellspec.compare import views
from cellspec.compare.journals import read_run
from cellspec.compare.launcher import Launcher
from cellspec.compare.program import Program
from cellspec.compare.sources import Sources
from cellspec.compare.targets import Target
from cellspec.compare.trace import Trace
from cellspec.plugin import Launch
from cellspec.running.description import ENGINE_PACKAGE, read_description
from cellspec.support.errors import BackendError, CellspecError
from cellspec.worker.watch.settings import Settings

# Finding a cause takes many runs of the engine, and each is forked from a process that has imported these.
_ENGINE_MODULES = ("numpy.random", f"{ENGINE_PACKAGE}.api.preloaded")


@dataclass(frozen=True)
class Run:
    target: Target
    purpose: str = "running"
    switches: tuple[tuple[str, str], ...] = ()
    notes_values: bool = True
    last_call: int | None = None
    seconds: float | None = None


@dataclass(frozen=True)
class Conditions:
    """What all runs of a comparison share."""

    device: str
    seconds: float
    private: tuple[Path, ...]  # more folders that each run gets a view of
    jobs: int


class Runner:
    """Use it in a `with` statement. `showing` displays a run's description for as long as it lasts."""

    def __init__(
        self,
        program: Program,
        conditions: Conditions,
        launch: Callable[[Target], Launch],
        showing: Callable[[str], AbstractContextManager[object]],
    ) -> None:
        self.program, self.conditions, self._launch, self._showing = program, conditions, launch, showing
        self.sources = Sources()
        self.same_draw_each_call = False
        path = program.path
        own_folder = [path if path.is_dir() else path.parent] if path else []
        self.private = views.private_folders([program.start_in, *own_folder], conditions.private)
        self._cleanup = ExitStack()
        self._lock = threading.Lock()
        self._is_closed = False
        self._launchers: list[Launcher] = []
        self._idle: dict[object, list[Launcher]] = defaultdict(list)

    def __enter__(self) -> Self:
        self._scratch = self._cleanup.enter_context(_temporary(views.scratch_parent(self.private)))
        self._overlaid = views.can_overlay(self.private, self._scratch)
        self.main_file = str(self.program.path or self.program.name)
        if notebook := self.program.notebook:
            self.main_file = str(self._scratch / "notebook.py")
            Path(self.main_file).write_text("\n".join(notebook.lines) + "\n", "utf-8", "backslashreplace")
        self._began = time.time()
        self._pool = self._cleanup.enter_context(ThreadPoolExecutor(self.conditions.jobs))
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._is_closed = True
        for launcher in self._launchers:
            launcher.close()
        self._cleanup.close()

    def run_all(self, runs: Sequence[Run]) -> list[Trace]:
        return list(self._pool.map(self._run, runs))

    def _run(self, run: Run) -> Trace:
        launch, started = self._launch(run.target), time.monotonic()
        with self._showing(f"{run.target}: {run.purpose}"), _temporary(self._scratch) as folder:
            (folder / "tmp").mkdir()
            (folder / "stdout").touch()
            (folder / "stderr").touch()
            mirror = None if self._overlaid else views.Mirror(self.private, folder / "view", self._scratch)
            with self._launcher(run.target, launch) as launcher:
                settings = self._settings(run, launch, folder, mirror.translate if mirror else str)
                observed = launcher.run(settings, min(run.seconds or self.conditions.seconds, self.conditions.seconds))
            trace = read_run(run.target, folder, observed, self.sources)
            trace.changed_originals = mirror.changed_originals() if mirror else []
        for fact in (fact for fact in trace.facts["release"] if "description" in fact):
            backend = read_description(fact["description"])
            if ignored := launch.request.ignored_by(backend.release, backend.device):
                raise CellspecError(f"{run.target}: {ignored}")
        trace.seconds = time.monotonic() - started
        self._cleanup.callback(trace.events.close)
        return trace

    @contextmanager
    def _launcher(self, target: Target, launch: Launch) -> Iterator[Launcher]:
        key = target.is_emulated, launch.python, tuple(launch.environment.items())
        with self._lock:
            if self._is_closed:
                raise BackendError("the comparison was stopped")
            if not self._idle[key]:
                preload = _ENGINE_MODULES if target.is_emulated else ()
                self._launchers.append(Launcher(launch, preload, self._scratch / f"{len(self._launchers)}.log"))
                self._idle[key].append(self._launchers[-1])
            launcher = self._idle[key].pop()
        yield launcher
        if launcher.is_alive:
            self._idle[key].append(launcher)

    def _settings(self, run: Run, launch: Launch, folder: Path, translate: Callable[[str], str]) -> Settings:
        program, target = self.program, run.target
        search = filter(None, {**os.environ, **launch.environment}.get("PYTHONPATH", "").split(os.pathsep))
        return Settings(
            folder=str(folder),
            entry=program.entry,
            program=translate(self.main_file),
            arguments=list(map(translate, program.arguments)),
            start_in=translate(str(program.start_in)),
            python_path=[translate(os.path.abspath(entry)) for entry in search],
            adapter=None if target.is_real else str(launch.adapter.absolute()),
            options=dict(launch.options),
            switches=dict(run.switches) if target.is_emulated else None,
            mode=target.mode,
            device="CPU" if target.is_emulated else self.conditions.device,
            same_draw_each_call=self.same_draw_each_call,
            began=self._began,
            private=list(map(str, self.private)),
            overlaid=self._overlaid,
            notes_values=run.notes_values,
            last_call=run.last_call,
            cells=[
                [cell.first, cell.last, cell.may_raise] for cell in (program.notebook.cells if program.notebook else ())
            ],
        )


@contextmanager
def _temporary(parent: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="cellspec-", dir=parent, ignore_cleanup_errors=True) as name:
        yield Path(name)
