"""How tensors print."""

import numpy as np

from cellref.core import Array, Tensor, refuse
from cellref.ops.table import op

_LONGEST_ROW = 6  # Beyond this, a release elides or wraps.


@op("Tensor.__str__", "x", "labels")
def as_text(x: Tensor) -> str:
    return str(x.asnumpy())


@op("Tensor.__repr__", "x", "labels", "number")
def as_repr(x: Tensor) -> str:
    data = x.asnumpy()
    if data.dtype.kind == "c" or data.size == 0 or max(data.shape, default=0) > _LONGEST_ROW:
        refuse("repr() of a complex, empty or large tensor")
    if data.ndim == 0:
        value = f" {data.item():g}" if data.dtype.kind == "f" else f" {data.item()}"
    else:
        if data.dtype.kind == "f":
            digits = 4 if data.dtype == np.float16 else 8
            texts = [f"{float(item):{digits + 7}.{digits}e}" for item in data.flat]
        else:
            width = 5 if data.dtype.kind == "b" else max(len(str(item)) for item in data.flat)
            texts = [str(item).rjust(width) for item in data.flat]
        value = (" " if data.ndim == 1 else "\n") + _nested(np.array(texts).reshape(data.shape), 1)
    return f"Tensor(shape={list(data.shape)}, dtype={x.dtype}, value={value})"


def _nested(texts: Array, depth: int) -> str:
    if texts.ndim == 1:
        return f"[{', '.join(texts)}]"
    return "[" + (",\n" + " " * depth).join(_nested(row, depth + 1) for row in texts) + "]"
