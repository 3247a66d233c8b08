"""YAML read strictly, with the place of every key and value kept for error messages.

PyYAML's constructor follows YAML 1.1 (`2.10` is 2.1, `1e-3` a string, `no` a boolean), keeps the last of two
equal keys and recurses. Only its parser is used here; scalars follow the YAML 1.2 core schema.
"""

import gc
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cellspec.support.errors import FileError, Location
from cellspec.support.files import read_text

MAX_BYTES = 16 << 20
MAX_DEPTH = 64
MAX_NODES = 500_000  # after aliases are expanded
MAX_CHARACTERS = 64 << 20  # after aliases are expanded

_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
_Parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS: dict[str, Any] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_LOOKS_LIKE_SYNTAX = re.compile("[\u00a0\u3000\uff1a]")  # no-break space, ideographic space, full-width colon
_INTEGER = re.compile(r"[-+]?[0-9]{1,1000}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NOT_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")


class WrittenFloat(float):
    """A float that remembers its spelling, so that `2.10` can still be read as text."""

    text: str


class Mark(NamedTuple):
    line: int
    column: int
    is_block: bool = False
    in_flow: bool = False  # a scalar inside brackets or braces


class Place(NamedTuple):
    key: Mark
    value: Mark


@dataclass
class Document:
    path: Path
    data: Any = None
    places: dict[int, dict[Any, Place]] = field(default_factory=dict)  # by id() of each list and mapping
    start: Mark = field(default_factory=lambda: Mark(1, 1))

    def place(self, trail: Sequence[Any]) -> Place:
        """Where the deepest existing part of a trail of keys and indices is written."""
        node, found = self.data, Place(self.start, self.start)
        for part in trail:
            place = self.places.get(id(node), {}).get(part)
            if place is not None:
                node, found = node[part], place
        return found

    def locate(self, trail: Sequence[Any]) -> Location:
        mark = self.place(trail).key
        return Location(self.path, mark.line, mark.column)


@dataclass
class _Node:
    value: Any
    mark: Mark
    anchor: str | None = None
    size: int = 1
    characters: int = 0
    height: int = 0
    key: "_Node | None" = None  # a mapping's key that still waits for its value
    merges: list[Any] = field(default_factory=list)
    is_flow: bool = False
    is_merge_key: bool = False  # `<<` without quotes


def read_documents(path: Path) -> list[Document]:
    """The file's non-empty documents."""
    return parse_documents(read_text(path, MAX_BYTES), path)


def parse_documents(text: str, path: Path) -> list[Document]:
    try:
        with _collector_paused():
            return _Builder(path).build(text)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        where = Location(path, mark.line + 1, mark.column + 1) if mark else Location(path)
        if "nesting depth" in str(error.problem):  # libyaml scans ahead, and may meet its own limit first
            raise FileError.at(where, _TOO_DEEP) from None
        cause = f"not valid YAML: {error.problem} {error.context or ''}".strip()
        raise FileError.at(where, f"{cause}.{_hint(text, where.line, str(error.problem))}") from None
    except (yaml.YAMLError, UnicodeError):
        bad = yaml.reader.Reader.NON_PRINTABLE.search(text)
        if bad is None:
            raise FileError.at(Location(path), "not valid YAML: it holds an invalid escape or character") from None
        where = Location(path, text.count("\n", 0, bad.start()) + 1)
        raise FileError.at(where, f"YAML does not allow the character {bad[0]!r}") from None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Building makes no cycles, and searching a large file's many containers for them is slow."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _hint(text: str, number: int, problem: str) -> str:
    """The likely cause of a syntax error, which the parser often notices one line late."""
    lines = text.split("\n", number)[:number]
    if lines[-1].startswith("```"):
        return " Remove the Markdown fence."
    if "\t" in lines[-1]:
        return " Indent with spaces, not tabs."
    for back, line in enumerate(reversed(lines[-2:])):
        if odd := _LOOKS_LIKE_SYNTAX.search(line):
            return f" Line {len(lines) - back} has U+{ord(odd[0]):04X}, where YAML may need a plain space or colon."
    return " Quote text that contains ': '." if "mapping values" in problem else ""


class _Builder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.document = Document(path)
        self.open: list[_Node] = []
        self.anchors: dict[str, _Node] = {}
        self.size = self.characters = 0

    def build(self, text: str) -> list[Document]:
        documents = []
        for event in yaml.parse(text, _Parser):
            if isinstance(event, yaml.ScalarEvent):
                mark = _mark(event, event.style in ("|", ">"), bool(self.open) and self.open[-1].is_flow)
                self.count(1, len(event.value), mark)
                node = _Node(self.scalar(event, mark), mark, event.anchor, characters=len(event.value))
                node.is_merge_key = event.value == "<<" and not event.style
                self.attach(node)
            elif isinstance(event, yaml.CollectionStartEvent):
                self.begin(event)
            elif isinstance(event, yaml.CollectionEndEvent):
                self.end(self.open.pop())
            elif isinstance(event, yaml.AliasEvent):
                self.alias(str(event.anchor), _mark(event))
            elif isinstance(event, yaml.DocumentEndEvent):
                documents.append(self.document)
                self.document, self.anchors = Document(self.path), {}
        return [document for document in documents if document.data is not None]

    def fail(self, mark: Mark, cause: str) -> FileError:
        return FileError.at(Location(self.path, mark.line, mark.column), cause)

    def count(self, size: int, characters: int, mark: Mark, height: int = 0) -> None:
        self.size += size
        self.characters += characters
        if self.size > MAX_NODES:
            raise self.fail(mark, f"more than the limit of {MAX_NODES:,} values, counting what aliases expand to")
        if self.characters > MAX_CHARACTERS:
            raise self.fail(mark, f"aliases expand to more than the limit of {MAX_CHARACTERS >> 20} MiB of text")
        if len(self.open) + height > MAX_DEPTH:
            raise self.fail(mark, _TOO_DEEP)

    def scalar(self, event: yaml.ScalarEvent, mark: Mark) -> Any:
        text = event.value
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise self.fail(mark, f"the tag {event.tag!r} is not supported; quote text that starts with '!'")
        if event.style or event.tag:
            return text
        if text in _WORDS:
            return _WORDS[text]
        if text[0] not in "+-.0123456789":
            return text
        if _INTEGER.fullmatch(text):
            return int(text)
        if not (_FLOAT.fullmatch(text) or _NOT_FINITE.fullmatch(text)):
            return text
        number = WrittenFloat(text.replace(".", "") if _NOT_FINITE.fullmatch(text) else text)
        number.text = text
        return number

    def begin(self, event: yaml.CollectionStartEvent) -> None:
        mark = _mark(event)
        if event.tag is not None:
            raise self.fail(mark, f"the tag {event.tag!r} is not supported")
        self.count(1, 0, mark, height=1)
        node = _Node({} if isinstance(event, yaml.MappingStartEvent) else [], mark, event.anchor, height=1)
        node.is_flow = bool(event.flow_style)
        self.document.places[id(node.value)] = {}
        self.open.append(node)

    def end(self, node: _Node) -> None:
        places = self.document.places
        for merged in node.merges:
            for key in merged:
                if key not in node.value:
                    node.value[key], places[id(node.value)][key] = merged[key], places[id(merged)][key]
        self.attach(node)

    def alias(self, name: str, mark: Mark) -> None:
        node = self.anchors.get(name)
        if node is None:
            raise self.fail(
                mark, f"the alias *{name} has no finished anchor before it; quote text that starts with '*'"
            )
        self.count(node.size, node.characters, mark, node.height)
        self.attach(_Node(node.value, node.mark, None, node.size, node.characters, node.height))

    def attach(self, node: _Node) -> None:
        if node.anchor:
            self.anchors[node.anchor] = node
        if not self.open:
            self.document.data, self.document.start = node.value, node.mark
            return
        parent = self.open[-1]
        parent.size += node.size
        parent.characters += node.characters
        parent.height = max(parent.height, node.height + 1)
        places = self.document.places[id(parent.value)]
        if isinstance(parent.value, list):
            places[len(parent.value)] = Place(node.mark, node.mark)
            parent.value.append(node.value)
        elif parent.key is None:
            if not isinstance(node.value, str):
                raise self.fail(node.mark, "a key must be text; quote it")
            if node.value in places:
                first = places[node.value].key.line
                raise self.fail(node.mark, f"duplicate key {node.value!r}, first given on line {first}")
            parent.key = node
        else:
            key, parent.key = parent.key, None
            if key.is_merge_key:
                self.merge(parent, node)
            else:
                places[key.value] = Place(key.mark, node.mark)
                parent.value[key.value] = node.value

    def merge(self, parent: _Node, node: _Node) -> None:
        mappings = node.value if isinstance(node.value, list) else [node.value]
        if not all(isinstance(mapping, dict) for mapping in mappings):
            raise self.fail(node.mark, "'<<' merges a mapping, or a list of mappings")
        parent.merges += mappings


def _mark(event: yaml.Event, is_block: bool = False, in_flow: bool = False) -> Mark:
    start: Any = event.start_mark
    return Mark(start.line + 1, start.column + 1, is_block, in_flow)
