"""What samples of single ops cannot show about the layers of vision and sequence models."""

import mindspore as ms
import numpy as np
from mindspore import nn, ops


def steps(*shape):
    return ms.Tensor(np.sin(np.arange(np.prod(shape))).reshape(shape).astype(np.float32))


def probe_row_tensor_keeps_its_parts():
    rows = ms.RowTensor(ms.Tensor([2, 0], ms.int32), steps(2, 3), (4, 3))
    return rows.indices, rows.values, rows.dense_shape


probe_row_tensor_keeps_its_parts.modes = ("pynative",)


def probe_lstm_starts_from_numpys_generator():
    np.random.seed(3)
    lstm = nn.LSTM(2, 1, 2, bidirectional=True)
    return [(weight.name, weight.asnumpy().sum()) for weight in lstm.trainable_params()]


probe_lstm_starts_from_numpys_generator.modes = ("pynative",)


class Tagger(nn.Cell):
    def __init__(self):
        super().__init__()
        self.lstm = nn.LSTM(3, 2, batch_first=True)

    def construct(self, x):
        _, (hidden, memory) = self.lstm(x)
        return hidden.sum() + 2 * memory.sum()


def probe_gradient_through_the_last_state_alone():
    np.random.seed(1)
    net = Tagger()
    net.set_train()
    return ops.GradOperation(get_by_list=True)(net, ms.ParameterTuple(net.trainable_params()))(steps(2, 4, 3))
