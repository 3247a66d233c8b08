"""The cells that wrap a network for one step of training or evaluation."""

from types import EllipsisType

import numpy as np

from cellref.autodiff.api import GradOperation
from cellref.cell.cell import Cell
from cellref.core import Args, Parameter, Tensor, dtypes, holds, refuse, wrap
from cellref.core.parameter import ParameterTuple
from cellref.nn.train.optimizer import Optimizer
from cellref.nn.train.settings import require_type
from cellref.ops import primitives as p
from cellref.ops.indexing import assign
from cellref.ops.table import export
from cellref.profile import DefaultSens, GradReducer


@export("nn.WithLossCell")
class WithLossCell(Cell):
    def __init__(self, backbone: Cell, loss_fn: Cell) -> None:
        super().__init__(auto_prefix=False)
        self._backbone, self._loss_fn = backbone, loss_fn

    @property
    def backbone_network(self) -> Cell:
        return self._backbone

    def construct(self, data: object, label: object) -> object:
        return self._loss_fn(self._backbone(data), label)


@export("nn.WithEvalCell")
class WithEvalCell(Cell):
    def __init__(self, network: Cell, loss_fn: Cell, add_cast_fp32: bool = False) -> None:
        super().__init__(auto_prefix=False)
        require_type(bool, add_cast_fp32=add_cast_fp32)
        self._network, self._loss_fn, self.add_cast_fp32 = network, loss_fn, add_cast_fp32

    def construct(self, data: object, label: Tensor) -> object:
        outputs = self._network(data)
        if self.add_cast_fp32:
            outputs, label = _in_float32(outputs, label)
        return self._loss_fn(outputs, label), outputs, label


def _in_float32(outputs: Tensor, label: Tensor) -> tuple[Tensor, Tensor]:
    if not isinstance(outputs, Tensor) or not isinstance(label, Tensor):
        refuse("add_cast_fp32 with anything but two tensors")
    return p.cast(outputs, dtypes.FLOAT32), p.cast(label, dtypes.FLOAT32) if label._data.dtype.kind == "f" else label


class Identity(Cell):
    """What combines the gradients of all devices, where there is one device."""

    def construct(self, x: object) -> object:
        return x


def _identity(x: object) -> object:
    return x


@export("nn.TrainOneStepCell")
class TrainOneStepCell(Cell):
    def __init__(
        self, network: Cell, optimizer: Optimizer, sens: float | EllipsisType | None = ..., return_grad: bool = False
    ) -> None:
        super().__init__(auto_prefix=False)
        self.network, self.optimizer = network, optimizer
        network.set_grad()
        self.weights = optimizer.parameters
        self.grad = GradOperation(get_by_list=True, sens_param=True)
        if holds(DefaultSens.ONE):
            self.sens, self._gives_sens = 1.0 if sens is ... else sens, True
        else:
            if sens == 0:
                raise ValueError("'sens' cannot be 0.")
            self.sense_flag = self._gives_sens = sens is not None and sens is not ...
            self.sens, self.return_grad = 1.0 if sens is None or sens is ... else sens, return_grad
            self.grad_no_sens = GradOperation(get_by_list=True)
        self._names = tuple(weight.name for weight in self.weights) if return_grad else ()
        self.reducer_flag, self.parallel_mode = False, "stand_alone"
        self.grad_reducer = Identity() if holds(GradReducer.CELL) else _identity

    def construct(self, *inputs: object) -> object:
        loss = self.network(*inputs)
        if self._gives_sens:
            gradients = self.grad(self.network, self.weights)(*inputs, filled_like(loss, self.sens))
        else:
            gradients = self.grad_no_sens(self.network, self.weights)(*inputs)
        gradients = self.grad_reducer(gradients)
        self.optimizer(gradients)
        if self._names:
            return loss, _by_name(self._names, gradients)  # type: ignore[arg-type]
        return loss


@export("nn.ForwardValueAndGrad")
class ForwardValueAndGrad(Cell):
    def __init__(
        self,
        network: Cell,
        weights: ParameterTuple | None = None,
        get_all: bool = False,
        get_by_list: bool = False,
        sens_param: bool = False,
    ) -> None:
        super().__init__(auto_prefix=False)
        require_type(bool, get_all=get_all, get_by_list=get_by_list)
        if not isinstance(network, Cell) or (get_by_list and not isinstance(weights, ParameterTuple)):
            refuse("ForwardValueAndGrad of anything but a cell, or with weights that are no ParameterTuple")
        self.network, self.weights = network, weights
        network.set_grad()
        self.get_all, self.get_by_list, self.sens_param = get_all, get_by_list, sens_param
        self.grad = GradOperation(get_all, get_by_list, sens_param)

    def construct(self, *inputs: object) -> object:
        output = self.network(*inputs[:-1]) if self.sens_param else self.network(*inputs)
        if self.get_by_list:
            return output, self.grad(self.network, self.weights)(*inputs)
        return output, self.grad(self.network)(*inputs)


@export("nn.ParameterUpdate")
class ParameterUpdate(Cell):
    def __init__(self, param: Parameter) -> None:
        super().__init__(auto_prefix=False)
        require_type(Parameter, param=param)
        self._param = param

    def construct(self, x: Tensor) -> Tensor:
        assign(self._param, x)
        return x


def filled_like(loss: Tensor, sens: object) -> Tensor:
    if not isinstance(sens, int | float):
        refuse("a 'sens' that is not a Python number")
    return wrap(np.full(loss.shape, sens, loss._data.dtype))


def _by_name(names: tuple[str, ...], gradients: Args) -> dict[str, Tensor]:
    return dict(zip(names, gradients, strict=True))
