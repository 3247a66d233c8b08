"""The gradients that a backward pass starts from: ones, or the caller's sens."""

from typing import Any

import numpy as np

from cellref.core import trees
from cellref.core.tensor import Tensor, ones_like, wrap
from cellref.profile.autodiff import DictOutput, ListSens, LongSens, NoneOutput, NumberSens
from cellref.profile.error_classes import EagerSensError, error_class
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse

Seeds = list[tuple[Tensor, Any]]


def default_seeds(output: Any, *, compiled: bool) -> Seeds:
    if isinstance(output, Tensor):
        return [(output, ones_like(output))]
    if output is None:
        rule = setting(NoneOutput)
        if rule is NoneOutput.REJECTED or (compiled and rule is NoneOutput.REJECTED_WHEN_COMPILED):
            raise RuntimeError("An output of None cannot be differentiated.")
    if isinstance(output, dict):
        dicts = setting(DictOutput)
        if dicts is DictOutput.REJECTED:
            raise RuntimeError("A dict output cannot be differentiated.")
        output = list(output.values()) if compiled or dicts is DictOutput.SEEDED else []
    if isinstance(output, tuple | list):
        return [seed for item in output for seed in default_seeds(item, compiled=compiled)]
    if not isinstance(output, int | float | None):
        refuse(f"the gradient of an output of type {type(output).__name__}")
    return []


def _eager_sens_error() -> type[Exception]:
    return error_class(setting(EagerSensError))


def given_seeds(output: Any, sens: Any, *, compiled: bool) -> Seeds:
    if isinstance(output, Tensor):
        return [(output, _checked(output, sens, compiled))]
    if not isinstance(output, tuple | list) or not trees.tensors(output):
        refuse(f"a sens for an output of type {type(output).__name__}")
    if isinstance(sens, Tensor) and (compiled or len(output) > 1):
        raise (TypeError if compiled else _eager_sens_error())("The output is a sequence, so sens must be one too.")
    if not isinstance(sens, tuple | list) or isinstance(sens, list) != isinstance(output, list):
        refuse("a sens whose container differs from the output's")
    if isinstance(sens, list) and not compiled and holds(ListSens.REJECTED):
        raise ValueError("sens cannot be a list.")
    if len(sens) < len(output) or (len(sens) > len(output) and (not compiled or holds(LongSens.REJECTED))):
        error = RuntimeError if compiled else _eager_sens_error()
        raise error(f"The output has {len(output)} items, but sens has {len(sens)}.")
    return [
        seed for item, part in zip(output, sens, strict=False) for seed in given_seeds(item, part, compiled=compiled)
    ]


def _checked(output: Tensor, sens: Any, compiled: bool) -> Tensor:
    if isinstance(sens, float):
        if compiled or holds(NumberSens.REJECTED):
            raise TypeError("The sens of a tensor must be a tensor.")
        if output._data.dtype != np.float32:
            refuse(f"a Python number as the sens of a {output.dtype} output")
        return wrap(np.full(output.shape, sens, output._data.dtype))
    if not isinstance(sens, Tensor):
        refuse(f"a {type(sens).__name__} as the sens of a tensor")
    if sens.shape != output.shape and not compiled:
        raise ValueError(f"The shape of sens should be {output.shape}, but got {sens.shape}.")
    if sens.dtype is not output.dtype:
        raise TypeError(f"The dtype of sens should be {output.dtype}, but got {sens.dtype}.")
    return sens
