"""Loss scaling: the cells, Model's managers, and the scalers of mindspore.amp."""

from abc import ABC, abstractmethod
from typing import NoReturn

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Array, Parameter, Tensor, dtypes, holds, refuse, storage, trees, wrap
from cellref.graph.mapping import HyperMap
from cellref.nn.train.optimizer import Optimizer
from cellref.nn.train.settings import operator, require_positive, require_type, settings_of, widened
from cellref.nn.train.steps import TrainOneStepCell
from cellref.ops import primitives as p
from cellref.ops.table import Primitive, export
from cellref.profile import OverflowStart


def _float32(value: float) -> Tensor:
    return Tensor(value, dtypes.named("float32"))


def _set(parameter: Tensor, value: Array | float) -> None:
    storage.write(parameter, np.asarray(value, parameter._data.dtype))


def _truth(flag: Tensor) -> bool:
    if not isinstance(flag, Tensor) or flag.shape or flag._data.dtype.kind != "b":
        refuse("a flag of overflow that is not a 0-d boolean tensor")
    return bool(flag.asnumpy())


def _no_kernel() -> NoReturn:
    raise RuntimeError("Kernel select failed: the ops that read a device's overflow status have no CPU kernel.")


@export("ops.FloatStatus")
class FloatStatus(Primitive):
    """Programs for several kinds of device make one in any case."""

    def __init__(self) -> None:
        pass

    def __call__(self, x: Tensor) -> NoReturn:
        _no_kernel()


@export("nn.FixedLossScaleUpdateCell")
class FixedLossScaleUpdateCell(Cell):
    def __init__(self, loss_scale_value: float) -> None:
        super().__init__()
        self.loss_scale_value = loss_scale_value

    def get_loss_scale(self) -> float:
        return self.loss_scale_value

    def construct(self, _: Tensor, overflow: Tensor) -> Tensor:
        return overflow


@export("nn.DynamicLossScaleUpdateCell")
class DynamicLossScaleUpdateCell(Cell):
    def __init__(self, loss_scale_value: float, scale_factor: float, scale_window: int) -> None:
        super().__init__()
        self.loss_scale_value, self.minimum_loss_scale = loss_scale_value, _float32(1)
        self.scale_factor, self.scale_window = _float32(scale_factor), Tensor(scale_window, dtypes.named("int32"))
        self.cur_iter = Parameter(1, "current_iterator_step")
        self.last_overflow_iter = Parameter(0, "last_overflow_iterator_step")

    def get_loss_scale(self) -> float:
        return self.loss_scale_value

    def construct(self, loss_scale: Parameter, overflow: Tensor) -> Tensor:
        _follow_overflow(self, loss_scale, overflow)
        return overflow


def _follow_overflow(cell: DynamicLossScaleUpdateCell, scale: Parameter, overflow: Tensor) -> None:
    if not isinstance(scale, Parameter) or scale.shape or scale._data.dtype != dtypes.FLOAT32:
        refuse("a loss scale that is not a 0-d float32 Parameter")
    factor, window, least = (
        getattr(settings_of(cell), name).asnumpy() for name in ("scale_factor", "scale_window", "minimum_loss_scale")
    )
    now = cell.cur_iter.asnumpy()
    if _truth(overflow) or now - cell.last_overflow_iter.asnumpy() >= window:
        _set(scale, np.maximum(scale.asnumpy() / factor, least) if _truth(overflow) else scale.asnumpy() * factor)
        _set(cell.last_overflow_iter, now)
    _set(cell.cur_iter, now + 1)


@export("nn.TrainOneStepWithLossScaleCell")
class TrainOneStepWithLossScaleCell(TrainOneStepCell):
    """On a CPU its own step fails, but subclasses that do not ask for the overflow status work."""

    def __init__(self, network: Cell, optimizer: Optimizer, scale_sense: Cell | Tensor) -> None:
        super().__init__(network, optimizer, None)
        self.base, self.is_distributed, self.gpu_target = _float32(1), False, False
        self.hyper_map, self.less_equal = HyperMap(), operator("LessEqual")
        self.reduce_sum = operator("ReduceSum")
        self.loss_scaling_manager = scale_sense if isinstance(scale_sense, Cell) else None
        if isinstance(scale_sense, Cell):
            scale_sense = _float32(scale_sense.get_loss_scale())
        require_type(Tensor, scale_sense=scale_sense)
        if scale_sense.shape not in ((), (1,)):
            raise ValueError(f"'scale_sense' must hold one number, but has the shape {scale_sense.shape}.")
        self.scale_sense = Parameter(scale_sense, "scale_sense")

    def construct(self, *inputs: object) -> object:
        return self.get_overflow_status(None, self.network(*inputs))

    def set_sense_scale(self, sens: Tensor) -> None:
        require_type(Tensor, sens=sens)
        self.scale_sense.set_data(sens)

    def start_overflow_check(self, pre_cond: object, compute_input: object) -> tuple[Tensor, object]:
        if holds(OverflowStart.CLEARS_STATUS):
            _no_kernel()
        return wrap(np.zeros(8, np.int32)), compute_input

    def get_overflow_status(self, status: object, compute_output: object) -> NoReturn:
        _no_kernel()

    def process_loss_scale(self, overflow: Tensor) -> object:
        manager = settings_of(self).loss_scaling_manager
        return overflow if manager is None else manager(self.scale_sense, overflow)


def _check_scale(scale: float) -> None:
    if scale < 1:
        raise ValueError(f"A loss scale must be at least 1, but got {scale}.")


@export("train.loss_scale_manager.LossScaleManager")
class LossScaleManager:
    def get_loss_scale(self) -> float | None:
        return None

    def update_loss_scale(self, overflow: bool) -> None:
        return None

    def get_update_cell(self) -> Cell | None:
        return None


@export("train.loss_scale_manager.FixedLossScaleManager")
class FixedLossScaleManager(LossScaleManager):
    def __init__(self, loss_scale: float = 128.0, drop_overflow_update: bool = True) -> None:
        _check_scale(loss_scale)
        self._loss_scale, self._drop_overflow_update = loss_scale, drop_overflow_update

    def get_loss_scale(self) -> float:
        return self._loss_scale

    def get_drop_overflow_update(self) -> bool:
        return self._drop_overflow_update

    def get_update_cell(self) -> Cell | None:
        return FixedLossScaleUpdateCell(self._loss_scale) if self._drop_overflow_update else None


@export("train.loss_scale_manager.DynamicLossScaleManager")
class DynamicLossScaleManager(LossScaleManager):
    def __init__(self, init_loss_scale: float = 2**24, scale_factor: float = 2, scale_window: int = 2000) -> None:
        _check_scale(init_loss_scale)
        require_positive(int, scale_window=scale_window)
        require_positive(float, scale_factor=widened(scale_factor))
        self.loss_scale, self.scale_factor, self.scale_window = init_loss_scale, scale_factor, scale_window
        self.cur_iter, self.last_overflow_iter, self.bad_step, self.bad_step_max = 1, 0, 0, 1000

    def get_loss_scale(self) -> float:
        return self.loss_scale

    def update_loss_scale(self, overflow: bool) -> None:
        self.bad_step = self.bad_step + 1 if overflow else 0
        if overflow:
            self.loss_scale, self.last_overflow_iter = max(self.loss_scale / self.scale_factor, 1), self.cur_iter
        elif (self.cur_iter - self.last_overflow_iter) % self.scale_window == 0:
            self.loss_scale *= self.scale_factor
        if self.bad_step > self.bad_step_max:
            raise RuntimeError(f"The last {self.bad_step} steps have all overflowed.")
        self.cur_iter += 1

    def get_drop_overflow_update(self) -> bool:
        return True

    def get_update_cell(self) -> Cell:
        return DynamicLossScaleUpdateCell(self.loss_scale, self.scale_factor, self.scale_window)


def _floats(inputs: object) -> list[Tensor]:
    items = trees.as_tuple(inputs)
    if not items or not all(isinstance(x, Tensor) and x._data.dtype.kind == "f" and x.size for x in items):
        refuse("loss scaling of anything but a float tensor or a tuple of them")
    return list(items)


@export("amp.all_finite")
def all_finite(inputs: tuple[Tensor, ...]) -> Tensor:
    if not isinstance(inputs, tuple):
        refuse("all_finite of anything but a tuple")
    return wrap(np.array(all(np.isfinite(x.asnumpy()).all() for x in _floats(inputs))))


@export("amp.LossScaler")
class LossScaler(ABC):
    @abstractmethod
    def scale(self, inputs: object) -> object: ...

    @abstractmethod
    def unscale(self, inputs: object) -> object: ...

    @abstractmethod
    def adjust(self, grads_finite: Tensor) -> bool: ...


class _Scaler(LossScaler):
    def __init__(self, scale_value: float) -> None:
        require_type(float, scale_value=widened(scale_value))
        _check_scale(scale_value)
        self.scale_value = Parameter(_float32(scale_value), "scale_value")

    def scale(self, inputs: object) -> object:
        return trees.replace_tensors(inputs, [x * p.cast(self.scale_value, x._data.dtype) for x in _floats(inputs)])

    def unscale(self, inputs: object) -> object:
        return trees.replace_tensors(inputs, [x * p.cast(1 / self.scale_value, x._data.dtype) for x in _floats(inputs)])


@export("amp.StaticLossScaler")
class StaticLossScaler(_Scaler):
    def adjust(self, grads_finite: Tensor) -> bool:
        return False


@export("amp.DynamicLossScaler")
class DynamicLossScaler(_Scaler):
    def __init__(self, scale_value: float, scale_factor: int, scale_window: int) -> None:
        super().__init__(scale_value)
        require_positive(int, scale_window=scale_window, scale_factor=scale_factor)
        self.scale_factor, self.scale_window, self.counter = scale_factor, scale_window, Parameter(0, "counter")

    def adjust(self, grads_finite: Tensor) -> bool:
        factor, window = settings_of(self).scale_factor, settings_of(self).scale_window
        scale, count = float(self.scale_value.asnumpy()), int(self.counter.asnumpy()) + 1
        if not _truth(grads_finite):
            _set(self.scale_value, max(scale / factor, 1))
        elif count == window and scale * factor <= float(np.finfo(np.float32).max):
            _set(self.scale_value, scale * factor)
        _set(self.counter, count % window if _truth(grads_finite) else 0)
        return True
