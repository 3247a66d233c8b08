"""Whether a value at one place can come from an earlier place, judged by the names in the source."""

import ast
from collections.abc import Iterable

from cellspec.compare.sources import Place, Sources, Stack, Statement, head

_NOT_STATE = {"self", "print"}


def _root(node: ast.AST) -> str | None:
    """The variable behind `a.b[0].c`. Of `self`, it is the attribute."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Starred | ast.Call):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "self":
            return node.attr
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else None


def _read(nodes: Iterable[ast.AST]) -> set[str]:
    found = set()
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            found.add(node.id)
        elif isinstance(node, ast.Attribute):
            found.add(node.attr)
        elif isinstance(node, ast.AugAssign):
            found.add(_root(node.target) or "")
    return found - _NOT_STATE


def _bound(nodes: list[ast.AST]) -> set[str]:
    found = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return found | {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}


def _changed(nodes: Iterable[ast.AST]) -> set[str]:
    """The objects that are assigned into, or called for an effect."""
    found: set[str | None] = set()
    for node in nodes:
        if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store):
            found.add(_root(node))
        elif isinstance(node, ast.Expr | ast.Lambda):
            call = node.value if isinstance(node, ast.Expr) else node.body
            found.add(_root(call) if isinstance(call, ast.Call) else None)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            found.update(node.names)
    return {name for name in found if name} - _NOT_STATE


def _nodes(statement: Statement) -> list[ast.AST]:
    """A definition counts with its body, since whatever calls it uses all that the body reads."""
    node = statement.node
    return list(ast.walk(node) if isinstance(node, ast.FunctionDef | ast.ClassDef) else head(node))


def _free(scope: ast.AST) -> set[str]:
    nodes = list(ast.walk(scope))
    return _read(nodes) - _bound(nodes) - {node.arg for node in nodes if isinstance(node, ast.arg)}


class Flow:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources

    def reaches(self, origin: Stack, later: Stack, *, through_weights: bool = False, variable: str = "") -> bool:
        """`through_weights` is for a change of weights. `variable` is one that holds the later value at the end."""
        depth = 0
        while depth < min(len(origin), len(later)) and origin[-1 - depth] == later[-1 - depth]:
            depth += 1
        if depth == min(len(origin), len(later)):
            return depth > 0
        start, goal = self.sources.statement(origin[-1 - depth]), self.sources.statement(later[-1 - depth])
        if start is None or (goal is None and not variable):
            return False
        if goal is not None and goal.scope is not start.scope:
            return depth > 0  # One statement has called both.
        file = origin[-1 - depth].file
        tainted = self._left_by(origin[: len(origin) - depth], through_weights)
        for statement in self._between(file, start, goal):
            self._follow(statement, tainted, file)
        needed = {variable} if goal is None else self._read_by(later[: len(later) - depth])
        return not needed.isdisjoint(tainted)

    def _statements(self, places: Iterable[Place]) -> list[Statement]:
        return [statement for place in places if (statement := self.sources.statement(place))]

    def _imported(self, file: str) -> set[str]:
        aliases = (node for node in ast.walk(self.sources[file].tree) if isinstance(node, ast.alias))
        return {(alias.asname or alias.name).partition(".")[0] for alias in aliases}

    def _left_by(self, frames: Stack, through_weights: bool) -> set[str]:
        *inner, outer = self._statements(frames)
        tainted = _bound(_nodes(outer)) | _changed(_nodes(outer))
        for statement in inner:
            is_hook = isinstance(statement.node, ast.FunctionDef)
            tainted |= _changed(list(ast.walk(statement.node if is_hook else statement.scope)))
        if through_weights:
            tainted |= self._made_from(self._read_by(frames), frames[-1].file)
        return tainted - self._imported(frames[-1].file)

    def _read_by(self, frames: Stack) -> set[str]:
        *inner, outer = self._statements(frames)
        return _read(_nodes(outer)).union(*(_free(statement.scope) for statement in inner))

    def _made_from(self, names: set[str], file: str) -> set[str]:
        """An optimizer or a Model shares its weights with the network that it was made from."""
        assignments = [_nodes(s) for s in self.sources[file].statements if isinstance(s.node, ast.Assign)]
        variables = set().union(*map(_bound, assignments))
        found = names & variables
        for _ in range(3):
            found |= {name for nodes in assignments if _bound(nodes) & found for name in _read(nodes) & variables}
        return found

    def _between(self, file: str, start: Statement, goal: Statement | None) -> list[Statement]:
        """The statements that may run after `start` and before `goal`. None stands for the end."""
        body = [statement for statement in self.sources[file].statements if statement.scope is start.scope]
        after, before = body.index(start) + 1, body.index(goal) if goal else len(body)
        loop = [statement for statement in body if start.loop and statement.loop is start.loop]
        if goal in loop and before < after:
            return [*body[after : body.index(loop[-1]) + 1], *body[body.index(loop[0]) : before]]
        if goal and before < after:  # The function was called again.
            return [*body[after:], *body[:before]]
        return body[after:before]

    def _follow(self, statement: Statement, tainted: set[str], file: str) -> None:
        nodes = _nodes(statement)
        is_definition = isinstance(statement.node, ast.FunctionDef | ast.ClassDef)
        bound = {getattr(statement.node, "name", "")} if is_definition else _bound(nodes)
        if tainted.isdisjoint(_free(statement.node) if is_definition else _read(nodes)):
            tainted -= bound
        else:
            tainted |= bound if is_definition else (bound | _changed(nodes)) - self._imported(file)
