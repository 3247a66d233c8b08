"""Put user code on the tape."""

from collections.abc import Callable, Sequence
from typing import Any

from cellref.core import tape
from cellref.core.tape import Walk
from cellref.core.tensor import Tensor, zeros_like
from cellref.runtime import changed, runtime

Backward = Callable[[list[Any], Walk], Sequence[Any]]


def record(backward: Backward, outputs: list[Tensor], inputs: list[Tensor], *, always: bool = False) -> None:
    """The backward pass runs the node as the forward pass ran: in the same graph, or as plain Python."""
    run = runtime.run

    def in_its_own_mode(gradients: list[Any], walk: Walk) -> Sequence[Any]:
        if runtime.run is run:
            return backward(gradients, walk)
        with changed(run=run):
            return backward(gradients, walk)

    tape.record(in_its_own_mode, outputs, inputs, always=always)


def through(values: tuple[Any, ...], backward: Backward) -> tuple[Any, ...]:
    """The same values, with the gradients of the tensors among them routed through `backward`."""
    tensors = [value for value in values if isinstance(value, Tensor)]
    if not tensors or not runtime.recording:
        return values
    aliases = [tape.alias(tensor) for tensor in tensors]
    record(backward, aliases, tensors)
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
