"""Recomputation in PyNative mode: no tape going forward, and a second run of construct going back."""

from collections.abc import Sequence

from cellref.autodiff.gradient import Request, differentiate
from cellref.core import Args, Function, Kwargs, Parameter, changed, refuse, runtime, seam, storage, trees
from cellref.core.recording import is_on_tape, record, zero_filled
from cellref.core.tape import Custom, Gradients, Kind, Walk


def call_recomputed(
    construct: Function, weights: Sequence[Parameter], args: Args, kwargs: Kwargs, inner: bool
) -> object:
    """`weights` are the cell's trainable Parameters as of its recompute() call; nothing else in it gets a gradient."""
    random_draws, autocast, values = runtime.random_draws, runtime.autocast, (*args, *kwargs.values())
    with changed(grad_enabled=False):
        output = trees.map_tensors(storage.alias, construct(*args, **kwargs))
    if inner and (nested := trees.nested_tensors(values)):
        if not any(map(is_on_tape, nested)):
            refuse("a recomputed cell that takes a tuple of tensors whose gradients are not asked for")
        raise RuntimeError("A recomputed cell cannot take tensors in a tuple.")
    if runtime.random_draws != random_draws:
        refuse("random numbers inside a recomputed cell")

    def backward(gradients: Gradients, walk: Walk) -> Gradients:
        if any(weight._gradient_hooks for weight in weights):
            refuse("a hook on a Parameter of a recomputed cell")
        sens = trees.replace_tensors(output, zero_filled(gradients, trees.tensors(output)))
        with changed(autocast=autocast):
            call = differentiate(construct, args, kwargs, Request(None, weights, part_of=walk), sens)
        return [*call.of_inputs, *call.of_weights]

    record(Custom(Kind.RECOMPUTE, backward), trees.tensors(output), [*trees.top_tensors(values), *weights])
    return output


@seam
def call_without_reentry(block: Function, args: Args, kwargs: Kwargs) -> object:
    """The tape records as usual. The rerun only restores what kernels saved, and the engine keeps that."""
    return block(*args, **kwargs)
