"""Without weights, get_by_list gives gradients for a choice of Parameters, and in an order, that are the release's own.

Rule autodiff.weights-omitted.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import cast

from cellref.autodiff.gradient import GradientCall
from cellref.core import Array, Parameter, holds, refuse, runtime, trees
from cellref.core.tape import Custom, Kind
from cellref.profile import ImplicitWeights
from cellref.quirks.attaching import around


@around(GradientCall.forward)
def _choose_weights(proceed: Callable[..., None], self: GradientCall) -> None:
    if self.request.weights is not None or self.is_compiled:
        return proceed(self)
    with _noting_reads(reads := dict[int, Parameter]()):
        proceed(self)
    if self.recorded:
        refuse("get_by_list without weights, for a set_grad cell that has run")
    self.weights = self.live_weights = _chosen(list(reads.values()), self.given, self.output)


@contextmanager
def _noting_reads(reads: dict[int, Parameter]) -> Iterator[None]:
    """Note each Parameter whose data are read while the tape records. The tape itself misses ops without a gradient."""

    def read(parameter: Parameter) -> Array:
        if runtime.recording:
            reads[id(parameter)] = parameter
        data: Array = vars(parameter)["_data"]
        return data

    if "_data" in vars(Parameter):
        refuse("get_by_list without weights, inside another such gradient call")
    Parameter._data = property(read, lambda parameter, data: vars(parameter).update(_data=data))  # type: ignore[assignment]
    try:
        yield
    finally:
        del Parameter._data


def _chosen(reads: Sequence[Parameter], args: Sequence[object], output: object) -> list[Parameter]:
    outputs = trees.tensors(output)
    returned = [tensor for tensor in outputs if isinstance(tensor, Parameter)]
    reached = {id(value): value for value in runtime.tape.ancestors(outputs) if isinstance(value, Parameter)}
    # A _Function reads its inputs while nothing records, so only the tape shows those.
    applied = [x for step, _, inputs in runtime.tape.nodes if _is_function(step) for x in inputs if id(x) in reached]
    found = list({id(weight): cast(Parameter, weight) for weight in (*reads, *returned, *applied)}.values())
    if not all(weight.requires_grad for weight in found) and holds(ImplicitWeights.REACHED):
        found = [weight for weight in found if weight.requires_grad]
    if any(isinstance(arg, Parameter) for arg in args) or (returned and holds(ImplicitWeights.OPERANDS)):
        refuse("get_by_list without weights, for a function that takes or returns a Parameter")
    if len(found) > 1 or not all(weight.requires_grad and id(weight) in reached for weight in found):
        refuse("get_by_list without weights, where the choice or order of the Parameters is the release's own")
    return found


def _is_function(step: object) -> bool:
    return isinstance(step, Custom) and step.kind is Kind.FUNCTION
