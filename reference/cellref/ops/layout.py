"""What a tensor says about its memory, and tensors on the memory of an array."""

from typing import NoReturn

import numpy as np

from cellref.core import Array, Parameter, Tensor, dtypes, refuse, storage, wrap
from cellref.ops import primitives as p
from cellref.ops.table import op

op("Tensor.itemsize", "x")(property(lambda x: x._data.dtype.itemsize))
op("Tensor.nbytes", "x")(property(lambda x: x._data.dtype.itemsize * x.size))
op("Tensor.is_floating_point", "x")(lambda x: x._data.dtype.kind == "f")


@op("Tensor.value", "x", "weight", checks_gradient=False)
def _value(x: Tensor) -> Tensor:
    return p.identity(x) if isinstance(x, Parameter) else refuse("value() of a tensor that is no Parameter")


class _Lender(Tensor):
    """Stands for an array among the tensors that share memory, and refuses when one of them is written."""

    @property
    def _data(self) -> NoReturn:  # type: ignore[override]
        refuse("writing in place to a tensor that from_numpy() made, which can change the array")


@op("Tensor.from_numpy", "= ms.Tensor.from_numpy(np.arange(3.0))", checks_gradient=False)
def _from_numpy(array: Array) -> Tensor:
    if type(array) is not np.ndarray or not array.flags.c_contiguous or array.dtype not in dtypes.BY_NUMPY:
        refuse("from_numpy() of anything but a contiguous array of numbers")
    tensor, lender = wrap(array), object.__new__(_Lender)
    vars(tensor)["_lender"] = lender
    return storage.may_share(lender, tensor)
