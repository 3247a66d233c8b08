"""A cell's own bprop in compiled code."""

import inspect
from collections.abc import Callable, Sequence

from cellref.autodiff.bprop import check_result, may_omit, summed
from cellref.cell.cell import Cell
from cellref.core import Function, Tensor, changed, error_class, refuse, runtime, seam, storage, trees
from cellref.core.recording import record, zero_filled
from cellref.core.tape import Custom, Gradients, Kind, Walk
from cellref.graph.run import Run
from cellref.profile import CompiledNonTupleError, CompiledShortTupleError


class CompiledBprop:
    def __init__(self, run: Run, cell: Cell, bprop: Function, values: list[object]) -> None:
        self.run, self.cell, self.bprop, self.values = run, cell, bprop, values

    def replacing(self, forward: Callable[[], object]) -> object:
        """Run the forward pass, and put bprop on the tape in its place."""
        with changed(grad_enabled=False):
            self.output = trees.map_tensors(storage.alias, forward())
        # The compiler builds bprop before it prunes, so it runs even if no input needs a gradient.
        record(Custom(Kind.BPROP, self.backward, always=True), trees.tensors(self.output), trees.tensors(self.values))
        return self.output

    @seam
    def backward(self, gradients: Gradients, walk: Walk) -> Gradients:
        if self.bprop.__code__.co_flags & inspect.CO_VARARGS and not self.cell._cellref.flags.get("custom_vjp"):
            raise RuntimeError("A bprop in compiled code cannot take *args.")
        dout = trees.replace_tensors(self.output, zero_filled(gradients, trees.tensors(self.output)))
        outer, self.run.in_bprop = self.run.in_bprop, True
        try:
            result = self.run.call(self.bprop, (self.cell, *self.values, self.output, dout), {})
        finally:
            self.run.in_bprop = outer
        if runtime.context.get("check_bprop"):
            check_result(result, self.values)
        if not isinstance(result, tuple):
            raise error_class(CompiledNonTupleError)("A bprop in compiled code must return a tuple.")
        if not may_omit(self.values[len(result) :]):
            error = error_class(CompiledShortTupleError)
            raise error(f"bprop must return {len(self.values)} gradients, but it returned {len(result)}.")
        return checked_gradients(self.values, result, summed)


Check = Callable[[object, Tensor], Tensor | None]


@seam
def checked_gradients(values: Sequence[object], results: Sequence[object], check: Check) -> Gradients:
    """The part of the results that belongs to each tensor among the values."""
    entries: list[Tensor | None] = []
    for value, result in zip(values, results, strict=False):
        if isinstance(value, Tensor):
            entries.append(check(result, value))
        elif trees.tensors(value):
            if not (isinstance(value, tuple | list) and isinstance(result, tuple | list) and len(result) == len(value)):
                refuse("a gradient whose structure differs from its value's, in compiled code")
            entries += checked_gradients(value, result, check)
    return entries
