"""The base of optimizers, as users derive from it."""

from collections.abc import Iterable
from inspect import signature

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Function, Parameter, Tensor, dtypes, holds, invoke, refuse, runtime, storage, trees, wrap
from cellref.core.parameter import ParameterTuple
from cellref.graph.mapping import HyperMap, Map
from cellref.graph.mutable import mutable
from cellref.nn.containers import CellList
from cellref.nn.train import groups
from cellref.nn.train.settings import operator, require_positive, settings_of, widened
from cellref.ops import primitives as p
from cellref.ops.table import export
from cellref.profile import StepCount

Gradients = tuple[Tensor, ...]
Parameters = Iterable[Parameter] | Iterable[groups.Group]


@export("nn.optim.optimizer.opt_init_args_register")
def opt_init_args_register(fn: Function) -> Function:
    def deco(self: object, *args: object, **kwargs: object) -> None:
        binding = signature(fn).bind(self, *args, **kwargs)
        binding.apply_defaults()
        given = dict(list(binding.arguments.items())[1:])
        if "params" in given:
            vars(self)["init_params"] = {"params": given.pop("params")}
        if "optimizer" in given:
            refuse("opt_init_args_register on a wrapper of another optimizer")
        given.pop("learning_rate", None)
        vars(self)["init_args"] = given
        fn(self, *args, **kwargs)

    return deco


@export("nn.Optimizer")
class Optimizer(Cell):
    def __init__(
        self, learning_rate: object, parameters: Parameters, weight_decay: object = 0.0, loss_scale: float = 1.0
    ) -> None:
        super().__init__(auto_prefix=False)
        given = groups.listed(parameters)
        self.is_group = all(isinstance(item, dict) for item in given)
        if not self.is_group and not all(isinstance(item, Parameter) for item in given):
            raise TypeError("An optimizer takes either Parameters or dicts of them.")
        self.loss_scale = widened(loss_scale)
        require_positive(float, loss_scale=self.loss_scale)
        self.reciprocal_scale, self.need_scale = Tensor(1 / self.loss_scale), loss_scale != 1
        self.global_step = Parameter(wrap(np.zeros(1, np.int32)), "global_step")
        self.global_step_increase_tensor = wrap(np.ones(() if holds(StepCount.IN_GET_LR) else 1, np.int32))
        self.is_group_lr = self.is_group and any("lr" in group for group in given)
        self.is_group_params_ordered = self.is_group and any("order_params" in group for group in given)
        rate = groups.read_rate(learning_rate, "learning_rate")
        decay = groups.read_decay(weight_decay, self.loss_scale)
        if self.is_group:
            _take_groups(self, groups.read_groups(given, rate, weight_decay, self.loss_scale), decay)
        else:
            _take_parameters(self, given, rate, decay)
        self._parameters = self.parameters
        self.param_length, self.optim_filter = len(self.parameters), (True,) * len(self.parameters)
        self.use_parallel = self.grad_centralization = False
        self.enable_tuple_broaden, self._target = True, "CPU"
        self.assignadd, self.map_, self.hyper_map = operator("AssignAdd"), Map(), HyperMap()
        self.map_reverse, self.hyper_map_reverse = Map(None, True), HyperMap(None, True)

    def __call__(self, *args: object, **kwargs: object) -> object:
        """New gradients do not compile an optimizer again, though they come in a tuple."""
        if runtime.compiled is None and (runtime.graph_mode or hasattr(self.construct, "_compiled_function")):
            args = tuple(mutable(arg) if _is_tuple_of_tensors(arg) else arg for arg in args)
        return super().__call__(*args, **kwargs)

    def construct(self, *hyper_params: object) -> object:
        raise NotImplementedError

    @property
    def target(self) -> str:
        return self._target

    @target.setter
    def target(self, value: str) -> None:
        raise NotImplementedError

    def _set_base_target(self, value: str) -> None:
        if value != "CPU":
            error = ValueError if isinstance(value, str) else TypeError
            raise error(f"On a CPU, an optimizer's target cannot be {value!r}.")
        self._is_device = False

    def _is_dynamic_lr_or_weight_decay(self) -> bool:
        return bool(self.dynamic_lr or self.dynamic_weight_decay)

    def get_lr(self) -> Tensor | tuple[Tensor, ...]:
        rate = settings_of(self).learning_rate
        if self.dynamic_lr:
            rate = tuple(_now(self, each) for each in rate) if self.is_group_lr else _now(self, rate)
        if self._is_dynamic_lr_or_weight_decay() and holds(StepCount.IN_GET_LR):
            count_step(self)
        return rate  # type: ignore[no-any-return]

    def get_lr_parameter(self, param: Parameter | list[Parameter]) -> object:
        if isinstance(param, list):
            return list(map(self.get_lr_parameter, param))
        if not isinstance(param, Parameter):
            raise TypeError("get_lr_parameter takes a Parameter or a list of them.")
        at = [id(parameter) for parameter in self.parameters].index(id(param))
        return groups.held_rate(self.learning_rate[at] if self.is_group_lr else self.learning_rate)

    def get_weight_decay(self) -> object:
        def now(decay: Tensor | Cell) -> object:
            return decay(self.global_step) if isinstance(decay, Cell) else decay

        decay = settings_of(self).weight_decay
        return tuple(map(now, decay)) if self.is_group else now(decay)

    def decay_weight(self, gradients: Gradients) -> Gradients:
        if not settings_of(self).exec_weight_decay:
            return gradients
        decays = for_each(self, invoke(self.get_weight_decay), self.is_group)
        rows = zip(checked(self, gradients), self._parameters, decays, settings_of(self).decay_flags, strict=True)
        return tuple(_times(weight, decay) + g if applies else g for g, weight, decay, applies in rows)

    def scale_grad(self, gradients: Gradients) -> Gradients:
        if not settings_of(self).need_scale:
            return gradients
        return tuple(_times(gradient, settings_of(self).reciprocal_scale) for gradient in checked(self, gradients))

    def gradients_centralization(self, gradients: Gradients) -> Gradients:
        """A group that asks for centralization is refused, and the others' gradients pass as they are."""
        return checked(self, gradients) if self.is_group else gradients

    def flatten_gradients(self, gradients: Gradients) -> Gradients:
        return gradients

    def _grad_sparse_indices_deduplicate(self, gradients: Gradients) -> Gradients:
        return gradients


def _take_parameters(self: Optimizer, given: list[Parameter], rate: groups.Rate, decay: groups.Decay) -> None:
    self.dynamic_lr, self.learning_rate = isinstance(rate, Cell), rate
    self.parameters = ParameterTuple(given)
    self.decay_flags = tuple("beta" not in each.name and "gamma" not in each.name for each in given)
    self.dynamic_weight_decay = self.dynamic_decay_flags = isinstance(decay, Cell)
    self.exec_weight_decay = decay != 0
    self.weight_decay = decay if isinstance(decay, Cell) else Tensor(decay)


def _take_groups(self: Optimizer, members: list[groups.Member], default_decay: groups.Decay) -> None:
    if not members:
        refuse("an optimizer whose groups hold no Parameter")
    parameters, rates, decays = map(list, zip(*members, strict=True))
    self.group_params, self.group_lr, self.group_weight_decay = parameters, rates, decays
    self.dynamic_lr = isinstance(rates[0], Cell)
    if self.is_group_lr:
        self.learning_rate = CellList(rates, auto_prefix=False) if self.dynamic_lr else ParameterTuple(rates)
    else:
        self.learning_rate = rates[0]
    self.parameters = ParameterTuple(parameters)
    self.decay_flags = tuple(decay != 0 for decay in decays)
    self.dynamic_decay_flags = tuple(isinstance(decay, Cell) for decay in decays)
    self.dynamic_weight_decay = any(self.dynamic_decay_flags) or isinstance(default_decay, Cell)
    self.exec_weight_decay = any(self.decay_flags)
    self.weight_decay = tuple(decay if isinstance(decay, Cell) else Tensor(decay) for decay in decays)


def _is_tuple_of_tensors(value: object) -> bool:
    return isinstance(value, tuple) and bool(value) and all(isinstance(item, Tensor) for item in value)


def checked(optimizer: Optimizer, gradients: Gradients) -> Gradients:
    if not _is_tuple_of_tensors(gradients) or len(gradients) != len(optimizer._parameters):
        refuse("an optimizer step without a tuple of one gradient for each Parameter")
    return gradients


def for_each(optimizer: Optimizer, value: object, is_grouped: bool) -> tuple[Tensor, ...]:
    """A setting for each Parameter."""
    values = trees.as_tuple(value) if is_grouped else (value,) * len(optimizer._parameters)
    if len(values) != len(optimizer._parameters) or not all(isinstance(x, Tensor) and x.size == 1 for x in values):
        refuse("a learning rate or a weight decay that is not a tensor of one number")
    return tuple(trees.tensors(values))


def count_step(optimizer: Optimizer) -> None:
    storage.write(optimizer.global_step, optimizer.global_step.asnumpy() + np.int32(1))


def _now(optimizer: Optimizer, schedule: Cell) -> Tensor:
    rate = schedule(optimizer.global_step)
    if not isinstance(rate, Tensor) or rate.size != 1 or rate._data.dtype != dtypes.FLOAT32:
        refuse("a schedule that gives anything but one float32 number")
    return p.reshape(rate, ())


def _times(x: Tensor, factor: Tensor) -> Tensor:
    return x * p.as_dtype(factor, x._data.dtype)
