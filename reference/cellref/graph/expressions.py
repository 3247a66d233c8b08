"""Evaluate expressions in compiled code."""

from __future__ import annotations

import ast
import builtins
import inspect
from collections.abc import Iterable, Iterator
from types import FunctionType
from typing import Any

from cellref.core import Kwargs, Tensor, error_class, refuse, seam, trees
from cellref.graph import arithmetic, objects
from cellref.graph.branches import Path
from cellref.graph.run import Run, Scope
from cellref.graph.source import Definition
from cellref.profile import UnsetVariableError


class Unusable:
    """Takes the place of a value that compiled code changed in a way that is not modelled."""

    def __init__(self, why: str) -> None:
        self.why = why


class Closure:
    """A function defined inside compiled code."""

    def __init__(self, node: Definition, scope: Expressions) -> None:
        self.node, self.scope, self.signature = node, scope, _signature(node.args, scope)

    def __call__(self, *args: object, **kwargs: object) -> object:
        return self.scope.run.call(self, args, kwargs)


def _signature(arguments: ast.arguments, scope: Expressions) -> inspect.Signature:
    if arguments.posonlyargs or arguments.kwonlyargs or arguments.kwarg:
        refuse("a function with keyword-only or positional-only parameters, defined in compiled code")
    kind = inspect.Parameter
    defaults = [kind.empty] * (len(arguments.args) - len(arguments.defaults)) + scope.items(arguments.defaults)
    named = zip(arguments.args, defaults, strict=True)
    parameters = [kind(argument.arg, kind.POSITIONAL_OR_KEYWORD, default=default) for argument, default in named]
    return inspect.Signature(
        parameters + [kind(rest.arg, kind.VAR_POSITIONAL) for rest in filter(None, [arguments.vararg])]
    )


class Expressions(Scope):
    """One activation of a function. `outer` is the enclosing activation, if it too is compiled code."""

    def __init__(
        self, run: Run, function: FunctionType, variables: Kwargs, outer: Expressions | None, path: Path | None
    ) -> None:
        self.run, self.function, self.variables, self.outer, self.path = run, function, variables, outer, path
        self.iterations: tuple[int, ...] = ()  # A loop is unrolled, so each round is a place of its own.

    def value(self, node: ast.expr) -> Any:
        method = getattr(self, f"_{type(node).__name__}", None)
        return method(node) if method else refuse(f"the syntax {type(node).__name__} in compiled code")

    def items(self, nodes: Iterable[ast.expr]) -> list[Any]:
        found: list[object] = []
        for node in nodes:
            found += self.elements(self.value(node.value)) if isinstance(node, ast.Starred) else [self.value(node)]
        return found

    def elements(self, container: object) -> list[object]:
        return list(objects.as_container(self.run, container))

    def truth(self, node: ast.expr, site: ast.AST) -> bool:
        if isinstance(node, ast.BoolOp):
            combine = all if isinstance(node.op, ast.And) else any
            return combine(self.truth(operand, site) for operand in node.values)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return not self.truth(node.operand, site)
        value = self.value(node)
        if isinstance(value, Tensor) and not self.run.graph.is_constant(value):
            return self.branch(site, bool(value))
        return bool(value)

    @seam
    def branch(self, site: ast.AST, by_data: bool) -> bool:
        """The side that is taken at a branch on a tensor. Only while compiling is there a path to follow."""
        return by_data if self.path is None else self.path.decide(site, by_data)

    def bind(self, target: ast.expr, value: object) -> None:
        if isinstance(target, ast.Name):
            self.variables[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List) and ast.Starred not in map(type, target.elts):
            for part, item in zip(target.elts, unpacked(self.elements(value), len(target.elts)), strict=True):
                self.bind(part, item)
        else:
            refuse(f"assignment to {type(target).__name__} in compiled code")

    def _Constant(self, node: ast.Constant) -> object:
        return node.value

    def _Name(self, node: ast.Name) -> object:
        name, scope = node.id, self
        while name not in scope.variables and scope.outer is not None:
            scope = scope.outer
        if name not in scope.variables:
            value = self.run.graph.frozen(self.function, name, lambda: self._free_variable(name))
            return self.run.captured(value, (self.function.__code__, name))
        value = scope.variables[name]
        return refuse(value.why) if isinstance(value, Unusable) else value

    def _free_variable(self, name: str) -> object:
        code = self.function.__code__
        if name in code.co_freevars:
            try:
                return (self.function.__closure__ or ())[code.co_freevars.index(name)].cell_contents
            except ValueError:
                refuse(f"compiling a function whose enclosing variable {name!r} is not yet bound")
        if name in code.co_varnames or name in code.co_cellvars:
            raise error_class(UnsetVariableError)(f"{name!r} is not set on every path.")
        for names in (self.function.__globals__, vars(builtins)):
            if name in names:
                return names[name]
        raise NameError(f"The name {name!r} is not defined.")

    def _Attribute(self, node: ast.Attribute) -> object:
        owner = self.value(node.value)
        return objects.read_attribute(self.run, owner, node.attr, (id(owner), node, self.iterations))

    def _Subscript(self, node: ast.Subscript) -> object:
        return objects.as_container(self.run, self.value(node.value))[self.value(node.slice)]

    def _Slice(self, node: ast.Slice) -> slice:
        return slice(*(None if part is None else self.value(part) for part in (node.lower, node.upper, node.step)))

    def _Tuple(self, node: ast.Tuple) -> tuple[object, ...]:
        return tuple(self.items(node.elts))

    def _List(self, node: ast.List) -> list[object]:
        return self.items(node.elts)

    def _Dict(self, node: ast.Dict) -> dict[object, object]:
        keys = [refuse("** in a dict in compiled code") if key is None else self.value(key) for key in node.keys]
        return dict(zip(keys, self.items(node.values), strict=True))

    def _BinOp(self, node: ast.BinOp) -> object:
        return self.operate(node.op, self.value(node.left), self.value(node.right))

    @seam
    def operate(self, op: ast.operator, left: object, right: object) -> object:
        return arithmetic.apply(op, left, right)

    def _UnaryOp(self, node: ast.UnaryOp) -> object:
        operand = self.value(node.operand)
        return not _plain_truth(operand) if isinstance(node.op, ast.Not) else arithmetic.apply(node.op, operand)

    def _BoolOp(self, node: ast.BoolOp) -> object:
        for operand in node.values[:-1]:
            value = self.value(operand)
            if _plain_truth(value) is isinstance(node.op, ast.Or):
                return value
        return self.value(node.values[-1])

    def _Compare(self, node: ast.Compare) -> object:
        left, result = self.value(node.left), True
        for op, right in zip(node.ops, node.comparators, strict=True):
            if not _plain_truth(result):
                break
            result = arithmetic.apply(op, left, left := self.value(right))
        return result

    def _IfExp(self, node: ast.IfExp) -> object:
        before = len(self.path.decisions) if self.path else 0
        result = self.value(node.body if self.truth(node.test, node) else node.orelse)
        if self.path and len(self.path.decisions) > before:
            self.path.joins.setdefault(node, {"": result})
        return result

    def _Lambda(self, node: ast.Lambda) -> Closure:
        return Closure(node, self)

    def _JoinedStr(self, node: ast.JoinedStr) -> str:
        return "".join(self.items(node.values))

    def _FormattedValue(self, node: ast.FormattedValue) -> str:
        value = self.value(node.value)
        if trees.tensors(value) or node.conversion != -1 or node.format_spec:
            refuse("an f-string with a tensor or a format in compiled code")
        return str(value)

    def _rounds(self, generators: list[ast.comprehension]) -> Iterator[Expressions]:
        if len(generators) > 1:
            refuse("a comprehension with several for clauses in compiled code")
        (generator,) = generators
        for number, item in enumerate(self.elements(self.value(generator.iter))):
            scope = Expressions(self.run, self.function, {}, self, self.path)
            scope.iterations = (*self.iterations, number)
            scope.bind(generator.target, item)
            if all(_plain_truth(scope.value(condition)) for condition in generator.ifs):
                yield scope

    def _ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> list[object]:
        return [scope.value(node.elt) for scope in self._rounds(node.generators)]

    _GeneratorExp = _ListComp

    def _DictComp(self, node: ast.DictComp) -> dict[object, object]:
        return {scope.value(node.key): scope.value(node.value) for scope in self._rounds(node.generators)}

    def _Call(self, node: ast.Call) -> object:
        function, args = self.value(node.func), self.items(node.args)
        kwargs: Kwargs = {}
        for keyword in node.keywords:
            value = self.value(keyword.value)
            kwargs.update(value if keyword.arg is None else {keyword.arg: value})
        if function is super and not args:
            args = [self._free_variable("__class__"), next(iter(self.variables.values()))]
        if function is getattr and len(args) > 1 and hasattr(*args[:2]):
            return objects.read_attribute(self.run, args[0], args[1], (id(args[0]), node, self.iterations))
        return self.run.call(function, tuple(args), kwargs)


@seam
def unpacked(values: list[object], count: int) -> list[object]:
    if len(values) != count:
        raise (IndexError if len(values) < count else ValueError)(
            f"Cannot unpack {len(values)} values into {count} names."
        )
    return values


def _plain_truth(value: object) -> bool:
    return refuse("and, or or not on a tensor outside a condition") if isinstance(value, Tensor) else bool(value)
