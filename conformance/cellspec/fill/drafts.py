"""A scenario file that still says TODO, and how to write into it without disturbing the rest."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from cellspec.cases.case import Case, plan
from cellspec.spec.loader import Loaded, entries_of, load_scenarios
from cellspec.spec.scenario import Scenario, Step, is_todo
from cellspec.spec.yaml_reader import MAX_BYTES, Document, Place, parse_documents
from cellspec.spec.yaml_writer import to_yaml
from cellspec.support.errors import CellspecError, FileError, Location
from cellspec.support.files import Stored, read_stored, write_text

Key = Literal["expect", "quirks"]
Written = dict[str, object]  # one entry of `expect` or `quirks`

# Each lets the scenario load, and is replaced before anything is judged.
_STAND_INS: dict[Key, object] = {"expect": {"value": None}, "quirks": []}
_TODO = re.compile(r"""(?i)(["']?)TODO\1""")
_LINE_ENDS = re.compile("(?<=[\n\x85\u2028\u2029])|(?<=\r)(?!\n)")  # as YAML counts lines


@dataclass(frozen=True, eq=False)
class Blank:
    """One TODO."""

    cases: list[Case]
    index: int  # of the step
    key: Key
    place: Place

    @property
    def step(self) -> Step:
        return self.cases[0].scenario.steps[self.index]

    @property
    def location(self) -> Location:
        return Location(self.cases[0].location.path, self.place.value.line, self.place.value.column)


class Draft:
    def __init__(self, path: Path) -> None:
        self.path, self.stored = path, read_stored(path, MAX_BYTES)
        self._lines = _LINE_ENDS.split(self.stored.text)
        self.blanks = list(_blanks(path, self.stored))
        places = [blank.place.value for blank in self.blanks]
        for blank, mark in zip(self.blanks, places, strict=True):
            if places.count(mark) > 1 or not _TODO.match(self._lines[mark.line - 1], mark.column - 1):
                cause = "each step needs a plain TODO of its own, with no anchor, tag or block style"
                raise FileError.at(blank.location, cause)
            if blank.key == "quirks" and any(o.place != blank.place and o.step is blank.step for o in self.blanks):
                raise FileError.at(blank.location, "`quirks: TODO` needs an `expect` that says what is right")

    def filled(self, entries: Mapping[Blank, list[Written]]) -> Stored:
        """The file with those blanks filled in. It is read back first, so that it is never made unreadable."""
        lines = list(self._lines)
        newline = next(iter(re.findall("\r\n?|\n", self.stored.text)), "\n")
        # From the end, so that two blanks on one line do not move each other.
        for blank in sorted(entries, key=lambda blank: blank.place.value, reverse=True):
            row = blank.place.value.line - 1
            lines[row] = _filled_line(lines[row], blank.place, entries[blank], newline)
        stored = self.stored._replace(text="".join(lines))
        if len(stored.encoded()) > MAX_BYTES:
            raise CellspecError(f"{self.path}: the results would make the file too large; evaluate less in its steps")
        try:
            list(_blanks(self.path, stored))
        except FileError as error:
            error.add_note("That is in the file as it would be with the results; evaluate less in that step.")
            raise
        return stored

    def replace_with(self, stored: Stored) -> None:
        if read_stored(self.path, MAX_BYTES) != self.stored:
            raise CellspecError(f"{self.path}: the file was edited while its cases ran, so it is left as it is")
        write_text(self.path, stored.mark + stored.text, encoding=stored.encoding)


def _blanks(path: Path, stored: Stored) -> Iterator[Blank]:
    documents = parse_documents(stored.with_plain_newlines(), path)
    for step in (step for document in documents for step in _steps(document)):
        step.update({key: stand_in for key, stand_in in _STAND_INS.items() if is_todo(step.get(key))})
    for entry in load_scenarios([path], read=lambda _: documents):
        yield from _blanks_in(entry)


def _steps(document: Document) -> Iterator[dict[str, object]]:
    for _, scenario in entries_of(document, "scenarios"):
        steps = scenario.get("steps") if isinstance(scenario, dict) else None
        yield from (step for step in (steps if isinstance(steps, list) else ()) if isinstance(step, dict))


def _blanks_in(entry: Loaded[Scenario]) -> Iterator[Blank]:
    cases, written = plan([entry]), entry.document.data
    for part in entry.trail:
        written = written[part]
    for index, step in enumerate(written["steps"]):
        for key, stand_in in _STAND_INS.items():
            if step.get(key) is stand_in:
                yield Blank(cases, index, key, entry.document.place([*entry.trail, "steps", index, key]))


def _filled_line(line: str, place: Place, entries: list[Written], newline: str) -> str:
    todo = _TODO.match(line, place.value.column - 1)
    assert todo is not None
    before, after = line[: todo.start()], line[todo.end() :]
    items = [to_yaml(entry, flow=True).rstrip("\n") for entry in entries]
    if len(items) == 1:
        return before + items[0] + after
    if not items or place.value.in_flow or place.key.line != place.value.line:
        return f"{before}[{', '.join(items)}]{after}"
    comment = after.rstrip("\r\n")
    rows = [f"{' ' * (place.key.column + 1)}- {item}" for item in items]
    return newline.join([(before.rstrip() + comment).rstrip(), *rows]) + after[len(comment) :]
