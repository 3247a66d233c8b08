"""What Model calls while it trains or evaluates."""

import time
from collections.abc import Callable
from typing import Any, NoReturn, Self

import numpy as np

from cellref.core import Tensor, refuse
from cellref.nn.train.settings import require_non_negative, require_type
from cellref.ops.table import export

# Some releases have these, or give them values that tell of their own machinery.
_UNMODELLED = """eval_dataset_element initial_step is_arf last_save_ckpt_step latest_ckpt_file list_callback
loss_scale_mananger""".split()


class Progress(dict[str, Any]):
    """What callbacks learn of a run, as items and as attributes. They may add their own."""

    def __getattr__(self, key: str) -> Any:
        return self[key]

    def __setattr__(self, key: str, value: object) -> None:
        self[key] = value

    def __contains__(self, key: object) -> bool:
        return super().__contains__(key) or (key in _UNMODELLED and refuse(f"{key!r} among a callback's arguments"))

    def __getitem__(self, key: str) -> Any:
        if key not in self:
            raise KeyError(key)
        return super().__getitem__(key)

    def get(self, key: str, default: object = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401

    def __iter__(self) -> NoReturn:
        refuse("listing all of a callback's arguments")

    keys = values = items = __repr__ = __iter__


@export("train.callback.RunContext")
class RunContext:
    def __init__(self, original_args: Progress) -> None:
        require_type(dict, original_args=original_args)
        self._original_args, self._stop_requested = original_args, False

    def original_args(self) -> Progress:
        return self._original_args

    def request_stop(self) -> None:
        self._stop_requested = True

    def get_stop_requested(self) -> bool:
        return self._stop_requested


Handler = Callable[[RunContext], object]
MOMENTS = ("begin", "epoch_begin", "step_begin", "step_end", "epoch_end", "end")


class Callback:
    """For each moment it has on_train_MOMENT and on_eval_MOMENT, which both call the method MOMENT."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *err: object) -> None:
        return None


def _add_methods(moment: str) -> None:
    def pass_on(self: Callback, run_context: RunContext) -> None:
        getattr(self, moment)(run_context)

    setattr(Callback, moment, lambda self, run_context: None)
    for mode in ("train", "eval"):
        setattr(Callback, f"on_{mode}_{moment}", pass_on)


for _moment in MOMENTS:
    _add_methods(_moment)
export("train.callback.Callback")(Callback)


def _loss_of(outputs: object) -> object:
    return outputs[0] if isinstance(outputs, tuple | list) and isinstance(outputs[0], Tensor) else outputs


@export("train.callback.LossMonitor")
class LossMonitor(Callback):
    def __init__(self, per_print_times: int = 1) -> None:
        require_non_negative(int, per_print_times=per_print_times)
        self._per_print_times, self._last_print_time = per_print_times, 0

    def step_end(self, run_context: RunContext) -> None:
        progress, period = run_context.original_args(), self._per_print_times
        epoch, outputs, step = progress.get("cur_epoch_num", 1), progress["net_outputs"], progress["cur_step_num"]
        loss = float(np.mean(outputs.asnumpy())) if isinstance(outputs, Tensor) else _loss_of(outputs)
        if isinstance(loss, float) and not np.isfinite(loss):
            raise ValueError(f"In epoch {epoch}, the loss is {loss}, so training stops.")
        if period and step <= self._last_print_time:  # Another run has begun, and counts its steps anew.
            self._last_print_time = step - 1 - (step - 1 - self._last_print_time) % period
        if period and step - self._last_print_time >= period:
            self._last_print_time = step
            print(f"epoch: {epoch} step: {(step - 1) % progress['batch_num'] + 1}, loss is {loss!s}", flush=True)

    def on_train_epoch_end(self, run_context: RunContext) -> None:
        progress = run_context.original_args()
        if progress.get("metrics"):
            print(f"Eval result: epoch {progress['cur_epoch_num']}, metrics: {progress['metrics']}")


@export("train.callback.TimeMonitor")
class TimeMonitor(Callback):
    def __init__(self, data_size: int | None = None) -> None:
        self.data_size, self.epoch_time = data_size, time.time()

    def epoch_begin(self, run_context: RunContext) -> None:
        self.epoch_time = time.time()

    def epoch_end(self, run_context: RunContext) -> None:
        progress, spent = run_context.original_args(), (time.time() - self.epoch_time) * 1000
        steps = progress.get("batch_num") or self.data_size or refuse("a TimeMonitor that knows no count of steps")
        mode, per_step = progress.get("mode", "").title(), spent / steps
        print(f"{mode} epoch time: {spent:5.3f} ms, per step time: {per_step:5.3f} ms", flush=True)


@export("train.callback.History")
class History(Callback):
    def __init__(self) -> None:
        self.history: dict[str, list[object]] = {}
        self.epoch: dict[str, list[int]] | None = None

    def begin(self, run_context: RunContext) -> None:
        self.epoch = {"epoch": []}

    def epoch_end(self, run_context: RunContext) -> None:
        progress = run_context.original_args()
        (self.epoch or refuse("a History that has not begun"))["epoch"].append(progress.get("cur_epoch_num", 1))
        loss = _loss_of(progress["net_outputs"])
        figures = {"net_output": np.mean(loss.asnumpy()) if isinstance(loss, Tensor) else loss}
        for name, figure in (figures | (progress.get("metrics") or {})).items():
            self.history.setdefault(name, []).append(figure)


@export("train.callback.LambdaCallback")
class LambdaCallback(Callback):
    def __init__(
        self,
        *,
        on_train_epoch_begin: Handler | None = None,
        on_train_epoch_end: Handler | None = None,
        on_train_step_begin: Handler | None = None,
        on_train_step_end: Handler | None = None,
        on_train_begin: Handler | None = None,
        on_train_end: Handler | None = None,
        on_eval_epoch_begin: Handler | None = None,
        on_eval_epoch_end: Handler | None = None,
        on_eval_step_begin: Handler | None = None,
        on_eval_step_end: Handler | None = None,
        on_eval_begin: Handler | None = None,
        on_eval_end: Handler | None = None,
    ) -> None:
        handlers = {name: handler for name, handler in locals().items() if name.startswith("on_")}
        vars(self).update({name: handler or (lambda run_context: None) for name, handler in handlers.items()})
