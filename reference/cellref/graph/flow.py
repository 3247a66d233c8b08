"""Which variables a function reads where they may be unset.

The parser rejects such a read even on a path that no call takes. It knows the outcome of very few conditions.
"""

import ast
import operator
from collections.abc import Callable, Iterator
from functools import cache

from cellref.graph.source import Definition

Decide = Callable[[ast.expr], bool | None]
Names = frozenset[str] | None  # None where no path arrives
_COMPARISONS: dict[type[ast.AST], Callable[..., object]] = {
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_COMPREHENSIONS = (ast.ListComp, ast.GeneratorExp, ast.DictComp)


def _parameters(node: Definition) -> set[str]:
    return {part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)}


def stores(node: ast.AST) -> Iterator[str]:
    """The names that a piece of syntax binds in its own scope."""
    if isinstance(node, ast.FunctionDef):
        yield node.name
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, (ast.Lambda, *_COMPREHENSIONS)):
        for child in ast.iter_child_nodes(node):
            yield from stores(child)


def reads(node: ast.AST) -> set[str]:
    """An inner function reads the variables around it where it is defined."""
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Load) else set()
    found = {name for child in ast.iter_child_nodes(node) for name in reads(child)}
    if isinstance(node, ast.FunctionDef):
        return found - _parameters(node) - {node.name, *(name for each in node.body for name in stores(each))}
    if isinstance(node, _COMPREHENSIONS):
        return found - set(stores(node.generators[0].target)) | reads(node.generators[0].iter)
    if isinstance(node, ast.AugAssign):
        found.update(stores(node.target))
    return found - _parameters(node) if isinstance(node, ast.Lambda) else found


class _Walk:
    def __init__(self, function: ast.FunctionDef, decide: Decide) -> None:
        declared = {name for part in ast.walk(function) if isinstance(part, ast.Global) for name in part.names}
        self._locals = {name for statement in function.body for name in stores(statement)} - declared
        self._decide = decide
        self.unset: set[str] = set()
        self.block(function.body, frozenset(_parameters(function)))

    def block(self, statements: list[ast.stmt], known: Names) -> Names:
        for statement in statements:
            known = None if known is None else self._statement(statement, known)
        return known

    def _statement(self, node: ast.stmt, known: frozenset[str]) -> Names:
        head = node.test if isinstance(node, ast.If | ast.While) else node.iter if isinstance(node, ast.For) else node
        self.unset |= reads(head) & self._locals - known
        if isinstance(node, ast.If):
            sides = {True: [node.body], False: [node.orelse], None: [node.body, node.orelse]}[self._decide(node.test)]
            ends = [end for side in sides if (end := self.block(side, known)) is not None]
            return frozenset.intersection(*ends) if ends else None
        if isinstance(node, ast.For | ast.While):  # The body may not run at all.
            self.block(node.body, known.union(stores(node.target)) if isinstance(node, ast.For) else known)
            return known
        if isinstance(node, ast.Return | ast.Raise | ast.Break | ast.Continue):
            return None
        return known if isinstance(node, ast.AnnAssign) and node.value is None else known.union(stores(node))


@cache
def unset_on_some_path(function: Definition) -> set[str]:
    return _Walk(function, lambda test: None).unset if isinstance(function, ast.FunctionDef) else set()


def unset_for(function: ast.FunctionDef, owner: object) -> set[str]:
    """Those that are left when the parser drops the branches that the attributes of `self` rule out."""

    def attribute(node: ast.expr) -> object:
        is_own = isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self"
        return vars(owner).get(node.attr, node) if isinstance(node, ast.Attribute) and is_own else node

    def decide(test: ast.expr) -> bool | None:
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            inner = decide(test.operand)
            return None if inner is None else not inner
        if isinstance(test, ast.Compare) and isinstance(right := test.comparators[0], ast.Constant):
            left, compare = attribute(test.left), _COMPARISONS.get(type(test.ops[0]))
            is_known = type(left) is type(right.value) and type(left) in (int, str, type(None))
            return bool(compare(left, right.value)) if compare and is_known and len(test.ops) == 1 else None
        return value if isinstance(value := attribute(test), bool) else None

    return _Walk(function, decide if hasattr(owner, "__dict__") else lambda test: None).unset
