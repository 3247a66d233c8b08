"""The metrics that Model.eval reports. They work on NumPy arrays."""

from abc import ABC, abstractmethod
from typing import Self, cast

import numpy as np

from cellref.core import Args, Array, Tensor, refuse
from cellref.nn.train.settings import require_positive
from cellref.ops.table import export

Data = Tensor | Array | list[object]


@export("nn.Metric train.Metric")
class Metric(ABC):
    def __init__(self) -> None:
        self._indexes: list[int] | None = None

    def _convert_data(self, data: Data) -> Array:
        if not isinstance(data, Tensor | np.ndarray | list):
            raise TypeError(f"A metric takes a Tensor, a list or a NumPy array, but got {type(data)}.")
        return data.asnumpy() if isinstance(data, Tensor) else np.asarray(data)

    @property
    def indexes(self) -> list[int] | None:
        return getattr(self, "_indexes", None)

    def set_indexes(self, indexes: list[int]) -> Self:
        if not isinstance(indexes, list) or not all(isinstance(index, int) for index in indexes):
            raise ValueError("'indexes' must be a list of ints.")
        self._indexes = indexes
        return self

    def __call__(self, *inputs: Data) -> object:
        self.clear()
        self.update(*inputs)
        return self.eval()

    @abstractmethod
    def clear(self) -> None: ...

    @abstractmethod
    def update(self, *inputs: Data) -> None: ...

    @abstractmethod
    def eval(self) -> object: ...


class _Average(Metric):
    """A total over all batches, divided by a count."""

    _takes = 2

    def __init__(self) -> None:
        super().__init__()
        self.clear()

    def clear(self) -> None:
        self._total: float | Array = 0
        self._count = 0
        self._classes: int | None = None

    def update(self, *inputs: Data) -> None:
        chosen: Args = tuple(inputs[index] for index in self.indexes) if self.indexes else inputs
        if len(chosen) != self._takes:
            raise ValueError(f"{type(self).__name__} takes {self._takes} inputs, but got {len(chosen)}.")
        total, count = self._measure(*map(self._convert_data, chosen))
        self._total, self._count = self._total + cast(float, total), self._count + count

    def eval(self) -> object:
        if self._count == 0:
            raise RuntimeError(f"{type(self).__name__} has seen no data; call update() first.")
        return self._total / self._count

    def _measure(self, *arrays: Array) -> tuple[object, int]:
        raise NotImplementedError


def _as_classes(scores: Array, labels: Array) -> Array:
    is_one_hot = labels.ndim == scores.ndim > 1 and np.isin(labels, (0, 1)).all() and (labels.sum(1) == 1).all()
    return np.asarray(labels.argmax(1)) if is_one_hot else labels


@export("nn.Accuracy train.Accuracy")
class Accuracy(_Average):
    def __init__(self, eval_type: str = "classification") -> None:
        if eval_type not in ("classification", "multilabel"):
            raise TypeError(f"'eval_type' must be 'classification' or 'multilabel', but got {eval_type!r}.")
        self._type = eval_type
        super().__init__()

    def _measure(self, *arrays: Array) -> tuple[object, int]:
        scores, labels = arrays
        if scores.ndim < 2:
            refuse("Accuracy of scores without an axis of classes")
        if self._type == "classification":
            labels, guesses = _as_classes(scores, labels)[:, None], scores.argmax(1)[:, None]
        elif np.isin(scores, (0, 1)).all() and np.isin(labels, (0, 1)).all():
            guesses = scores
        else:
            raise ValueError("With several labels, each value must be 0 or 1.")
        if guesses.shape != labels.shape or self._classes not in (None, scores.shape[1]):
            raise ValueError(f"Scores of shape {scores.shape} do not fit the labels, or the earlier scores.")
        self._classes, right = scores.shape[1], (guesses == labels).all(1)
        return right.sum(), right.size


@export("nn.TopKCategoricalAccuracy train.TopKCategoricalAccuracy")
class TopKCategoricalAccuracy(_Average):
    def __init__(self, k: int) -> None:
        require_positive(int, k=k)
        self.k = k
        super().__init__()

    def _measure(self, *arrays: Array) -> tuple[object, int]:
        scores, labels = arrays[0], _as_classes(*arrays).reshape(-1, 1)
        if scores.ndim != 2 or len(scores) != len(labels) or scores.shape[1] < self.k:
            refuse("top-k accuracy without one label and at least k scores for each sample")
        return (np.argsort(-scores, 1)[:, : self.k] == labels).sum(), len(labels)


@export("nn.Top1CategoricalAccuracy train.Top1CategoricalAccuracy")
class Top1CategoricalAccuracy(TopKCategoricalAccuracy):
    def __init__(self) -> None:
        super().__init__(1)


@export("nn.Top5CategoricalAccuracy train.Top5CategoricalAccuracy")
class Top5CategoricalAccuracy(TopKCategoricalAccuracy):
    def __init__(self) -> None:
        super().__init__(5)


@export("nn.Loss train.Loss")
class Loss(_Average):
    _takes = 1

    def _measure(self, *arrays: Array) -> tuple[object, int]:
        if arrays[0].ndim > 1:
            raise ValueError(f"A loss can have at most one dimension, but has {arrays[0].ndim}.")
        return arrays[0].mean(), 1


@export("nn.MAE train.MAE")
class MAE(_Average):
    def _measure(self, *arrays: Array) -> tuple[object, int]:
        predicted, wanted = arrays
        return np.abs(wanted.reshape(predicted.shape) - predicted).sum(), len(wanted)


@export("nn.MSE train.MSE")
class MSE(_Average):
    def _measure(self, *arrays: Array) -> tuple[object, int]:
        predicted, wanted = arrays
        return np.square(wanted.reshape(predicted.shape) - predicted).sum(), len(wanted)


_BY_NAME: dict[str, type[Metric]] = {
    "accuracy": Accuracy,
    "acc": Accuracy,
    "top_1_accuracy": Top1CategoricalAccuracy,
    "top_5_accuracy": Top5CategoricalAccuracy,
    "loss": Loss,
    "mae": MAE,
    "mse": MSE,
}


def read_metrics(metrics: object) -> dict[str, Metric]:
    if isinstance(metrics, set):
        return {name: _BY_NAME[name]() if name in _BY_NAME else refuse(f"the metric {name!r}") for name in metrics}
    if metrics is None:
        return {}
    if not isinstance(metrics, dict) or not all(
        isinstance(name, str) and isinstance(metric, Metric) for name, metric in metrics.items()
    ):
        raise TypeError("'metrics' must be a set of names, or a dict from names to Metrics.")
    return metrics
