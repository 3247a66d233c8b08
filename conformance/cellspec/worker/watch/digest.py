"""Reduce a value to JSON of bounded size, such that a change in any element of a tensor shows."""

from __future__ import annotations

import base64
import functools
import zlib
from typing import Union

import numpy as np
from numpy.typing import NDArray

Digest = Union[bool, int, float, str, list["Digest"], dict[str, "Digest"], None]

WHOLE = 512  # a tensor of up to this many elements is kept whole
BLOCKS = 64
SHOWN = 6
_MOST_PARTS = 20_000
_DEEPEST = 8


def digest(value: object) -> Digest:
    return _Digester().digest(value, 0)


def is_tensor(value: object) -> bool:
    return hasattr(type(value), "asnumpy")


def holds_tensors(value: object, depth: int = 0) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, (list, tuple)):
        return depth < _DEEPEST and any(holds_tensors(item, depth + 1) for item in value[:100])
    return is_tensor(value)


class _Digester:
    def __init__(self) -> None:
        self.remaining = _MOST_PARTS

    def digest(self, value: object, depth: int) -> Digest:
        self.remaining -= 1
        if is_tensor(value):
            return _tensor(value)
        if value is None or type(value) in (bool, int, float):
            return value  # type: ignore[return-value]
        if isinstance(value, str):
            return value[:1000]
        if isinstance(value, (np.ndarray, np.generic)):
            return {"array": array_digest(np.asarray(value))}
        if isinstance(value, (list, tuple, dict)) and (depth > _DEEPEST or len(value) > self.remaining):
            return {"unread": f"{len(value)} items"}
        if isinstance(value, (list, tuple)):
            items = [self.digest(item, depth + 1) for item in value]
            return items if isinstance(value, list) else {"tuple": items}
        if isinstance(value, dict):
            return {"dict": {_key(key, at): self.digest(value[key], depth + 1) for at, key in enumerate(value)}}
        if type(value).__name__ in ("COOTensor", "CSRTensor"):
            parts = [name for name in ("indptr", "indices", "values", "shape") if hasattr(value, name)]
            return self.digest({name: getattr(value, name) for name in parts}, depth)
        return {"object": type(value).__name__}


def _key(key: object, position: int) -> str:
    return str(key) if isinstance(key, (str, int, float)) else f"key {position}"


def _tensor(tensor: object) -> Digest:
    shape = getattr(tensor, "shape", ())
    # Reading would fill a lazy tensor, and a tensor that stands for a dynamic shape has nothing to read.
    if getattr(tensor, "has_init", False) or any(size is None or size < 0 for size in shape):
        return {"object": f"Tensor of shape {tuple(shape)} without data"}
    try:
        return array_digest(np.asarray(tensor.asnumpy()))  # type: ignore[attr-defined]
    except Exception as error:
        return {"unread": f"a tensor whose asnumpy() raises {type(error).__name__}"}


def array_digest(array: NDArray[np.generic]) -> dict[str, Digest]:
    found: dict[str, Digest] = {"dtype": array.dtype.name, "shape": list(array.shape)}
    flat = array.ravel()
    if array.dtype.kind in "OSU":
        texts = [str(item) if isinstance(item, (str, bytes)) else type(item).__name__ for item in flat.tolist()]
        return {**found, "dtype": "text", "checksum": zlib.crc32(ascii(texts).encode())}
    if array.dtype.kind == "c":
        flat = flat.view(flat.real.dtype)
    if array.dtype.kind in "biu":
        found["checksum"] = zlib.crc32(flat.tobytes())
    if flat.size <= WHOLE or "checksum" in found:
        return {**found, "data": _packed(flat if flat.size <= WHOLE else flat[:SHOWN])}
    return {**found, "data": _packed(flat[:SHOWN]), **_sketch(flat)}


def _sketch(flat: NDArray[np.generic]) -> dict[str, Digest]:
    """For each block, its norm and its product with fixed random signs. Every element counts in both."""
    numbers = np.asarray(flat, np.float32) if flat.dtype.itemsize <= 4 else np.asarray(flat, np.float64)
    with np.errstate(all="ignore"):
        sketch = _blocks(numbers)
        if np.isfinite(sketch).all():
            return {"sketch": _packed(sketch)}
        finite = np.isfinite(numbers)
        odd = np.nan_to_num(np.where(finite, 0, numbers), nan=1, posinf=2, neginf=3).astype(np.int8)
        sketch = _blocks(np.where(finite, numbers, 0).astype(np.float64))
    return {"sketch": _packed(sketch), "checksum": zlib.crc32(odd.tobytes()) * int(odd.any())}


def _blocks(numbers: NDArray[np.float32 | np.float64]) -> NDArray[np.generic]:
    length = numbers.size // BLOCKS
    rows, tail = numbers[: length * BLOCKS].reshape(BLOCKS, length), numbers[length * BLOCKS :].reshape(1, -1)
    # einsum does not start the threads of the linear algebra library, which would compete with the program's.
    products = [np.einsum("ij,j->i", part, _signs(part.shape[1])) for part in (rows, tail)]
    norms = [np.sqrt(np.einsum("ij,ij->i", part, part)) for part in (rows, tail)]
    return np.concatenate([*products, *norms])


@functools.lru_cache(maxsize=128)
def _signs(length: int) -> NDArray[np.float32]:
    # Their sizes vary, or two elements of the same sign could swap unseen.
    random = np.random.RandomState(length)
    return np.asarray(random.uniform(0.5, 1.5, length) * random.choice([-1, 1], length), np.float32)


def _packed(numbers: NDArray[np.generic]) -> str:
    return base64.b64encode(numbers.astype("<f8").tobytes()).decode()
