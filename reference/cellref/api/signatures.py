"""Give a modelled function the signature that it has in one release.

A call that the release rejects raises TypeError. One that it accepts, but with an argument that the engine does
not model, is refused. Arguments are matched by position, because releases rename them.
"""

import inspect
from functools import cache

from cellref.core import Function, Kwargs, refuse

_VARIADIC = inspect.CO_VARARGS | inspect.CO_VARKEYWORDS
_signature = cache(inspect.signature)


@cache
def _binder(parameters: str) -> Function:
    binder: Function = eval(f"lambda {parameters}: None", {})  # The text comes from the engine's own table.
    return binder


def conforming(function: Function, parameters: str | None, path: str) -> Function:
    """`parameters` is the release's parameter list, where it is known."""
    modelled = inspect.unwrap(function)  # A seam takes any arguments.
    own = modelled.__code__
    real = _binder(parameters) if parameters is not None else None
    least = max(f.__code__.co_argcount - len(f.__defaults__ or ()) for f in filter(None, (modelled, real)))
    most = min(
        255 if f.__code__.co_flags & inspect.CO_VARARGS else f.__code__.co_argcount
        for f in filter(None, (modelled, real))
    )

    initial_values = "_init=" in (parameters or "")

    def conformed(*args: object, **kwargs: object) -> object:
        if not kwargs and not initial_values and least <= len(args) <= most:
            return function(*args)
        if real is not None:
            try:
                given = _signature(real).bind(*args, **kwargs).arguments
            except TypeError as error:
                raise TypeError(f"{path}(): {error}") from None
            if not (real.__code__.co_flags | own.co_flags) & _VARIADIC:
                args, kwargs = (), _renamed(given, real, modelled, path)
        try:
            _signature(function).bind(*args, **kwargs)
        except TypeError:
            refuse(f"{path} with {len(args)} positional arguments and the keywords {sorted(kwargs)}")
        return function(*args, **kwargs)

    conformed.__name__ = conformed.__qualname__ = path.rpartition(".")[2]
    conformed.__module__ = function.__module__
    conformed.__wrapped__ = real or modelled  # type: ignore[attr-defined]
    return conformed


def _renamed(given: Kwargs, real: Function, function: Function, path: str) -> Kwargs:
    theirs, own = real.__code__.co_varnames[: real.__code__.co_argcount], function.__code__
    by_position = dict(zip(theirs, own.co_varnames[: own.co_argcount], strict=False))
    by_name = own.co_varnames[own.co_argcount : own.co_argcount + own.co_kwonlyargcount]
    renamed = {}
    # Releases differ in how a layer starts, such as a bias of zeros or a random one.
    starts = {name: p.default for name, p in _signature(real).parameters.items() if name.endswith("_init")}
    for name, value in {**starts, **given}.items():
        default = _signature(real).parameters[name].default
        if name in by_position or name in by_name:
            renamed[by_position.get(name, name)] = value
        elif type(value) is not type(default) or value != default:
            refuse(f"the argument {name!r} of {path}")
    return renamed
