"""What a call in compiled code does, for each kind of thing that is called."""

import builtins
import functools
import inspect
import sysconfig
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any

from cellref.cell.cell import Cell
from cellref.core import Args, Function, Kwargs, Parameter, changed, error_class, refuse, runtime, trees
from cellref.graph import objects
from cellref.graph.branches import Path, explore
from cellref.graph.cells import CellCall
from cellref.graph.expressions import Closure, Expressions
from cellref.graph.marks import refuse_shared_graph
from cellref.graph.run import Run
from cellref.graph.source import Definition, definition, is_engine_code
from cellref.graph.statements import Frame
from cellref.profile import CompiledRegistrationError

_MAX_DEPTH = 40
MOST_PYTHON_FRAMES = 50 * _MAX_DEPTH  # what interpreting that many calls can take
_STANDARD_LIBRARY = sysconfig.get_path("stdlib")
_PURE_BUILTINS = "abs bool dict float getattr hasattr int isinstance len list range round super tuple type".split()
_ON_PLAIN_VALUES = "all any max min str sum".split()
_ITERATORS = "enumerate map reversed zip".split()
_FORBIDDEN_METHODS = ("get_parameters", "trainable_params", "untrainable_params", "set_data", "state_dict", "remove")
_SET_UP_ONLY = ("cellref.cell", "cellref.api.context", "cellref.nn.containers", "cellref.nn.initializers")


class Interpreter(Run):
    def call(self, function: object, args: Args, kwargs: Kwargs) -> Any:
        if isinstance(function, Closure):
            scope = function.scope
            return self._interpret(scope.function, function.node, function.signature, scope, args, kwargs)
        if isinstance(function, MethodType):
            return self.call(function.__func__, (function.__self__, *args), kwargs)
        if isinstance(function, functools.partial):
            return self.call(function.func, (*function.args, *args), {**function.keywords, **kwargs})
        if isinstance(function, Cell):
            refuse_shared_graph(function)
            return CellCall(self, function).call(args, kwargs)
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
        method = inspect.getattr_static(type(function), "__call__")
        if isinstance(method, FunctionType) and not _is_library(method):
            return self.call(method, (function, *args), kwargs)
        return self._call_python(function, args, kwargs)

    def _interpret(
        self,
        function: FunctionType,
        node: Definition,
        signature: inspect.Signature,
        outer: Expressions | None,
        args: Args,
        kwargs: Kwargs,
    ) -> object:
        if len(self.frames) >= _MAX_DEPTH:
            refuse("recursion in compiled code that is deep, or that a tensor ends")
        binding = signature.bind(*args, **kwargs)
        binding.apply_defaults()

        def run_once(path: Path | None) -> object:
            self.frames.append(frame := Frame(self, function, dict(binding.arguments), outer, path))
            frame.arguments = (*binding.arguments.values(), *kwargs)
            try:
                return frame.execute(node)
            finally:
                self.frames.pop()

        return explore(node, run_once) if runtime.is_compiling else run_once(None)

    def _call_engine(self, function: Function, args: Args, kwargs: Kwargs) -> object:
        name = getattr(function, "__name__", "")
        if isinstance(function, type) and hasattr(function, "construct"):
            with changed(compiled=None, is_compiling=False):
                cell = function(*args, **kwargs)
            return refuse("creating a cell with Parameters in compiled code") if cell.parameters_dict() else cell
        if name in _FORBIDDEN_METHODS or (name.startswith("register_") and name != "register_hook"):
            error = RuntimeError if name in _FORBIDDEN_METHODS else error_class(CompiledRegistrationError)
            raise error(f"{name}() cannot be called in compiled code.")
        if function.__module__.startswith(_SET_UP_ONLY) and not name.startswith("_"):
            refuse(f"calling {name}() in compiled code")
        if function is Parameter:
            refuse("creating a Parameter in compiled code")
        return function(*args, **kwargs)

    def _call_python(self, function: Function, args: Args, kwargs: Kwargs) -> object:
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
                return None if runtime.is_compiling else print(args[0])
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


def _computes_only(function: Function) -> bool:
    """NumPy and math, apart from random numbers, which the compiler would freeze."""
    owner = getattr(function, "__self__", None)
    module = getattr(function, "__module__", None) or type(function if owner is None else owner).__module__
    return module.partition(".")[0] in ("math", "numpy") and "random" not in module + type(owner).__module__
