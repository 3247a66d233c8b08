"""Model: the loops that train and evaluate a network over a data set. A CPU never sinks data to a device."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn

from cellref.cell.cell import Cell
from cellref.core import Args, Tensor, refuse, trees
from cellref.graph.source import is_engine_code
from cellref.nn.train.callbacks import MOMENTS, Callback, Progress, RunContext, TimeMonitor
from cellref.nn.train.datasets import Dataset
from cellref.nn.train.loss_scaling import LossScaleManager
from cellref.nn.train.metrics import Loss, read_metrics
from cellref.nn.train.optimizer import Optimizer
from cellref.nn.train.settings import require_non_negative, require_positive, require_type
from cellref.nn.train.steps import TrainOneStepCell, WithEvalCell, WithLossCell
from cellref.ops.table import export

Callbacks = Callback | list[Callback] | None


@export("amp.build_train_network")
def build_train_network(
    network: Cell,
    optimizer: Optimizer,
    loss_fn: Cell | None = None,
    level: str = "O0",
    boost_level: str = "O0",
    *,
    loss_scale_manager: LossScaleManager | None = None,
    keep_batchnorm_fp32: bool = False,
) -> Cell:
    require_type(Optimizer, optimizer=optimizer)
    if (level, boost_level) != ("O0", "O0") or keep_batchnorm_fp32 is not False:
        refuse("training with automatic mixed precision or boosting")
    if loss_fn is not None:
        require_type(Cell, loss_fn=loss_fn)
        network = WithLossCell(network, loss_fn)
    if loss_scale_manager is None:
        return TrainOneStepCell(network, optimizer).set_train()
    require_type(LossScaleManager, loss_scale_manager=loss_scale_manager)
    if loss_scale_manager.get_update_cell() is not None:
        raise ValueError(
            "A CPU cannot detect overflow, so it needs a fixed loss scale with drop_overflow_update=False."
        )
    return TrainOneStepCell(network, optimizer, loss_scale_manager.get_loss_scale()).set_train()


class _Run:
    """One call of train, fit or eval, as its callbacks see it."""

    def __init__(self, callbacks: list[Callback], progress: Progress, mode: str) -> None:
        self.callbacks, self.progress, self.mode, self.context = callbacks, progress, mode, RunContext(progress)

    def tell(self, moment: str) -> None:
        for callback in self.callbacks:
            getattr(callback, f"on_{self.mode}_{moment}")(self.context)


@contextmanager
def _running(callbacks: list[Callback], progress: Progress, mode: str, batches: int) -> Iterator[_Run]:
    progress.update(mode=mode, batch_num=batches, cur_step_num=0, dataset_sink_mode=False)
    with ExitStack() as stack:
        entered = [(stack.enter_context(callback), callback) for callback in callbacks]
        yield _Run([target if isinstance(target, Callback) else own for target, own in entered], progress, mode)


def _listed(callbacks: Callbacks) -> list[Callback]:
    found = [] if callbacks is None else callbacks if isinstance(callbacks, list) else [callbacks]
    if not all(isinstance(callback, Callback) for callback in found):
        refuse("callbacks that are not a Callback or a list of them")
    return list(found)


def _size_of(dataset: Dataset) -> int:
    return dataset.get_dataset_size() if isinstance(dataset, Dataset) else refuse("Model with a user's own data set")


@export("train.Model")
class Model:
    def __init__(
        self,
        network: Cell,
        loss_fn: Cell | None = None,
        optimizer: Optimizer | None = None,
        metrics: object = None,
        eval_network: Cell | None = None,
        eval_indexes: list[int] | None = None,
        amp_level: str = "O0",
        boost_level: str = "O0",
        *,
        loss_scale_manager: LossScaleManager | None = None,
        keep_batchnorm_fp32: bool = False,
    ) -> None:
        if not isinstance(network, Cell) or not isinstance(loss_fn, Cell | None) or network.get_inputs():
            refuse("a Model whose network or loss is not a cell, or has declared inputs")
        self._network, self._loss_fn, self._optimizer = network, loss_fn, optimizer
        if optimizer is not None:
            self._train_network = build_train_network(
                network,
                optimizer,
                loss_fn,
                amp_level,
                boost_level,
                loss_scale_manager=loss_scale_manager,
                keep_batchnorm_fp32=keep_batchnorm_fp32,
            )
        elif loss_scale_manager is not None or (amp_level, boost_level) != ("O0", "O0"):
            refuse("a Model with loss scaling, mixed precision or boosting, but no optimizer")
        else:
            self._train_network = network if loss_fn is None else WithLossCell(network, loss_fn)
        self._metric_fns, self._backbone_is_train = read_metrics(metrics), True
        self._eval_network, self._eval_indexes = eval_network, eval_indexes
        if self._metric_fns and eval_network is None:
            if loss_fn is None:
                raise ValueError("With metrics, a Model needs a loss or an eval_network.")
            self._eval_network, self._eval_indexes = WithEvalCell(network, loss_fn), [0, 1, 2]
        elif (
            self._metric_fns
            and eval_indexes is not None
            and not (type(eval_indexes) is list and len(eval_indexes) == 3)
        ):
            raise ValueError("'eval_indexes' must be a list of the places of the loss, the prediction and the label.")

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_") and not name.startswith("__"):
            refuse(f"Model's private attribute {name!r}")
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    @property
    def train_network(self) -> Cell:
        return self._train_network

    @property
    def eval_network(self) -> Cell | None:
        return self._eval_network

    @property
    def predict_network(self) -> Cell:
        return self._network

    def train(
        self,
        epoch: int,
        train_dataset: Dataset,
        callbacks: Callbacks = None,
        dataset_sink_mode: bool | None = None,
        sink_size: int = -1,
        initial_epoch: int = 0,
    ) -> None:
        batches = _batches(train_dataset, dataset_sink_mode, sink_size)
        _train(self, _epochs(initial_epoch, epoch), train_dataset, batches, _listed(callbacks), None, [])

    def fit(
        self,
        epoch: int,
        train_dataset: Dataset,
        valid_dataset: Dataset | None = None,
        valid_frequency: int | list[int] = 1,
        callbacks: Callbacks = None,
        dataset_sink_mode: bool | None = None,
        valid_dataset_sink_mode: bool = False,
        sink_size: int = -1,
        initial_epoch: int = 0,
    ) -> None:
        epochs, batches = _epochs(initial_epoch, epoch), _batches(train_dataset, dataset_sink_mode, sink_size)
        require_type(bool, valid_dataset_sink_mode=valid_dataset_sink_mode)
        if not isinstance(valid_frequency, int | list):
            raise TypeError("'valid_frequency' must be an int or a list of epochs.")
        if valid_dataset is not None and not self._metric_fns:
            raise ValueError("To validate, a Model needs metrics.")
        if any(not is_engine_code(each) and vars(type(each)).keys() & MOMENTS for each in _listed(callbacks)):
            raise ValueError("With fit(), a callback's methods must start with on_train or on_eval.")
        if isinstance(valid_frequency, int):
            valid_frequency = [each for each in epochs if each % valid_frequency == 0]
        _train(self, epochs, train_dataset, batches, _listed(callbacks), valid_dataset, valid_frequency)

    def eval(
        self, valid_dataset: Dataset, callbacks: Callbacks = None, dataset_sink_mode: bool = False
    ) -> dict[str, object]:
        require_type(bool, dataset_sink_mode=dataset_sink_mode)
        if not self._metric_fns:
            raise ValueError("To evaluate, a Model needs metrics.")
        return _evaluate(self, valid_dataset, _listed(callbacks), Progress(network=self._network))

    def predict(self, *predict_data: Tensor) -> object:
        if not all(isinstance(item, Tensor) and item.size for item in predict_data):
            refuse("predict() of anything but tensors with elements")
        result = _call(self, self._network, predict_data, training=False)
        return refuse("predict() with a network that returns None") if result is None else result


def _epochs(done: int, last: int) -> range:
    require_positive(int, epoch=last)
    require_non_negative(int, initial_epoch=done)
    if done >= last:
        raise ValueError("'initial_epoch' must be less than 'epoch'.")
    return range(done + 1, last + 1)


def _batches(dataset: Dataset, sinks: bool | None, sink_size: int) -> int:
    """The length of an epoch that callbacks are told. The whole data set is used, whatever it is."""
    require_type(bool, dataset_sink_mode=False if sinks is None else sinks)
    require_type(int, sink_size=sink_size)
    if _size_of(dataset) == 0 or sink_size == 0 or sink_size < -1:
        raise ValueError("The data set cannot be empty, and 'sink_size' must be positive or -1.")
    if sinks is None and sink_size > 0:
        refuse("a sink_size without a dataset_sink_mode, whose default differs by release")
    return sink_size if sinks and sink_size > 0 else _size_of(dataset)


def _enter(model: Model, network: Cell, phase: str) -> None:
    model._backbone_is_train = phase == "train"
    network.set_train(phase == "train")
    network.phase = phase


def _call(model: Model, network: Cell, inputs: Args | list[Tensor], *, training: bool) -> Any:
    """A callback may have evaluated in between, and the model knows only of its own changes of mode."""
    if network.requires_grad and not training:
        refuse("evaluating a cell that is set to record gradients, which only some releases undo")
    if model._backbone_is_train != training:
        model._backbone_is_train = training
        network.set_train(training)
    return network(*inputs)


def _train(
    model: Model,
    epochs: range,
    dataset: Dataset,
    batches: int,
    callbacks: list[Callback],
    validation: Dataset | None,
    validated: list[int],
) -> None:
    if vars(dataset).setdefault("_trained_model", model) is not model:
        refuse("training a second Model on the same data set")
    progress = Progress(network=model._network, loss_fn=model._loss_fn, optimizer=model._optimizer)
    progress.update(train_network=model._train_network, train_dataset=dataset, train_dataset_element=None)
    progress.update(epoch_num=len(epochs), parallel_mode="stand_alone", device_number=1)
    with _running(callbacks, progress, "train", batches) as run:
        _enter(model, model._train_network, "train")
        run.tell("begin")
        for progress.cur_epoch_num in epochs:
            run.tell("epoch_begin")
            _train_epoch(model, dataset, run)
            if validation is not None and progress.cur_epoch_num in validated:
                _validate(model, validation, run)
            run.tell("epoch_end")
            progress.pop("metrics", None)
            progress.pop("eval_results", None)
            if run.context.get_stop_requested():
                break
        run.tell("end")


def _train_epoch(model: Model, dataset: Dataset, run: _Run) -> None:
    for row in dataset:
        if model._loss_fn is not None and len(row) != 2:
            raise ValueError(f"With a loss, a row must hold data and a label, but has {len(row)} columns.")
        run.progress.update(cur_step_num=run.progress.cur_step_num + 1, train_dataset_element=row)
        run.tell("step_begin")
        run.progress.net_outputs = _call(model, model._train_network, row, training=True)
        run.tell("step_end")
        if run.context.get_stop_requested():
            break


def _validate(model: Model, dataset: Dataset, run: _Run) -> None:
    kept = {key: run.progress[key] for key in ("mode", "cur_step_num", "batch_num", "net_outputs")}
    callbacks = [each for each in run.callbacks if isinstance(each, TimeMonitor) or not is_engine_code(each)]
    _evaluate(model, dataset, callbacks, run.progress, in_fit=True)
    run.progress.update(kept)


def _evaluate(
    model: Model, dataset: Dataset, callbacks: list[Callback], progress: Progress, *, in_fit: bool = False
) -> dict[str, object]:
    network, places, metrics = model._eval_network, model._eval_indexes, model._metric_fns
    if network is None or _size_of(dataset) == 0 or (in_fit and places is None):
        refuse("evaluating on an empty data set, or validating without eval_indexes")
    progress.update(eval_network=network, valid_dataset=dataset)
    for metric in metrics.values():
        metric.clear()
    with _running(callbacks, progress, "eval", _size_of(dataset)) as run:
        run.tell("begin")
        _enter(model, network, "eval")
        run.tell("epoch_begin")
        for row in dataset:
            progress.cur_step_num += 1
            run.tell("step_begin")
            outputs = progress.net_outputs = _call(model, network, row, training=False)
            run.tell("step_end")
            if not isinstance(outputs, Tensor | tuple) or (places and len(trees.as_tuple(outputs)) < 3):
                raise ValueError("An eval_network must give a tensor or a tuple, and with eval_indexes three values.")
            for metric in metrics.values():
                chosen = places and (places[:1] if isinstance(metric, Loss) else places[1:])
                metric.update(*[outputs[at] for at in chosen] if chosen else trees.as_tuple(outputs))
            if run.context.get_stop_requested():
                break
        run.tell("epoch_end")
        results = progress.metrics = {name: metric.eval() for name, metric in metrics.items()}
        if in_fit and places:  # The loss is that of the last batch alone.
            progress.eval_results = {**results, "eval_loss": Loss()(outputs[places[0]])}
        run.tell("end")
    return results
