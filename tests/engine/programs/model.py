"""Model, its callbacks and metrics, and data sets in memory."""

import contextlib
import io
import os
import re
import tempfile
import time

import mindspore as ms
import numpy as np
from mindspore import Tensor, dataset, nn
from mindspore.train import Model
from mindspore.train.callback import (
    Callback,
    CheckpointConfig,
    History,
    LambdaCallback,
    LossMonitor,
    ModelCheckpoint,
    RunContext,
    TimeMonitor,
)

POINTS = np.array([[1, 2], [-1, 0.5], [0.25, -2], [3, 1], [-2, -1]], np.float32)
CLASSES = np.array([0, 1, 2, 0, 1], np.int32)


def eager(probe):
    probe.modes = ("pynative",)
    return probe


def batches():
    return dataset.NumpySlicesDataset((POINTS, CLASSES), ["x", "label"], shuffle=False).batch(2)


def classifier(scale=1.0, **options):
    net = nn.Dense(2, 3, Tensor(POINTS[:3] / 4), "zeros")
    optimizer = nn.Momentum(net.trainable_params(), 0.1, 0.9, loss_scale=scale)
    return net, Model(net, nn.SoftmaxCrossEntropyWithLogits(True, "mean"), optimizer, **options)


def printed(action):
    with contextlib.redirect_stdout(io.StringIO()) as text:
        action()
    plain = re.sub(r"np\.float64\((.*?)\)", r"\1", text.getvalue())  # NumPy 2 prints the type too.
    return re.sub(r"(\d\.\d\d)\d+", r"\1", re.sub(r"[\d.]+ ms", "ms", plain)).splitlines()


def rows(data):
    return [[(column.dtype.name, column) for column in row] for row in data.create_tuple_iterator(None, 1, True)]


def error(attempt):
    try:
        attempt()
    except (TypeError, ValueError, KeyError, RuntimeError) as raised:
        return type(raised).__name__


class Diary(Callback):
    def __init__(self, stop_at=None):
        self.lines, self.stop_at = [], stop_at

    def __enter__(self):
        self.lines.append("enter")
        return self

    def __exit__(self, *error):
        self.lines.append("exit")

    def note(self, moment, run_context):
        now = run_context.original_args()
        figures = [now.get(key) for key in ("mode", "cur_epoch_num", "cur_step_num", "batch_num", "epoch_num")]
        self.lines.append(" ".join(map(str, [moment, *figures, now.network.training, "metrics" in now])))
        if moment == "step_end" and now.cur_step_num == self.stop_at:
            run_context.request_stop()


for moment in ("begin", "epoch_begin", "step_begin", "step_end", "epoch_end", "end"):
    setattr(Diary, moment, lambda self, run_context, moment=moment: self.note(moment, run_context))


def probe_train_evaluate_predict():
    net, model = classifier(metrics={"right": nn.Accuracy(), "loss": nn.Loss(), "top": nn.TopKCategoricalAccuracy(2)})
    diary, history = Diary(), History()
    lines = printed(lambda: model.train(2, batches(), [diary, history, LossMonitor(2), TimeMonitor()], False))
    scores = model.eval(batches(), diary, dataset_sink_mode=False)
    cells = [each.cls_name for each in (model.train_network, model.eval_network, model.predict_network)]
    return lines, diary.lines, history.history, history.epoch, scores, model.predict(Tensor(POINTS)), net.weight, cells


@eager
def probe_stop_early_and_resume():
    net, model = classifier()
    diary, data, monitor = Diary(stop_at=4), batches(), LossMonitor(3)
    lines = printed(lambda: model.train(3, data, [diary, monitor], dataset_sink_mode=True, sink_size=2))
    lines += printed(lambda: model.train(4, data, [Diary(), monitor], dataset_sink_mode=False, initial_epoch=2))
    return lines, diary.lines, net.weight


@eager
def probe_fit():
    net, model = classifier(metrics={"accuracy"})
    seen = []
    callbacks = LambdaCallback(
        on_train_step_begin=lambda run: seen.append(run.original_args().train_dataset_element[1]),
        on_eval_begin=lambda run: seen.append("eval"),
        on_train_epoch_end=lambda run: seen.append(run.original_args().get("eval_results")),
    )
    lines = printed(lambda: model.fit(2, batches(), batches(), 2, [callbacks, LossMonitor(3), TimeMonitor()]))
    return lines, seen, net.weight, error(lambda: model.fit(1, batches(), batches(), callbacks=Diary()))


@eager
def probe_fixed_loss_scale():
    net, model = classifier(8.0, loss_scale_manager=ms.FixedLossScaleManager(8.0, False), amp_level="O0")
    model.train(1, batches())
    step = ms.amp.build_train_network(net, nn.SGD(net.trainable_params()), nn.MSELoss())
    failure = error(lambda: classifier(loss_scale_manager=ms.DynamicLossScaleManager()))
    return step(Tensor(POINTS[:3]), Tensor(np.ones((3, 3), np.float32))), net.weight, step.training, failure


def probe_checkpoints_while_training():
    net, model = classifier()
    pause = LambdaCallback(on_train_step_begin=lambda run: time.sleep(0.02))  # The oldest file is told by its time.
    with tempfile.TemporaryDirectory() as root:
        folder, data = os.path.join(root, "saved"), batches()
        config = CheckpointConfig(save_checkpoint_steps=2, keep_checkpoint_max=2, append_info=["step_num", {"a": 1.5}])
        first = ModelCheckpoint("net", folder, config)
        model.train(3, data, [pause, first], dataset_sink_mode=False)
        later = [
            ModelCheckpoint("net", folder, CheckpointConfig(5, saved_network=net, append_info=["epoch_num"])),
            ModelCheckpoint(directory=folder),
        ]
        model.train(1, data, later, dataset_sink_mode=False)
        saved = [ms.load_checkpoint(each.latest_ckpt_file_name) for each in (first, *later)]
        names = sorted(os.listdir(folder)), os.path.basename(ModelCheckpoint("net", folder).latest_ckpt_file_name)
    policy = config.save_checkpoint_steps, config.keep_checkpoint_max, config.saved_network
    return names, saved, policy, error(lambda: ModelCheckpoint("a/b")), error(lambda: CheckpointConfig(-1))


def probe_own_networks_and_metric():
    class Rows(nn.Metric):
        def clear(self):
            self.count = 0

        def update(self, *inputs):
            self.count += len(self._convert_data(inputs[1])) * len(inputs)

        def eval(self):
            return self.count

    net, loss = nn.Dense(2, 3, Tensor(POINTS[:3]), "zeros"), nn.CrossEntropyLoss()
    step = nn.TrainOneStepCell(nn.WithLossCell(net, loss), nn.Adam(net.trainable_params(), 0.1))
    metrics = {"rows": Rows(), "top": nn.Top1CategoricalAccuracy().set_indexes([1, 2])}
    model = Model(step, eval_network=nn.WithEvalCell(net, loss), metrics=metrics)
    model.train(2, batches(), dataset_sink_mode=False)
    return model.eval(batches()), net.weight


@eager
def probe_metrics():
    scores, hot = np.sin(np.arange(30.0)).reshape(5, 6), np.eye(6)[CLASSES]
    kinds = (nn.Accuracy, nn.Top1CategoricalAccuracy, nn.Top5CategoricalAccuracy)
    found = [kind()(Tensor(scores), labels) for kind in kinds for labels in (CLASSES, hot, CLASSES.tolist())]
    found += [nn.Accuracy("multilabel")(np.eye(6)[:5], hot), nn.MAE()(scores, hot), nn.MSE()(scores, hot)]
    return found, nn.Loss()(scores[0]), error(nn.Accuracy().eval), error(lambda: nn.Accuracy()(scores, CLASSES[:2]))


@eager
def probe_bad_use_of_a_model():
    _, model = classifier()
    context = RunContext({"a": 1})
    context.request_stop()
    return [
        (context.original_args(), context.get_stop_requested()),
        error(lambda: model.eval(batches())),
        error(lambda: model.train(0, batches())),
        error(lambda: model.train(1, batches(), initial_epoch=1)),
        error(lambda: model.train(1, dataset.NumpySlicesDataset(POINTS))),
        error(
            lambda: model.train(1, batches(), LambdaCallback(on_train_begin=lambda run: run.original_args().nothing))
        ),
        error(lambda: classifier(metrics=["accuracy"])),
    ]


@eager
def probe_sources():
    class Indexed:
        def __getitem__(self, index):
            return POINTS[index], int(index), 0.5, [True, False]

        def __len__(self):
            return 3

    class Iterated:
        def __iter__(self):
            return ((point,) for point in POINTS[:2])

    def pairs():
        for number in range(3):
            yield np.float32(number), Tensor([number])

    sources = [
        dataset.GeneratorDataset(Indexed(), list("abcd"), shuffle=False),
        dataset.GeneratorDataset(Iterated(), "a"),
        dataset.GeneratorDataset(pairs, column_names=["a", "b"], num_samples=2),
        dataset.GeneratorDataset(source=POINTS, column_names=["a"], shuffle=False, num_samples=2),
        dataset.GeneratorDataset(zip(CLASSES, POINTS), ["a", "b"], shuffle=False),
        dataset.NumpySlicesDataset({"b": [1, 2], "a": [[0.5], [1.5]]}, shuffle=False),
        dataset.NumpySlicesDataset([[1, 2], [3, 4]], shuffle=False),
    ]
    found = [(data.get_dataset_size(), data.get_col_names(), rows(data)) for data in sources]
    return found, rows(dataset.GeneratorDataset(pairs(), ["a", "b"]))


@eager
def probe_stages():
    def plain():
        return dataset.NumpySlicesDataset((POINTS, CLASSES), ["x", "label"], shuffle=False)

    pipelines = [
        plain().repeat(2).batch(4, drop_remainder=True),
        plain().batch(3).repeat(2).take(3),
        plain().map([lambda x: x * 2, lambda x: x.astype(np.float64)]).take(2),
        plain().map(lambda label, x: (label + np.int32(1), x[:1]), ["label", "x"]).take(2),
        plain().map(operations=lambda x: x + 1, input_columns="x", output_columns="y", num_parallel_workers=1).take(1),
        plain().map(lambda label: 0.5, "label").take(1),
    ]
    return [
        (rows(data), data.get_dataset_size(), data.get_batch_size(), data.get_repeat_count(), data.get_col_names())
        for data in pipelines
    ], (pipelines[0].output_shapes(), [kind.name for kind in pipelines[0].output_types()], pipelines[0].reset())


@eager
def probe_iterators():
    twice, endless = batches().create_dict_iterator(num_epochs=2), batches().create_tuple_iterator(["label", "x"])
    epochs = [list(twice), len(list(twice)), error(lambda: list(twice)), next(endless), len(list(endless))]
    shuffled = dataset.NumpySlicesDataset(np.arange(20)).shuffle(4)
    order = [int(row[0].asnumpy()) for row in shuffled]
    return epochs, len(list(endless)), sorted(order), order == sorted(order)


@eager
def probe_bad_pipelines():
    shared = dataset.NumpySlicesDataset(POINTS)
    branches = shared.batch(2), shared.batch(3)
    return [
        error(lambda: rows(branches[0])),
        error(lambda: rows(dataset.GeneratorDataset([(1, 2)], ["a"]))),
        error(lambda: rows(batches().map(lambda x: x[7]))),
        error(lambda: batches().batch(0)),
        error(lambda: batches().batch(1.5)),
        error(lambda: batches().repeat(0)),
        error(lambda: dataset.NumpySlicesDataset((POINTS, CLASSES[:2]))),
        error(lambda: len(batches())),
    ]
