"""Grad-CAM, written for MindSpore 2.3.0. From 2.4.1 it runs without an error and draws another map."""

import numpy as np
from mindspore import Tensor, nn, ops


class Classifier(nn.Cell):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2d(1, 2, 2, pad_mode="valid")
        self.relu = nn.ReLU()
        self.head = nn.Dense(2, 3)

    def construct(self, image):
        return self.head(self.relu(self.conv(image)).mean(axis=(2, 3)))


saved = {}


def save_features(cell, inputs, output):
    saved["features"] = output.asnumpy()


def save_gradient(cell_id, grad_input, grad_output):
    saved["gradient"] = grad_input[0].asnumpy()  # in 2.3.0, the gradient that arrives at the layer


net = Classifier()
net.relu.register_forward_hook(save_features)
net.relu.register_backward_hook(save_gradient)

image = Tensor(np.random.randn(1, 1, 3, 3).astype(np.float32))
ops.GradOperation(sens_param=True)(net)(image, Tensor([[0.0, 1.0, 0.0]]))

weights = saved["gradient"].mean(axis=(2, 3), keepdims=True)
print("map", (weights * saved["features"]).sum(axis=1).ravel().round(4))
