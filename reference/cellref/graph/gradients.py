"""Gradient calls in compiled code, where containers and mutable numbers are differentiated too; and jvp.

This module is the `Compiler` that autodiff/ asks for.
"""

from collections.abc import Hashable

from cellref.autodiff.gradient import GradientCall, new_variable
from cellref.autodiff.vjp import pull_back, with_aux, without_aux
from cellref.core import Args, Function, Tensor, invoke, refuse, seam, trees
from cellref.core.runtime import per_process
from cellref.core.tape import Walk
from cellref.graph.entry import compiled as compiled
from cellref.graph.keys import Same, call_key
from cellref.graph.mutable import Mutable
from cellref.graph.run import current_run
from cellref.graph.source import parse_attribute as parse_attribute
from cellref.ops.making import fill


class CompiledGradientCall(GradientCall):
    is_compiled = True

    def choose_inputs(self) -> list[int]:
        return [index for index in self.positions(len(self.given)) if _is_variable(self.given[index])]

    def variable_for(self, index: int) -> object:
        return trees.map_leaves(lambda x: new_variable(x) if isinstance(x, Tensor) else Tensor(x), self.given[index])

    def gradient_of_input(self, walk: Walk, index: int) -> object:
        variables = iter(trees.tensors(self.variables[index]))

        def of_leaf(leaf: object) -> object:
            gradient = self.gradient_of(walk, next(variables))
            if isinstance(leaf, Tensor):
                return gradient
            if not isinstance(gradient, Tensor) or not trees.tensors(self.given):
                refuse("the gradient of a function of numbers alone")
            return refuse("the gradient of a mutable int") if isinstance(leaf, int) else as_number(gradient)

        return trees.map_leaves(of_leaf, self.given[index])


gradient_call = CompiledGradientCall


@seam
def as_number(gradient: Tensor) -> float:
    return float(gradient.asnumpy())


def _is_variable(value: object) -> bool:
    return isinstance(value, Tensor | Mutable) or not all(map(current_run().graph.is_constant, trees.tensors(value)))


_jvp_graphs = per_process(dict[Hashable, dict[Hashable, object]]())  # A function keeps them from one jvp to the next.


def jvp(fn: Function, inputs: Tensor | Args, v: Tensor | Args, has_aux: bool = False) -> object:
    if not all(isinstance(value, Tensor | tuple | list) for value in (inputs, v)):
        raise TypeError("For 'jvp', 'inputs' and 'v' must be tensors or sequences of tensors.")
    values, tangents = (tuple(x) if isinstance(x, tuple | list) else (x,) for x in (inputs, v))
    if len(values) != len(tangents):
        raise ValueError("For 'jvp', 'inputs' and 'v' must have the same length.")
    if [(x.shape, x.dtype) for x in values] != [(x.shape, x.dtype) for x in tangents]:
        refuse("jvp with a vector unlike its input")
    graphs, count = _jvp_graphs.setdefault((Same(fn), has_aux, call_key((v,), {})), {}), len(values)
    function = compiled(lambda *given: push_forward(fn, given[:count], given[count:] or tangents, has_aux), graphs)
    return function(*values, *trees.top_tensors([v]))  # Tensors in a tuple are constants.


@seam
def push_forward(fn: Function, args: Args, vector: Args, has_aux: bool) -> Args:
    """The pullback is linear in its cotangent, so its own gradient is the Jacobian times the vector."""

    def pullback(cotangent: object) -> object:
        return pull_back(without_aux(fn) if has_aux else fn, args, cotangent)

    output = invoke(fn, *args)
    if isinstance(output, list):
        raise TypeError("For 'jvp', the function must return a tensor or a tuple.")
    cotangent = trees.map_tensors(lambda x: fill(x.dtype, x.shape, 1), output[0] if has_aux else output)
    return with_aux(output, pull_back(pullback, (cotangent,), vector)[0], has_aux)
