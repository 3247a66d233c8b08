"""Before 2.7.0rc1, a second derivative in PyNative mode silently misses a tensor that the inner function closes over.

Rule autodiff.second-order-closure. The inner gradient call becomes one step of the outer, whose inputs are its
arguments and Parameters. Any other tensor is a constant to it. That is refused.
"""

from cellref.autodiff.gradient import GradientCall
from cellref.core import Parameter, holds, refuse, runtime, trees
from cellref.core.tape import depending_on
from cellref.profile import CapturedVariable
from cellref.quirks.attaching import before


@before(GradientCall.loss, CapturedVariable.CONSTANT)
def _refuse_captured_variable(self: GradientCall, output: object) -> None:
    if self.is_compiled or not runtime.recording:
        return
    nodes = runtime.tape.nodes
    outer = depending_on(runtime.sources, nodes[: self.start])
    arguments = set(map(id, trees.tensors([self.given, [*self.variables.values()]])))
    used = trees.tensors([output, *(inputs for _, _, inputs in nodes[self.start :])])
    captured = outer.intersection(id(tensor) for tensor in used if not isinstance(tensor, Parameter)) - arguments
    if captured and holds(CapturedVariable.CONSTANT):
        refuse("a second derivative by a tensor that the inner function closes over, which this release misses")
