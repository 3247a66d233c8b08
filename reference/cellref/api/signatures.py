"""Give a modelled function the signature that it has in one release.

A call that the release rejects raises TypeError. One that it accepts, but with an argument that the engine does
not model, is refused. Arguments are matched by position, because releases rename them.
"""

import inspect
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cache

from cellref.core import Args, Function, Kwargs, refuse
from cellref.profile.names import binder

_VARIADIC = inspect.CO_VARARGS | inspect.CO_VARKEYWORDS
_signature = cache(inspect.signature)


def renames(function: Function, parameters: str | None) -> bool:
    """Whether the release's keywords can be told from their positions."""
    return parameters is not None and not any(
        each.__code__.co_flags & _VARIADIC for each in (binder(parameters), inspect.unwrap(function))
    )


@dataclass
class _Route:
    """Where the arguments of calls of one shape go. Each is known by its place, with the keywords last."""

    targets: dict[str, int] = field(default_factory=dict)
    initial_values: Kwargs = field(default_factory=dict)
    unmodelled: list[tuple[int, str, object]] = field(default_factory=list)  # These must have their defaults.

    def follow(self, values: Args, path: str) -> Kwargs:
        for place, name, default in self.unmodelled:
            if type(values[place]) is not type(default) or values[place] != default:
                refuse(f"the argument {name!r} of {path}")
        return self.initial_values | {name: values[place] for name, place in self.targets.items()}


def _route(function: Function, parameters: str | None, path: str, count: int, keywords: list[str]) -> _Route | None:
    """None if the arguments go on as they are."""
    args, kwargs, route = tuple(range(count)), {name: at for at, name in enumerate(keywords, count)}, None
    if parameters is not None:
        try:
            places = _signature(binder(parameters)).bind(*args, **kwargs).arguments
        except TypeError as error:
            raise TypeError(f"{path}(): {error}") from None
        if renames(function, parameters):
            route = _by_position(places, parameters, function)
            args, kwargs = (), route.initial_values | route.targets
    try:
        _signature(function).bind(*args, **kwargs)
    except TypeError:
        refuse(f"{path} with {count} positional arguments and the keywords {sorted(keywords)}")
    return route


def _by_position(places: dict[str, int], parameters: str, function: Function) -> _Route:
    own, route = own_names(function, parameters), _Route()
    for name, parameter in _signature(binder(parameters)).parameters.items():
        if name in places and name in own:
            route.targets[own[name]] = places[name]
        elif name in places:
            route.unmodelled.append((places[name], name, parameter.default))
        elif name.endswith("_init") and name in own and parameter.default is not ...:
            # Releases differ in how a layer starts, such as a bias of zeros or a random one.
            route.initial_values[own[name]] = parameter.default
    return route


def own_names(function: Function, parameters: str) -> dict[str, str]:
    """For each of the release's parameters that is modelled, the function's name for it."""
    real, own = binder(parameters).__code__, inspect.unwrap(function).__code__
    by_name = own.co_varnames[own.co_argcount : own.co_argcount + own.co_kwonlyargcount]
    by_position = zip(real.co_varnames[: real.co_argcount], own.co_varnames[: own.co_argcount], strict=False)
    return dict(by_position) | {name: name for name in by_name}


def conforming(function: Function, parameters: str | None, path: str) -> Function:
    """`parameters` is the release's parameter list, where it is known."""
    modelled = inspect.unwrap(function)  # A seam takes any arguments.
    both = [modelled] if parameters is None else [modelled, binder(parameters)]
    least = max(f.__code__.co_argcount - len(f.__defaults__ or ()) for f in both)
    most = min(255 if f.__code__.co_flags & inspect.CO_VARARGS else f.__code__.co_argcount for f in both)
    if "_init=" in (parameters or ""):
        most = -1
    routes: dict[Hashable, _Route | None] = {}

    def conformed(*args: object, **kwargs: object) -> object:
        if not kwargs and least <= len(args) <= most:
            return function(*args)
        if (shape := (len(args), *kwargs)) not in routes:
            routes[shape] = _route(function, parameters, path, len(args), list(kwargs))
        if (route := routes[shape]) is None:
            return function(*args, **kwargs)
        return function(**route.follow((*args, *kwargs.values()), path))

    conformed.__name__ = conformed.__qualname__ = path.rpartition(".")[2]
    conformed.__module__ = function.__module__
    vars(conformed).update(vars(function), __wrapped__=both[-1])
    return conformed
