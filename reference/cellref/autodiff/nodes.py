"""Put user code on the tape."""

from collections.abc import Sequence
from typing import Any

from cellref.autodiff.relays import Kind, relay
from cellref.core import tape
from cellref.core.tape import Backward, Walk
from cellref.core.tensor import Tensor, zeros_like
from cellref.runtime import changed, runtime


def record(
    backward: Backward, outputs: list[Tensor], inputs: list[Tensor], *, always: bool = False, kind: Kind | None = None
) -> None:
    """The backward pass runs the node as the forward pass ran: in the same graph, or as plain Python.

    With a `kind`, it is a relay on the releases that have those.
    """
    run = runtime.run

    def in_its_own_mode(gradients: list[Any], walk: Walk) -> Sequence[Any]:
        if runtime.run is run:
            return backward(gradients, walk)
        with changed(run=run):
            return backward(gradients, walk)

    if kind and has_relays():
        relay(kind, in_its_own_mode, outputs, inputs)
    else:
        tape.record(in_its_own_mode, outputs, inputs, always=always)


def has_relays() -> bool:
    return runtime.keeps_graphs and runtime.recording and runtime.run is None


def through(values: tuple[Any, ...], backward: Backward, kind: Kind | None = None) -> tuple[Any, ...]:
    """The same values, with the gradients of the tensors among them routed through `backward`."""
    tensors = [value for value in values if isinstance(value, Tensor)]
    if not tensors or not runtime.recording:
        return values
    aliases = [tape.alias(tensor) for tensor in tensors]
    record(backward, aliases, tensors, kind=kind)
    remaining = iter(aliases)
    return tuple(next(remaining) if isinstance(value, Tensor) else value for value in values)


def zero_filled(gradients: Sequence[Any], tensors: Sequence[Tensor]) -> list[Any]:
    return [zeros_like(tensor) if found is None else found for found, tensor in zip(gradients, tensors, strict=True)]


def is_alike(gradient: Any, tensor: Tensor) -> bool:
    return (
        isinstance(gradient, Tensor) and gradient.shape == tensor.shape and gradient._data.dtype == tensor._data.dtype
    )


def notice_irregular(gradients: Sequence[Any], tensors: Sequence[Tensor], walk: Walk) -> None:
    if not all(found is None or is_alike(found, tensor) for found, tensor in zip(gradients, tensors, strict=True)):
        walk.irregular = True
