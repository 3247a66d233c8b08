"""Give MindSpore's random ops the same numbers on every target, and note what the release's own op draws.

The same seed gives other numbers on another release, so seeding is not enough.
"""

from __future__ import annotations

import inspect
import sys
from collections import Counter
from collections.abc import Callable
from types import ModuleType
from typing import Protocol, cast

import numpy as np
from numpy.typing import NDArray

from .chance import Numbers
from .frames import Stack
from .journal import Journal

Shape = tuple[int, ...]
Array = NDArray[np.generic]
Sampler = Callable[..., Array]  # of a generator, the shape of the result, and the op's inputs as arrays


class _Tensor(Protocol):
    shape: Shape
    dtype: object

    def asnumpy(self) -> Array: ...
    def astype(self, dtype: object) -> _Tensor: ...
    def __mul__(self, other: _Tensor) -> _Tensor: ...


def _categories(random: np.random.RandomState, shape: Shape, weights: NDArray[np.float64], replace: bool) -> Array:
    rows = np.atleast_2d(weights).astype(np.float64)
    picks = [random.choice(len(row), shape[-1], replace, row / row.sum()) for row in rows]
    return np.reshape(picks, shape)


# These take a shape, so in compiled code their result can be a constant.
_FROM_SHAPE: dict[str, Sampler] = {
    "StandardNormal": lambda random, shape: random.standard_normal(shape).astype(np.float32),
    "StandardLaplace": lambda random, shape: random.laplace(size=shape).astype(np.float32),
    "UniformReal": lambda random, shape: random.random_sample(shape).astype(np.float32),
    "UniformInt": lambda random, shape, low, high: random.randint(low, high, shape).astype(np.int32),
}
# These are replaced only where they run from Python.
_FROM_TENSORS: dict[str, Sampler] = {
    "Bernoulli": lambda random, shape, _like, chance, *_: random.random_sample(shape) < chance,
    "Gamma": lambda random, shape, _sizes, alpha, beta: random.gamma(alpha, beta, shape),
    "Multinomial": lambda random, shape, weights, _count: _categories(random, shape, weights, True),
    "Poisson": lambda random, shape, _sizes, rate: random.poisson(rate, shape),
    "RandomCategorical": lambda random, shape, logits, *_: _categories(
        random, shape, np.exp(logits - logits.max()), True
    ),
    "RandomGamma": lambda random, shape, _sizes, alpha: random.gamma(alpha, size=shape),
    "RandomPoisson": lambda random, shape, _sizes, rate: random.poisson(rate, shape),
    "RandomShuffle": lambda random, _shape, rows: random.permutation(rows),
    "RandpermV2": lambda random, shape, *_: random.permutation(shape[0]),
    "TruncatedNormal": lambda random, shape, _sizes: np.fmod(random.standard_normal(shape), 2),
}
# Each takes a tensor, and drops parts of it whose shape has this many leading axes.
_DROPOUTS = {"Dropout": None, "Dropout2D": 2, "Dropout3D": 2}
_SAMPLED_CALLS = 2


class RandomOps:
    def __init__(self, ms: ModuleType, journal: Journal, numbers: Numbers, *, same_each_call: bool) -> None:
        self.ms, self.journal, self.numbers, self.same_each_call = ms, journal, numbers, same_each_call
        self.counts: Counter[tuple[Stack, str]] = Counter()

    def install(self) -> None:
        """For real MindSpore. Other backends offer one source of random numbers."""
        ops = self.ms.ops
        classes = {**vars(sys.modules.get("mindspore.ops.operations.random_ops", ops)), **vars(ops)}
        for name in _FROM_SHAPE.keys() & classes.keys():
            self.replace_generator(name, classes[name])
        for name in _FROM_TENSORS.keys() & classes.keys():
            self.replace_calls(name, classes[name])
        for name in _DROPOUTS.keys() & classes.keys():
            self.replace_dropout(name, classes[name])
        # Compiled code cannot pass a function to this helper, and ops.dropout would pass it the stand-in.
        functions = sys.modules.get("mindspore.ops.function.nn_func")
        if functions and "_set_prim_op_user_data" in vars(functions):
            vars(functions)["_set_prim_op_user_data"] = _leave_as_it_is

    def generator(self, name: str, shape: Shape, *, compiled: bool = False) -> np.random.RandomState:
        self.journal.say("random", name=name, once=compiled or self.same_each_call)
        return (self.numbers.fixed if compiled or self.same_each_call else self.numbers.next)(name, shape)

    def kept(self, name: str, shape: Shape, *, compiled: bool = False) -> NDArray[np.float64]:
        """Uniform numbers; a dropout keeps the elements whose number is below its share."""
        shape = tuple(map(int, shape))
        return self.generator(name, shape, compiled=compiled).random_sample(shape)

    def sample_release(self, name: str, draw: Callable[[], object]) -> None:
        """At a place's first calls the release's own op runs too, which checks the arguments and shows its spread."""
        stack = self.journal.stack()
        self.counts[stack, name] += 1
        if self.counts[stack, name] > _SAMPLED_CALLS:
            return
        drawn = draw()
        tensor = cast(_Tensor, drawn[0] if isinstance(drawn, tuple) else drawn)
        values = tensor.asnumpy().astype(np.float64)
        if values.size:
            spread = {"count": values.size, "mean": values.mean(), "deviation": values.std()}
            value = {"sample": spread, "dtype": str(tensor.dtype), "shape": list(values.shape)}
            self.journal.note("sample", stack, what=f"{name} draws", api=name, value=value)

    def constant_op(self, make: Callable[..., object], call: Callable[..., object]) -> Callable[..., _Tensor]:
        """An op that the compiler replaces by what `make` gives, as it does with constexpr."""

        class Draw(self.ms.ops.PrimitiveWithInfer):  # type: ignore[misc,name-defined]
            def __init__(self) -> None:
                super().__init__("cellspec_draw")
                self.set_const_prim(True)
                self.add_prim_attr("constexpr_prim", True)
                self.add_prim_attr("maker", id(make))  # The compiler takes ops with equal attributes for one op.

            def __infer__(self, *given: dict[str, object]) -> dict[str, object]:
                return {"dtype": None, "shape": None, "value": make(*(item["value"] for item in given))}

            def __call__(self, *given: object) -> object:
                return call(*given)

            def __deepcopy__(self, _memo: object) -> object:
                return self

        return cast(Callable[..., _Tensor], Draw())

    def replace_generator(self, name: str, kind: type) -> None:
        def draw(given: tuple[object, ...], *, compiled: bool) -> object:
            sizes, *rest = map(_as_array, given)
            shape = tuple(map(int, sizes))
            random = self.generator(name, shape, compiled=compiled)
            return self.ms.Tensor(_FROM_SHAPE[name](random, shape, *rest))

        def new(_kind: type, *arguments: object, **keywords: object) -> object:
            real = _real_op(kind, arguments, keywords)

            def call(*given: object) -> object:
                self.sample_release(name, lambda: real(*given))
                return draw(given, compiled=False)

            return self.constant_op(lambda *given: draw(given, compiled=True), call)

        kind.__new__ = staticmethod(new)  # type: ignore[assignment,method-assign]

    def replace_calls(self, name: str, kind: type) -> None:
        run = kind.__call__

        def call(op: object, *given: object, **keywords: object) -> object:
            real = cast(_Tensor, run(op, *given, **keywords))
            if name != "RandomShuffle":
                self.sample_release(name, lambda: real)
            shape = tuple(real.shape)
            values = _FROM_TENSORS[name](self.generator(name, shape), shape, *map(_as_array, given))
            return self.ms.Tensor(np.asarray(values).astype(real.asnumpy().dtype))

        kind.__call__ = call  # type: ignore[method-assign]

    def replace_dropout(self, name: str, kind: type) -> None:
        def new(_kind: type, *arguments: object, **keywords: object) -> object:
            real = _real_op(kind, arguments, keywords)
            share = float(inspect.getattr_static(real, "keep_prob"))

            def factors(shape: Shape, *, compiled: bool) -> object:
                axes = len(shape[: _DROPOUTS[name]])
                kept = self.kept(name, shape[:axes], compiled=compiled) < share
                scaled = kept.reshape(kept.shape + (1,) * (len(shape) - axes)) / (share or 1)
                return self.ms.Tensor(np.broadcast_to(scaled, shape).astype(np.float32, order="C"))

            def call(shape: Shape) -> object:
                self.sample_release(name, lambda: real(self.ms.Tensor(np.ones(shape, np.float32))))
                return factors(shape, compiled=False)

            return _dropout(self.constant_op(lambda shape: factors(shape, compiled=True), call))

        kind.__new__ = staticmethod(new)  # type: ignore[assignment,method-assign]


def _real_op(kind: type, arguments: tuple[object, ...], keywords: dict[str, object]) -> Callable[..., object]:
    op = kind.__mro__[1].__new__(kind)  # type: ignore[call-overload]
    op.__init__(*arguments, **keywords)
    return cast(Callable[..., object], op)


def _as_array(value: object) -> NDArray[np.int64]:
    return np.asarray(value.asnumpy() if hasattr(value, "asnumpy") else value)


def _dropout(draw_factors: Callable[..., _Tensor]) -> Callable[[_Tensor], object]:
    # Graph mode compiles this function, so it has no annotations.
    def dropout(x):  # type: ignore[no-untyped-def]
        factors = draw_factors(x.shape)
        return x * factors.astype(x.dtype), factors != 0  # type: ignore[comparison-overlap]

    vars(dropout).update(dict.fromkeys(["add_prim_attr", "shard", "set_device"], lambda *_: dropout))
    return dropout


def _leave_as_it_is(op, _key, _value):  # type: ignore[no-untyped-def]
    return op
