"""Put a user's own gradient code on the tape."""

from collections.abc import Sequence

from cellref.core import trees
from cellref.core.calls import Args
from cellref.core.runtime import changed, runtime
from cellref.core.seams import seam
from cellref.core.storage import alias
from cellref.core.tape import Backward, Custom, Gradients, Kind
from cellref.core.tensor import Tensor, zeros_like


@seam
def record(step: Custom, outputs: list[Tensor], inputs: list[Tensor]) -> None:
    """A step of compiled code runs as compiled code in the backward pass too."""
    if runtime.recording:
        if runtime.compiled:
            step.backward = changed(compiled=runtime.compiled)(step.backward)
        runtime.tape.nodes.append((step, outputs, inputs))


@seam
def through(kind: Kind, backward: Backward, values: Args) -> Args:
    """A hook's op: it gives the same values, and the gradients of the tensors among them pass `backward`."""
    tensors = trees.top_tensors(values)
    if not tensors or not runtime.recording:
        return values
    aliases = list(map(alias, tensors))
    record(Custom(kind, backward), aliases, tensors)
    if len(aliases) == len(values):
        return tuple(aliases)
    remaining = iter(aliases)
    return tuple(next(remaining) if isinstance(value, Tensor) else value for value in values)


def is_on_tape(tensor: Tensor) -> bool:
    """Whether a gradient could be flowing through the tensor."""
    return runtime.recording and (bool(runtime.tape.makers(tensor)) or id(tensor) in map(id, runtime.sources))


def zero_filled(gradients: Gradients, tensors: Sequence[Tensor]) -> list[Tensor]:
    return [zeros_like(tensor) if found is None else found for found, tensor in zip(gradients, tensors, strict=True)]
