"""Compiled code does not check what a bprop, a hook or sens gives, so a wrong shape, type or None comes out as it is.

Rules bprop.wrong-shape, bprop.none-entry, hooks.backward.result-check and autodiff.sens-*. Before 2.7.0rc1, PyNative
mode does not check bprop's dtypes and shapes either. Where such a gradient would meet an op, the engine mostly refuses.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import numpy as np

from cellref.autodiff.bprop import conformed
from cellref.autodiff.gradient import GradientCall
from cellref.autodiff.seeds import Seeds, given_seeds
from cellref.cell.backward_hooks import valid_gradient
from cellref.core import Tensor, holds, refuse, runtime, trees, wrap
from cellref.core.recording import record
from cellref.core.tape import Backward, Custom, Gradients, Kind, Rule, Walk
from cellref.core.tensor import is_alike
from cellref.graph.bprop import Check, checked_gradients
from cellref.profile import LongSens, MistypedEntry
from cellref.quirks.attaching import around, before

ELEMENTWISE = ("add", "sub", "mul", "neg")
_UNCHECKED = Kind.BPROP, Kind.COMPILED_HOOK


class Missing:
    """A None that flows as a gradient. Python's None means that no gradient arrived."""


@around(checked_gradients)
def _check_nothing(
    proceed: Callable[..., Gradients], values: Sequence[object], results: Sequence[object], check: Check
) -> Gradients:
    if check is valid_gradient:  # Each input of a hook takes its items by index, so a surplus goes unnoticed.
        pairs = zip(values, results, strict=False)
        results = [got[: len(x)] if isinstance(x, tuple | list) and type(got) is type(x) else got for x, got in pairs]
    return proceed(values, results, lambda result, _: Missing() if result is None else result)


@around(conformed, MistypedEntry.PASSED_ON)
def _pass_on(_: Callable[..., object], entry: object, tensor: Tensor) -> Tensor | None:
    if entry is not None and not is_alike(entry, tensor):
        holds(MistypedEntry.PASSED_ON)
    return entry if isinstance(entry, Tensor | None) else Tensor(entry)


@around(given_seeds)
def _take_any_sens(proceed: Callable[..., Seeds], output: object, sens: object) -> Seeds:
    if runtime.compiled and isinstance(output, Tensor) and isinstance(sens, Tensor):
        proceed(output, wrap(np.empty(output.shape, sens._data.dtype)))  # The dtype is still checked.
        return [(output, sens)]
    if runtime.compiled and isinstance(output, tuple | list) and isinstance(sens, tuple | list):
        sens = sens[: len(output)] if len(sens) > len(output) and holds(LongSens.TRUNCATED) else sens
    return proceed(output, sens)


@before(record)
def _notice_irregular(step: Custom, outputs: list[Tensor], inputs: list[Tensor]) -> None:
    if step.kind in _UNCHECKED:
        step.backward = partial(_noticing, step.backward)


def _noticing(backward: Backward, gradients: Gradients, walk: Walk) -> Gradients:
    inputs, results = walk.crossing[1], backward(gradients, walk)
    walk.checks_each_op |= not all(got is None or is_alike(got, x) for got, x in zip(results, inputs, strict=False))
    return results


class IrregularWalk(Walk):
    """Once a gradient may be something other than a tensor like its value, it checks each op."""

    def seed(self, seeds: Iterable[tuple[Tensor, Tensor]]) -> None:
        seeds = list(seeds)
        self.checks_each_op = any(output.shape != gradient.shape for output, gradient in seeds)
        super().seed(seeds)

    def sum(self, earlier: Tensor, later: Tensor) -> Tensor:
        if self.checks_each_op and not (isinstance(earlier, Tensor) and is_alike(later, earlier)):
            refuse("adding up a gradient of the wrong type or shape")
        return super().sum(earlier, later)

    def check_op(self, rule: Rule, output: Tensor, args: Sequence[object], gradient: Tensor) -> None:
        super().check_op(rule, output, args, gradient)
        if rule.name == "identity" or not self.checks_each_op:
            return
        if isinstance(gradient, Missing):
            refuse("a gradient of None that flows into an op, where the error depends on the op")
        # A misshapen gradient passes an op unchanged only if the op has no broadcast to undo.
        passes = rule.name in ELEMENTWISE and all(arg.shape == output.shape for arg in trees.top_tensors(args))
        has_dtype = isinstance(gradient, Tensor) and gradient._data.dtype == output._data.dtype
        if not (has_dtype and (passes or gradient.shape == output.shape)):
            refuse(f"the gradient of {rule.name} with a gradient of the wrong type or shape")


@around(GradientCall.start_walk)
def _allow_irregular(proceed: Callable[..., Walk], self: GradientCall, kind: type[Walk] = Walk) -> Walk:
    return proceed(self, IrregularWalk if kind is Walk else kind)


@around(GradientCall.gradient_of)
def _give_none(proceed: Callable[..., object], self: GradientCall, walk: Walk, tensor: Tensor) -> object:
    gradient = proceed(self, walk, tensor)
    return None if isinstance(gradient, Missing) else gradient
