"""A cell with a bprop is a torch.autograd.Function."""

import inspect
from collections.abc import Callable
from typing import Any

import torch

from ._refusal import refuse


def as_function(construct: Callable[..., Any], bprop: Callable[..., Any]) -> Callable[..., Any]:
    """Serves one call. A closure, since passing the cell to `apply` would make torch expect one more gradient."""

    class Bprop(torch.autograd.Function):
        @staticmethod
        def forward(ctx: Any, *inputs: Any) -> Any:
            output = construct(*inputs)
            ctx.count, ctx.is_tuple = len(inputs), isinstance(output, tuple)
            values = [*inputs, *(output if ctx.is_tuple else [output])]
            ctx.others = {index: value for index, value in enumerate(values) if not torch.is_tensor(value)}
            ctx.save_for_backward(*(value if torch.is_tensor(value) else None for value in values))
            return output

        @staticmethod
        def backward(ctx: Any, *douts: Any) -> Any:
            try:
                values = [ctx.others.get(index, saved) for index, saved in enumerate(ctx.saved_tensors)]
            except RuntimeError:  # a port would save only what its backward reads
                refuse("a bprop whose inputs or output were changed in place or freed")
            inputs, outputs = values[: ctx.count], tuple(values[ctx.count :])
            return bprop(*inputs, outputs, douts) if ctx.is_tuple else bprop(*inputs, outputs[0], douts[0])

    def apply(*args: Any, **kwargs: Any) -> Any:
        # torch orders keywords by the signature of forward, which in a port is that of construct.
        bound = inspect.signature(construct).bind(*args, **kwargs)
        if bound.kwargs:
            refuse("a keyword without a position in the call of a bprop cell")
        return Bprop.apply(*bound.args)  # type: ignore[no-untyped-call]

    return apply
