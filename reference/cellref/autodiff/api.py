"""GradOperation, grad and their relatives: what each is asked, and the shape of its answer."""

import inspect
from collections.abc import Callable
from typing import Any

from cellref.autodiff.gradient import NO_SENS, Gradients, Request, differentiate
from cellref.core.parameter import Parameter
from cellref.graph.compiled import CompiledFunction
from cellref.graph.expressions import Closure
from cellref.graph.source import is_engine_code
from cellref.profile.autodiff import (
    InlineGradOperation,
    NamesBesideBranch,
    RepeatedPosition,
    WeightsForm,
)
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime

Function = Callable[..., Any]


def _in_current_mode(function: Function, body: Function) -> Function:
    """The mode at creation decides how a gradient function runs, as in MindSpore."""
    if not callable(function):
        refuse(f"the gradient of a {type(function).__name__}")
    if runtime.run is not None:
        return body
    if runtime.graph_mode:
        return CompiledFunction(body).as_function()
    if not runtime.grad_enabled:
        raise RuntimeError("A gradient cannot be taken under _no_grad.")
    return body


def _weight_list(weights: Any) -> list[Parameter]:
    items = list(weights) if isinstance(weights, tuple | list) else [weights]
    if not all(isinstance(item, Parameter) for item in items):
        refuse("weights that are not all Parameters")
    return items


def _like_weights(fn: Function, weights: Any, gradients: tuple[Any, ...]) -> Any:
    bare = isinstance(weights, Parameter)
    if len(gradients) == 1 and runtime.run is None:
        _, first = runtime.weight_forms.setdefault(id(fn), (fn, bare))
        if first != bare and holds(WeightsForm.REMEMBERED):
            refuse("a weight given bare and then in a sequence, where this release keeps the first form")
    return gradients[0] if bare else gradients


def bare_if_one(gradients: tuple[Any, ...]) -> Any:
    return gradients[0] if len(gradients) == 1 else gradients


def _require_every_parameter(fn: Any, args: tuple[Any, ...]) -> None:
    """Unless the compiler sees the call that follows, a gradient's graph has just the parameters of its function."""
    target = getattr(fn, "construct", fn)
    if is_engine_code(target) and target is fn and not isinstance(fn, Closure):  # a gradient function checks itself
        return
    count = len((fn.signature if isinstance(fn, Closure) else inspect.signature(target)).parameters)
    if count != len(args):
        raise TypeError(f"The function has {count} parameters, but it got {len(args)} arguments.")


class GradOperation:
    def __init__(self, get_all: bool = False, get_by_list: bool = False, sens_param: bool = False) -> None:
        if not all(isinstance(flag, bool) for flag in (get_all, get_by_list, sens_param)):
            raise TypeError("For 'GradOperation', 'get_all', 'get_by_list' and 'sens_param' must be bool.")
        self.get_all, self.get_by_list, self.sens_param = get_all, get_by_list, sens_param
        self._last: tuple[Any, Function] | None = None
        self._inline = runtime.run is not None

    def __call__(self, fn: Function, weights: Any = None) -> Function:
        wanted = [] if not self.get_by_list else None if weights is None else _weight_list(weights)
        first_only = not self.get_all and not self.get_by_list
        request = Request(None if self.get_all else [0] * first_only, wanted, first_only=first_only)
        made_in_graph = runtime.run is not None

        def after_grad(*args: Any, **kwargs: Any) -> Any:
            sens = NO_SENS
            if self.sens_param and "sens" in kwargs:
                if runtime.run is not None:
                    refuse("sens as a keyword in graph mode")
                sens = kwargs.pop("sens")
            elif self.sens_param:
                if not args:
                    refuse("a gradient call with neither arguments nor sens")
                *rest, sens = args
                args = tuple(rest)
            if (
                made_in_graph
                and not kwargs
                and (
                    runtime.differentiating is after_grad
                    or (self._inline and holds(InlineGradOperation.NEEDS_EVERY_PARAMETER))
                )
            ):
                _require_every_parameter(fn, args)
            found = differentiate(fn, args, kwargs, request, sens)
            if first_only:
                return bare_if_one(found.inputs)
            if not self.get_by_list:
                return found.inputs
            of_weights = _like_weights(fn, weights, found.weights)
            return (found.inputs, of_weights) if self.get_all else of_weights

        if not runtime.graph_mode or runtime.run is not None:
            return _in_current_mode(fn, after_grad)
        # Asked for the same thing again, the operation gives the same function, with its compiled graphs.
        key = (fn, list(map(id, wanted or ())))
        if self._last is None or self._last[0] != key:
            self._last = key, _in_current_mode(fn, after_grad)
        return self._last[1]


def _position_list(grad_position: Any) -> tuple[int, ...]:
    positions = (grad_position,) if isinstance(grad_position, int) else grad_position
    if not isinstance(positions, tuple) or not all(isinstance(position, int) for position in positions):
        raise TypeError(f"'grad_position' must be an int or a tuple of ints, but got {grad_position!r}.")
    if any(position < 0 for position in positions):
        raise ValueError("'grad_position' cannot be negative.")
    if len(set(positions)) < len(positions) and holds(RepeatedPosition.REJECTED):
        raise ValueError("'grad_position' names a position twice.")
    return tuple(map(int, positions))


def _by_position(
    fn: Function, grad_position: Any, weights: Any, has_aux: bool, return_ids: bool, *, with_value: bool
) -> Function:
    if grad_position is None and weights is None:
        raise ValueError("'grad_position' and 'weights' cannot both be None.")
    positions = () if grad_position is None else _position_list(grad_position)
    if not isinstance(has_aux, bool) or not isinstance(return_ids, bool):
        raise TypeError("'has_aux' and 'return_ids' must be bool.")
    request = Request(positions, [] if weights is None else _weight_list(weights), has_aux, with_value)

    made_in_graph = runtime.run is not None

    def arranged(found: Gradients) -> Any:
        inputs, of_weights = found.inputs, found.weights
        if return_ids:
            if len(inputs) < len(positions) and (inputs or weights is not None):
                refuse("return_ids with a grad_position that also names a constant")
            run = runtime.run
            if of_weights and run and run.graph.branches_on_tensors and holds(NamesBesideBranch.REJECTED):
                if run.graph.branches_in_bprop_cell:
                    refuse("return_ids with a branch on a tensor in a bprop cell, which the compiler may drop")
                raise RuntimeError("A graph that branches on a tensor cannot return the names of weights.")
            inputs = tuple(zip(positions, inputs, strict=False))
            of_weights = tuple(zip([weight.name for weight in request.weights or ()], of_weights, strict=True))
        if weights is None:
            return bare_if_one(inputs)
        of_weights = _like_weights(fn, weights, of_weights)
        return of_weights if grad_position is None else (bare_if_one(inputs), of_weights)

    def after_grad(*args: Any, **kwargs: Any) -> Any:
        if grad_position == ():
            raise RuntimeError("'grad_position' cannot be empty.")
        if kwargs and made_in_graph:
            refuse("keyword arguments to a grad() or value_and_grad() that compiled code makes")
        if kwargs and runtime.run is not None:
            raise TypeError(f"got an unexpected keyword argument {next(iter(kwargs))!r}")
        if made_in_graph:
            _require_every_parameter(fn, args)
        found = differentiate(fn, args, kwargs, request)
        if with_value:
            return found.output, arranged(found)
        return (arranged(found), found.output[1:]) if has_aux else arranged(found)

    return _in_current_mode(fn, after_grad)


def grad(
    fn: Function, grad_position: Any = 0, weights: Any = None, has_aux: bool = False, return_ids: bool = False
) -> Function:
    return _by_position(fn, grad_position, weights, has_aux, return_ids, with_value=False)


def value_and_grad(
    fn: Function, grad_position: Any = 0, weights: Any = None, has_aux: bool = False, return_ids: bool = False
) -> Function:
    return _by_position(fn, grad_position, weights, has_aux, return_ids, with_value=True)


def get_grad(gradients: Any, identifier: Any) -> Any:
    if not isinstance(identifier, int | Parameter) or not isinstance(gradients, tuple):
        raise TypeError("For 'get_grad', give the gradients of return_ids=True, and a position or a Parameter.")
    wanted = identifier.name if isinstance(identifier, Parameter) else identifier
    pending = [gradients]
    while pending:
        item = pending.pop()
        if len(item) == 2 and isinstance(item[0], int | str):
            if item[0] == wanted:
                return item[1]
        else:
            pending += [part for part in item if isinstance(part, tuple)]
    raise RuntimeError(f"There is no gradient for {wanted!r}.")
