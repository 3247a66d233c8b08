"""Losses."""

from typing import Any

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import dtypes
from cellref.core import primitives as p
from cellref.core.tensor import Tensor
from cellref.library import functional as f
from cellref.refusing import refuse


class LossBase(Cell):
    def __init__(self, reduction: str = "mean") -> None:
        super().__init__()
        if reduction not in ("mean", "sum", "none"):
            raise ValueError(f"'reduction' must be 'mean', 'sum' or 'none', but got {reduction!r}.")
        self._reduction = reduction


def _reduced(losses: Tensor, reduction: str) -> Tensor:
    if losses._data.dtype != dtypes.FLOAT32:
        refuse(f"a loss on {losses.dtype} tensors")
    return losses if reduction == "none" else f.mean(losses) if reduction == "mean" else f.reduce_sum(losses)


class MSELoss(LossBase):
    def construct(self, logits: Any, labels: Any) -> Any:
        return _reduced(f.square(f.tensor_of(logits) - f.tensor_of(labels)), self._reduction)


class L1Loss(LossBase):
    def construct(self, logits: Any, labels: Any) -> Any:
        return _reduced(f.abs(f.tensor_of(logits) - f.tensor_of(labels)), self._reduction)


class CrossEntropyLoss(LossBase):
    def __init__(self, weight: Any = None, ignore_index: int = -100, reduction: str = "mean") -> None:
        super().__init__(reduction)
        if weight is not None or ignore_index != -100:
            refuse("CrossEntropyLoss with class weights or ignore_index")

    def construct(self, logits: Any, labels: Any) -> Any:
        return _reduced(_cross_entropy(logits, labels), self._reduction)


def _cross_entropy(logits: Any, labels: Any) -> Tensor:
    if f.tensor_of(logits).ndim != 2:
        refuse("CrossEntropyLoss on logits that are not a matrix")
    logs, targets = f.log_softmax(logits), f.tensor_of(labels).asnumpy()
    if labels.shape == logits.shape and labels.dtype is logits.dtype:
        return -f.reduce_sum(logs * labels, 1)
    if (
        targets.dtype != dtypes.INT32
        or labels.shape != logits.shape[:1]
        or not np.isin(targets, range(logits.shape[1])).all()
    ):
        refuse("CrossEntropyLoss with labels that are not int32 class numbers within range")
    return -p.gather(logs, (np.arange(len(targets)), targets))
