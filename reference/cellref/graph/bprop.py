"""A cell's own bprop in compiled code."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from cellref.autodiff.bprop import check_result, numbers_are_optional
from cellref.autodiff.nodes import notice_irregular, record, zero_filled
from cellref.core import tape, trees
from cellref.core.tape import Missing, Walk
from cellref.core.tensor import Tensor
from cellref.graph.regions import Cause
from cellref.graph.run import Run
from cellref.profile.bprop import DroppedOutput, RecomputedChild
from cellref.profile.error_classes import CompiledNonTupleError, CompiledShortTupleError, error_class
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import runtime

if TYPE_CHECKING:
    from cellref.cell.cell import Cell

_CHILD_WITH_PARAMETERS = "a compiled bprop cell that holds a hooked or recomputed cell with Parameters"


def lifting_parameters(run: Run, forward: Callable[..., Any]) -> Callable[..., Any]:
    """The Parameters of an inner bprop cell become arguments of its graph, which only the first pass allows for."""

    def checked(*args: Any, **kwargs: Any) -> Any:
        reads, outer = run.regions.parameter_reads, run.nested_bprop_reads
        start, nested = len(reads), set[int]()
        run.nested_bprop_reads = nested
        try:
            output = forward(*args, **kwargs)
        finally:
            run.nested_bprop_reads = outer
        around = {region for _, regions in reads[start:] for region in regions} - set(run.regions.open)
        if any(region.cause is not Cause.BRANCH for region in around):
            refuse(_CHILD_WITH_PARAMETERS)
        own = range(start, len(reads))
        run.lifts_parameters |= bool(own)
        if outer is not None:
            outer.update(own)
        elif nested or (own and run.order > 1):
            is_shared = {id(reads[at][0]) for at in nested} & {id(reads[at][0]) for at in own if at not in nested}
            if is_shared or hasattr(runtime.differentiating, "bprop"):
                refuse("Parameters in nested bprop cells that share them, or inside one that is differentiated")
            raise TypeError("bprop must take the inputs of its cell, out and dout.")
        return output

    return checked


def check_recomputed_child(run: Run, cell: Cell) -> None:
    is_in_bprop_cell = run.nested_bprop_reads is not None
    if is_in_bprop_cell and cell.parameters_dict() and holds(RecomputedChild.CAN_FAIL):
        refuse(_CHILD_WITH_PARAMETERS)


def with_bprop(run: Run, cell: Any, bprop: Callable[..., Any], values: list[Any], raw_output: Any) -> Any:
    output = trees.map_tensors(tape.alias, raw_output)
    inputs, outputs = trees.tensors(values), trees.tensors(output)
    has_parameters = bool(cell.parameters_dict())
    if has_parameters and len(values) < len(inspect.signature(cell.construct).parameters):
        refuse("a compiled bprop cell with Parameters whose call leaves out a default")
    if run.order > 1 and any(isinstance(value, int | float) for value in values):
        refuse("a compiled second derivative of a bprop cell that takes a number")
    crossed = False

    def backward(gradients: list[Any], walk: Walk) -> list[Any]:
        nonlocal crossed
        if crossed and has_parameters:
            refuse("a compiled second derivative through the output of a bprop cell with Parameters, which can fail")
        crossed = True
        if any(gradient is None for gradient in gradients) and holds(DroppedOutput.ERASED):
            refuse("a dropped output of a bprop cell, which this release erases")
        if bprop.__code__.co_flags & inspect.CO_VARARGS:
            raise RuntimeError("A bprop in compiled code cannot take *args.")
        dout = trees.replace_tensors(output, zero_filled(gradients, outputs))
        outer, run.in_bprop = run.in_bprop, True
        try:
            result = run.call(bprop, (cell, *values, output, dout), {})
        finally:
            run.in_bprop = outer
        if runtime.settings.get("check_bprop"):
            check_result(result, values, ValueError)
        if not isinstance(result, tuple):
            raise error_class(setting(CompiledNonTupleError))("A bprop in compiled code must return a tuple.")
        omitted = values[len(result) :]
        if omitted and (trees.tensors(omitted) or not numbers_are_optional(compiled=True)):
            error = error_class(setting(CompiledShortTupleError))
            raise error(f"bprop must return {len(values)} gradients, but it returned {len(result)}.")
        return for_tensors(values, result, walk)

    record(backward, outputs, inputs, always=True)  # the compiler builds bprop before it prunes
    return output


def for_tensors(values: Sequence[Any], results: Sequence[Any], walk: Walk) -> list[Any]:
    """The part of the results that belongs to each tensor among the values. Compiled code checks none of them."""
    entries: list[Any] = []
    for value, result in zip(values, results, strict=False):
        if isinstance(value, Tensor):
            entries.append(Missing() if result is None else result)
            notice_irregular(entries[-1:], [value], walk)
        elif trees.tensors(value):
            if isinstance(value, dict) or not isinstance(result, tuple | list) or len(result) != len(value):
                refuse("a gradient whose structure differs from its value's, in compiled code")
            entries += for_tensors(value, result, walk)
    return entries
