"""In PyNative mode a tensor that is passed twice, or is also read as a global, gets the gradient of all its uses.

Rules autodiff.same-tensor-twice and autodiff.captured-input. There is one gradient for each tensor, not for each
argument. A recomputed cell runs again on copies, which a second derivative cannot see through.
"""

from collections.abc import Callable

from cellref.autodiff.gradient import GradientCall
from cellref.core import Parameter, holds, storage, trees
from cellref.profile import FrozenInput, SameTensorTwice
from cellref.quirks.attaching import around, before


@around(GradientCall.variable_for)
def _the_tensor_itself(_: Callable[..., object], self: GradientCall, index: int) -> object:
    tensor = self.given[index]
    if isinstance(tensor, Parameter) and not tensor.requires_grad and holds(FrozenInput.ZEROS):
        return None
    is_last = not any(later is tensor for later in self.given[index + 1 :])
    return tensor if is_last or holds(SameTensorTwice.EACH_GETS_SUM) else None


@before(GradientCall.run)
def _recompute_on_copies(self: GradientCall) -> None:
    if self.request.part_of:
        self.given = trees.map_tensors(storage.alias, self.given)
