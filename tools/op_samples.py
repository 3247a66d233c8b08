"""Run samples of the op table on whatever `import mindspore` gives. It must run on Python 3.9.

usage: op_samples.py CALLS.json OUTCOMES.jsonl      (a line is added for each call, so a crash loses only its own)
"""

from __future__ import annotations

import copy
import importlib
import json
import operator
import sys
from types import ModuleType

import numpy as np

# The values are distinct, and clear of every kink: zero, halves, whole numbers and ties.
FLOATS = {
    "x": [[0.3, -1.2, 1.7], [-0.6, 0.9, -1.8]],
    "y": [[1.1, -0.4, 0.7], [-1.3, 1.6, 0.35]],
    "positive": [[0.4, 1.3, 2.2], [0.8, 1.7, 0.6]],
    "row": [0.8, -0.7, 1.4],
    "tall": [[0.6, -1.1], [1.2, 0.4], [-0.3, 1.9]],
    "image": [[[[0.2, -0.9, 1.3], [1.8, -1.4, 0.65]], [[-0.35, 1.15, -1.6], [0.85, -0.25, 1.45]]]],
    "number": 1.25,
}


def keep(gradient: object) -> object:
    return gradient


def ignore(gradients: object) -> None:
    pass


def call_text(name: str, sample: str) -> str:
    settings, _, arguments = sample.rpartition("; ")
    owner, _, short = name.partition(".")
    if owner == "Tensor":
        return f"method({short!r}, {arguments})"
    return f"{owner}.{short}({settings})({arguments})" if short[0].isupper() else f"{owner}.{short}({arguments})"


def method(name: str, tensor: object, *args: object, **kwargs: object) -> object:
    if name == "__copy__":
        return copy.copy(tensor)
    if name.startswith("__i") and hasattr(operator, name):  # Python falls back on the plain operator.
        return getattr(operator, name)(tensor, *args)
    member = getattr(tensor, name)
    result = member(*args, **kwargs) if callable(member) and not hasattr(member, "asnumpy") else member
    return tensor if name == "__setitem__" else result


def vocabulary(ms: ModuleType, text: str, dtype: str = "float32") -> dict[str, object]:
    """What a sample may name."""
    owners = (name for name in ("ops", "mint", "numpy") if text.startswith(name) or name == "ops")
    return {
        **{name: importlib.import_module(f"mindspore.{name}") for name in owners},
        **{name: ms.Tensor(np.array(values, dtype)) for name, values in FLOATS.items()},
        "labels": ms.Tensor(np.array([2, 0, 2], "int32")),
        "mask": ms.Tensor(np.array([[True, False, True], [False, False, True]])),
        "other_mask": ms.Tensor(np.array([[True, True, False], [False, True, True]])),
        "weight": ms.Parameter(ms.Tensor(np.array(FLOATS["x"], dtype)), name="weight"),
        "ms": ms,
        "method": method,
        "keep": keep,
        "ignore": ignore,
    }


def plain(value: object) -> object:
    if hasattr(value, "asnumpy") or isinstance(value, np.ndarray):
        array = value if isinstance(value, np.ndarray) else value.asnumpy()
        parts = np.stack([array.real, array.imag]) if array.dtype.kind == "c" else array
        return [array.dtype.name, list(array.shape), [float(f"{x:.6g}") for x in parts.astype(float).ravel()]]
    if isinstance(value, (tuple, list)):
        return {type(value).__name__: list(map(plain, value))}
    return value if isinstance(value, (int, float, str, type(None))) else str(value)


def outcome(ms: ModuleType, text: str) -> dict[str, object]:
    try:
        return {"value": plain(eval(text, vocabulary(ms, text)))}
    except Exception as error:
        return {"raises": type(error).__name__}


def main() -> None:
    ms = importlib.import_module("mindspore")
    ms.set_context(mode=ms.PYNATIVE_MODE, device_target="CPU", pynative_synchronize=True)
    with open(sys.argv[1]) as calls, open(sys.argv[2], "a") as outcomes:
        for text in json.load(calls):
            print(json.dumps(outcome(ms, text)), file=outcomes, flush=True)


if __name__ == "__main__":
    main()
