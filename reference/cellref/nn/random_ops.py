"""Random tensors. They have a release's distribution, but not its very numbers."""

from collections.abc import Sequence

import numpy as np

from cellref.core import Array, Tensor, dtypes, refuse, runtime, wrap
from cellref.core.dtypes import DType
from cellref.core.runtime import per_process
from cellref.nn.initializers import generator
from cellref.ops.arguments import Sizes, shape_of, tensor_of
from cellref.ops.gradient_limits import refuse_values
from cellref.ops.primitives import Operand, Shape
from cellref.ops.table import Primitive, op


def _spread_as(mean: float, variance: float, *calls: str) -> list[str]:
    """Samples that show only what is determined: shape and dtype, two moments, and that each draw is new."""
    moments = f"ops.abs(w.mean() - {mean}) < 0.1, ops.abs(((w - {mean}) * (w - {mean})).mean() - {variance}) < 0.15"
    return [f"= z = {call}; w = z.astype(ms.float32); z * 0, {moments}, (z != {call}).any()" for call in calls]


def _reseeded(call: str) -> str:
    """A sample that shows whether setting the seed again repeats a draw."""
    return f"= ms.set_seed(1); z = {call}; ms.set_seed(1); (z == {call}).all()"


def _shape(sizes: object) -> Shape:
    shape = shape_of(sizes)
    return shape if shape and min(shape) > 0 else refuse("a random tensor that is 0-d or empty")


def _spread(sizes: tuple[Sizes, ...]) -> Shape:
    return _shape(sizes[0] if len(sizes) == 1 else sizes)


def _as(data: Array, dtype: DType | None) -> Tensor:
    """Releases draw 32 bits, and then cast."""
    wanted = data.dtype if dtype is None else dtypes.to_numpy(dtype)
    return wrap(data.astype(wanted)) if wanted.kind == data.dtype.kind else refuse(f"this distribution as {dtype}")


def _require_seeds(*seeds: int | None) -> None:
    if any(seed is not None and seed < 0 for seed in seeds):
        refuse("a negative seed")


_MANY = "(90, 100)"
_SIZES = ("90, 100", _MANY, "[90, 100]", "9000, dtype=ms.float16, seed=2")
_NORMAL, _UNIFORM = (0.0, 1.0), (0.5, 0.083)


@op("ops.randn", *_spread_as(*_NORMAL, *(f"ops.randn({size})" for size in _SIZES)), _reseeded("ops.randn(9)"))
def randn(*size: Sizes, dtype: DType | None = None, seed: int | None = None) -> Tensor:
    _require_seeds(seed)
    return _as(generator().standard_normal(_spread(size), np.float32), dtype)


@op("ops.rand", *_spread_as(*_UNIFORM, *(f"ops.rand({size})" for size in _SIZES)))
def rand(*size: Sizes, dtype: DType | None = None, seed: int | None = None) -> Tensor:
    _require_seeds(seed)
    return _as(generator().random(_spread(size), np.float32), dtype)


@op("ops.standard_normal", *_spread_as(*_NORMAL, f"ops.standard_normal({_MANY})", f"ops.standard_normal({_MANY}, 2)"))
def _standard_normal(shape: Shape, seed: int | None = None) -> Tensor:
    return randn(shape, seed=seed)


@op(
    "ops.normal",
    *_spread_as(
        2.0,
        0.25,
        f"ops.normal({_MANY}, 2.0, 0.5)",
        "ops.normal((9000, 1), ms.Tensor([2.0, 2.0]), ms.Tensor(0.5), 3)",
    ),
    *_spread_as(*_NORMAL, f"ops.normal({_MANY}, 0, 1)"),
    checks_gradient=False,
)
def _normal(shape: Shape, mean: Operand, stddev: Operand, seed: int | None = None) -> Tensor:
    return randn(shape, seed=seed) * stddev + mean


def _integers(shape: Shape, low: int, high: int) -> Array:
    refuse_values(not -(2**31) <= low < high < 2**31, "random integers from a range that is empty or exceeds 32 bits")
    return generator().integers(low, max(high, low + 1), _shape(shape)).astype(np.int32)


@op(
    "ops.randint",
    *_spread_as(1.0, 0.667, *(f"ops.randint(0, 3, {_MANY}{more})" for more in ("", ", 2, dtype=ms.int32"))),
)
def _randint(low: int, high: int, size: Shape, seed: int | None = None, *, dtype: DType | None = None) -> Tensor:
    _require_seeds(seed)
    return _as(_integers(size, low, high), dtype or dtypes.named("int64"))


@op(
    "ops.uniform",
    *_spread_as(
        2.0,
        0.333,
        *(f"ops.uniform({_MANY}, ms.Tensor(1.0), ms.Tensor(3.0){more})" for more in ("", ", 2")),
    ),
    *_spread_as(1.0, 0.667, f"ops.uniform({_MANY}, ints(0), ints(3), dtype=ms.int32)"),
    checks_gradient=False,
)
def _uniform(shape: Shape, low: Tensor, high: Tensor, seed: int | None = None, dtype: DType | None = None) -> Tensor:
    _require_seeds(seed)
    if not tensor_of(low).dtype is tensor_of(high).dtype is (dtype or dtypes.named("float32")):
        refuse("uniform() with bounds of another dtype than its result")
    if low._data.dtype.kind == "f":
        return rand(shape) * (high - low) + low
    if low.ndim or high.ndim:
        refuse("uniform() of integers with bounds that are not 0-d")
    return wrap(_integers(shape, low.asnumpy().item(), high.asnumpy().item()))


_unseeded: dict[str, np.random.Generator] = per_process({})


class _Seeded(Primitive):
    """With a seed, each instance has a stream of its own, and equal seeds give equal streams. None heeds set_seed()."""

    def _seed(self, seed: int, seed2: int) -> None:
        _require_seeds(seed, seed2)
        self.seed, self.seed2 = seed, seed2
        self._stream = np.random.default_rng([seed, seed2]) if seed or seed2 else None

    def _generator(self) -> np.random.Generator:
        if self._stream is not None and runtime.compiled:
            refuse(f"{self.name} with a seed in compiled code, where each use has its own stream")
        return self._stream or _unseeded.setdefault(self.name, np.random.default_rng(list(self.name.encode())))


def _of_class(name: str, mean: float, variance: float) -> list[str]:
    seeded = f"ops.{name}(seed=2, seed2=3)"
    return [
        *_spread_as(mean, variance, f"ops.{name}()({_MANY})"),
        f"= o = {seeded}; z = o((9,)); (z == {seeded}((9,))).all(), (z != o((9,))).any()",
        f"= o = ops.{name}(2); z = o((9,)); (z != o((9,))).any()",
        _reseeded(f"ops.{name}()((9,))"),
    ]


@op("ops.StandardNormal", *_of_class("StandardNormal", *_NORMAL))
class StandardNormal(_Seeded):
    def __init__(self, seed: int = 0, seed2: int = 0) -> None:
        self._seed(seed, seed2)

    def __call__(self, shape: Sequence[int]) -> Tensor:
        return wrap(self._generator().standard_normal(_shape(shape), np.float32))


@op("ops.UniformReal", *_of_class("UniformReal", *_UNIFORM))
class UniformReal(_Seeded):
    def __init__(self, seed: int = 0, seed2: int = 0) -> None:
        self._seed(seed, seed2)

    def __call__(self, shape: Sequence[int]) -> Tensor:
        return wrap(self._generator().random(_shape(shape), np.float32))


@op(
    "ops.RandomChoiceWithMask",
    "3; ms.Tensor([False, False, True, False])",
    "2; ms.Tensor([False, False])",
    "= places, real = ops.RandomChoiceWithMask(5)(mask); places.sum(0), places[3:], real",
    "= places, real = ops.RandomChoiceWithMask(2)(mask[:, 2]); places.sum(), real",
    "= places, real = ops.RandomChoiceWithMask()(mask); places.sum(0), real",
    checks_gradient=False,
)
class RandomChoiceWithMask(_Seeded):
    """Gives the coordinates of true elements in a random order, padded with zeros, and which rows are no padding."""

    def __init__(self, count: int = 256, seed: int = 0, seed2: int = 0) -> None:
        self.count = count if count > 0 else refuse("choosing no elements")
        self._seed(seed, seed2)

    def __call__(self, x: Tensor) -> tuple[Tensor, Tensor]:
        if tensor_of(x).ndim not in (1, 2) or not x.size:
            refuse("choosing from a tensor that is empty, or has other than one or two axes")
        chosen = self._generator().permutation(np.argwhere(x.asnumpy()))[: self.count]
        places = np.zeros((self.count, x.ndim), np.int32)
        places[: len(chosen)] = chosen
        return wrap(places), wrap(np.arange(self.count) < len(chosen))
