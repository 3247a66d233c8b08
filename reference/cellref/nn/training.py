"""Optimizers, and the cells that wrap a training step."""

from collections.abc import Iterable

import numpy as np

from cellref.autodiff.api import GradOperation
from cellref.cell.cell import Cell
from cellref.core import Array, Parameter, Tensor, refuse, storage, wrap
from cellref.core.parameter import ParameterTuple
from cellref.nn.initializers import clone_all


class Optimizer(Cell):
    def __init__(self, learning_rate: float, parameters: Iterable[Parameter], weight_decay: float = 0.0) -> None:
        super().__init__(auto_prefix=False)
        given = list(parameters)
        if not given:
            raise ValueError("An optimizer needs at least one Parameter.")
        if not isinstance(learning_rate, float) or not all(isinstance(item, Parameter) for item in given):
            refuse("an optimizer with parameter groups, or a learning rate that is not a float")
        if learning_rate < 0 or weight_decay < 0:
            raise ValueError("The learning rate and the weight decay cannot be negative.")
        self.parameters = ParameterTuple(given)
        self.learning_rate = Parameter(Tensor(learning_rate), name="learning_rate")
        self._decay = weight_decay

    def construct(self, gradients: object) -> object:
        return _step(self, gradients)

    def _change(self, index: int, gradient: Array) -> Array:
        """What to take away from one Parameter, for a learning rate of 1."""
        refuse("an optimizer of the user's own class")


def _step(optimizer: Optimizer, gradients: object) -> object:
    parameters = optimizer.parameters
    if not isinstance(gradients, tuple) or len(gradients) != len(parameters):
        refuse("an optimizer step without a tuple of one gradient for each Parameter")
    for index, (parameter, gradient) in enumerate(zip(parameters, gradients, strict=True)):
        if not isinstance(gradient, Tensor) or (gradient.shape, gradient.dtype) != (parameter.shape, parameter.dtype):
            refuse("an optimizer step with a gradient unlike its Parameter")
        exempt = "beta" in parameter.name or "gamma" in parameter.name
        total = gradient.asnumpy() + (0 if exempt else optimizer._decay) * parameter.asnumpy()
        _put(parameter, parameter._data - optimizer.learning_rate._data * optimizer._change(index, total))
    return _result_of_step()


def _result_of_step() -> Tensor:
    """What a step returns differs by optimizer, release and mode, and programs only pass it to depend()."""
    return wrap(storage.unreadable(np.array(True)))


def _put(parameter: Parameter, data: Array) -> Array:
    storage.write(parameter, np.asarray(data, parameter._data.dtype))
    return data


class SGD(Optimizer):
    def __init__(
        self,
        params: Iterable[Parameter],
        learning_rate: float = 0.1,
        momentum: float = 0.0,
        dampening: float = 0.0,
        weight_decay: float = 0.0,
        nesterov: bool = False,
    ) -> None:
        super().__init__(learning_rate, params, weight_decay)
        if momentum < 0 or (nesterov and momentum == 0):
            raise ValueError("'momentum' cannot be negative, and Nesterov's method needs a positive one.")
        if dampening or (weight_decay and any(name in p.name for p in self.parameters for name in ("beta", "gamma"))):
            refuse("SGD with dampening, or with weight decay on a normalisation layer")
        self._momentum, self._nesterov = momentum, nesterov
        self.accum = clone_all(self.parameters, "accum", "zeros")

    def _change(self, index: int, gradient: Array) -> Array:
        if not self._momentum:
            return gradient
        return _with_momentum(self.accum[index], gradient, self._momentum, self._nesterov)


def _with_momentum(velocity: Parameter, gradient: Array, momentum: float, nesterov: bool) -> Array:
    updated = _put(velocity, velocity._data * momentum + gradient)
    return gradient + momentum * updated if nesterov else updated


class Momentum(Optimizer):
    def __init__(
        self,
        params: Iterable[Parameter],
        learning_rate: float,
        momentum: float,
        weight_decay: float = 0.0,
        *,
        use_nesterov: bool = False,
    ) -> None:
        super().__init__(learning_rate, params, weight_decay)
        if not isinstance(momentum, float) or momentum < 0:
            error = ValueError if isinstance(momentum, float) else TypeError
            raise error("'momentum' must be a float of at least 0.")
        self._momentum, self._nesterov = momentum, use_nesterov
        self.moments = clone_all(self.parameters, "moments", "zeros")

    def _change(self, index: int, gradient: Array) -> Array:
        return _with_momentum(self.moments[index], gradient, self._momentum, self._nesterov)


class Adam(Optimizer):
    def __init__(
        self,
        params: Iterable[Parameter],
        learning_rate: float = 1e-3,
        beta1: float = 0.9,
        beta2: float = 0.999,
        eps: float = 1e-8,
        *,
        weight_decay: float = 0.0,
    ) -> None:
        super().__init__(learning_rate, params, weight_decay)
        if not (0 < beta1 < 1 and 0 < beta2 < 1 and eps > 0):
            raise ValueError("'beta1' and 'beta2' must be in (0, 1), and 'eps' must be positive.")
        self._betas, self._eps = (np.float32(beta1), np.float32(beta2)), eps
        self._steps = [Parameter(0, name=f"steps {index}") for index in range(len(self.parameters))]
        self.moment1 = clone_all(self.parameters, "moment1", "zeros")
        self.moment2 = clone_all(self.parameters, "moment2", "zeros")

    def _change(self, index: int, gradient: Array) -> Array:
        (beta1, beta2), first, second = self._betas, self.moment1[index], self.moment2[index]
        step = int(_put(self._steps[index], self._steps[index]._data + 1))
        mean = _put(first, beta1 * first._data + (1 - beta1) * gradient)
        square = _put(second, beta2 * second._data + (1 - beta2) * gradient * gradient)
        return np.asarray(np.sqrt(1 - beta2**step) / (1 - beta1**step) * mean / (np.sqrt(square) + self._eps))


class WithLossCell(Cell):
    def __init__(self, backbone: Cell, loss_fn: Cell) -> None:
        super().__init__(auto_prefix=False)
        self._backbone, self._loss_fn = backbone, loss_fn

    @property
    def backbone_network(self) -> Cell:
        return self._backbone

    def construct(self, data: object, label: object) -> object:
        return self._loss_fn(self._backbone(data), label)


class TrainOneStepCell(Cell):
    def __init__(self, network: Cell, optimizer: Optimizer) -> None:
        super().__init__(auto_prefix=False)
        self.network, self.optimizer = network, optimizer
        network.set_grad()
        self.weights = optimizer.parameters
        self._gradients_of = GradOperation(get_by_list=True)

    def construct(self, *inputs: object) -> object:
        loss = self.network(*inputs)
        self.optimizer(self._gradients_of(self.network, self.weights)(*inputs))
        return loss
