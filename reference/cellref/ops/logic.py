"""Ops on truth values and bits, and the tests that give them."""

import numpy as np

from cellref.core import Tensor
from cellref.ops import arithmetic
from cellref.ops import primitives as p
from cellref.ops.arguments import Axes, axes_of, filled
from cellref.ops.arithmetic import of_one, of_two
from cellref.ops.primitives import BOOLS, FLOATS, REALS, Apply, Kernel
from cellref.ops.reductions import as_class
from cellref.ops.table import op

_MASKS = "mask, other_mask"
of_two(
    "ops.logical_and ops.LogicalAnd mint.logical_and Tensor.logical_and",
    p.binary("logical_and", np.logical_and, takes=BOOLS),
    _MASKS,
)
of_two(
    "ops.logical_or ops.LogicalOr mint.logical_or Tensor.logical_or",
    p.binary("logical_or", np.logical_or, takes=BOOLS),
    _MASKS,
)
of_two("ops.logical_xor", p.binary("logical_xor", np.logical_xor, takes=BOOLS), _MASKS)
# Unlike Python's, the operator ~ negates the truth of an integer, not its bits.
of_one(
    "ops.logical_not ops.LogicalNot mint.logical_not Tensor.logical_not Tensor.__invert__",
    p.unary("logical_not", np.logical_not, takes="biu"),
    "mask",
)

_BITS = (_MASKS, "labels, ints([3, -1, 6])")
of_two("ops.bitwise_and Tensor.__and__", p.binary("bitwise_and", np.bitwise_and, takes="biu"), *_BITS)
of_two("ops.bitwise_or Tensor.__or__", p.binary("bitwise_or", np.bitwise_or, takes="biu"), *_BITS)
of_two("Tensor.__xor__", p.binary("bitwise_xor", np.bitwise_xor, takes="biu"), *_BITS)

of_two("ops.eq mint.eq Tensor.eq", arithmetic.equal)
of_two("ops.ne mint.ne Tensor.ne", arithmetic.not_equal)
of_two("ops.lt mint.lt mint.less Tensor.lt", arithmetic.less)
of_two("mint.le Tensor.le", arithmetic.less_equal)
of_two("mint.gt mint.greater Tensor.gt", arithmetic.greater)
of_two("mint.ge Tensor.ge", arithmetic.greater_equal)

NOT_FINITE = "ms.Tensor([1.5, 1.0, -1.0, 0.0]) / ms.Tensor([1.0, 0.0, 0.0, 0.0])"
of_one("ops.isnan ops.IsNan Tensor.isnan", p.unary("isnan", np.isnan, takes=FLOATS), NOT_FINITE)
of_one("ops.isinf Tensor.isinf", p.unary("isinf", np.isinf, takes=FLOATS), NOT_FINITE)
of_one(
    "ops.isfinite ops.IsFinite mint.isfinite Tensor.isfinite", p.unary("isfinite", np.isfinite, takes=REALS), NOT_FINITE
)


def _quantifier(name: str, kernel: Kernel) -> Apply:
    primitive = p.unary(name, lambda x, axes, keep: kernel(x, axes, keepdims=keep), takes=BOOLS + REALS)

    def reduce(x: Tensor, axis: Axes = None, keep_dims: bool = False) -> Tensor:
        return primitive(x, axes_of(filled(x), axis), keep_dims)

    as_class(f"Reduce{name.title()}", reduce, ("mask", "True; mask, -1"))
    op(f"ops.{name} mint.{name}", "mask", "mask, -1, True")(reduce)
    return op(f"Tensor.{name}", "mask", "mask, -1, True", "mask, axis=0")(reduce)


all_of = _quantifier("all", np.all)
any_of = _quantifier("any", np.any)
