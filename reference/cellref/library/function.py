"""mindspore._Function: a custom gradient in the style of torch.autograd.Function."""

from typing import Any

from cellref.autodiff.nodes import is_alike, record, zero_filled
from cellref.core import tape, trees
from cellref.core.tape import Walk
from cellref.core.tensor import Tensor
from cellref.refusing import refuse
from cellref.runtime import changed, runtime


class _Function:
    saved_tensors: tuple[Any, ...] = ()

    def save_for_backward(self, *tensors: Any) -> None:
        self.saved_tensors = tensors

    @classmethod
    def apply(cls: Any, *args: Any) -> Any:
        if runtime.run is not None:
            raise AttributeError("Compiled code cannot apply a _Function.")
        context = cls()
        with changed(grad_enabled=False):
            output = trees.map_tensors(tape.alias, cls.forward(context, *args))
        outputs = trees.as_tuple(output)
        if not all(isinstance(item, Tensor) for item in outputs):
            refuse("a _Function whose outputs are not all tensors")

        def backward(gradients: list[Any], walk: Walk) -> list[Any]:
            results = trees.as_tuple(cls.backward(context, *zero_filled(gradients, outputs)))
            if len(results) != len(args):
                raise RuntimeError(f"backward must return {len(args)} gradients, but it returned {len(results)}.")
            pairs = zip(results, args, strict=True)
            if runtime.recording or not all(g is None or (isinstance(x, Tensor) and is_alike(g, x)) for g, x in pairs):
                refuse("a second derivative through a _Function, or a gradient unlike its input")
            return [result for result, arg in zip(results, args, strict=True) if isinstance(arg, Tensor)]

        record(backward, list(outputs), [arg for arg in args if isinstance(arg, Tensor)])
        return output
