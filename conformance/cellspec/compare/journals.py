"""Read a run's journals into a trace, and give each event the key by which another target's is found."""

import hashlib
import json
import signal
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, groupby
from pathlib import Path
from typing import cast

from cellspec.compare.launcher import Descendant, Observed
from cellspec.compare.likeness import rank
from cellspec.compare.sources import Place, Sources, Stack
from cellspec.compare.targets import Target
from cellspec.compare.trace import CALLS, Event, Record, Trace
from cellspec.worker.watch.digest import Digest

_BUSY_PYTHON, _BUSY_PROGRAM = 0.2, 1.0  # seconds of CPU time
_KEPT_FAILURES = 1000


def read_run(target: Target, folder: Path, observed: Observed, sources: Sources) -> Trace:
    trace = Trace(target, _ending((), None, 0), stopped_because=observed.stopped_because)
    positions = count()
    readers = [_Reader(trace, folder, sources, positions) for _ in folder.glob("*.journal")]
    for reader, path in zip(readers, sorted(folder.glob("*.journal")), strict=True):  # The main one comes first.
        reader.read(path)
    with (folder / "stderr").open("rb") as errors:
        errors.seek(max(0, (folder / "stderr").stat().st_size - 4000))
        trace.last_words = _unmirrored(errors.read().decode(errors="replace"), folder).strip()
    main = readers[0] if readers else _Reader(trace, folder, sources, positions)
    trace.end = main.end(observed.status)
    if trace.end.failure:
        trace.failures.append(trace.end)
    elif not main.is_finished:
        trace.cut_short.append(main.last_stack)
    trace.cut_short += [reader.open_call.stack for reader in readers[1:] if reader.open_call]
    watched = {reader.pid for reader in readers}
    trace.unwatched = [
        process
        for pid, process in observed.descendants.items()
        if pid not in watched and process.cpu_seconds >= (_BUSY_PYTHON if process.is_python else _BUSY_PROGRAM)
    ]
    # A process may end too soon to be seen from outside.
    started = [command for reader in readers for command in reader.python_commands]
    if not trace.unwatched and len(started) > sum(not reader.is_forked for reader in readers[1:]):
        trace.unwatched.append(Descendant(started[0], is_python=True, cpu_seconds=0))
    return trace


def _ending(stack: Stack, value: Digest, position: int, call: int = 0, mode: str = "") -> Event:
    return Event("end", "1", position, call, 1, "", mode, stack, {"kind": "end", "what": "the program", "value": value})


def _unmirrored(text: str, folder: Path) -> str:
    return text.replace(str(folder / "view"), "").replace(str(folder), "RUN")


def _site(*parts: object) -> str:
    return hashlib.blake2b(ascii(parts).encode(), digest_size=8).hexdigest()


class _Reader:
    """Reads one process's journal."""

    def __init__(self, trace: Trace, folder: Path, sources: Sources, positions: Iterator[int]) -> None:
        self.trace, self.folder, self.sources, self.positions = trace, folder, sources, positions
        self.pid, self.is_child, self.is_forked, self.is_finished = 0, False, False, False
        self.python_commands: list[str] = []
        self.stacks: list[Stack] = []
        self.last_stack: Stack = ()
        self.scope = self.mode = ""
        self.calls = 0
        self.open_call: Event | None = None
        self.failure: Event | None = None
        self.counts: Counter[str] = Counter()
        self.nested_counts: Counter[str] = Counter()
        self.printed_in_call: list[tuple[Stack, str, bool]] = []  # with whether native code printed it
        self.native_outside_calls, self.native_bytes = "", 0

    def read(self, path: Path) -> None:
        self.is_child = not path.name.startswith("main")
        view, own = (json.dumps(str(folder))[1:-1].encode() for folder in (self.folder / "view", self.folder))
        with path.open("rb") as lines:
            for line in lines:
                if line.endswith(b"\n"):  # A kill may cut the last one short.
                    self.take(cast(Record, json.loads(line.replace(view, b"").replace(own, b"RUN"))))

    def stack(self, frames: Iterable[tuple[str, int]]) -> Stack:
        # Whether a comprehension has a frame of its own depends on the version of Python.
        stack = tuple(place for place, _ in groupby(self.sources.start(Place(*frame)) for frame in frames))
        self.trace.files.update(place.file for place in stack)
        return stack

    def take(self, record: Record) -> None:
        kind = record["kind"]
        if kind == "process":
            self.pid, self.is_forked = record["pid"], record["forked"]
        elif kind == "stack":
            self.stacks.append(self.stack(record["frames"]))
        elif "stack" not in record:
            self.trace.facts[kind].append(record)
            if kind == "refusal" and self.trace.refused_at is None:
                self.trace.refused_at = next(self.positions)
        else:
            self.take_noted(record, self.stacks[record["stack"]])

    def take_noted(self, record: Record, stack: Stack) -> None:
        self.last_stack = stack or self.last_stack
        is_inside = record["nested"] and not record["background"] and self.open_call is not None
        match record["kind"]:
            case "finish":
                self.is_finished = True
            case "scope":
                self.scope = record["what"]
            case "child":
                self.python_commands.append(record["what"])
            case "begin":
                self.mode = record["mode"]
                if not record["background"]:
                    self.calls += 1
                    self.nested_counts.clear()
                    self.open_call = self.event(record, stack)
                elif self.is_child:
                    self.open_call = self.event(record, stack)
            case "native" if is_inside:
                self.printed_in_call.append((stack, self.native_output(record["size"]), True))
            case "native":
                self.native_outside_calls += self.native_output(record["size"])
            case "print" if is_inside:
                self.printed_in_call.append((stack, str(record["value"]), False))
            case "failure" if record["what"] == "the program":
                self.failure = self.failure or self.event(record, stack)
            case kind if kind in CALLS and not record["nested"] and self.open_call and not record["background"]:
                self.close_call(record)
            case kind:
                if kind in CALLS and not record["nested"] and self.is_child:
                    self.open_call = None
                self.add(record, stack)

    def native_output(self, size: int) -> str:
        with (self.folder / "stdout").open("rb") as file:
            file.seek(self.native_bytes)
            text = file.read(max(0, size - self.native_bytes)).decode(errors="backslashreplace")
        self.native_bytes = size
        return _unmirrored(text, self.folder)

    def event(self, record: Record, stack: Stack) -> Event:
        kind = record["kind"]
        # A hook is known by its definition, and a failure or a test is the same thing wherever it raises.
        place = {"hook": stack[:1], "argument": stack[:1], "failure": (), "test": stack[:1]}.get(kind, stack)
        identity = (
            self.scope,
            place,
            "call" if kind in (*CALLS, "begin") else kind,
            record.get("what"),
            record.get("number"),
        )
        if record["background"] or kind == "failure":
            site, turn, step = _site(identity), "", 1
        elif record["nested"] and self.open_call:
            site = _site(identity, self.open_call.site)
            self.nested_counts[site] += 1
            turn, step = f"{self.open_call.turn}.{self.nested_counts[site]}", self.open_call.step
        else:
            site = _site(identity)
            self.counts[site] += 1
            turn, step = str(self.counts[site]), self.counts[site]
        return Event(site, turn, next(self.positions), self.calls, step, self.scope, self.mode, stack, record)

    def add(self, record: Record, stack: Stack) -> None:
        event = self.event(record, stack)
        if raised_at := record.get("raised_at"):
            event = event._replace(stack=self.stack(raised_at))
        self.trace.events.add(event, 0 if event.turn else rank(event.value))
        self.trace.skipped_tests += event.kind == "test" and event.value == "skipped"
        if event.kind in ("test", "failure") and event.failure and len(self.trace.failures) < _KEPT_FAILURES:
            self.trace.failures.append(event)

    def close_call(self, record: Record) -> None:
        """Compiled code prints from C++, so all that a call prints is one event, whichever lines printed it."""
        assert self.open_call is not None
        call, self.open_call = self.open_call, None
        if self.printed_in_call:
            stacks, texts, native = zip(*self.printed_in_call, strict=True)
            printed: Record = {"kind": "print", "value": "".join(texts), "is_native": any(native), "nested": True}
            site, position = _site(call.site, "print"), next(self.positions)
            self.trace.events.add(
                call._replace(site=site, position=position, stack=max(stacks, key=len), record=printed)
            )
            self.printed_in_call.clear()
        self.trace.events.add(call._replace(position=next(self.positions), record=record))

    def end(self, status: int | None) -> Event:
        self.scope = ""
        if text := self.native_outside_calls + self.native_output((self.folder / "stdout").stat().st_size):
            self.add({"kind": "print", "what": "native", "value": text, "nested": False, "background": False}, ())
        stack: Stack = self.open_call.stack if self.open_call else ()
        value: Digest = None
        if status is None:
            value = {"crash": "stopped"}
        elif self.failure:
            stack, value = self.failure.stack, self.failure.value
        elif status < 0:
            stack, value = stack or self.last_stack, {"crash": signal.strsignal(-status) or f"signal {-status}"}
        elif status:
            value = {"exit": status}
        elif self.open_call:
            self.trace.cut_short.append(stack)
        return _ending(stack, value, next(self.positions), self.calls, self.mode)
