"""Learning rates that follow the step count: as cells, and as lists that are worked out beforehand."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Array, Tensor, dtypes, refuse, wrap
from cellref.core.recording import is_on_tape
from cellref.nn.train.settings import require_non_negative, require_positive, require_type
from cellref.ops.table import export

# Each curve gives the rates at an array of times, which are steps for a cell and epochs for a list.
Curve = Callable[..., Array]


def _exponential(times: Array, rate: float, decay: float, period: int, is_stair: bool) -> Array:
    return np.asarray(rate * decay ** (times // period if is_stair else times / period))


def _natural(times: Array, rate: float, decay: float, period: int, is_stair: bool) -> Array:
    return np.asarray(rate * np.exp(-decay * (times // period * period if is_stair else times)))


def _inverse(times: Array, rate: float, decay: float, period: int, is_stair: bool) -> Array:
    return np.asarray(rate / (1 + decay * (times // period if is_stair else times / period)))


def _cosine(times: Array, low: float, half_height: float, period: int) -> Array:
    return np.asarray(low + half_height * (1 + np.cos(math.pi * np.minimum(times, period) / period)))


def _polynomial(times: Array, height: float, end: float, period: int, power: float, restarts: bool) -> Array:
    span = period * np.maximum(np.ceil(times / period), 1) if restarts else period
    return np.asarray(height * (1 - np.minimum(times, span) / span) ** power + end)


def _warming(times: Array, rate: float, period: int) -> Array:
    return np.asarray(rate * np.minimum(times, period) / period)


def _check_decay(rate: float, decay: float, period: int, is_stair: bool) -> None:
    require_positive(int, period=period)
    require_positive(float, learning_rate=rate, decay_rate=decay)
    require_type(bool, is_stair=is_stair)


def _check_cosine(low: float, high: float, period: int) -> None:
    require_non_negative(float, min_lr=low)
    require_positive(float, max_lr=high)
    require_positive(int, period=period)
    if low >= high:
        raise ValueError(f"'max_lr' must be greater than 'min_lr', but got {high} and {low}.")


def _check_polynomial(rate: float, end: float, period: int, power: float, restarts: bool) -> None:
    require_positive(float, learning_rate=rate, power=power)
    require_non_negative(float, end_learning_rate=end)
    require_positive(int, period=period)
    require_type(bool, restarts=restarts)


def _at_step(step: Tensor, curve: Curve, *settings: float) -> Tensor:
    if not isinstance(step, Tensor) or step._data.dtype not in (dtypes.INT32, dtypes.FLOAT32) or is_on_tape(step):
        refuse("a schedule at a step that is not an int32 or float32 tensor, or that is being differentiated")
    return wrap(curve(step.asnumpy().astype(np.float64), *settings).astype(np.float32))


@export("nn.learning_rate_schedule.LearningRateSchedule")
class LearningRateSchedule(Cell):
    def __init__(self) -> None:
        super().__init__()

    def construct(self, global_step: Tensor) -> Tensor:
        raise NotImplementedError


class _Decay(LearningRateSchedule):
    def __init__(self, learning_rate: float, decay_rate: float, decay_steps: int, is_stair: bool = False) -> None:
        super().__init__()
        _check_decay(learning_rate, decay_rate, decay_steps, is_stair)
        self.learning_rate, self.decay_rate = learning_rate, decay_rate
        self.decay_steps, self.is_stair = decay_steps, is_stair


@export("nn.ExponentialDecayLR")
class ExponentialDecayLR(_Decay):
    def construct(self, global_step: Tensor) -> Tensor:
        return _at_step(global_step, _exponential, self.learning_rate, self.decay_rate, self.decay_steps, self.is_stair)


@export("nn.NaturalExpDecayLR")
class NaturalExpDecayLR(_Decay):
    def construct(self, global_step: Tensor) -> Tensor:
        return _at_step(global_step, _natural, self.learning_rate, self.decay_rate, self.decay_steps, self.is_stair)


@export("nn.InverseDecayLR")
class InverseDecayLR(_Decay):
    def construct(self, global_step: Tensor) -> Tensor:
        return _at_step(global_step, _inverse, self.learning_rate, self.decay_rate, self.decay_steps, self.is_stair)


@export("nn.CosineDecayLR")
class CosineDecayLR(LearningRateSchedule):
    def __init__(self, min_lr: float, max_lr: float, decay_steps: int) -> None:
        super().__init__()
        _check_cosine(min_lr, max_lr, decay_steps)
        self.min_lr, self.max_lr, self.decay_steps, self.delta = min_lr, max_lr, decay_steps, (max_lr - min_lr) / 2

    def construct(self, global_step: Tensor) -> Tensor:
        return _at_step(global_step, _cosine, self.min_lr, self.delta, self.decay_steps)


@export("nn.PolynomialDecayLR")
class PolynomialDecayLR(LearningRateSchedule):
    def __init__(self, rate: float, end: float, decay_steps: int, power: float, restarts: bool = False) -> None:
        super().__init__()
        _check_polynomial(rate, end, decay_steps, power, restarts)
        self.start_learning_rate, self.end_learning_rate, self.diff_learning_rate = rate, end, rate - end
        self.decay_steps, self.power, self.update_decay_steps = decay_steps, power, restarts

    def construct(self, global_step: Tensor) -> Tensor:
        height, end = self.diff_learning_rate, self.end_learning_rate
        return _at_step(global_step, _polynomial, height, end, self.decay_steps, self.power, self.update_decay_steps)


@export("nn.WarmUpLR")
class WarmUpLR(LearningRateSchedule):
    def __init__(self, learning_rate: float, warmup_steps: int) -> None:
        super().__init__()
        require_non_negative(float, learning_rate=learning_rate)
        require_positive(int, warmup_steps=warmup_steps)
        self.learning_rate, self.warmup_steps = learning_rate, warmup_steps

    def construct(self, global_step: Tensor) -> Tensor:
        return _at_step(global_step, _warming, self.learning_rate, self.warmup_steps)


def _listed(steps: int, per_epoch: int, curve: Curve, *settings: float) -> list[float]:
    require_positive(int, total_step=steps, step_per_epoch=per_epoch)
    return list(map(float, curve(np.arange(steps) // per_epoch, *settings)))


def _decay_list(curve: Curve) -> Callable[..., list[float]]:
    def rates(rate: float, decay: float, steps: int, per_epoch: int, period: int, stair: bool = False) -> list[float]:
        _check_decay(rate, decay, period, stair)
        return _listed(steps, per_epoch, curve, rate, decay, period, stair)

    return rates


export("nn.exponential_decay_lr")(_decay_list(_exponential))
export("nn.natural_exp_decay_lr")(_decay_list(_natural))
export("nn.inverse_decay_lr")(_decay_list(_inverse))


@export("nn.cosine_decay_lr")
def cosine_decay_lr(low: float, high: float, steps: int, per_epoch: int, period: int) -> list[float]:
    _check_cosine(low, high, period)
    return _listed(steps, per_epoch, _cosine, low, (high - low) / 2, period)


@export("nn.polynomial_decay_lr")
def polynomial_decay_lr(
    rate: float, end: float, steps: int, per_epoch: int, period: int, power: float, restarts: bool = False
) -> list[float]:
    _check_polynomial(rate, end, period, power, restarts)
    return _listed(steps, per_epoch, _polynomial, rate - end, end, period, power, restarts)


@export("nn.warmup_lr")
def warmup_lr(rate: float, steps: int, per_epoch: int, period: int) -> list[float]:
    require_non_negative(float, learning_rate=rate)
    require_positive(int, warmup_epoch=period)
    return _listed(steps, per_epoch, _warming, rate, period)


@export("nn.piecewise_constant_lr")
def piecewise_constant_lr(milestones: Sequence[int], rates: Sequence[float]) -> list[float]:
    if not isinstance(milestones, tuple | list) or not isinstance(rates, tuple | list):
        raise TypeError("The milestones and their rates must each be a tuple or a list.")
    if len(milestones) != len(rates):
        raise ValueError("Each milestone needs one learning rate.")
    found: list[float] = []
    for milestone, rate in zip(milestones, rates, strict=True):
        require_positive(int, milestone=milestone)
        require_type(float, learning_rate=rate)
        if milestone < len(found):
            raise ValueError("The milestones must be in rising order.")
        found += [rate] * (milestone - len(found))
    return found
