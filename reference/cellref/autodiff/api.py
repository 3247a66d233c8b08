"""GradOperation, grad and their relatives: what each is asked, and the shape of its answer."""

import inspect
from collections.abc import Callable
from contextlib import ContextDecorator
from typing import Any

from cellref.autodiff.gradient import NO_SENS, Gradients, Request, differentiate
from cellref.autodiff.nodes import has_relays
from cellref.autodiff.relays import Kind, check_nested_stop, relay
from cellref.autodiff.replay import record_forward
from cellref.core import tape, trees
from cellref.core.parameter import Parameter
from cellref.core.tensor import Tensor, ones_like
from cellref.graph.compiled import CompiledFunction, signature
from cellref.graph.expressions import Closure
from cellref.graph.source import is_engine_code
from cellref.profile.autodiff import (
    InlineGradOperation,
    NamesBesideBranch,
    NoGradInGraphMode,
    RepeatedPosition,
    StopGradientOfTuple,
    VjpForm,
    VjpForward,
    WeightsForm,
)
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import invoke, runtime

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
        _, first = runtime.first_tapes.setdefault((id(fn), "bare"), (fn, bare))
        if first != bare and holds(WeightsForm.REMEMBERED):
            refuse("a weight given bare and then in a sequence, where this release keeps the first form")
    return gradients[0] if bare else gradients


def _bare_if_one(gradients: tuple[Any, ...]) -> Any:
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
                return _bare_if_one(found.inputs)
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
            return _bare_if_one(inputs)
        of_weights = _like_weights(fn, weights, of_weights)
        return of_weights if grad_position is None else (_bare_if_one(inputs), of_weights)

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


def _pull_back(fn: Function, inputs: Any, sens: Any, weights: Any = None) -> Any:
    operation = GradOperation(get_all=True, get_by_list=weights is not None, sens_param=True)
    operation._inline = False
    return operation(fn, weights)(*inputs, sens)


def _without_aux(fn: Function) -> Function:
    def first_output(*args: Any) -> Any:
        output = invoke(fn, *args)
        if not isinstance(output, tuple) or len(output) < 2:
            raise ValueError("With has_aux, the function must have several outputs.")
        return output[0]

    return first_output


def _with_aux(output: Any, result: Any, has_aux: bool) -> tuple[Any, ...]:
    if not isinstance(has_aux, bool):
        raise TypeError("'has_aux' must be bool.")
    if has_aux and not (isinstance(output, tuple) and len(output) > 1):
        refuse("has_aux on a function with one output")
    return (output[0], result, _bare_if_one(output[1:])) if has_aux else (output, result)


def vjp(fn: Function, *inputs: Any, weights: Any = None, has_aux: bool = False) -> Any:
    if holds(VjpForm.TAKES_VECTOR):
        given, vector = inputs
        values = tuple(given) if isinstance(given, tuple | list) else (given,)

        def both(sens: Any, *args: Any) -> Any:
            return invoke(fn, *args), _bare_if_one(_pull_back(fn, args, sens))

        return CompiledFunction(both)(vector, *values)
    if not all(isinstance(value, Tensor | tuple | list) for value in inputs):
        raise TypeError("For 'vjp', the inputs must be tensors.")

    def pullback(*vector: Any) -> Any:
        if not all(isinstance(value, Tensor | tuple | list) for value in vector):
            raise TypeError("For 'vjp', the vector must hold tensors.")
        return _pull_back(differentiated, inputs, _bare_if_one(vector), weights)

    differentiated = _without_aux(fn) if has_aux else fn
    if runtime.graph_mode or runtime.run is not None or holds(VjpForward.RUNS_AGAIN):
        return _with_aux(invoke(fn, *inputs), pullback, has_aux)
    if runtime.depth:
        refuse("vjp inside a gradient call, on a release that keeps its forward pass")
    outputs = []

    def forward() -> Any:
        outputs.append(fn(*inputs))
        return outputs[0][0] if has_aux and isinstance(outputs[0], tuple) else outputs[0]

    record_forward(differentiated, inputs, forward)
    return _with_aux(outputs[0], pullback, has_aux)


def jvp(fn: Function, inputs: Any, v: Any, has_aux: bool = False) -> Any:
    if not all(isinstance(value, Tensor | tuple | list) for value in (inputs, v)):
        raise TypeError("For 'jvp', 'inputs' and 'v' must be tensors or sequences of tensors.")
    values, tangents = (tuple(x) if isinstance(x, tuple | list) else (x,) for x in (inputs, v))
    if len(values) != len(tangents):
        raise ValueError("For 'jvp', 'inputs' and 'v' must have the same length.")
    if [(x.shape, x.dtype) for x in values] != [(x.shape, x.dtype) for x in tangents]:
        refuse("jvp with a vector unlike its input")

    def push_forward(*given: Any) -> Any:
        args, vector = given[: len(values)], given[len(values) :] or tangents

        # The pullback is linear in its cotangent, so its own gradient is the Jacobian times the tangent.
        def pullback(cotangent: Any) -> Any:
            return _pull_back(_without_aux(fn) if has_aux else fn, args, cotangent)

        if runtime.run is not None:  # jvp names the function in two places, which counts for its forward hooks
            if has_aux and getattr(fn, "_forward_hook", None):
                refuse("jvp with has_aux of a cell that has a forward hook")
            for place in ("value", "pullback"):
                runtime.run.captured(fn, place)
        output = invoke(fn, *args)
        if isinstance(output, list):
            raise TypeError("For 'jvp', the function must return a tensor or a tuple.")
        cotangent = trees.map_tensors(ones_like, output[0] if has_aux else output)
        return _with_aux(output, _pull_back(pullback, [cotangent], vector)[0], has_aux)

    # Each function keeps its compiled graphs from one jvp to the next.
    compiled = CompiledFunction(push_forward)
    key = (id(fn), "jvp", has_aux, signature((v,), {}))
    _, compiled.graphs = runtime.first_tapes.setdefault(key, (fn, compiled.graphs))
    return compiled(*values, *[v] * isinstance(v, Tensor))  # tensors in a tuple are constants


def stop_gradient(value: Any) -> Any:
    if not isinstance(value, Tensor):
        if not isinstance(value, tuple) or not all(isinstance(item, Tensor) for item in value):
            refuse(f"stop_gradient of a {type(value).__name__} that is not a tuple of tensors")
        if runtime.run is None and holds(StopGradientOfTuple.REJECTED):
            raise RuntimeError("stop_gradient does not take a tuple in PyNative mode.")
    if runtime.run is not None and runtime.recording and runtime.depth > runtime.run.outer_depth:
        runtime.run.has_stop_gradient = True
        runtime.run.regions.note_stop_gradient()
    stopped = trees.map_tensors(tape.alias, value)
    if has_relays():
        relay(Kind.STOP_GRADIENT, lambda gradients, walk: [], trees.tensors(stopped), [])
    elif runtime.depth > 1 and runtime.run is None:
        check_nested_stop(is_used=False)
    return stopped


class _no_grad(ContextDecorator):
    def __enter__(self) -> None:
        if runtime.graph_mode and holds(NoGradInGraphMode.REJECTED):
            raise RuntimeError("_no_grad works only in PyNative mode.")
        self._before = runtime.grad_enabled
        runtime.grad_enabled = runtime.recording = False

    def __exit__(self, *_: object) -> None:
        runtime.grad_enabled = self._before
        runtime.recording = self._before and runtime.depth > 0
