"""Combinations on which the compiler fails, or may, once it has seen all of a differentiated function."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from cellref.autodiff import tensor_hooks
from cellref.core import trees
from cellref.core.tape import leads_to
from cellref.profile.modes import RepeatedRecompute
from cellref.profile.switch import holds
from cellref.refusing import refuse

if TYPE_CHECKING:
    from cellref.graph.run import Run


def check_function(run: Run, start: int, kwargs: dict[str, Any], loss: Any, *, value_is_used: bool) -> None:
    """`start` is where the function's part of the tape begins."""
    parameters = [parameter for parameter, _ in run.regions.parameter_reads]
    if parameters and not all(map(trees.tensors, kwargs.values())):
        refuse("a compiled gradient of a function with Parameters, given a number by keyword, which can fail")
    hooked = [parameter for parameter in parameters if parameter._gradient_hooks]
    if run.lifts_parameters and (run.has_gradient_hook or hooked) and tensor_hooks.are_compiled():
        refuse("a compiled gradient hook beside a bprop cell with Parameters, which can fail")
    if value_is_used and max(run.recomputed_calls.values(), default=0) > 1 and holds(RepeatedRecompute.CAN_FAIL):
        refuse("a value and gradient through two calls of a recomputed cell, which can fail on this release")
    if run.has_stop_gradient and not all(leads_to([parameter], trees.tensors(loss), start) for parameter in hooked):
        refuse("a hooked Parameter behind stop_gradient in compiled code, which can fail")
