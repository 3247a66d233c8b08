"""Initial values. Random ones have a release's distribution, but not its very numbers."""

import math

import numpy as np

from cellref.core import Array, Parameter, Tensor, dtypes, refuse, runtime
from cellref.core.parameter import ParameterTuple
from cellref.ops.arguments import Sizes


def generator() -> np.random.Generator:
    """The same sequence in every process and on every release, so that two emulations can be compared."""
    runtime.random_draws += 1
    return np.random.Generator(np.random.PCG64([runtime.seed, runtime.random_draws]))


def set_seed(seed: int) -> None:
    if type(seed) is not int or seed < 0:
        refuse("a seed that is not a non-negative int")
    np.random.seed(seed)  # as MindSpore does
    runtime.seed = seed


def _fans(shape: tuple[int, ...]) -> tuple[int, int]:
    if len(shape) < 2:
        raise ValueError("This initializer needs a shape of at least two dimensions.")
    return shape[1] * math.prod(shape[2:]), shape[0] * math.prod(shape[2:])


class Initializer:
    def _make(self, shape: tuple[int, ...]) -> Array:
        values = np.zeros(shape)
        self._initialize(values)
        return values

    def _initialize(self, arr: Array) -> None:
        raise NotImplementedError("An Initializer must define _initialize.")


class Constant(Initializer):
    def __init__(self, value: float | Tensor) -> None:
        self.value = value

    def _initialize(self, arr: Array) -> None:
        arr[...] = np.full(arr.shape, np.asarray(self.value))


class Zero(Constant):
    def __init__(self) -> None:
        self.value = 0


class One(Constant):
    def __init__(self) -> None:
        self.value = 1


class Normal(Initializer):
    def __init__(self, sigma: float = 0.01, mean: float = 0.0) -> None:
        self.sigma, self.mean = sigma, mean

    def _initialize(self, arr: Array) -> None:
        arr[...] = generator().normal(self.mean, self.sigma, arr.shape)


class Uniform(Initializer):
    def __init__(self, scale: float = 0.07) -> None:
        self.scale = scale

    def _initialize(self, arr: Array) -> None:
        arr[...] = generator().uniform(-self.scale, self.scale, arr.shape)


class XavierUniform(Initializer):
    def __init__(self, gain: float = 1) -> None:
        self.gain = gain

    def _initialize(self, arr: Array) -> None:
        Uniform(self.gain * math.sqrt(6 / sum(_fans(arr.shape))))._initialize(arr)


class HeUniform(Initializer):
    def __init__(self, negative_slope: float = 0) -> None:
        self.negative_slope = negative_slope

    def _initialize(self, arr: Array) -> None:
        Uniform(math.sqrt(6 / (1 + self.negative_slope**2) / _fans(arr.shape)[0]))._initialize(arr)


class HeNormal(HeUniform):
    def _initialize(self, arr: Array) -> None:
        Normal(math.sqrt(2 / (1 + self.negative_slope**2) / _fans(arr.shape)[0]))._initialize(arr)


Init = Tensor | Initializer | str | float
_BY_NAME: dict[str, type[Initializer]] = {
    **{kind.__name__.lower(): kind for kind in (Zero, One, Normal, Uniform, XavierUniform, HeUniform, HeNormal)},
    "zeros": Zero,
    "ones": One,
    "xavier_uniform": XavierUniform,
    "he_uniform": HeUniform,
    "he_normal": HeNormal,
}


def initializer(init: Init, shape: Sizes | None = None, dtype: dtypes.DType = dtypes.BY_NAME["float32"]) -> Tensor:
    sizes = (shape,) if isinstance(shape, int) else None if shape is None else tuple(shape)
    if isinstance(init, Tensor):
        if sizes is not None and sizes != init.shape:
            raise ValueError(f"The initial value has shape {init.shape}, but {sizes} is needed.")
        return init
    if isinstance(init, str):
        init = _BY_NAME[init.lower()]() if init.lower() in _BY_NAME else refuse(f"the initializer {init!r}")
    elif isinstance(init, int | float):
        init = Constant(init)
    elif not isinstance(init, Initializer):
        raise TypeError(f"'init' must be a Tensor, a str, an Initializer or a number, but got {type(init)}.")
    return Tensor(dtype=dtype, shape=sizes, init=init)


def clone(self: Parameter, init: Init = "same") -> Parameter:
    source = self if isinstance(init, str) and init == "same" else initializer(init, self.shape, self.dtype)
    return Parameter(source, self.name, self.requires_grad)


def clone_all(self: ParameterTuple, prefix: str, init: Init = "same") -> ParameterTuple:
    copies = [clone(parameter, init) for parameter in self]
    for copy in copies:
        copy.name = f"{prefix}.{copy.name}"
    return ParameterTuple(copies)


Parameter.clone, ParameterTuple.clone = clone, clone_all  # type: ignore[attr-defined]
