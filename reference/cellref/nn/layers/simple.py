"""Layers that stand for one general op."""

from cellref.cell.cell import Cell
from cellref.core import Tensor, refuse
from cellref.core.dtypes import DType
from cellref.nn.layers.settings import FLOAT32
from cellref.ops.arguments import tensor_of
from cellref.ops.making import one_hot
from cellref.ops.products import matmul
from cellref.ops.shapes import flatten
from cellref.ops.table import export, op, probed


@export("nn.Identity")
class Identity(Cell):
    def __init__(self) -> None:
        super().__init__()

    def construct(self, x: Tensor) -> Tensor:
        return x


@op("nn.MatMul", "; x, tall", "; image, tall")
class MatMul(Cell):
    def __init__(self) -> None:
        super().__init__()

    def construct(self, x1: Tensor, x2: Tensor) -> Tensor:
        return matmul(probed(self, x1, x2), x2)


def _flatten(x: Tensor, first: int, last: int) -> Tensor:
    if tensor_of(x).ndim < 2:
        refuse("Flatten of fewer than two axes")
    return flatten(x, start_dim=first, end_dim=last)


@op("nn.Flatten", "; image", "; x", "2; image", "1, 2; image")
class Flatten(Cell):
    def __init__(self, start_dim: int = 1, end_dim: int = -1) -> None:
        super().__init__()
        self.start_dim, self.end_dim = start_dim, end_dim

    def construct(self, x: Tensor) -> Tensor:
        return _flatten(probed(self, x), self.start_dim, self.end_dim)


def _one_hot(ids: Tensor, depth: int, on_value: float, off_value: float, dtype: DType, axis: int) -> Tensor:
    return one_hot(ids, depth, Tensor(on_value, dtype), Tensor(off_value, dtype), axis)


@op("nn.OneHot", "depth=4; labels", "0, 3, 0.9, 0.05, ms.float32; labels")
class OneHot(Cell):
    def __init__(
        self, axis: int = -1, depth: int = 1, on_value: float = 1.0, off_value: float = 0.0, dtype: DType = FLOAT32
    ) -> None:
        super().__init__()
        if dtype is not FLOAT32:
            refuse("OneHot of another dtype than float32")
        self._axis, self.depth, self.on_value, self.off_value, self.dtype = axis, depth, on_value, off_value, dtype

    def construct(self, indices: Tensor) -> Tensor:
        return _one_hot(probed(self, indices), self.depth, self.on_value, self.off_value, self.dtype, self._axis)
