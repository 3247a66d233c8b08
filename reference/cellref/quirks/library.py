"""Single ops that a release gets wrong.

Rules library.ops, library.tensor and autodiff.missing-rule.
"""

from collections.abc import Callable

from cellref.core import Tensor, holds, refuse, runtime, storage
from cellref.core.recording import record
from cellref.core.tape import Custom, Kind, Rule
from cellref.ops.arguments import Sizes
from cellref.ops.arithmetic import builtin_abs, power
from cellref.ops.primitives import Operand
from cellref.ops.shapes import transpose_method
from cellref.ops.splitting import split_along
from cellref.profile import BuiltinAbs, SinglePart, TensorExponent, TwoAxes, UnneededOp
from cellref.quirks.attaching import around, before


@before(power, TensorExponent.UNRELIABLE)
def _refuse_many_exponents(x: Operand, y: Operand) -> None:
    has_many = isinstance(x, Tensor) and isinstance(y, Tensor) and y.size > 1
    if has_many and runtime.recording and holds(TensorExponent.UNRELIABLE):
        refuse("the gradient of a power with a tensor of exponents, which this release can get wrong")


@around(builtin_abs, BuiltinAbs.THROUGH_NUMPY)
def _lose_gradient(proceed: Callable[..., Tensor], x: Tensor) -> Tensor:
    is_lost = runtime.recording and not runtime.compiled and holds(BuiltinAbs.THROUGH_NUMPY)
    return storage.alias(proceed(x)) if is_lost else proceed(x)


def _find_no_kernel(g: Tensor, out: Tensor, x: Tensor) -> Tensor:
    raise RuntimeError("Kernel select failed for the gradient of transpose with two axes.")


@around(transpose_method, TwoAxes.NO_KERNEL)
def _lack_gradient_kernel(proceed: Callable[..., Tensor], x: Tensor, *axes: Sizes) -> Tensor:
    result = proceed(x, *axes)
    if len(axes) != 2 or not (runtime.recording or runtime.compiled) or not holds(TwoAxes.NO_KERNEL):
        return result
    if runtime.compiled:
        refuse("Tensor.transpose() with two separate axes in compiled code, on this release")
    output = storage.alias(result)
    runtime.tape.nodes.append((Rule("swap", [_find_no_kernel]), output, (result,)))
    return output


@around(split_along, SinglePart.LOSES_GRADIENT)
def _refuse_single_part(
    proceed: Callable[..., tuple[Tensor, ...]], x: Tensor, size: Sizes, axis: int
) -> tuple[Tensor, ...]:
    parts = proceed(x, size, axis)
    if len(parts) == 1 and runtime.recording and not runtime.compiled and holds(SinglePart.LOSES_GRADIENT):
        refuse("the gradient of a split into one part, which this release can lose")
    return parts


@before(record, UnneededOp.VISITED)
def _visit_unneeded_op(step: Custom, outputs: list[Tensor], inputs: list[Tensor]) -> None:
    if step.kind is Kind.NO_RULE and runtime.recording and not runtime.compiled:
        step.always = holds(UnneededOp.VISITED)
