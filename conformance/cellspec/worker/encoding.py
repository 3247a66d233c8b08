"""Turn results and messages into the JSON of run records."""

from __future__ import annotations

import math
import re
from typing import Any

import numpy as np

MAX_ELEMENTS = 200_000
MAX_DEPTH = 24
MAX_DIGITS = 1000


class TooLarge(Exception):
    pass


def encode(result: Any) -> Any:
    return _Encoder().encode(result, 0)


class _Encoder:
    def __init__(self) -> None:
        self.remaining = MAX_ELEMENTS

    def spend(self, count: int) -> None:
        self.remaining -= count
        if self.remaining < 0:
            raise TooLarge(f"the result has more than {MAX_ELEMENTS:,} elements")

    def encode(self, value: Any, depth: int) -> Any:
        self.spend(1 + (len(value) // 100 if isinstance(value, str) else 0))
        if depth > MAX_DEPTH:
            raise TooLarge(f"the result is nested deeper than {MAX_DEPTH} levels")
        if isinstance(value, (np.ndarray, np.generic)):
            return self.array(np.asarray(value), "array")
        if value is None:
            return None
        if isinstance(value, int) and value.bit_length() > 64 and abs(value) >= 10**MAX_DIGITS:
            raise TooLarge(f"the result has an integer of more than {MAX_DIGITS:,} digits")
        for kind in (bool, int, str):
            if isinstance(value, kind):
                return kind(value)
        if isinstance(value, float):
            return float(value) if math.isfinite(value) else {"float": repr(float(value))}
        if isinstance(value, complex):
            return {"complex": repr(value).strip("()")}
        if isinstance(value, (list, tuple, set, frozenset)):
            items = [self.encode(item, depth + 1) for item in value]
            if isinstance(value, list):
                return items
            return {"tuple": items} if isinstance(value, tuple) else {"set": sorted(items, key=repr)}
        if isinstance(value, dict):
            pairs = [[self.encode(part, depth + 1) for part in pair] for pair in value.items()]
            return {"dict": dict(pairs)} if all(isinstance(key, str) for key in value) else {"pairs": pairs}
        if hasattr(type(value), "asnumpy"):
            return self.array(np.asarray(value.asnumpy()), None)
        return {"object": type(value).__name__}

    def array(self, array: Any, tag: str | None) -> Any:
        self.spend(math.prod(size or 1 for size in array.shape))  # an empty array's rows are written too
        dtype = array.dtype.name
        if dtype == "bfloat16":
            array = array.astype(np.float32)
        if array.dtype.kind not in "biufc" or dtype in ("float128", "complex256"):
            return {"object": f"array of {dtype}"}
        tensor = {"dtype": dtype, "shape": list(array.shape), "data": _data(array)}
        return {tag: tensor} if tag else tensor


def _data(array: Any) -> Any:
    if array.dtype.kind in "biu":
        return array.tolist()
    if array.ndim:
        return [_data(row) for row in array]
    if array.dtype.kind == "c":
        return repr(complex(array)).strip("()")
    if not np.isfinite(array):
        return repr(float(array))
    # The shortest digits that identify a float32; float16's would misname 2048 as 2050.
    return float(array) if array.dtype == np.float16 else float(np.format_float_scientific(array[()], unique=True))


def brief(message: str) -> str:
    """A message's first paragraph, without the C++ stack, paths and addresses that differ from run to run."""
    text = " ".join(re.split(r"\n\s*\n|\n-{20,}", message.strip()[:4000])[0].split())
    text = re.sub(r"(?:[A-Za-z]:\\|(?<![\w.])/)(?:[^\s/\\'\"]+[/\\])+", "", text)
    return re.sub(r"0x[0-9a-fA-F]+|\d{9,}", "...", text)[:200]
