"""For ops whose real gradient is less than the derivative: zero, missing, or with no gradient of its own."""

from collections.abc import Sequence
from typing import NoReturn

from cellref.core import Array, Tensor, refuse, runtime, wrap, zeros_like
from cellref.core.recording import record
from cellref.core.tape import Custom, Kind
from cellref.ops import primitives as p


def _no_second_order(g: Tensor, out: Tensor, first: Tensor, result: Tensor, name: str) -> NoReturn:
    refuse(f"a second-order gradient through {name}")


# The real gradient op also takes the forward op's tensors, so a second pass reaches it even if `first` is constant.
_seal = p.binary("seal", lambda first, result, name: first, _no_second_order, _no_second_order)
_once = p.unary("first_order_only", lambda x, name: x, lambda g, out, x, name: _seal(g, x, name))
_beside = p.binary("beside", lambda x, other: x, lambda g, *_: g, lambda g, out, x, other: zeros_like(other))


def first_order_only(name: str, result: Tensor) -> Tensor:
    """Releases raise on a second-order gradient through the op, or give zeros."""
    return _once(result, name)


def flat_in(result: Tensor, *inputs: Tensor) -> Tensor:
    """The inputs get gradients of zero, which still run the hooks and bprops that lie before them."""
    for x in inputs:
        result = _beside(result, x)
    return result


def without_gradient(name: str, data: Array, inputs: Sequence[Tensor]) -> Tensor:
    """A result that a backward pass must not reach."""

    def backward(*_: object) -> NoReturn:
        refuse(f"a gradient through {name}")

    result = wrap(data)
    record(Custom(Kind.NO_RULE, backward), [result], list(inputs))
    return result


def refuse_values(is_unmodelled: object, what: str) -> None:
    """Compiling runs both sides of a branch, so only the values of a real run count."""
    if is_unmodelled and not runtime.is_compiling:
        refuse(what)
