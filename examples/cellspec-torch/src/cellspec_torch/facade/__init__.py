"""What a program gets for `import mindspore`: MindSpore's names for torch's own objects. It corrects nothing."""

import sys
from typing import Any

import torch

from . import _refusal, nn, ops
from ._tensor import Parameter, ParameterTuple, Tensor
from .ops import grad, value_and_grad, vjp

__all__ = ["Parameter", "ParameterTuple", "Tensor", "grad", "nn", "ops", "set_context", "value_and_grad", "vjp"]

GRAPH_MODE, PYNATIVE_MODE = 0, 1

bool_, uint8, int8, int16, int32, int64 = torch.bool, torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64
bfloat16, float16, float32, float64 = torch.bfloat16, torch.float16, torch.float32, torch.float64
complex64, complex128 = torch.complex64, torch.complex128

_no_grad = torch.no_grad

_WHAT_TORCH_DOES = {"mode": PYNATIVE_MODE, "device_target": "CPU", "pynative_synchronize": True}


def set_context(**settings: Any) -> None:
    for key, value in settings.items():
        if (key, value) not in _WHAT_TORCH_DOES.items():
            _refusal.refuse(f"set_context({key}={value!r})")


__getattr__ = _refusal.other_names("mindspore")
sys.meta_path.insert(0, _refusal.OtherModules())
