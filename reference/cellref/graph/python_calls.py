"""Calls of Python's own functions in compiled code: the built-in ones, methods of plain values, math and NumPy."""

import builtins
import functools
from types import BuiltinFunctionType

from cellref.core import Args, Function, Kwargs, Tensor, refuse, runtime, trees
from cellref.graph import objects
from cellref.graph.confirmed import computed, confirm
from cellref.graph.containers import as_container, elements
from cellref.graph.helpers import print_compiled
from cellref.graph.kinds import kind, kind_of_instances, kinds
from cellref.graph.mapping import Bound, across, call_mapped
from cellref.graph.run import Run
from cellref.graph.variables import is_strict

_OF_VALUES = "abs bool callable divmod float int pow range round slice str type dict".split()
_OF_ITEMS = "all any max min sorted sum".split()


def call_python(run: Run, function: Function, args: Args, kwargs: Kwargs) -> object:
    name, owner = getattr(function, "__name__", type(function).__name__), getattr(function, "__self__", None)
    if function is functools.partial:
        confirm("functools.partial()")
        return Bound(*args, **kwargs)
    if getattr(builtins, name, None) is function:
        if kwargs:
            confirm(f"{name}() with the keywords {', '.join(kwargs) if name != 'dict' else 'of its items'}", kwargs)
        return _built_in(run, name, args, functools.partial(function, **kwargs))
    if isinstance(function, BuiltinFunctionType) and isinstance(owner, str | tuple | list | dict):
        return _method(owner, name, args, kwargs)
    library = _library(function)
    if library is None or trees.tensors((args, kwargs)) or is_strict():
        refuse(f"calling {name} in compiled code")
    # A compiler that leaves the call to Python does the same with the ops that take its result.
    return computed(f"calling {library}{' under a gradient' * runtime.recording}", lambda: function(*args, **kwargs))


def _built_in(run: Run, name: str, args: Args, function: Function) -> object:
    if name in _OF_VALUES:
        return _of_values(run, name, args, function)
    if name in _OF_ITEMS and args:
        return _of_items(run, name, args, function)
    match name, args:
        case "super", _:
            return function(*args)
        case "print", _:
            print_compiled(*args)
            return None
        case "len", [value]:
            return computed(f"len() of {kind(value)}", len, as_container(run, value))
        case "list" | "tuple", [] | [_]:
            return function(item for each in args for item in elements(run, each, f"{name}()"))
        case "enumerate", [sequence, *start]:
            return tuple(function(elements(run, sequence, "enumerate()"), *start))
        case "zip", [_, *_]:
            return _zip([elements(run, each, "zip()") for each in args])
        case "reversed", [sequence]:
            confirm(f"reversed() of {kind(sequence)}")
            return reversed(_confirm_each("reversed()", list(as_container(run, sequence))))
        case "map", [applied, *sequences]:
            confirm(f"map() of {kind(applied)} over {kinds(sequences)}")
            return across(functools.partial(call_mapped, applied), tuple(sequences))
        case "isinstance", [value, classes]:
            return _is_instance(value, classes)
        case "hasattr" | "getattr", [owner, str(attribute), *_]:
            return _ask_for_attribute(run, name, owner, attribute, args[2:])
    refuse(f"calling {name}() with {len(args)} arguments in compiled code")


def _of_values(run: Run, name: str, args: Args, function: Function) -> object:
    if name in ("bool", "int", "float") and not all(map(run.graph.is_constant, trees.tensors(args))):
        run.has_numbers_from_tensors = True
    result = computed(f"{name}() of {kinds(args)}", function, *args)
    return tuple(result) if isinstance(result, range) else result


def _of_items(run: Run, name: str, args: Args, function: Function) -> object:
    if name in ("max", "min") and len(args) > 1:
        args = (args,)
    items = elements(run, args[0], f"{name}()")
    if name != "sum" and trees.tensors(items):
        refuse(f"{name}() of tensors in compiled code")
    return computed(f"{name}() of {kinds([*items, *args[1:]])}", function, items, *args[1:])


def _confirm_each(use: str, items: list[object]) -> list[object]:
    for item in items:
        confirm(f"{use} of a sequence with {kind(item)}", item)
    return items


def _zip(sequences: list[list[object]]) -> Args:
    if len(set(map(len, sequences))) > 1:
        for items in sequences:
            _confirm_each("an uneven zip()", items)
    return tuple(zip(*sequences, strict=False))


def _is_instance(value: object, classes: object) -> bool:
    confirm(f"isinstance() of {kind(value)}")
    for cls in classes if isinstance(classes, tuple) else (classes,):
        if not isinstance(cls, type):
            refuse(f"isinstance() with {kind(cls)} for a class, in compiled code")
        is_named = cls.__module__ == "builtins" or issubclass(cls, Tensor)
        confirm(f"isinstance() with {cls.__name__ if is_named else 'the class of ' + kind_of_instances(cls)}")
    return isinstance(value, classes)  # type: ignore[arg-type]


def _ask_for_attribute(run: Run, name: str, owner: object, attribute: str, default: Args) -> object:
    is_there = objects.has_attribute(run, owner, attribute)
    what = "a special" if attribute.startswith("__") else "a present" if is_there else "a missing"
    confirm(f"{name}() of {what} attribute of {kind(owner)}")
    if name == "hasattr":
        return is_there
    return default[0] if default else getattr(owner, attribute)


def _method(owner: object, name: str, args: Args, kwargs: Kwargs) -> object:
    feature = f"{name}() of {kind(owner)}{' with keywords' * bool(kwargs)}"
    if name in ("count", "index") and isinstance(owner, tuple | list):
        feature += f" with {kinds([*owner, *args])}"
    elif name == "format":
        feature += f" with {kinds([*args, *kwargs.values()])}"
    result = computed(feature, lambda holder, *rest: getattr(holder, name)(*rest, **kwargs), owner, *args)
    if name in ("keys", "values", "items") and isinstance(owner, dict):
        return (list if name == "items" else tuple)(getattr(owner, name)())
    return result


def _library(function: Function) -> str | None:
    """NumPy and math, apart from random numbers, which the compiler would freeze."""
    owner = getattr(function, "__self__", None)
    module = getattr(function, "__module__", None) or type(function if owner is None else owner).__module__
    if "random" in module + type(owner).__module__:
        return None
    is_method = type(owner).__module__ == "numpy"
    return {"math": "math", "numpy": "a method of an array" if is_method else "NumPy"}.get(module.partition(".")[0])
