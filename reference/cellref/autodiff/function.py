"""mindspore._Function: a custom gradient in the style of torch.autograd.Function."""

from cellref.core import Args, Function, Tensor, changed, refuse, runtime, storage, trees
from cellref.core.recording import record, zero_filled
from cellref.core.tape import Custom, Gradients, Kind, Walk
from cellref.core.tensor import is_alike


class _Function:
    saved_tensors: Args = ()
    forward: Function
    backward: Function

    def save_for_backward(self, *tensors: Tensor) -> None:
        self.saved_tensors = tensors

    @classmethod
    def apply(cls, *args: object) -> object:
        if runtime.compiled:
            raise AttributeError("Compiled code cannot apply a _Function.")
        context = cls()
        with changed(grad_enabled=False):
            output = trees.map_tensors(storage.alias, cls.forward(context, *args))
        outputs = list(trees.as_tuple(output))
        if not all(isinstance(item, Tensor) for item in outputs):
            refuse("a _Function whose outputs are not all tensors")

        def backward(gradients: Gradients, walk: Walk) -> Gradients:
            results = trees.as_tuple(cls.backward(context, *zero_filled(gradients, outputs)))
            if len(results) != len(args):
                raise RuntimeError(f"backward must return {len(args)} gradients, but it returned {len(results)}.")
            pairs = list(zip(results, args, strict=True))
            if runtime.recording or not all(g is None or (isinstance(x, Tensor) and is_alike(g, x)) for g, x in pairs):
                refuse("a second derivative through a _Function, or a gradient unlike its input")
            return [result for result, arg in pairs if isinstance(arg, Tensor)]

        record(Custom(Kind.FUNCTION, backward), outputs, trees.top_tensors(args))
        return output
