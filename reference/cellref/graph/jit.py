"""`jit` and its options. Releases renamed these, so each call is bound to the release's own parameter list."""

import functools
import inspect
from types import FunctionType, MethodType

from cellref.cell.cell import Cell
from cellref.core import Args, Function, Kwargs, Tensor, changed, refuse, runtime
from cellref.core.release import release
from cellref.graph.confirmed import require
from cellref.graph.entry import compiled
from cellref.graph.kinds import kind
from cellref.graph.variables import STRICT
from cellref.profile.names import binder, names_of

_DROPPED = ("mode", "input_signature", "compile_once")  # A release that lacks these parameters ignores them.


def jit(*args: object, **kwargs: object) -> Function:
    function, options = _bound(args, kwargs) if kwargs or args[1:] else (next(iter(args), None), {})
    declared = options.pop("input_signature", None)
    for name, value in options.items():
        require(f"jit with {name}={value!r}" if isinstance(value, str | int) else f"jit with the option {name}", "")

    def decorate(decorated: object) -> Function:
        if not isinstance(decorated, FunctionType):
            require(f"jit of {'a method' if isinstance(decorated, MethodType) else kind(decorated)}", "")
            method = decorated.construct if isinstance(decorated, Cell) else decorated
            if not isinstance(method, MethodType) or not isinstance(method.__self__, Cell):
                refuse(f"jit of a {type(decorated).__name__} that belongs to no cell")
            return MethodType(decorate(method.__func__), method.__self__)
        call = compiled(decorated, declared=_signature(declared))
        return _strictly(call) if options.get("fullgraph") else call

    return decorate if function is None else decorate(function)


def _bound(args: Args, kwargs: Kwargs) -> tuple[object, Kwargs]:
    parameters = names_of(release.name).signature("mindspore.jit") or refuse("the options of jit")
    signature = inspect.signature(binder(parameters))
    given = signature.bind(*args, **kwargs).arguments
    function, others = given.pop(next(iter(signature.parameters)), None), given.pop("options", {})
    for name, value in others.items():
        require(f"jit with {name} among its free options", "")
        if name not in _DROPPED and callable(value):
            raise TypeError(f"The option {name} of jit cannot be written as JSON.")
    return function, {name: value for name, value in given.items() if value is not None}


def _signature(declared: object) -> Args:
    if declared is None:
        return ()
    require("jit with an input_signature", "")
    tensors = tuple(declared) if isinstance(declared, tuple | list) else (declared,)
    is_plain = bool(tensors) and all(type(each) is Tensor for each in tensors)
    return tensors if is_plain else refuse("an input_signature of anything but tensors")


def _strictly(call: Function) -> Function:
    @functools.wraps(call)
    def strict(*args: object, **kwargs: object) -> object:
        if runtime.compiled or "jit_syntax_level" in runtime.context:
            refuse("jit(fullgraph=True) inside other compiled code, or beside a syntax level in the context")
        with changed(context={**runtime.context, "jit_syntax_level": STRICT}):
            return call(*args, **kwargs)

    del vars(strict)["_compiled_function"]
    return strict
