"""Matrix products."""

import numpy as np

from cellref.core import Array, Tensor, refuse
from cellref.ops import primitives as p
from cellref.ops.arguments import tensor_of
from cellref.ops.table import Primitive, op


def _kernel(x: Array, y: Array, flip_x: bool, flip_y: bool) -> Array:
    x, y = x.swapaxes(-1, -2) if flip_x else x, y.swapaxes(-1, -2) if flip_y else y
    is_quicker_flipped = flip_y and x.ndim == y.ndim == 2 and x.size < y.size  # BLAS prefers to flip the small one.
    return np.ascontiguousarray(np.matmul(y.T, x.T).T if is_quicker_flipped else np.matmul(x, y))


def _of_left(g: Tensor, out: Tensor, x: Tensor, y: Tensor, flip_x: bool, flip_y: bool) -> Tensor:
    gradient = product(y, g, flip_y, True) if flip_x else product(g, y, False, not flip_y)
    return p.unbroadcast(gradient, x, gradient)


def _of_right(g: Tensor, out: Tensor, x: Tensor, y: Tensor, flip_x: bool, flip_y: bool) -> Tensor:
    gradient = product(g, x, True, flip_x) if flip_y else product(x, g, not flip_x, False)
    return p.unbroadcast(gradient, y, gradient)


# Both operands have at least two axes; each flag transposes the last two.
product = p.binary("matmul", _kernel, _of_left, _of_right, takes=p.FLOATS)


@op("ops.matmul mint.matmul numpy.matmul Tensor.matmul Tensor.__matmul__", "x, tall", "row, tall", "image, tall")
def matmul(x: Tensor, y: Tensor) -> Tensor:
    if tensor_of(x).dtype is not tensor_of(y).dtype or 0 in (x.ndim, y.ndim):
        refuse("matmul of different dtypes, or of a 0-d tensor")
    left, right = p.reshape(x, (1, -1)) if x.ndim == 1 else x, p.reshape(y, (-1, 1)) if y.ndim == 1 else y
    result = product(left, right, False, False)
    if 1 not in (x.ndim, y.ndim):
        return result
    *batch, rows, columns = result.shape
    return p.reshape(result, (*batch, *[rows] * (x.ndim > 1), *[columns] * (y.ndim > 1)))


@op("ops.MatMul", "x, tall", "True; x, y", "False, True; x, y", "True, True; tall, x")
class MatMul(Primitive):
    def __init__(self, transpose_a: bool = False, transpose_b: bool = False) -> None:
        self.transpose_a, self.transpose_b = transpose_a, transpose_b

    def __call__(self, x: Tensor, y: Tensor) -> Tensor:
        if (tensor_of(x).ndim, tensor_of(y).ndim) != (2, 2) or x.dtype is not y.dtype:
            refuse("MatMul of anything but two matrices of one dtype")
        return product(x, y, self.transpose_a, self.transpose_b)
