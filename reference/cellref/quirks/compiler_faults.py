"""Combinations on which the compiler fails, or may, while it differentiates. Nearly all are refused.

Rules hooks.compiled.stop-gradient, cell.recompute.called-twice, autodiff.return-ids-branch and bprop.lifted-parameters.
"""

import ast
from collections import Counter
from collections.abc import Callable, Hashable

from cellref.autodiff.gradient import GradientCall
from cellref.autodiff.hook_operators import InsertGradientOf
from cellref.autodiff.stopping import stop_gradient
from cellref.autodiff.tensor_hooks import register_hook
from cellref.core import Args, Kwargs, holds, refuse, runtime, trees
from cellref.core.tape import Rule, depending_on
from cellref.graph.cells import CellCall
from cellref.graph.expressions import Expressions
from cellref.graph.run import current_run
from cellref.profile import HookBesideBpropParameters, NamesBesideBranch, RepeatedRecompute, SplitStopGradient
from cellref.quirks.attaching import around, before, state
from cellref.quirks.compiled_bprop import Lifting
from cellref.quirks.regions import Cause, Regions


class Branching:
    """What compiling found in a graph."""

    on_tensor = in_bprop_cell = False


class Seen:
    """What one run has met."""

    def __init__(self) -> None:
        self.gradient_hook = self.stop_gradient = self.stop_in_bprop_cell = self.cell_hook = False
        self.stopping_regions: set[Hashable] = set()
        self.stopped: set[int] = set()  # the ids of what stop_gradient took
        self.second_order_branches: set[ast.AST] = set()
        self.recomputed_calls: Counter[int] = Counter()  # by the id of the cell, along the path of the data


def _note_gradient_hook() -> None:
    if runtime.compiled:
        state(runtime.compiled, Seen).gradient_hook = True


before(register_hook, HookBesideBpropParameters.CAN_FAIL)(lambda self, hook: _note_gradient_hook())
before(InsertGradientOf.__call__, HookBesideBpropParameters.CAN_FAIL)(lambda self, x: _note_gradient_hook())


@before(Expressions.branch)
def _note_branch(self: Expressions, site: ast.AST, by_data: bool) -> None:
    branching, seen = state(self.run.graph, Branching), state(self.run, Seen)
    if self.path:
        branching.on_tensor = True
        branching.in_bprop_cell |= not runtime.grad_enabled
    elif isinstance(site, ast.If) and self.run.order > 1:
        if site in seen.second_order_branches:
            refuse("a compiled second derivative through two calls of one branch on a tensor, which can fail")
        seen.second_order_branches.add(site)


@before(CellCall.call, RepeatedRecompute.CAN_FAIL)
def _note_recomputed_call(self: CellCall, args: Args, kwargs: Kwargs) -> None:
    if self.cell._cellref.recompute_called and self.run.order > 0 and not runtime.is_compiling:
        state(self.run, Seen).recomputed_calls[id(self.cell)] += 1


@before(CellCall.body)
def _refuse_hook_between_recomputed_cells(self: CellCall, args: Args, kwargs: Kwargs) -> None:
    if self.run.order == 0:
        return
    state(self.run, Seen).cell_hook |= bool(self.hooks.backward or self.hooks.backward_pre)
    outer = [cell for cell in self.run.cells if cell is not self.cell]
    is_nested = self.cell._cellref.recompute_called and any(cell._cellref.recompute_called for cell in outer)
    if is_nested and any(cell._backward_hook or cell._backward_pre_hook for cell in (*outer, self.cell)):
        refuse("a compiled backward hook around or between nested recomputed cells, which can fail")


@before(CellCall.body)
def _refuse_hook_in_bprop_cell(self: CellCall, args: Args, kwargs: Kwargs) -> None:
    if (self.hooks.backward or self.hooks.backward_pre) and self.run.order > 1 and not runtime.grad_enabled:
        refuse("a compiled second derivative of a bprop cell that holds a cell with a backward hook")


@before(stop_gradient)
def _note_stop_gradient(value: object) -> None:
    if runtime.compiled and not runtime.grad_enabled:
        state(runtime.compiled, Seen).stop_in_bprop_cell = True
    if runtime.compiled and runtime.recording and current_run().order > 0:
        seen, regions = state(runtime.compiled, Seen), state(runtime.compiled, Regions).open
        seen.stop_gradient = True
        if not regions or regions[-1].cause is not Cause.RECOMPUTE:
            seen.stopping_regions.add(regions[-1].owner if regions else None)
        seen.stopped.update(map(id, trees.tensors(value)))


def _have_effects(owners: set[Hashable], call: GradientCall) -> bool:
    """Whether each of these graphs loads a Parameter. The compiler then looks for its stop_gradient in any case."""
    run = current_run()
    ops = [
        node for node in runtime.tape.nodes[call.start :] if isinstance(node[0], Rule) and node[0].name != "identity"
    ]
    used = state(run, Seen).stopped.union(*(map(id, inputs) for _, _, inputs in ops))
    loads = [regions for parameter, regions in state(run, Regions).parameter_reads if id(parameter) in used]
    around_loads = {region.owner for regions in loads for region in regions}
    return bool(loads) and owners <= {None, id(call.function), *around_loads}


@around(GradientCall.loss)
def _check_whole_function(proceed: Callable[..., object], self: GradientCall, output: object) -> object:
    loss, run = proceed(self, output), runtime.compiled
    if not run:
        return loss
    seen, parameters = state(run, Seen), [parameter for parameter, _ in state(run, Regions).parameter_reads]
    may_split = len(seen.stopping_regions) > 1 and holds(SplitStopGradient.FAILS)
    if may_split and (current_run().order > 1 or not _have_effects(seen.stopping_regions, self)):
        refuse("stop_gradient both in and outside a compiled branch or hooked cell, which can fail on this release")
    if parameters and not all(map(trees.tensors, self.given[len(self.given) - len(self.keywords) :])):
        refuse("a compiled gradient of a function with Parameters, given a number by keyword, which can fail")
    hooked = [parameter for parameter in parameters if parameter._gradient_hooks]
    if state(run, Lifting).has_lifted and (seen.gradient_hook or hooked) and holds(HookBesideBpropParameters.CAN_FAIL):
        refuse("a compiled gradient hook beside a bprop cell with Parameters, which can fail")
    is_value_used = self.request.with_value or self.request.has_aux
    if is_value_used and max(seen.recomputed_calls.values(), default=0) > 1 and holds(RepeatedRecompute.CAN_FAIL):
        refuse("a value and gradient through two calls of a recomputed cell, which can fail on this release")
    if seen.stop_in_bprop_cell and state(run, Lifting).has_lifted and state(current_run().graph, Branching).on_tensor:
        refuse("stop_gradient in a compiled bprop cell with Parameters, beside a branch on a tensor, which can fail")
    is_stopped_under_hook = seen.cell_hook and bool(seen.stopping_regions - {None})
    if is_stopped_under_hook and (hooked or (seen.gradient_hook and holds(SplitStopGradient.FAILS))):
        refuse("a tensor's hook and stop_gradient in a compiled cell with a backward hook, which can fail")
    for parameter in hooked if seen.stop_gradient else ():
        if depending_on([parameter], runtime.tape.nodes[self.start :]).isdisjoint(map(id, trees.tensors(loss))):
            refuse("a hooked Parameter behind stop_gradient in compiled code, which can fail")
    return loss


@around(GradientCall.run, NamesBesideBranch.REJECTED)
def _reject_names_beside_branch(proceed: Callable[..., GradientCall], self: GradientCall) -> GradientCall:
    proceed(self)
    names_weights = self.request.return_ids and self.weights and len(self.chosen) == len(self.request.positions or ())
    if self.is_compiled and names_weights:
        branching = state(current_run().graph, Branching)
        if branching.on_tensor and holds(NamesBesideBranch.REJECTED):
            if branching.in_bprop_cell:
                refuse("return_ids with a branch on a tensor in a bprop cell, which the compiler may drop")
            read = {id(parameter) for parameter, _ in state(current_run(), Regions).parameter_reads}
            if not self.chosen and read.isdisjoint(map(id, self.weights)):
                refuse("return_ids of unused weights beside a branch on a tensor, which the compiler may drop")
            raise RuntimeError("A graph that branches on a tensor cannot return the names of weights.")
    return self
