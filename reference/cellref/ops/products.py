"""Matrix products."""

import math
from collections.abc import Sequence

import numpy as np

from cellref.core import Array, Tensor, refuse
from cellref.ops import primitives as p
from cellref.ops.arguments import Sizes, distinct_axes, filled, refuse_gradient, shape_of, tensor_of
from cellref.ops.forms import special
from cellref.ops.shapes import transpose
from cellref.ops.table import Primitive, op


def _for_blas(x: Array) -> Array:
    """NumPy multiplies many times slower in half precision, or if neither rows nor columns are dense."""
    if x.dtype == np.float16:
        return x.astype(np.float32)
    return x if x.itemsize in x.strides[-2:] else np.ascontiguousarray(x)


def _kernel(x: Array, y: Array, flip_x: bool, flip_y: bool) -> Array:
    dtype = x.dtype
    x, y = x.swapaxes(-1, -2) if flip_x else x, y.swapaxes(-1, -2) if flip_y else y
    x, y = _for_blas(x), _for_blas(y)
    is_quicker_flipped = flip_y and x.ndim == y.ndim == 2 and x.size < y.size  # BLAS prefers to flip the small one.
    return np.ascontiguousarray(np.matmul(y.T, x.T).T if is_quicker_flipped else np.matmul(x, y), dtype)


def _of_left(g: Tensor, out: Tensor, x: Tensor, y: Tensor, flip_x: bool, flip_y: bool) -> Tensor:
    gradient = product(y, g, flip_y, True) if flip_x else product(g, y, False, not flip_y)
    return p.unbroadcast(gradient, x, gradient)


def _of_right(g: Tensor, out: Tensor, x: Tensor, y: Tensor, flip_x: bool, flip_y: bool) -> Tensor:
    gradient = product(g, x, True, flip_x) if flip_y else product(x, g, not flip_x, False)
    return p.unbroadcast(gradient, y, gradient)


# Both operands have at least two axes; each flag transposes the last two.
product = p.binary("matmul", _kernel, _of_left, _of_right, takes=p.SIGNED)


def _stretches_batch(x: Tensor, y: Tensor) -> bool:
    return tensor_of(x).ndim > 2 < tensor_of(y).ndim and x.shape[:-2] != y.shape[:-2]


_STRETCHED = "floats(2, 1, 2, 3), floats(1, 2, 3, 2)"


@op("ops.matmul", "x, tall", "row, tall", "x, row", "image, tall", _STRETCHED)
@op("mint.matmul numpy.matmul Tensor.matmul Tensor.__matmul__", "image, tall", _STRETCHED)
@special("stretched-batch", _stretches_batch)
def matmul(x: Tensor, y: Tensor) -> Tensor:
    if filled(x).dtype is not filled(y).dtype or 0 in (x.ndim, y.ndim):
        refuse("matmul of different dtypes, or of a 0-d tensor")
    left, right = p.reshape(x, (1, -1)) if x.ndim == 1 else x, p.reshape(y, (-1, 1)) if y.ndim == 1 else y
    if left.shape[-1] != right.shape[-2]:
        refuse(f"matmul of the shapes {x.shape} and {y.shape}, which do not fit")
    if min(x.ndim, y.ndim) > 2 and x.ndim != y.ndim:
        for operand in x, y:
            refuse_gradient(operand, "matmul of batches that differ in rank")
    if left.ndim > 2 == right.ndim:  # One large product is quicker than a batch of small ones.
        whole = product(p.reshape(left, (-1, left.shape[-1])), right, False, False)
        result = p.reshape(whole, (*left.shape[:-1], -1))
    else:
        result = product(left, right, False, False)
    if 1 not in (x.ndim, y.ndim):
        return result
    *batch, rows, columns = result.shape
    return p.reshape(result, (*batch, *[rows] * (x.ndim > 1), *[columns] * (y.ndim > 1)))


class _Product(Primitive):
    def __init__(self, transpose_a: bool = False, transpose_b: bool = False) -> None:
        self.transpose_a, self.transpose_b = transpose_a, transpose_b


@op("ops.MatMul", "x, tall", "True; x, y", "False, True; x, y", "True, True; tall, x")
class MatMul(_Product):
    def __call__(self, x: Tensor, y: Tensor) -> Tensor:
        if (filled(x).ndim, filled(y).ndim) != (2, 2) or x.dtype is not y.dtype:
            refuse("MatMul of anything but two matrices of one dtype")
        return product(x, y, self.transpose_a, self.transpose_b)


@op("ops.mm ops.dot numpy.dot Tensor.mm", "x, tall")
def _of_matrices(x: Tensor, y: Tensor) -> Tensor:
    return (
        matmul(x, y) if tensor_of(x).ndim == tensor_of(y).ndim == 2 else refuse("this product of other than matrices")
    )


def _batched(x: Tensor, y: Tensor, flip_x: bool = False, flip_y: bool = False) -> Tensor:
    if filled(x).ndim < 3 or x.shape[:-2] != filled(y).shape[:-2] or x.dtype is not y.dtype:
        refuse("a batched product of matrices, of different dtypes, or of batches that differ in shape")
    return product(x, y, flip_x, flip_y)


_BATCHES = "floats(2, 2, 3), floats(2, 3, 4)"
op("ops.bmm Tensor.bmm", _BATCHES)(lambda x, y: _batched(x, y))
op("mint.bmm", _BATCHES)(lambda x, y: _batched(x, y) if x.ndim == 3 else refuse("mint.bmm() of other than three axes"))


@op("ops.BatchMatMul", _BATCHES, "transpose_b=True; image, image", "True, False; image, image")
class BatchMatMul(_Product):
    def __call__(self, x: Tensor, y: Tensor) -> Tensor:
        return _batched(x, y, self.transpose_a, self.transpose_b)


@op("ops.outer numpy.outer", "row, x[0]")
def outer(x: Tensor, y: Tensor) -> Tensor:
    if (filled(x).ndim, filled(y).ndim) != (1, 1):
        refuse("outer() of anything but two vectors")
    return p.reshape(x, (-1, 1)) * y


@op("ops.tensor_dot", "x, tall, 1", "x, tall, ((0,), (1,))")
@op("numpy.tensordot", "x, tall, 1", "image, x", "x, tall, ((0,), (1,))", "x, tall, (0, 1)")
def tensordot(x: Tensor, y: Tensor, axes: int | Sequence[Sizes] = 2) -> Tensor:
    of_x, of_y = (range(-axes, 0), range(axes)) if isinstance(axes, int) else map(shape_of, axes)
    inner_x, inner_y = distinct_axes(of_x, filled(x).ndim), distinct_axes(of_y, filled(y).ndim)
    inner = [x.shape[axis] for axis in inner_x]
    if not inner or inner != [y.shape[axis] for axis in inner_y]:
        refuse("tensordot() over no axes, or over axes that differ in size")
    outer_x = [axis for axis in range(x.ndim) if axis not in inner_x]
    outer_y = [axis for axis in range(y.ndim) if axis not in inner_y]
    left = p.reshape(transpose(x, (*outer_x, *inner_x)), (-1, math.prod(inner)))
    right = p.reshape(transpose(y, (*inner_y, *outer_y)), (math.prod(inner), -1))
    return p.reshape(matmul(left, right), (*(x.shape[at] for at in outer_x), *(y.shape[at] for at in outer_y)))
