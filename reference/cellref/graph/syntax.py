"""The features of a function's text. The parser sees them all, whether or not a call reaches them."""

import ast
from collections.abc import Iterator, Sequence
from functools import cache

from cellref.graph.source import Definition

# The parts of other nodes, and the statements that are errors once they are reached.
_NO_FEATURES = (
    *(ast.expr_context, ast.operator, ast.unaryop, ast.cmpop, ast.boolop, ast.arg, ast.keyword, ast.comprehension),
    *(ast.Try, ast.ExceptHandler, ast.Import, ast.ImportFrom, ast.alias, ast.With, ast.withitem),
    *(ast.arguments, ast.Constant, ast.Starred, ast.Raise, ast.Assert),
)
_ENDS = (ast.Return, ast.Raise)
_JUMPS = (*_ENDS, ast.Break, ast.Continue)


@cache
def features(function: Definition) -> tuple[str, ...]:
    body = function.body if isinstance(function, ast.FunctionDef) else [function.body]
    found = [feature for statement in body for node in ast.walk(statement) for feature in _of_node(node)]
    return tuple(dict.fromkeys([*found, *_of_blocks(function), *_of_late_effects(body)]))


@cache
def never_returns(function: Definition) -> bool:
    return isinstance(function, ast.FunctionDef) and not any(isinstance(n, _ENDS) for n in ast.walk(function))


def _of_blocks(node: ast.AST) -> Iterator[str]:
    for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
        if isinstance(block, list) and any(isinstance(statement, _JUMPS) for statement in block[:-1]):
            yield "a statement that nothing can reach"


def _of_late_effects(body: Sequence[ast.AST]) -> Iterator[str]:
    """An unused call counts only through what is returned, and a compiler can miss one that comes after that."""
    if not (isinstance(last := body[-1], ast.Return) and isinstance(last.value, ast.Name)):
        return
    is_looped = False
    for statement in reversed(body[:-1]):
        parts = list(ast.walk(statement))
        if last.value.id in {part.id for part in parts if isinstance(part, ast.Name) and type(part.ctx) is ast.Store}:
            if is_looped and isinstance(getattr(statement, "value", None), ast.Call):
                yield "a loop with an unused call, between a call and the return of its result"
            return
        is_looped |= isinstance(statement, ast.For | ast.While) and ast.Expr in map(type, parts)


def _of_node(node: ast.AST) -> Iterator[str]:
    if not isinstance(node, _NO_FEATURES):
        yield f"the syntax {type(node).__name__}"
    yield from _of_blocks(node)
    match node:
        case ast.Constant(value=bytes() | complex()):
            yield f"a constant of type {type(node.value).__name__}"
        case ast.Return(value=None):
            yield "a return without a value"
        case ast.Compare(ops=[_, _, *_]):
            yield "a chain of comparisons"
        case ast.Tuple(elts=parts, ctx=context) | ast.List(elts=parts, ctx=context):
            if ast.Starred in map(type, parts):
                yield "* in a tuple or list" if isinstance(context, ast.Load) else "* in the target of an assignment"
            if isinstance(node, ast.List) and isinstance(context, ast.Store):
                yield "a list as the target of an assignment"
        case ast.Dict(keys=keys) if None in keys:
            yield "** in a dict"
        case ast.ListComp(generators=loops) | ast.GeneratorExp(generators=loops) | ast.DictComp(generators=loops):
            if len(loops) > 1:
                yield "a comprehension with several for clauses"
        case ast.For() | ast.While():
            if node.orelse:
                yield "a loop with an else clause"
            if any(isinstance(part, ast.Lambda) for statement in node.body for part in ast.walk(statement)):
                yield "a lambda inside a loop"
        case ast.Attribute(attr=name) if name.startswith("__") and not name.endswith("__"):
            yield "a name that Python mangles"
        case ast.FunctionDef(decorator_list=[_, *_]):
            yield "a decorator on an inner function"
        case ast.arguments(posonlyargs=[_, *_]):
            yield "an inner function with positional-only parameters"
        case ast.arguments() if node.kwonlyargs or node.kwarg:
            yield "an inner function with keyword-only or ** parameters"
