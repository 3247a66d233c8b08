"""HyperMap, Map, MultitypeFuncGraph and partial. In PyNative mode they are Python, and the compiler has its own."""

import functools
from collections.abc import Callable, Sequence

import numpy as np

from cellref.core import Args, Function, Tensor, holds, invoke, refuse, runtime, trees
from cellref.graph.confirmed import confirm
from cellref.graph.run import Capturing, current_run
from cellref.ops.table import Primitive, export
from cellref.profile import MappedGlobal

_KINDS: dict[str, type | tuple[type, ...]] = {
    "Tensor": Tensor,
    "Bool": bool,
    "Number": (int, float),
    "Tuple": tuple,
    "List": list,
    "String": str,
    "None": type(None),
}
_NEVER_MADE = ("RowTensor", "COOTensor", "CSRTensor", "MapTensor")  # The engine has no such values.


def _kind_name(value: object) -> str:
    """The most exact name under which a function can be registered for the value."""
    name = next((name for name, kind in _KINDS.items() if isinstance(value, kind)), None)
    if name is None and (isinstance(value, type) or not callable(value)):
        refuse(f"a MultitypeFuncGraph given a {type(value).__name__}")
    return name or "Function"


@export("ops.MultitypeFuncGraph")
class MultitypeFuncGraph:
    def __init__(self, name: str, read_value: bool = False) -> None:
        self._name = name
        self._functions: dict[tuple[str, ...], Function] = {}

    def register(self, *type_names: str) -> Callable[[Function], Function]:
        def enter(function: Function) -> Function:
            if not all(isinstance(name, str) and name in (*_KINDS, *_NEVER_MADE, "Function") for name in type_names):
                refuse(f"a MultitypeFuncGraph registered for {type_names}")
            if type_names in self._functions:
                refuse("a MultitypeFuncGraph registered twice for the same types")
            self._functions[type_names] = function
            return function

        return enter

    def __call__(self, *args: object) -> object:
        if len(self._functions) == 1 and not runtime.compiled and not any(isinstance(x, np.ndarray) for x in args):
            return next(iter(self._functions.values()))(*args)  # Python does not even look at the types.
        given = tuple(map(_kind_name, args))
        fitting = [names for names in self._functions if _accepts(names, given)]
        if runtime.compiled and given in fitting:
            fitting = [given]
        if runtime.compiled and len(fitting) != 1:
            refuse(f"a compiled call of {self._name!r} that fits {len(fitting)} of its entries")
        if not fitting:
            raise ValueError(f"For 'MultitypeFuncGraph', {self._name!r} has no function for {given}.")
        return invoke(self._functions[fitting[0]], *args)


def _accepts(names: tuple[str, ...], given: tuple[str, ...]) -> bool:
    pairs = zip(names, given, strict=False)
    return len(names) == len(given) and all(name == kind or (name, kind) == ("Number", "Bool") for name, kind in pairs)


def call_mapped(function: Function, *args: object) -> object:
    if not runtime.compiled:
        return function(*args)
    run = current_run()
    if not isinstance(function, Capturing):
        return run.call_from_source(function, args, {})
    if any(each.names_globals for each in _with_inner(function)) and holds(MappedGlobal.FREE_VARIABLE):
        if not function.names_globals:
            refuse("mapping an inner function that calls another which names a global")
        raise RuntimeError("Compiled code cannot map an inner function that names a global.")
    before = len(run.parameter_readers)
    result = run.call_from_source(function, args, {})
    readers = run.parameter_readers[before:]
    captured = trees.tensors([each.captured for each in _with_inner(function)])
    if any(frame.is_inner for frame in readers) or not all(map(run.graph.is_constant, captured)):
        confirm("mapping an inner function that uses a Parameter or a tensor from outside it")
        raise RuntimeError("Compiled code cannot map a function that has a free variable.")
    if readers:
        confirm("mapping an inner function that calls something with Parameters")
    return result


def _with_inner(function: Capturing) -> list[Capturing]:
    inner = [value for value in function.captured.values() if isinstance(value, Capturing)]
    return [function, *(deeper for each in inner for deeper in _with_inner(each))]


def across(apply: Function, sequences: Args, *, reverse: bool = False) -> Sequence[object]:
    if not runtime.compiled:
        return tuple(map(apply, *sequences))
    kinds = {list if isinstance(each, list) else tuple if isinstance(each, tuple) else None for each in sequences}
    if None in kinds or not kinds:
        refuse("mapping over something that is no tuple or list, in compiled code")
    if len(kinds) > 1 or len(set(map(len, sequences))) > 1:
        raise RuntimeError("Compiled code can map only over sequences of one type and length.")
    step = -1 if reverse else 1  # Only the order of the effects is reversed.
    results = [apply(*items) for items in list(zip(*sequences, strict=True))[::step]][::step]
    return results if list in kinds else tuple(results)


class _Mapper:
    def __init__(self, ops: Function | None = None, reverse: bool = False) -> None:
        if ops is not None and not isinstance(ops, MultitypeFuncGraph):
            refuse(f"{type(self).__name__} made with anything but a MultitypeFuncGraph")
        if runtime.compiled:
            confirm("making a Map or a HyperMap")
        self.ops, self._reverse = ops, reverse

    def _split(self, args: Args) -> tuple[Function, Args]:
        function, *mapped = args if self.ops is None else (self.ops, *args)
        return (function, tuple(mapped)) if mapped else refuse(f"{type(self).__name__} with nothing to map over")


@export("ops.Map")
class Map(_Mapper):
    def __call__(self, *args: object) -> object:
        function, sequences = self._split(args)
        return across(functools.partial(call_mapped, function), sequences, reverse=self._reverse)


@export("ops.HyperMap")
class HyperMap(_Mapper):
    def __call__(self, *args: object) -> object:
        function, nests = self._split(args)

        def apply(*items: object) -> object:
            if isinstance(items[0], tuple | list):
                return across(apply, items, reverse=self._reverse)
            if runtime.compiled and isinstance(items[0], dict):
                refuse("a compiled HyperMap over a dict")
            return call_mapped(function, *items)

        return apply(*nests)


class Bound(functools.partial[object]):
    """A partial that compiled code made. One that Python made is opaque to the compiler."""


@export("ops.Partial")
class Partial(Primitive):
    def __init__(self) -> None:
        pass

    def __call__(self, function: Function, /, *args: object, **kwargs: object) -> Function:
        if kwargs and not runtime.compiled:
            raise TypeError("ops.partial takes no keywords in Python.")
        if not callable(function):
            refuse(f"ops.partial of a {type(function).__name__}")
        return (Bound if runtime.compiled else functools.partial)(function, *args, **kwargs)


export("ops.partial")(Partial())
