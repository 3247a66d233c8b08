"""In compiled code, bprop silently replaces the gradient of its cell's hooks, and a cell with Parameters can fail.

Rules hooks.bprop.*, bprop.jit, bprop.lifted-parameters and bprop.tuple-output. The Parameters of an inner bprop cell
are lifted: they become arguments of its graph, which only the first pass of differentiation allows for.
"""

import inspect
from collections.abc import Callable

from cellref.autodiff.bprop import in_declared_order
from cellref.autodiff.gradient import GradientCall
from cellref.core import Args, Kwargs, holds, refuse, runtime
from cellref.core.tape import Gradients, Walk
from cellref.graph.bprop import CompiledBprop
from cellref.graph.cells import CellCall
from cellref.profile import BpropUnderJit, CompiledPreHookOnBprop, CompiledRecompute, DroppedOutput, RecomputedChild
from cellref.quirks.attaching import around, before, state
from cellref.quirks.regions import Cause, Regions, is_recomputed_child

_CHILD_WITH_PARAMETERS = "a compiled bprop cell that holds a hooked or recomputed cell with Parameters"


class Lifting:
    def __init__(self) -> None:
        self.has_lifted = False
        self.has_run = False  # A backward pass has reached a bprop cell whose Parameters are lifted.
        self.lifted_reads: set[int] = set()
        self.nested_reads: set[int] | None = None  # inside an inner bprop cell, the Parameter reads of those in it


@before(CellCall.call)
def _drop_backward_hooks(self: CellCall, args: Args, kwargs: Kwargs) -> None:
    if self.bprop:
        self.hooks = self.hooks._replace(backward_pre=(), backward=())
    if self.uses_bprop and self.run.order == 0 and holds(BpropUnderJit.DROPPED):
        self.uses_bprop = False


@before(CellCall.call, RecomputedChild.CAN_FAIL)
def _refuse_recomputed_child(self: CellCall, args: Args, kwargs: Kwargs) -> None:
    """Where a recomputed cell is a region, _lift_parameters sees it."""
    is_in_bprop_cell = state(self.run, Lifting).nested_reads is not None
    is_inlined = is_in_bprop_cell and is_recomputed_child(self) and holds(CompiledRecompute.INLINED)
    if is_inlined and self.cell.parameters_dict() and holds(RecomputedChild.CAN_FAIL):
        refuse(_CHILD_WITH_PARAMETERS)


@around(CellCall.with_hooks)
def _lift_parameters(proceed: Callable[..., object], self: CellCall, args: Args, kwargs: Kwargs) -> object:
    if not (self.bprop and self.run.order > 0 and self.cell is not runtime.differentiating):
        return proceed(self, args, kwargs)
    lifting, regions = state(self.run, Lifting), state(self.run, Regions)
    reads, outer, nested = regions.parameter_reads, lifting.nested_reads, set[int]()
    start, lifting.nested_reads = len(reads), nested
    try:
        output = proceed(self, args, kwargs)
    finally:
        lifting.nested_reads = outer
    if any(each.cause is not Cause.BRANCH for _, inner in reads[start:] for each in inner if each not in regions.open):
        refuse(_CHILD_WITH_PARAMETERS)
    own = range(start, len(reads))
    lifting.has_lifted |= bool(own)
    lifting.lifted_reads.update(own)
    if outer is not None:
        outer.update(own)
    elif nested or (own and self.run.order > 1):
        is_shared = {id(reads[at][0]) for at in nested} & {id(reads[at][0]) for at in own if at not in nested}
        if is_shared or hasattr(runtime.differentiating, "bprop"):
            refuse("Parameters in nested bprop cells that share them, or inside one that is differentiated")
        raise TypeError("bprop must take the inputs of its cell, out and dout.")
    return output


@around(CellCall.with_hooks)
def _cover_forward_hooks(proceed: Callable[..., object], self: CellCall, args: Args, kwargs: Kwargs) -> object:
    if not (self.bprop and self.uses_bprop):
        return proceed(self, args, kwargs)
    if self.hooks.pre and holds(CompiledPreHookOnBprop.FAILS):
        raise RuntimeError("A cell with a bprop cannot have a forward pre-hook in compiled code.")
    if self.hooks.pre and kwargs:
        refuse("a compiled bprop cell with a forward pre-hook that is called by keyword, which can fail")
    self.uses_bprop, values = False, in_declared_order(self.construct, args, kwargs)
    output = CompiledBprop(self.run, self.cell, self.bprop, values).replacing(lambda: proceed(self, args, kwargs))
    if self.cell.parameters_dict() and len(values) < len(inspect.signature(self.construct).parameters):
        refuse("a compiled bprop cell with Parameters whose call leaves out a default")
    if self.run.order > 1 and any(isinstance(value, int | float) for value in values):
        refuse("a compiled second derivative of a bprop cell that takes a number")
    return output


class Passes(list[Walk]):
    """The backward passes that have run one call's bprop."""


@before(GradientCall.run)
def _refuse_extra_outputs(self: GradientCall) -> None:
    if self.is_compiled and self.request.has_aux and hasattr(self.function, "bprop"):
        refuse("has_aux on a bprop cell itself in compiled code, where dout holds ones for the extra outputs")


@before(CompiledBprop.backward)
def _refuse_backward(self: CompiledBprop, gradients: Gradients, walk: Walk) -> None:
    if state(self, Passes) and self.cell.parameters_dict():
        refuse("a compiled second derivative through the output of a bprop cell with Parameters, which can fail")
    state(self, Passes).append(walk)
    lifting, reads = state(self.run, Lifting), state(self.run, Regions).parameter_reads
    lifted = {id(reads[at][0]) for at in lifting.lifted_reads}
    lifting.has_run |= not lifted.isdisjoint(map(id, self.cell.get_parameters()))
    if any(gradient is None for gradient in gradients) and holds(DroppedOutput.ERASED):
        refuse("a dropped output of a bprop cell, which this release erases")
