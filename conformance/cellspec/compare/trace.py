"""What one run did. Its events are kept on disk, since a training loop has no bound."""

import pickle
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypedDict, cast

from cellspec.compare.launcher import Descendant
from cellspec.compare.sources import Stack
from cellspec.compare.targets import Target
from cellspec.worker.watch.digest import Digest

CALLS = ("cell", "gradient", "function")


class Behaviour(TypedDict):
    """One of the engine's switches, as a release sets it."""

    rule: str
    setting: str | None  # None where no source shows it
    meanings: dict[str, str]  # of every setting


class Record(TypedDict, total=False):
    """A line of a journal. `cellspec.worker.watch` writes them."""

    kind: str
    stack: int
    frames: list[tuple[str, int]]
    nested: bool
    background: bool
    what: str
    api: str
    value: Digest
    inputs: Digest
    weights: Digest
    siblings: list[Digest]  # a hook's other arguments
    adapts: bool  # the hook looks at its arguments' types
    definition: tuple[str, int]
    raised_at: list[tuple[str, int]]
    place: tuple[str, int]
    is_weight: bool
    is_native: bool
    number: int
    size: int
    mode: str
    name: str
    text: str
    folder: str
    description: object  # an adapter's, not yet validated
    is_installed: bool
    once: bool
    pid: int
    forked: bool
    behaviours: dict[str, Behaviour]


class Event(NamedTuple):
    site: str  # the same on every target for the same thing at the same place
    turn: str  # which time it is at that site; empty in the background, where there is no order
    position: int
    call: int  # how many outermost calls have begun
    step: int  # how often its outermost call, or else the event itself, has happened
    scope: str  # the test that it is part of
    mode: str
    stack: Stack
    record: Record

    @property
    def kind(self) -> str:
        return self.record["kind"]

    @property
    def what(self) -> str:
        return self.record.get("what", "")

    @property
    def value(self) -> Digest:
        return self.record.get("value")

    @property
    def is_nested(self) -> bool:
        return self.record.get("nested", False)

    @property
    def failure(self) -> dict[str, Digest]:
        """How the program, a thread, a test or a call failed. Empty if it did not."""
        value = self.value
        return value if isinstance(value, dict) and value.keys() & {"raises", "exit", "crash"} else {}


class Events:
    def __init__(self) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.execute("CREATE TABLE events (site, turn, rank, event)")
        self._database.execute("CREATE INDEX by_key ON events (site, turn)")

    def add(self, event: Event, rank: float | str = 0) -> None:
        """`rank` brings the events of a background site into an order that does not depend on timing."""
        self._database.execute("INSERT INTO events VALUES (?, ?, ?, ?)", (*event[:2], rank, pickle.dumps(event)))

    def _select(self, condition: str, *values: str) -> Iterator[Event]:
        for (stored,) in self._database.execute(f"SELECT event FROM events WHERE {condition}", values):
            yield cast(Event, pickle.loads(stored))

    def in_order(self) -> Iterator[Event]:
        return self._select("turn != '' ORDER BY rowid")

    def find(self, site: str, turn: str) -> Event | None:
        return next(self._select("site = ? AND turn = ?", site, turn), None)

    def background_sites(self) -> set[str]:
        return {site for (site,) in self._database.execute("SELECT DISTINCT site FROM events WHERE turn = ''")}

    def in_background(self, site: str) -> Iterator[Event]:
        return self._select("site = ? AND turn = '' ORDER BY rank", site)

    def close(self) -> None:
        self._database.close()


@dataclass
class Trace:
    target: Target
    end: Event  # its value is None if the program ran to its end
    events: Events = field(default_factory=Events)
    facts: defaultdict[str, list[Record]] = field(default_factory=lambda: defaultdict(list))  # said once, by kind
    failures: list[Event] = field(default_factory=list)  # of the program, its threads, its children and its tests
    refused_at: int | None = None  # the position from which the backend's values are no answer
    skipped_tests: int = 0
    stopped_because: str = ""
    last_words: str = ""  # the end of standard error
    cut_short: list[Stack] = field(default_factory=list)  # calls that were open when their process ended
    unwatched: list[Descendant] = field(default_factory=list)
    changed_originals: list[Path] = field(default_factory=list)
    files: set[str] = field(default_factory=set)  # the user's files that took part
    seconds: float = 0

    @property
    def version(self) -> str:
        return self.target.release or next((fact["name"] for fact in self.facts["release"]), "")

    @property
    def is_refused(self) -> bool:
        return bool(self.facts["refusal"])

    @property
    def behaviours(self) -> dict[str, Behaviour]:
        return next((fact["behaviours"] for fact in self.facts["behaviours"]), {})

    @property
    def consulted(self) -> list[str]:
        """The switches that the run read."""
        return list(dict.fromkeys(fact["name"] for fact in self.facts["consulted"]))
