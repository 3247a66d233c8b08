"""What all losses share."""

from cellref.core import Tensor, refuse, runtime, storage
from cellref.core.recording import is_on_tape
from cellref.ops import primitives as p

_REDUCTIONS = ("mean", "sum", "none")


def each_way(sample: str) -> list[str]:
    """The sample with each reduction in place of its braces."""
    return [sample.format(repr(reduction)) for reduction in _REDUCTIONS]


def checked_reduction(reduction: str) -> str:
    if reduction not in _REDUCTIONS:
        raise ValueError(f"'reduction' must be 'mean', 'sum' or 'none', but got {reduction!r}.")
    return reduction


def total(x: Tensor) -> Tensor:
    return p.reduce_sum(x, tuple(range(x.ndim)), False)


def reduced(losses: Tensor, reduction: str) -> Tensor:
    if losses.size == 0:
        refuse("a loss over no elements")
    if checked_reduction(reduction) == "none":
        return losses
    return total(losses) / losses.size if reduction == "mean" else total(losses)


def constant(x: Tensor) -> Tensor:
    """A fused op gives no gradient to some of its inputs, though its value depends on them."""
    return storage.alias(x)


def require_first_order(*inputs: Tensor) -> None:
    if runtime.depth > 1 and any(map(is_on_tape, inputs)):
        refuse("a second derivative of a fused loss, whose gradient op has no rule or a partial one")
