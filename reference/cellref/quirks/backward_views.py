"""From 2.7.0rc1, a second derivative in PyNative mode silently loses what passes a view in the first backward pass.

Rule autodiff.second-order-view. A kernel that takes such a view takes it for a constant. The gradient of a sum that
drops its axes always does, and that is modelled. Where other ops make views is not, so those are refused.
"""

from collections.abc import Callable, Iterable, Sequence

from cellref.autodiff.gradient import GradientCall
from cellref.core import Tensor, holds, refuse, runtime, storage, trees
from cellref.core.tape import Custom, Rule, Walk
from cellref.profile import BackwardView
from cellref.quirks.attaching import around
from cellref.quirks.unchecked_gradients import IrregularWalk

_VIEWS = ("reshape", "transpose")  # These take a view as it is.
_GIVE_VIEWS = (*_VIEWS, "broadcast_to", "concatenate", "scatter", "pad")


@around(GradientCall.start_walk, BackwardView.LOST)
def _lose_views(proceed: Callable[..., Walk], self: GradientCall, kind: type[Walk] = Walk) -> Walk:
    return proceed(self, ViewWalk if runtime.recording and not self.is_compiled else kind)


def _gives_view(rule: Rule, output: Tensor, operand: Tensor) -> bool:
    if rule.name in _GIVE_VIEWS or (rule.name == "matmul" and output.ndim != 2):
        return True
    # Undoing a broadcast ends in a reshape, unless the sum alone gives the shape.
    return 0 < operand.ndim < output.ndim and 1 in (*operand.shape, *output.shape[: -operand.ndim])


class ViewWalk(IrregularWalk):
    def seed(self, seeds: Iterable[tuple[Tensor, Tensor]]) -> None:
        self._views: dict[int, Tensor] = {}  # Holding them keeps their ids unique.
        self._op: tuple[Rule, Tensor] | None = None
        super().seed(seeds)
        self.checks_each_op = True

    def _varies(self, gradient: Tensor) -> bool:
        """Whether the outer gradient call has anything to lose in it."""
        return not set(map(id, runtime.sources)).isdisjoint(map(id, self.tape.ancestors([gradient])))

    def _take(self, *gradients: Tensor | None) -> None:
        if not self._views.keys().isdisjoint(map(id, gradients)) and holds(BackwardView.LOST):
            refuse("a second derivative through a reshape or another view, which this release can lose")

    def check_op(self, rule: Rule, output: Tensor, args: Sequence[object], gradient: Tensor) -> None:
        super().check_op(rule, output, args, gradient)
        self._op = rule, output
        if rule.name not in (*_VIEWS, "identity"):
            self._take(gradient)

    def cross(self, step: Custom, outputs: Sequence[Tensor], inputs: Sequence[Tensor]) -> None:
        self._op = None
        self._take(*(self.gradients.get(id(output)) for output in outputs))
        start = len(self.tape.nodes)
        super().cross(step, outputs, inputs)
        for rule, output, args in self.tape.nodes[start:]:  # The step's own code can make views and take them.
            name, operands = getattr(rule, "name", ""), trees.tensors(args)
            if name not in (*_VIEWS, "identity"):
                self._take(*operands)
            is_view = name in (*_GIVE_VIEWS, "gather") or not self._views.keys().isdisjoint(map(id, operands))
            if is_view and self._varies(output):
                self._views[id(output)] = output

    def hooked(self, tensor: Tensor, gradient: Tensor) -> Tensor:
        if tensor._gradient_hooks:
            self._take(gradient)
        return super().hooked(tensor, gradient)

    def sum(self, earlier: Tensor, later: Tensor) -> Tensor:
        self._take(earlier, later)
        return super().sum(earlier, later)

    def add(self, tensor: Tensor, gradient: Tensor | None) -> None:
        if self._op and gradient is not None:
            rule, output = self._op
            if rule.name == "sum" and output.ndim < tensor.ndim and holds(BackwardView.LOST):
                gradient = storage.alias(gradient)
            elif _gives_view(rule, output, tensor) and self._varies(gradient):
                self._views[id(gradient)] = gradient
        super().add(tensor, gradient)
