"""How an optimizer reads its learning rates, its weight decays and its groups of Parameters."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Array, Parameter, Tensor, refuse, wrap
from cellref.nn.train.schedules import LearningRateSchedule
from cellref.nn.train.settings import require_non_negative, require_type

Rate = Parameter | LearningRateSchedule
Decay = float | Cell
Group = dict[str, Any]


class Member(NamedTuple):
    parameter: Parameter
    rate: Rate
    decay: Decay


class _HeldRate(LearningRateSchedule):
    def __init__(self, learning_rate: Parameter) -> None:
        super().__init__()
        self.learning_rate = learning_rate

    def construct(self, global_step: Tensor) -> Tensor:
        return _rate_at(self.learning_rate, global_step)


class _ConvertToCell(_HeldRate):
    """A fixed rate, among groups of which another has a schedule."""


class _IteratorLearningRate(_HeldRate):
    """One rate for each step."""


def _rate_at(rates: Parameter, step: Tensor) -> Tensor:
    values = rates.asnumpy()
    if values.ndim == 0:
        return wrap(values + np.float32(1) - np.float32(1))  # The release rounds a small rate in this way.
    if not 0 <= step.asnumpy().item() < len(values):
        refuse("a step past the end of the list of learning rates, where releases fail or read other memory")
    return wrap(values[step.asnumpy()])


class _WrappedWeightDecay(Cell):
    def __init__(self, weight_decay: Cell, loss_scale: float) -> None:
        super().__init__()
        self.weight_decay, self.loss_scale = weight_decay, Tensor(loss_scale)

    def construct(self, global_step: Tensor) -> object:
        return self.weight_decay(global_step) * self.loss_scale


def read_rate(given: object, name: str) -> Rate:
    if isinstance(given, LearningRateSchedule):
        return given
    if isinstance(given, int | float):
        require_non_negative(float, learning_rate=float(given))
    elif not isinstance(given, Iterable):
        raise TypeError(f"A learning rate cannot be a {type(given).__name__}.")
    values = _numbers(given)
    rate = Parameter(wrap(values), name)
    return _IteratorLearningRate(rate) if values.ndim else rate


def _numbers(given: object) -> Array:
    listed = given if isinstance(given, int | float | Tensor) else list(given)  # type: ignore[call-overload]
    values = np.array(listed)
    if values.ndim > 1 or values.size == 0 or values.dtype.kind not in "biuf":
        refuse("learning rates that are not a row of numbers")
    return values.astype(np.float32)


def held_rate(rate: Rate) -> Rate:
    return rate.learning_rate if isinstance(rate, _HeldRate) else rate


def read_decay(given: object, loss_scale: float) -> Decay:
    if isinstance(given, Cell):
        return _WrappedWeightDecay(given, loss_scale)
    if not isinstance(given, int | float):
        raise TypeError(f"A weight decay cannot be a {type(given).__name__}.")
    require_non_negative(float, weight_decay=float(given))
    return given * loss_scale


def listed(parameters: object) -> list[Any]:
    if parameters is not None and not isinstance(parameters, Iterable):
        raise TypeError("An optimizer takes its Parameters in an iterable.")
    if parameters is None or not (found := list(parameters)):
        raise ValueError("An optimizer, and each of its groups, needs at least one Parameter.")
    return found


def _check(group: Group) -> None:
    if unknown := group.keys() - {"params", "lr", "weight_decay", "order_params", "grad_centralization"}:
        raise KeyError(f"A group of Parameters cannot have the keys {unknown}.")
    if "order_params" in group and len(group) > 1:
        raise ValueError("'order_params' must stand in a group of its own.")
    parameters = group["order_params" if "order_params" in group else "params"]
    if not isinstance(parameters, tuple | list) or ("order_params" in group and not parameters):
        refuse("a group whose Parameters are not in a tuple or a list, or an empty order")
    for parameter in listed(parameters):
        require_type(Parameter, params=parameter)
    if group.get("grad_centralization", False) is not False:
        refuse("gradient centralization")


def read_groups(groups: list[Group], rate: Rate, decay: object, loss_scale: float) -> list[Member]:
    """Each Parameter with its own settings. `rate` and `decay` are for the groups that name none."""
    for group in groups:
        _check(group)
    own = {at: read_rate(group["lr"], f"learning_rate_group_{at}") for at, group in enumerate(groups) if "lr" in group}
    rates = _of_one_kind([rate, *own.values()]) if own else [rate]
    own = dict(zip(own, rates[1:], strict=True))
    members: dict[str, Member] = {}
    for at, group in enumerate(groups):
        own_decay = read_decay(group.get("weight_decay", decay), loss_scale)
        for parameter in group.get("params", ()):
            if parameter.name in members:
                raise RuntimeError(f"The Parameter {parameter.name!r} is in two groups.")
            members[parameter.name] = Member(parameter, own.get(at, rates[0]), own_decay)
    orders = [[parameter.name for parameter in group["order_params"]] for group in groups if "order_params" in group]
    if orders and sorted(orders[-1]) != sorted(members):
        raise ValueError("'order_params' must hold each Parameter of the groups once.")
    return [members[name] for name in (orders[-1] if orders else members)]


def _of_one_kind(rates: list[Rate]) -> list[Rate]:
    """If one group has a schedule, all get one."""
    if len({rate.learning_rate.size for rate in rates if isinstance(rate, _IteratorLearningRate)}) > 1:
        raise ValueError("The groups' lists of learning rates must be of one length.")
    if all(isinstance(rate, Parameter) for rate in rates):
        return rates
    return [_ConvertToCell(rate) if isinstance(rate, Parameter) else rate for rate in rates]
