"""vjp, built on GradOperation. jvp always compiles, so it is in graph/."""

from cellref.autodiff import gradient
from cellref.autodiff.api import GradOperation, Weights, bare_if_one
from cellref.autodiff.replay import RecordedForward
from cellref.core import Args, Function, Tensor, holds, invoke, refuse, runtime
from cellref.profile import VjpForm, VjpForward


def pull_back(fn: Function, inputs: Args, sens: object, weights: Weights = None) -> Args:
    operation = GradOperation(get_all=True, get_by_list=weights is not None, sens_param=True)
    operation._made_in_graph = False  # MindSpore makes this one when it is imported.
    gradients: Args = operation(fn, weights)(*inputs, sens)
    return gradients


def without_aux(fn: Function) -> Function:
    def first_output(*args: object) -> object:
        output = invoke(fn, *args)
        if not isinstance(output, tuple) or len(output) < 2:
            raise ValueError("With has_aux, the function must have several outputs.")
        return output[0]

    return first_output


def with_aux(output: object, result: object, has_aux: bool) -> Args:
    if not isinstance(has_aux, bool):
        raise TypeError("'has_aux' must be bool.")
    if not has_aux:
        return output, result
    if not (isinstance(output, tuple) and len(output) > 1):
        refuse("has_aux on a function with one output")
    return output[0], result, bare_if_one(output[1:])


def vjp(fn: Function, *inputs: object, weights: Weights = None, has_aux: bool = False) -> object:
    if holds(VjpForm.TAKES_VECTOR):
        given, vector = inputs
        both = gradient.compiler.compiled(lambda v, *args: (invoke(fn, *args), bare_if_one(pull_back(fn, args, v))))
        return both(vector, *given if isinstance(given, tuple | list) else [given])
    if not all(isinstance(value, Tensor | tuple | list) for value in inputs):
        raise TypeError("For 'vjp', the inputs must be tensors.")
    differentiated, outputs = without_aux(fn) if has_aux else fn, []

    def pullback(*vector: object) -> object:
        if not all(isinstance(value, Tensor | tuple | list) for value in vector):
            raise TypeError("For 'vjp', the vector must hold tensors.")
        return pull_back(differentiated, inputs, bare_if_one(vector), weights)

    def forward() -> object:
        outputs.append(invoke(fn, *inputs))
        return outputs[0][0] if has_aux and isinstance(outputs[0], tuple) else outputs[0]

    if runtime.graph_mode or runtime.compiled or holds(VjpForward.RUNS_AGAIN):
        return with_aux(invoke(fn, *inputs), pullback, has_aux)
    if runtime.depth:
        refuse("vjp inside a gradient call, on a release that keeps its forward pass")
    vars(pullback)["_recorded"] = RecordedForward(differentiated, inputs, forward)
    return with_aux(outputs[0], pullback, has_aux)
