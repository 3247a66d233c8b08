"""In PyNative mode, `jit` can run on other Parameter data, or run another method, than the program gave it.

Rule modes.frozen.jit-parameter-data. After `set_data`, a graph that has run goes on reading and writing the old memory,
so an optimizer ignores a new learning rate and no longer moves reloaded weights.
"""

import inspect

from cellref.core import Parameter, Tensor, holds, refuse, runtime, trees
from cellref.graph.entry import Entry
from cellref.graph.frozen import Graph
from cellref.nn.train.optimizer import Optimizer
from cellref.profile import JitParameterData
from cellref.quirks.attaching import before, state


class Replacements:
    count = 0


class BoundMemory:
    """Each Parameter of a graph, with how often its data had been replaced when the graph first ran."""

    counts: list[tuple[Parameter, int]] | None = None


@before(Parameter.set_data, JitParameterData.STALE)
def _count_replacement(self: Parameter, data: Tensor | float, slice_shape: bool = False) -> None:
    state(self, Replacements).count += 1


def _parameters(graph: Graph) -> list[Parameter]:
    """A built-in optimizer's step reads its Parameters directly, and so freezes none."""
    optimizers = {id(owner): owner for owner, _ in graph._values.values() if isinstance(owner, Optimizer)}
    held = [list(optimizer.get_parameters()) for optimizer in optimizers.values()]
    found = trees.tensors([held, [value for _, value in graph._values.values()]])
    return [tensor for tensor in found if isinstance(tensor, Parameter)]


@before(Entry._interpret, JitParameterData.STALE)
def _refuse_old_memory(self: Entry, graph: Graph) -> None:
    if runtime.is_compiling or runtime.graph_mode:
        return
    bound = state(graph, BoundMemory)
    if bound.counts is None:
        bound.counts = [(each, state(each, Replacements).count) for each in _parameters(graph)]
    if any(state(each, Replacements).count != count for each, count in bound.counts) and holds(JitParameterData.STALE):
        refuse("set_data on a Parameter that a jit function or an optimizer has used, which keeps the old memory")


@before(Entry._interpret)
def _refuse_overridden_method(self: Entry, graph: Graph) -> None:
    """A release finds a jit method by its name on the object, and so compiles the override that called it."""
    if runtime.is_compiling and self.owner is not None and self.owner is not self.function:
        found = inspect.getattr_static(self.owner, getattr(self.function, "__name__", ""), None)
        if inspect.isfunction(found) and inspect.unwrap(found) is not inspect.unwrap(self.function):  # type: ignore[arg-type]
            refuse("calling a jit method through an override of it, which then runs twice")
