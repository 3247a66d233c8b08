"""The program's source, by statement."""

import ast
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

Scope = ast.Module | ast.FunctionDef | ast.AsyncFunctionDef


class Place(NamedTuple):
    file: str
    line: int  # 0 stands for the end of the file


Stack = tuple[Place, ...]  # the user's frames, innermost first


def parse(file: str) -> ast.Module:
    """An empty module where the file is not Python. Running it will say why."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(Path(file).read_bytes())
    except (OSError, SyntaxError, ValueError, RecursionError):
        return ast.Module([], [])


def head(statement: ast.stmt) -> Iterator[ast.AST]:
    """The nodes of a statement, without those of the statements in its body."""
    pending: list[ast.AST] = [statement]
    while pending:
        node = pending.pop()
        yield node
        pending += [child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.stmt)]


def identifiers(nodes: Iterator[ast.AST]) -> set[str]:
    """Every name, attribute, keyword and function name."""
    found = (getattr(node, field, None) for node in nodes for field in ("id", "attr", "arg", "name"))
    return {name for name in found if isinstance(name, str)}


@dataclass(frozen=True, eq=False)
class Statement:
    node: ast.stmt
    scope: Scope
    loop: ast.stmt | None  # the outermost one around it in its scope


class Source:
    def __init__(self, file: str) -> None:
        self.tree = parse(file)

    @cached_property
    def statements(self) -> list[Statement]:
        return list(_statements(self.tree, self.tree, None))

    @cached_property
    def by_line(self) -> dict[int, Statement]:
        found = {}
        for statement in self.statements:  # An inner statement comes later, and takes its lines from the outer.
            node = statement.node
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
            found.update(dict.fromkeys(range(first, (node.end_lineno or first) + 1), statement))
        return found


def _statements(parent: ast.AST, scope: Scope, loop: ast.stmt | None) -> Iterator[Statement]:
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield Statement(node, scope, loop)
            yield from _statements(node, node, None)
        elif isinstance(node, ast.stmt):
            around = loop or (node if isinstance(node, ast.For | ast.While) else None)
            yield Statement(node, scope, around)
            yield from _statements(node, scope, around)
        elif isinstance(node, ast.ExceptHandler | ast.match_case):
            yield from _statements(node, scope, loop)


class Sources(dict[str, Source]):
    def __missing__(self, file: str) -> Source:
        return self.setdefault(file, Source(file))

    def statement(self, place: Place) -> Statement | None:
        return self[place.file].by_line.get(place.line)

    def start(self, place: Place) -> Place:
        """Versions of Python give different lines for a call that spans several, but agree on its statement."""
        statement = self.statement(place)
        return Place(place.file, statement.node.lineno) if statement else place
