"""stop_gradient and _no_grad."""

from contextlib import ContextDecorator
from typing import Any

from cellref.autodiff.nodes import has_relays
from cellref.autodiff.relays import Kind, check_nested_stop, relay
from cellref.core import tape, trees
from cellref.core.tensor import Tensor
from cellref.profile.autodiff import (
    NoGradInGraphMode,
    StopGradientOfTuple,
)
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime


def stop_gradient(value: Any) -> Any:
    if not isinstance(value, Tensor):
        if not isinstance(value, tuple) or not all(isinstance(item, Tensor) for item in value):
            refuse(f"stop_gradient of a {type(value).__name__} that is not a tuple of tensors")
        if runtime.run is None and holds(StopGradientOfTuple.REJECTED):
            raise RuntimeError("stop_gradient does not take a tuple in PyNative mode.")
    if runtime.run is not None and runtime.recording and runtime.run.order > 0:
        runtime.run.has_stop_gradient = True
        runtime.run.regions.note_stop_gradient()
    stopped = trees.map_tensors(tape.alias, value)
    if has_relays():
        relay(Kind.STOP_GRADIENT, lambda gradients, walk: [], trees.tensors(stopped), [])
    elif runtime.depth > 1 and runtime.run is None:
        check_nested_stop(is_used=False)
    return stopped


class _no_grad(ContextDecorator):
    def __enter__(self) -> None:
        if runtime.graph_mode and holds(NoGradInGraphMode.REJECTED):
            raise RuntimeError("_no_grad works only in PyNative mode.")
        self._before = runtime.grad_enabled
        runtime.grad_enabled = runtime.recording = False

    def __exit__(self, *_: object) -> None:
        runtime.grad_enabled = self._before
        runtime.recording = self._before and runtime.depth > 0
