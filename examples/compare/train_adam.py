"""A plain training loop, with random data, random initial weights and timings."""

import time

import mindspore as ms
import numpy as np
from mindspore import nn

net = nn.SequentialCell(nn.Dense(4, 16), nn.ReLU(), nn.Dense(16, 3))
loss_function = nn.CrossEntropyLoss()
optimizer = nn.Adam(net.trainable_params(), learning_rate=0.01)


def forward(data, labels):
    return loss_function(net(data), labels)


step = ms.value_and_grad(forward, None, optimizer.parameters)
data = ms.Tensor(np.random.randn(32, 4).astype(np.float32))
labels = ms.Tensor(np.random.randint(0, 3, 32).astype(np.int32))

print("MindSpore", ms.__version__)
net.set_train()
for epoch in range(5):
    started = time.time()
    loss, gradients = step(data, labels)
    optimizer(gradients)
    print(f"epoch {epoch}: loss {float(loss):.4f} in {time.time() - started:.3f} s")
