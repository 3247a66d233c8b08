"""One run of compiled code: what happens at each call."""

from __future__ import annotations

import builtins
import functools
import inspect
import sysconfig
from collections import Counter
from collections.abc import Callable, Hashable
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any

from cellref.core import primitives, trees
from cellref.core.dtypes import NumpyType
from cellref.core.parameter import Parameter
from cellref.core.tensor import Tensor
from cellref.graph import objects
from cellref.graph.branches import Path, explore
from cellref.graph.expressions import Closure, Expressions
from cellref.graph.frozen import Graph
from cellref.graph.regions import Regions
from cellref.graph.source import Definition, definition, is_engine_code
from cellref.graph.statements import Frame
from cellref.profile.error_classes import CompiledRegistrationError, error_class
from cellref.profile.hooks import AdjacentHookOps
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import changed, runtime

_MAX_DEPTH = 40
_STANDARD_LIBRARY = sysconfig.get_path("stdlib")
_PURE_BUILTINS = "abs bool dict float getattr hasattr int isinstance len list range round super tuple type".split()
_ON_PLAIN_VALUES = "all any max min str sum".split()
_ITERATORS = "enumerate map reversed zip".split()
_FORBIDDEN_METHODS = ("get_parameters", "trainable_params", "untrainable_params", "set_data", "state_dict", "remove")
_SET_UP_ONLY = ("cellref.cell", "cellref.api.context", "cellref.library.initializers")


class Run:
    def __init__(self, graph: Graph, inputs: Any, function: Any) -> None:
        self.graph = graph
        self.is_function = not hasattr(type(function), "construct")  # what is compiled is no cell
        self._inputs = {id(value) for value in (*inputs, *trees.tensors(inputs))}
        self._outer_depth = runtime.depth  # gradient calls that are running outside the compiled code
        self.frames: list[Frame] = []
        self.precision: NumpyType | None = None  # of the innermost to_float cell
        self.in_bprop = False
        self.cells: list[Any] = []  # those that are running, outermost first
        self.regions = Regions()
        self.nested_bprop_reads: set[int] | None = None  # in an inner bprop cell: the Parameter reads of those in it
        self.lifts_parameters = self.has_gradient_hook = self.has_stop_gradient = False  # see faults.py
        self.recomputed_calls: Counter[int] = Counter()  # by id of the cell, along the path of the data
        self._second_order_branches: set[Hashable] = set()
        self.row_products: list[Tensor] = []  # see autodiff/folding.py
        self.tapped: list[Tensor] = []  # the results of hooks' ops
        self.unreadable_parameters: set[int] = set()
        self.dry_stores: dict[tuple[int, str], Any] = {}

    @property
    def order(self) -> int:
        """How many gradient calls inside the compiled code are running their forward pass."""
        return runtime.depth - self._outer_depth

    def is_input(self, value: Any) -> bool:
        return id(value) in self._inputs

    def is_from_outside(self, tensor: Tensor) -> bool:
        return isinstance(tensor, Parameter) or self.is_input(tensor) or self.graph.is_constant(tensor)

    def holders(self, value: Any) -> int:
        """How many variables hold the value, by themselves or in a container."""
        held = [item for frame in self.frames for item in frame.variables.values()]
        return sum(item is value or any(tensor is value for tensor in trees.tensors(item)) for item in held)

    def captured(self, value: Any, place: Hashable) -> Any:
        """A value that compiled code took from outside, by name or as an attribute."""
        if isinstance(value, Tensor):
            if self.in_bprop and isinstance(value, Parameter):
                raise RuntimeError("A bprop in compiled code cannot use a Parameter.")
            if id(value) in self.unreadable_parameters:
                refuse("a compiled backward hook that reads a Parameter of its cell")
            if isinstance(value, Parameter) and self.order > 0:
                self.regions.note_parameter(value)
            return self.in_precision(value)
        if runtime.dry and hasattr(type(value), "construct"):
            self._note_reference(value, place)
        return value

    def _note_reference(self, cell: Any, place: Hashable) -> None:
        """The compiler evaluates a function, and each name in it, once more for arguments of another kind."""

        def kind(value: Any) -> Any:
            if self.graph.is_constant(value):
                self.graph.named_beside_constants.add(id(cell))
                return id(value)
            if isinstance(value, Tensor):
                return isinstance(value, Parameter), value.shape, value.dtype
            return (type(value), value) if isinstance(value, int | float | str) else type(value)

        arguments = trees.leaves(self.frames[-1].arguments) if self.frames else []
        self.graph.references.setdefault(id(cell), set()).add((place, *map(kind, arguments)))

    def note_second_order_branch(self, site: Hashable) -> None:
        if site in self._second_order_branches:
            refuse("a compiled second derivative through two calls of one branch on a tensor, which can fail")
        self._second_order_branches.add(site)

    def dropped_op(self, value: Any) -> Any:
        """The result of a hook's op. Differentiation steps over one such op, but not over two in a row."""
        if runtime.recording and any(value is earlier for earlier in self.tapped):
            if holds(AdjacentHookOps.CRASH):
                refuse("a compiled gradient through two hook ops in a row, which can crash this release")
            raise RuntimeError("A compiled gradient cannot pass two hook ops in a row.")
        self.tapped.append(primitives.identity(value) if isinstance(value, Tensor) else value)
        return self.tapped[-1]

    def in_precision(self, tensor: Tensor) -> Tensor:
        floating = self.precision is not None and tensor._data.dtype.kind == "f"
        return primitives.as_dtype(tensor, self.precision) if floating else tensor

    def call(self, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        from cellref.graph.cells import call_cell

        if isinstance(function, Closure):
            return self._interpret(
                function.scope.function, function.node, function.signature, function.scope, args, kwargs
            )
        if isinstance(function, MethodType):
            return self.call(function.__func__, (function.__self__, *args), kwargs)
        if isinstance(function, functools.partial):
            return self.call(function.func, (*function.args, *args), {**function.keywords, **kwargs})
        if hasattr(type(function), "construct"):
            if not self.frames and runtime.dry:  # the engine itself was handed the cell
                self.graph.references.setdefault(id(function), {"entry"})
            return call_cell(self, function, args, kwargs)
        if not callable(function):
            raise TypeError(f"A {type(function).__name__} cannot be called.")
        if hasattr(function, "_compiled_function"):
            return self.call(function._compiled_function, args, kwargs)
        if is_engine_code(function) and getattr(function, "__name__", "") != "construct":
            return self._call_engine(function, args, kwargs)
        if isinstance(function, FunctionType) and (is_engine_code(function) or not _is_library(function)):
            if hasattr(function, "__wrapped__"):
                refuse(f"compiling the decorated function {function.__qualname__}")
            return self._interpret(function, definition(function), _signature(function), None, args, kwargs)
        if isinstance(function, type) and hasattr(function, "construct"):
            return self._call_engine(function, args, kwargs)
        if isinstance(method := inspect.getattr_static(type(function), "__call__"), FunctionType) and not _is_library(
            method
        ):
            return self.call(method, (function, *args), kwargs)
        return self._call_python(function, args, kwargs)

    def _interpret(
        self,
        function: FunctionType,
        node: Definition,
        signature: inspect.Signature,
        outer: Expressions | None,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> Any:
        if len(self.frames) >= _MAX_DEPTH:
            refuse("recursion in compiled code that is deep, or that a tensor ends")
        binding = signature.bind(*args, **kwargs)
        binding.apply_defaults()

        def run_once(path: Path | None) -> Any:
            self.frames.append(Frame(self, function, dict(binding.arguments), outer, path))
            self.frames[-1].arguments = (*binding.arguments.values(), *kwargs)
            try:
                with self.regions.entered(None):
                    return self.frames[-1].execute(node)
            finally:
                self.frames.pop()

        return explore(node, run_once) if runtime.dry else run_once(None)

    def _call_engine(self, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        name = getattr(function, "__name__", "")
        if isinstance(function, type) and hasattr(function, "construct"):
            with changed(run=None, dry=False):
                cell = function(*args, **kwargs)
            return refuse("creating a cell with Parameters in compiled code") if cell.parameters_dict() else cell
        if name in _FORBIDDEN_METHODS or (name.startswith("register_") and name != "register_hook"):
            error = RuntimeError if name in _FORBIDDEN_METHODS else error_class(setting(CompiledRegistrationError))
            raise error(f"{name}() cannot be called in compiled code.")
        if function.__module__.startswith(_SET_UP_ONLY) and not name.startswith("_"):
            refuse(f"calling {name}() in compiled code")
        if function is Parameter:
            refuse("creating a Parameter in compiled code")
        return function(*args, **kwargs)

    def _call_python(self, function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        name = getattr(function, "__name__", type(function).__name__)
        has_tensors = bool(trees.tensors((args, kwargs)))
        if getattr(builtins, name, None) is function:
            if name in ("len", "list", "tuple", *_ITERATORS):
                args = tuple(objects.as_container(self, arg) if hasattr(arg, "__len__") else arg for arg in args)
            if name == "map":
                args = (lambda *items, apply=args[0]: self.call(apply, items, {}), *args[1:])
            if name in _ITERATORS:
                return tuple(function(*args, **kwargs))
            if name in _PURE_BUILTINS or (name in _ON_PLAIN_VALUES and (name == "sum" or not has_tensors)):
                return function(*args, **kwargs)
            if name == "print" and not kwargs and len(args) == 1 and isinstance(args[0], str):
                return None if runtime.dry else print(args[0])
        elif isinstance(function, BuiltinFunctionType) and isinstance(function.__self__, str | tuple | list | dict):
            result = function(*args, **kwargs)
            return tuple(result) if name in ("keys", "values", "items") else result
        elif _computes_only(function) and not has_tensors and not objects.is_strict():
            return function(*args, **kwargs)
        refuse(f"calling {name} in compiled code")


@functools.cache
def _signature(function: FunctionType) -> inspect.Signature:
    return inspect.signature(function)


def _is_library(function: FunctionType) -> bool:
    in_standard_library = function.__code__.co_filename.startswith(_STANDARD_LIBRARY)
    third_party = "site-packages" in function.__code__.co_filename
    return (in_standard_library and not third_party) or function.__module__.partition(".")[0] in ("numpy", "scipy")


def _computes_only(function: Any) -> bool:
    """NumPy and math, apart from random numbers, which the compiler would freeze."""
    owner = getattr(function, "__self__", None)
    module = getattr(function, "__module__", None) or type(function if owner is None else owner).__module__
    return module.partition(".")[0] in ("math", "numpy") and "random" not in module + type(owner).__module__
