"""Evaluate expressions in compiled code."""

from __future__ import annotations

import ast
import builtins
import inspect
from collections.abc import Iterable, Iterator
from types import FunctionType
from typing import TYPE_CHECKING, Any

from cellref.autodiff.folding import check_forward_product
from cellref.core import trees
from cellref.core.tensor import Tensor
from cellref.graph import arithmetic, objects
from cellref.graph.branches import Path
from cellref.graph.regions import Cause, Region
from cellref.graph.source import Definition, names_resolve_early
from cellref.refusing import refuse
from cellref.runtime import runtime

if TYPE_CHECKING:
    from cellref.graph.run import Run


class Unusable:
    """Takes the place of a value that compiled code changed in a way that is not modelled."""

    def __init__(self, why: str) -> None:
        self.why = why


class Closure:
    """A function defined inside compiled code."""

    def __init__(self, node: Definition, scope: Expressions) -> None:
        self.node, self.scope, self.signature = node, scope, _signature(node.args, scope)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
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


class Expressions:
    """One activation of a function. `outer` is the enclosing activation, if it too is compiled code."""

    def __init__(
        self, run: Run, function: FunctionType, variables: dict[str, Any], outer: Expressions | None, path: Path | None
    ) -> None:
        self.run, self.function, self.variables, self.outer, self.path = run, function, variables, outer, path
        self.arguments: tuple[Any, ...] = ()  # as they came, then the keywords of the call
        self.iterations: tuple[int, ...] = ()  # a for loop is unrolled, so each round is a place of its own
        self.line = function.__code__.co_firstlineno

    def value(self, node: ast.expr) -> Any:
        method = getattr(self, f"_{type(node).__name__}", None)
        return method(node) if method else refuse(f"the syntax {type(node).__name__} in compiled code")

    def items(self, nodes: Iterable[ast.expr]) -> list[Any]:
        found: list[Any] = []
        for node in nodes:
            found += self.elements(self.value(node.value)) if isinstance(node, ast.Starred) else [self.value(node)]
        return found

    def elements(self, container: Any) -> list[Any]:
        return list(objects.as_container(self.run, container))

    def truth(self, node: ast.expr, site: ast.AST) -> bool:
        if isinstance(node, ast.BoolOp):
            combine = all if isinstance(node.op, ast.And) else any
            return combine(self.truth(operand, site) for operand in node.values)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return not self.truth(node.operand, site)
        value = self.value(node)
        return self.decide(site, value) if isinstance(value, Tensor) else bool(value)

    def decide(self, site: ast.AST, condition: Tensor) -> bool:
        if self.run.graph.is_constant(condition):
            return bool(condition)
        if self.path is None:
            if isinstance(site, ast.If) and self.run.order > 1:
                self.run.note_second_order_branch(site)
            return bool(condition)
        self.run.graph.branches_on_tensors = True
        self.run.graph.branches_in_bprop_cell |= not runtime.grad_enabled
        taken = self.path.decide(site, bool(condition))
        self.run.regions.open.append(Region(Cause.BRANCH, (site, taken)))  # until its statement ends
        return taken

    def bind(self, target: ast.expr, value: Any) -> None:
        if isinstance(target, ast.Name):
            self.variables[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List) and not any(
            isinstance(part, ast.Starred) for part in target.elts
        ):
            values = self.elements(value)
            if len(values) < len(target.elts):
                raise IndexError(f"Cannot unpack {len(values)} values into {len(target.elts)} names.")
            for part, item in zip(target.elts, values, strict=False):  # a surplus goes unnoticed
                self.bind(part, item)
        else:
            refuse(f"assignment to {type(target).__name__} in compiled code")

    def _Constant(self, node: ast.Constant) -> Any:
        return node.value

    def _Name(self, node: ast.Name) -> Any:
        name, scope = node.id, self
        while name not in scope.variables and scope.outer is not None:
            scope = scope.outer
        if name not in scope.variables:
            value = self.run.graph.frozen(self.function, name, lambda: self._free_variable(name))
            return self.run.captured(value, (self.function.__code__, name))
        value = scope.variables[name]
        return refuse(value.why) if isinstance(value, Unusable) else value

    def _free_variable(self, name: str) -> Any:
        code = self.function.__code__
        if name in code.co_freevars:
            try:
                return (self.function.__closure__ or ())[code.co_freevars.index(name)].cell_contents
            except ValueError:
                refuse(f"compiling a function whose enclosing variable {name!r} is not yet bound")
        if name in code.co_varnames or name in code.co_cellvars:
            raise (NameError if names_resolve_early() else UnboundLocalError)(f"{name!r} is not set on every path.")
        for names in (self.function.__globals__, vars(builtins)):
            if name in names:
                return names[name]
        raise NameError(f"The name {name!r} is not defined.")

    def _Attribute(self, node: ast.Attribute) -> Any:
        owner = self.value(node.value)
        return objects.read_attribute(self.run, owner, node.attr, (id(owner), node, self.iterations))

    def _Subscript(self, node: ast.Subscript) -> Any:
        return objects.as_container(self.run, self.value(node.value))[self.value(node.slice)]

    def _Slice(self, node: ast.Slice) -> slice:
        return slice(*(None if part is None else self.value(part) for part in (node.lower, node.upper, node.step)))

    def _Tuple(self, node: ast.Tuple) -> tuple[Any, ...]:
        return tuple(self.items(node.elts))

    def _List(self, node: ast.List) -> list[Any]:
        return self.items(node.elts)

    def _Dict(self, node: ast.Dict) -> dict[Any, Any]:
        keys = [refuse("** in a dict in compiled code") if key is None else self.value(key) for key in node.keys]
        return dict(zip(keys, self.items(node.values), strict=True))

    def _BinOp(self, node: ast.BinOp) -> Any:
        left, right = self.value(node.left), self.value(node.right)
        result = arithmetic.apply(node.op, left, right)
        if isinstance(node.op, ast.Mult) and isinstance(result, Tensor):
            check_forward_product(self.run, left, right, result)
        return result

    def _UnaryOp(self, node: ast.UnaryOp) -> Any:
        operand = self.value(node.operand)
        return not _plain_truth(operand) if isinstance(node.op, ast.Not) else arithmetic.apply(node.op, operand)

    def _BoolOp(self, node: ast.BoolOp) -> Any:
        for operand in node.values[:-1]:
            value = self.value(operand)
            if _plain_truth(value) is isinstance(node.op, ast.Or):
                return value
        return self.value(node.values[-1])

    def _Compare(self, node: ast.Compare) -> Any:
        left, result = self.value(node.left), True
        for op, right in zip(node.ops, node.comparators, strict=True):
            if not _plain_truth(result):
                break
            result = arithmetic.apply(op, left, left := self.value(right))
        return result

    def _IfExp(self, node: ast.IfExp) -> Any:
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

    def _ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> list[Any]:
        return [scope.value(node.elt) for scope in self._rounds(node.generators)]

    _GeneratorExp = _ListComp

    def _DictComp(self, node: ast.DictComp) -> dict[Any, Any]:
        return {scope.value(node.key): scope.value(node.value) for scope in self._rounds(node.generators)}

    def _Call(self, node: ast.Call) -> Any:
        function, args = self.value(node.func), self.items(node.args)
        kwargs: dict[str, Any] = {}
        for keyword in node.keywords:
            value = self.value(keyword.value)
            kwargs.update(value if keyword.arg is None else {keyword.arg: value})
        if function is super and not args:
            args = [self._free_variable("__class__"), next(iter(self.variables.values()))]
        if function is getattr and len(args) > 1 and hasattr(*args[:2]):
            return objects.read_attribute(self.run, args[0], args[1], (id(args[0]), node, self.iterations))
        self.line = node.lineno
        return self.run.call(function, tuple(args), kwargs)


def _plain_truth(value: Any) -> bool:
    return refuse("and, or or not on a tensor outside a condition") if isinstance(value, Tensor) else bool(value)
