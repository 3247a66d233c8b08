"""Recomputation in PyNative mode: no tape going forward, and a second run of construct going back."""

from collections.abc import Sequence
from typing import Any

from cellref.autodiff.gradient import Request, differentiate, third_order
from cellref.autodiff.nodes import record, zero_filled
from cellref.core import tape, trees
from cellref.core.parameter import Parameter
from cellref.core.tape import Walk
from cellref.core.tensor import Tensor
from cellref.profile.autodiff import ThirdOrder
from cellref.refusing import refuse
from cellref.runtime import changed, runtime


def call_recomputed(cell: Any, weights: Sequence[Parameter], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """`weights` are the cell's trainable Parameters as of its recompute() call; nothing else in it gets a gradient."""
    random_before, autocast = runtime.random_draws, runtime.autocast
    with changed(grad_enabled=False):
        output = trees.map_tensors(tape.alias, cell.construct(*args, **kwargs))
    outputs = trees.tensors(output)
    inputs = [value for value in (*args, *kwargs.values()) if isinstance(value, Tensor)]
    nested = trees.tensors([value for value in (*args, *kwargs.values()) if not isinstance(value, Tensor)])
    if nested and cell is not runtime.differentiating:
        if not any(map(tape.is_on_tape, nested)):
            refuse("a recomputed cell that takes a tuple of tensors whose gradients are not asked for")
        raise RuntimeError("A recomputed cell cannot take tensors in a tuple.")
    if runtime.random_draws != random_before:
        refuse("random numbers inside a recomputed cell")

    crossed = False

    def backward(gradients: list[Any], walk: Walk) -> list[Any]:
        nonlocal crossed
        if crossed:
            raise IndexError("The first backward pass has used up the saved inputs of a recomputed cell.")
        crossed = True
        if runtime.recording and third_order() is not ThirdOrder.WORKS:  # this makes a gradient call of its own
            refuse("a second derivative through a recomputed cell in PyNative mode")
        if any(weight._gradient_hooks for weight in weights):
            refuse("a hook on a Parameter of a recomputed cell")
        sens = trees.replace_tensors(output, zero_filled(gradients, outputs))
        fresh_args, fresh_kwargs = trees.map_tensors(tape.alias, (args, kwargs))
        with changed(autocast=autocast):
            found = differentiate(cell.construct, fresh_args, fresh_kwargs, Request(None, weights, part_of=walk), sens)
        return [*found.inputs, *found.weights]

    record(backward, outputs, [*inputs, *weights])
    return output
