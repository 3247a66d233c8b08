"""A compiler slip that costs a gradient an axis.

The compiler turns `a * (b * w)` into `(a * b) * w` when `a` and `b` are constants, and gives their product the shape
of `w`. That goes through only if the sizes match, so what is lost is a leading axis of length one. A gradient is such
a constant from the default sens until it first meets a tensor.
"""

from collections.abc import Callable, Sequence
from typing import Any

from cellref.core import primitives
from cellref.core.parameter import Parameter
from cellref.core.tape import Custom, Rule, Walk
from cellref.core.tensor import Tensor
from cellref.profile.autodiff import FoldedShape
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime

_UNCERTAIN = "a gradient that may lose an axis of length one in a way that is not modelled"


def loses_axes() -> bool:
    return holds(FoldedShape.LOSES_AXIS)


def _gains_axes_only(operand: Tensor, result: Tensor) -> bool:
    return 0 < operand.ndim < result.ndim and operand.size == result.size


def check_forward_product(run: Any, left: Any, right: Any, result: Tensor) -> None:
    """The forward pass can be folded too, which is not followed."""
    for factor, other in ((left, right), (right, left)):
        if isinstance(other, Tensor) and _gains_axes_only(other, result):
            if run.graph.is_constant(factor):
                run.row_products.append(result)
        elif isinstance(factor, int | float) and any(other is product for product in run.row_products) and loses_axes():
            refuse("a product of constants and a tensor, which may lose an axis of length one on this release")


def broadcasts_one_row(start: int) -> bool:
    """Whether a product on the tape from `start` on gives an operand new axes, but no new elements."""
    return any(
        rule is primitives.mul and any(_gains_axes_only(arg, output) for arg in args)
        for rule, output, args in runtime.tape[start:]
    )


class FoldingWalk(Walk):
    def follow(self, seeds: Sequence[Tensor], *, given: bool) -> None:
        """Start from these gradients. Of those that the caller gave, any but an input may be a constant."""
        run = runtime.run
        assert run is not None
        variables = set(map(id, runtime.sources))  # of an outer gradient call
        fixed = [seed for seed in seeds if run.graph.is_constant(seed) or not run.is_input(seed)]
        self._constants = {id(seed): seed for seed in fixed if id(seed) not in variables}
        self._scaled: dict[int, tuple[Tensor, tuple[int, ...]]] = {}  # a constant times a tensor, and that one's shape
        self._computed = {id(output) for _, output, _ in self._nodes}
        self._certain = not (given or runtime.recording or run.graph.branches_on_tensors)
        product = Rule("mul", [self._vjp(0), self._vjp(1)], elementwise=True)
        self._nodes = [(product if rule is primitives.mul else rule, *rest) for rule, *rest in self._nodes]  # type: ignore[misc]

    def _vjp(self, index: int) -> Callable[..., Tensor]:
        def vjp(gradient: Tensor, output: Tensor, *operands: Tensor) -> Tensor:
            return primitives.unbroadcast(self._times(gradient, operands[1 - index]), operands[index], output)

        return vjp

    def _times(self, gradient: Tensor, factor: Tensor) -> Tensor:
        result = gradient * factor
        is_number = not (factor.ndim or isinstance(factor, Parameter) or id(factor) in self._computed | self.needed)
        if id(gradient) in self._constants:
            if is_number:
                self._constants[id(result)] = result
            elif _gains_axes_only(factor, result):
                self._scaled[id(result)] = result, factor.shape
        elif id(gradient) in self._scaled and is_number:
            if not self._certain:
                refuse(_UNCERTAIN)
            result = primitives.reshape(result, self._scaled[id(gradient)][1])
            self.irregular = True
        return result

    def add(self, tensor: Tensor, gradient: Any) -> None:
        earlier = self.gradients.get(id(tensor))
        if self._scaled and isinstance(earlier, Tensor) and earlier.shape != getattr(gradient, "shape", earlier.shape):
            raise ValueError(f"Gradients of shapes {earlier.shape} and {gradient.shape} cannot be added.")
        super().add(tensor, gradient)
        parts = [id(earlier), id(gradient)]
        scaled = next((self._scaled[part] for part in parts if part in self._scaled), None)
        if scaled and any(part in self._constants for part in parts):  # the compiler may see through such a sum
            total = self.gradients[id(tensor)]
            self._scaled[id(total)], self._certain = (total, scaled[1]), False

    def _cross_custom(self, rule: Custom, outputs: Sequence[Tensor], inputs: Sequence[Tensor]) -> None:
        """The compiler folds a bprop's products too, and those are not followed."""
        incoming = {id(self.gradients.get(id(output))) for output in outputs}
        if not incoming.isdisjoint(self._scaled):
            refuse(_UNCERTAIN)
        super()._cross_custom(rule, outputs, inputs)
        if not incoming.isdisjoint(self._constants):
            self._certain = False
            self._constants.update(
                (id(found), found) for tensor in inputs if (found := self.gradients.get(id(tensor))) is not None
            )

    def _hooked(self, tensor: Tensor, gradient: Any) -> Any:
        """As with a bprop."""
        if tensor._gradient_hooks and id(gradient) in self._scaled:
            refuse(_UNCERTAIN)
        result = super()._hooked(tensor, gradient)
        if result is not gradient and id(gradient) in self._constants:
            self._constants[id(result)], self._certain = result, False
        return result

    def _check(self, rule: Rule, output: Tensor, args: Sequence[Any], gradient: Any) -> None:
        lost_axis = self._scaled and isinstance(gradient, Tensor) and gradient.ndim < output.ndim
        if lost_axis and rule.name == "matmul":
            raise ValueError("The gradient of a matrix product must have two dimensions.")
        if not (lost_axis and rule.elementwise):
            super()._check(rule, output, args, gradient)
