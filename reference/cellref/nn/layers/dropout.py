"""Dropout. Which elements go is the engine's own draw."""

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Tensor, refuse, runtime, wrap
from cellref.core.dtypes import DType
from cellref.core.storage import Unreadable
from cellref.nn.initializers import generator
from cellref.nn.layers.settings import FLOAT32
from cellref.ops import primitives as p
from cellref.ops.arguments import is_float, tensor_of
from cellref.ops.table import Primitive, op, probed


def drop(x: Tensor, keep: float) -> Tensor:
    if not is_float(tensor_of(x)) or not 0 < keep <= 1:
        refuse("dropout of a tensor that is not of floats, or of all its elements")
    if keep == 1 or runtime.is_compiling:
        return p.identity(x)
    return x * wrap(((generator().random(x.shape) < keep) / keep).astype(x._data.dtype))


@op(
    "nn.Dropout",
    "; x",
    "0.8, dtype=ms.float32; x",
    "p=0.2, dtype=ms.float32; x",
    "training: 1.0; x",
    "training: p=0.0; x",
    "p=np.float64(0.2); labels",
)
class Dropout(Cell):
    def __init__(self, keep_prob: float = 0.5, *, p: float | None = None, dtype: DType = FLOAT32) -> None:
        super().__init__()
        if dtype is not FLOAT32:
            refuse("Dropout with another dtype than float32")
        self._keep = keep_prob if p is None else 1 - p
        if not 0 < self._keep <= 1:
            raise ValueError("The share of elements to keep must be in (0, 1].")
        self.keep_prob = keep_prob

    def construct(self, x: Tensor) -> Tensor:
        probed(self, x)
        return drop(x, self._keep) if self.training and self._keep != 1 else x


@op("ops.dropout", "x, 0.0", "= ops.dropout(x, 0.3, training=False)", "x, p=0.0, training=True")
def dropout(x: Tensor, rate: float = 0.5, *, training: bool = True) -> Tensor:
    return drop(x, 1 - rate) if training else x


class _Mask(Unreadable):
    def __array__(self, *_: object, **__: object) -> None:  # type: ignore[override]
        refuse("the mask that ops.Dropout gives")


@op("ops.Dropout", "= ops.Dropout(1.0)(x)[0]", "= ops.Dropout(keep_prob=1.0, Seed0=1, Seed1=2)(x)[0]")
class DropoutOp(Primitive):
    def __init__(self, keep_prob: float = 0.5, first_seed: int = 0, second_seed: int = 0) -> None:
        self._keep = keep_prob

    def __call__(self, x: Tensor) -> tuple[Tensor, Tensor]:
        return drop(x, self._keep), wrap(_Mask(np.asarray(x)))  # type: ignore[arg-type]


DropoutOp.__name__ = "Dropout"
