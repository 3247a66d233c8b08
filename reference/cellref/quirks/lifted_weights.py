"""A compiled gradient fails if it passes a bprop cell with Parameters, and a weight that it asks for is stopped.

Rule bprop.lifted-parameters. The zeros for that weight are made by a graph that wrongly gets a lifted argument too.
"""

from collections.abc import Callable

from cellref.autodiff.gradient import GradientCall
from cellref.autodiff.stopping import stop_gradient
from cellref.core import Tensor, refuse, runtime, trees
from cellref.core.tape import Walk
from cellref.graph.run import current_run
from cellref.quirks.attaching import around, before, state
from cellref.quirks.compiled_bprop import Lifting
from cellref.quirks.regions import Regions


class Stops(dict[int, tuple[Tensor, Tensor]]):
    """By its id, each result of stop_gradient, with the tensor that was stopped."""


@around(stop_gradient)
def _note_stop(proceed: Callable[..., object], value: object) -> object:
    result = proceed(value)
    if runtime.compiled and runtime.recording:
        for pair in zip(trees.tensors(result), trees.tensors(value), strict=True):
            state(current_run(), Stops)[id(pair[0])] = pair
    return result


@before(GradientCall.finish)
def _fail_on_stopped_weight(self: GradientCall, walk: Walk) -> None:
    if not (self.is_compiled and (lifting := state(current_run(), Lifting)).has_run):
        return
    reads = state(current_run(), Regions).parameter_reads
    outside = {id(weight) for at, (weight, _) in enumerate(reads) if at not in lifting.lifted_reads}
    missed = outside.intersection(map(id, self.weights)) - walk.gradients.keys()
    if not missed:
        return
    if not missed.isdisjoint(_behind_stops(trees.tensors(self.output))):
        raise TypeError("A weight has only stopped uses, beside a bprop cell with Parameters.")
    refuse("a weight that compiled code reads but that gets no gradient, beside a bprop cell with Parameters")


def _behind_stops(outputs: list[Tensor]) -> set[int]:
    """The ids of all that the outputs are computed from, even through stop_gradient."""
    stops, found = state(current_run(), Stops), set[int]()
    while outputs:
        new = set(map(id, runtime.tape.ancestors(outputs))) - found
        found |= new
        outputs = [stops[key][1] for key in new & stops.keys()]
    return found
