"""A sparse tensor that holds some rows of a dense one. No modelled op makes or takes one."""

from cellref.core import Tensor, refuse
from cellref.core.recording import is_on_tape
from cellref.ops.arguments import shape_of, tensor_of
from cellref.ops.primitives import Shape
from cellref.ops.table import export


@export("RowTensor")
class RowTensor:
    def __init__(self, indices: Tensor, values: Tensor, shape: Shape) -> None:
        if not isinstance(shape, tuple) or tensor_of(values).shape != tensor_of(indices).shape + shape_of(shape)[1:]:
            refuse("a RowTensor whose values do not fit its indices and shape")
        if indices.ndim != 1 or indices._data.dtype.kind != "i" or is_on_tape(values):
            refuse("a RowTensor whose indices are not a row of integers, or whose values are being differentiated")
        self._indices, self._values, self._shape = indices, values, shape

    @property
    def indices(self) -> Tensor:
        return Tensor(self._indices)

    @property
    def values(self) -> Tensor:
        return Tensor(self._values)

    @property
    def dense_shape(self) -> Shape:
        return self._shape
