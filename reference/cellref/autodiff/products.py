"""vjp and jvp, both built on GradOperation."""

from typing import Any

from cellref.autodiff.api import Function, GradOperation, bare_if_one
from cellref.autodiff.replay import record_forward
from cellref.core import trees
from cellref.core.tensor import Tensor, ones_like
from cellref.graph.compiled import CompiledFunction, signature
from cellref.profile.autodiff import (
    VjpForm,
    VjpForward,
)
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import invoke, runtime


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
    return (output[0], result, bare_if_one(output[1:])) if has_aux else (output, result)


def vjp(fn: Function, *inputs: Any, weights: Any = None, has_aux: bool = False) -> Any:
    if holds(VjpForm.TAKES_VECTOR):
        given, vector = inputs
        values = tuple(given) if isinstance(given, tuple | list) else (given,)

        def both(sens: Any, *args: Any) -> Any:
            return invoke(fn, *args), bare_if_one(_pull_back(fn, args, sens))

        return CompiledFunction(both)(vector, *values)
    if not all(isinstance(value, Tensor | tuple | list) for value in inputs):
        raise TypeError("For 'vjp', the inputs must be tensors.")

    def pullback(*vector: Any) -> Any:
        if not all(isinstance(value, Tensor | tuple | list) for value in vector):
            raise TypeError("For 'vjp', the vector must hold tensors.")
        return _pull_back(differentiated, inputs, bare_if_one(vector), weights)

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
    key = (id(fn), has_aux, signature((v,), {}))
    _, compiled.graphs = runtime.jvp_graphs.setdefault(key, (fn, compiled.graphs))
    return compiled(*values, *[v] * isinstance(v, Tensor))  # tensors in a tuple are constants
