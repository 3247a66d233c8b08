"""Which arguments of a gradient call are differentiated. The two modes answer in different ways."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from cellref.core import primitives, trees
from cellref.core.mutable import Mutable, mutable_numbers
from cellref.core.parameter import Parameter
from cellref.core.tensor import Tensor, zeros_like
from cellref.profile.autodiff import FrozenInput, MutableNumber, NonTensorPositions, SameTensorTwice
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime

if TYPE_CHECKING:
    from cellref.autodiff.gradient import Request


def _positions(request: Request, count: int, error: type[Exception]) -> Sequence[int]:
    if request.positions is None:
        return range(count)
    if request.first_only:
        return range(min(count, 1))
    for position in request.positions:
        if position >= count:
            raise error(f"Position {position} is out of range: the function got {count} arguments.")
    return request.positions


class EagerInputs:
    """PyNative mode differentiates the tensor objects themselves, wherever the function comes by them."""

    def __init__(self, args: Sequence[Any], kwargs: dict[str, Any], request: Request) -> None:
        self.args, self.kwargs = args, kwargs
        values = [*args, *kwargs.values()]
        if not all(isinstance(value, Tensor) for value in values) and holds(NonTensorPositions.SKIPPED):
            values = [value for value in values if isinstance(value, Tensor)]
        chosen = _positions(request, len(values), RuntimeError)
        self._chosen = [(index, values[index]) for index in chosen if isinstance(values[index], Tensor)]
        self._last = {id(value): index for index, value in enumerate(values)}
        self.sources = [tensor for index, tensor in self._chosen if self._gets_gradient(index, tensor)]

    def _gets_gradient(self, index: int, tensor: Tensor) -> bool:
        if isinstance(tensor, Parameter) and not tensor.requires_grad and holds(FrozenInput.ZEROS):
            return False
        return self._last[id(tensor)] == index or holds(SameTensorTwice.EACH_GETS_SUM)

    def gradients(self, gradient_of: Callable[[Tensor], Any]) -> tuple[Any, ...]:
        return tuple(
            gradient_of(tensor) if self._gets_gradient(index, tensor) else zeros_like(tensor)
            for index, tensor in self._chosen
        )


class CompiledInputs:
    """Graph mode differentiates the function's parameters: each gets a variable of its own."""

    def __init__(self, args: Sequence[Any], kwargs: dict[str, Any], request: Request) -> None:
        self._given = [*args, *kwargs.values()]
        positions = _positions(request, len(self._given), IndexError)
        self._chosen = [index for index in positions if _is_variable(self._given[index])]
        self._values = [
            trees.map_leaves(_variable, value) if index in self._chosen else value
            for index, value in enumerate(self._given)
        ]
        self.args = self._values[: len(args)]
        self.kwargs = dict(zip(kwargs, self._values[len(args) :], strict=True))
        self.sources = trees.tensors([self._values[index] for index in self._chosen])

    def gradients(self, gradient_of: Callable[[Tensor], Any]) -> tuple[Any, ...]:
        return tuple(self._gradient(self._given[index], self._values[index], gradient_of) for index in self._chosen)

    def _gradient(self, given: Any, variables: Any, gradient_of: Callable[[Tensor], Any]) -> Any:
        found = iter(map(gradient_of, trees.leaves(variables)))

        def like(leaf: Any) -> Any:
            gradient = next(found)
            if isinstance(leaf, Tensor):
                return gradient
            if not isinstance(gradient, Tensor) or not any(map(trees.tensors, self._given)):
                refuse("the gradient of a function of numbers alone")
            if isinstance(leaf, int):
                refuse("the gradient of a mutable int")
            return 0.0 if mutable_numbers() is MutableNumber.ZERO else float(gradient)

        return trees.map_leaves(like, given)


def _is_variable(value: Any) -> bool:
    if isinstance(value, Tensor | Mutable):
        return True
    assert runtime.run is not None
    return any(not runtime.run.graph.is_constant(tensor) for tensor in trees.tensors(value))


def _variable(leaf: Any) -> Tensor:
    if isinstance(leaf, int | float):
        return Tensor(leaf)
    variable = primitives.identity(leaf)
    variable._gradient_hooks = leaf._gradient_hooks if not isinstance(leaf, Parameter) else None
    return variable
