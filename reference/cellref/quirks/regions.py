"""In compiled code, a Parameter's hook or a parent's backward hook can silently run more than once.

Rules hooks.compiled.parameter-hook-repeats and hooks.compiled.repeated. The compiler inlines every call before
it differentiates, apart from branches on a tensor and cells that are recomputed or have a backward hook. Those stay
graphs of their own, here called regions, and several of its steps act once for each graph.
"""

import ast
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum

from cellref.autodiff.tensor_hooks import hooks_of
from cellref.cell.cell import Cell
from cellref.core import Args, Function, Kwargs, Parameter, Tensor, holds, refuse, runtime, trees
from cellref.graph.cells import CellCall, watch
from cellref.graph.expressions import Expressions
from cellref.graph.run import Run, current_run
from cellref.graph.source import Definition
from cellref.graph.statements import Frame, Jump
from cellref.profile import CompiledRecompute
from cellref.quirks.attaching import around, before, state

Cause = Enum("Cause", "BACKWARD_HOOK RECOMPUTE BRANCH")  # Branches on a tensor show only while compiling.


@dataclass(eq=False)
class Region:
    cause: Cause
    owner: Hashable
    is_inner: bool = True  # False for the cell that is differentiated
    run_backward_hooks: Callable[[Args], Args] | None = None


class Regions:
    def __init__(self) -> None:
        self.open: list[Region] = []
        self.parameter_reads: list[tuple[Parameter, list[Region]]] = []  # each with the inner regions around it

    @contextmanager
    def entered(self, region: Region | None) -> Iterator[None]:
        """Regions that are opened in the block close with it."""
        depth = len(self.open)
        self.open += filter(None, [region])
        try:
            yield
        finally:
            del self.open[depth:]


def is_recomputed_child(call: CellCall) -> bool:
    """Recomputation counts only in a differentiated function that is not itself a cell."""
    is_inner = call.cell is not runtime.differentiating and call.run.order > 0
    return call.cell._cellref.recompute_called and is_inner and not isinstance(call.run.function, Cell)


@around(CellCall.call)
def _enter_cell(proceed: Callable[..., object], self: CellCall, args: Args, kwargs: Kwargs) -> object:
    cell, region = self.cell, None
    if runtime.depth and (self.hooks.backward or self.hooks.backward_pre):
        run_hooks = self.run_backward_hooks if self.hooks.backward else None
        region = Region(Cause.BACKWARD_HOOK, id(cell), cell is not runtime.differentiating, run_hooks)
    elif is_recomputed_child(self) and holds(CompiledRecompute.OWN_GRAPH):
        region = Region(Cause.RECOMPUTE, id(cell))
    is_own_graph = region or (self.bprop and self.run.order > 0)
    if is_own_graph and not all(map(trees.tensors, kwargs.values())) and cell.parameters_dict():
        refuse("a number by keyword for a compiled cell with Parameters that is hooked, recomputed or has a bprop")
    with state(self.run, Regions).entered(region):
        return proceed(self, args, kwargs)


@around(Expressions.branch)
def _enter_branch(proceed: Callable[..., bool], self: Expressions, site: ast.AST, by_data: bool) -> bool:
    taken = proceed(self, site, by_data)
    if self.path:
        state(self.run, Regions).open.append(Region(Cause.BRANCH, (site, taken)))
    return taken


@around(Frame.statement)
def _leave_branches(proceed: Callable[..., Jump | None], self: Frame, node: ast.stmt) -> Jump | None:
    """Where one side of a branch returns, the rest of the function belongs to the other."""
    regions = state(self.run, Regions).open
    depth, jump = len(regions), proceed(self, node)
    if not jump and len(regions) > depth and not any(isinstance(part, ast.Return) for part in ast.walk(node)):
        del regions[depth:]
    return jump


@around(Frame.execute)
def _leave_function(proceed: Callable[..., object], self: Frame, node: Definition) -> object:
    with state(self.run, Regions).entered(None):
        return proceed(self, node)


@before(Run.captured)
def _note_parameter(self: Run, value: object, place: Hashable) -> None:
    if isinstance(value, Parameter) and self.order > 0 and not self.in_bprop:
        regions = state(self, Regions)
        if value._gradient_hooks and any(region.cause is Cause.BRANCH for region in regions.open):
            refuse("a hooked Parameter in a compiled branch on a tensor, where the hook can run twice")
        regions.parameter_reads.append((value, [region for region in regions.open if region.is_inner]))


@around(hooks_of)
def _attach_in_each_region(proceed: Callable[..., list[Function]], tensor: Tensor) -> list[Function]:
    """A graph keeps the hooks that a Parameter had when it was compiled."""
    if not (runtime.compiled and isinstance(tensor, Parameter)):
        return proceed(tensor)
    hooks = current_run().graph.frozen(tensor, "hooks", lambda: proceed(tensor))
    reads = state(current_run(), Regions).parameter_reads if hooks else []
    depths = [len(regions) for read, regions in reads if read is tensor]
    if len(depths) > 1 and any(depths):
        refuse("a hooked Parameter that compiled code uses in a hooked or recomputed cell, and once more")
    return hooks * (1 + sum(depths))


@around(CellCall.watch_inputs)
def _hook_inlined_pre_hooks(_: Callable[..., Args], self: CellCall, inputs: Args) -> Args:
    """A backward hook is also attached to the result of every forward pre-hook that was inlined into its cell."""
    regions = state(self.run, Regions).open
    if not (regions and (self.hooks.backward or self.hooks.pre)):
        return inputs
    if regions[-1].cause is Cause.BRANCH and any(region.run_backward_hooks for region in regions):
        refuse("a forward pre-hook in a branch on a tensor, inside a cell with a compiled backward hook")
    return watch(inputs, regions[-1].run_backward_hooks) if regions[-1].run_backward_hooks else inputs
