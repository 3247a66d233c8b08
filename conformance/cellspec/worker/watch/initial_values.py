"""Give weights the same initial values on every target, and note the distribution that the release asked for.

An initialiser that the program made keeps its distribution. A layer's own choice differs between releases, so there
every target gets one neutral distribution, and the choice is compared on its own.
"""

from __future__ import annotations

import inspect
import math
import sys
import weakref
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import cast

import numpy as np
from numpy.typing import NDArray

from . import frames
from .chance import Numbers
from .digest import Digest, digest
from .frames import Owner, Stack
from .intercept import Arguments, Keywords, intercept
from .journal import Journal
from .weights import Parameter, weights_of

Shape = tuple[int, ...]
_CHOSEN = "_cellspec_chosen_by_program"


@dataclass
class _LayerStart:
    """How a layer filled one weight. It counts only if the program uses those values and does not replace them."""

    layer: object
    stack: Stack
    name: str
    distribution: Digest
    values: Digest


class InitialValues:
    def __init__(self, ms: ModuleType, journal: Journal, numbers: Numbers) -> None:
        self.ms, self.journal, self.numbers = ms, journal, numbers
        self.module = sys.modules.get("mindspore.common.initializer", ms)
        self.last_drawn: Digest = None
        self.unused: dict[int, tuple[Parameter, _LayerStart]] = {}
        self.layer_numbers: weakref.WeakKeyDictionary[object, int] = weakref.WeakKeyDictionary()
        self.layer_counts: Counter[tuple[Stack, str]] = Counter()

    def install(self) -> None:
        if "Initializer" not in vars(self.module):
            return

        def new(kind: type, *_arguments: object, **_keywords: object) -> object:
            made: object = object.__new__(kind)
            vars(made)[_CHOSEN] = frames.is_program(sys._getframe(1))
            return made

        self.module.Initializer.__new__ = staticmethod(new)
        for family in ("normal", "uniform", "truncated_normal"):
            name = f"_{family}" if family.startswith("truncated") else f"_random_{family}"
            if name in vars(self.module):
                setattr(self.module, name, self.filler(family))
                setattr(self.module, "_numpy_seed", lambda: 1)  # noqa: B010 - It would shift the program's np.random.
        intercept(self.ms.Parameter.__init__, self.on_parameter)
        intercept(inspect.getattr_static(self.ms.Parameter, "set_data", None), self.on_overwrite)

    def filler(self, family: str) -> Callable[..., None]:
        def fill(_seed: int, array: NDArray[np.float32], *parameters: float) -> None:
            array[...] = self.draw(family, parameters, array.shape)

        return fill

    def draw(self, family: str, parameters: tuple[float, ...], shape: Shape) -> NDArray[np.float64]:
        shape = tuple(map(int, shape))
        distribution: Digest = {"distribution": family.replace("_", " "), "parameters": list(map(float, parameters))}
        layer, is_chosen, may_be_bias = self.who_draws()
        if layer is not None and not is_chosen:
            self.last_drawn = distribution
            if len(shape) == 1 and may_be_bias:  # Where the default bias is zero, nothing is drawn.
                return np.zeros(shape)
            bound = max(math.prod(shape[1:]), 1) ** -0.5
            return self.numbers.next("layer", shape).uniform(-bound, bound, shape)
        what = f"an initialiser of shape {shape} draws from"
        self.journal.note("draw", self.journal.stack(), what=what, api="initializer", value=distribution)
        random = self.numbers.next("initialiser", shape)
        if family == "uniform":
            return random.uniform(parameters[0], parameters[1], shape)
        mean, deviation = parameters[-2:]
        values = random.normal(mean, deviation, shape)
        if family == "truncated_normal":
            low, high = parameters[:2]
            for _ in range(100):
                outside = (values < low) | (values > high)
                if not outside.any():
                    break
                values[outside] = random.normal(mean, deviation, int(outside.sum()))
            values = values.clip(low, high)
        return values

    def who_draws(self) -> tuple[object, bool, bool]:
        """The framework's layer that is being made, whether the program made the initialiser, and if it has a bias."""
        is_chosen = False
        for frame in frames.outward():
            if frames.is_program(frame):
                break
            if frames.owner(frame) is Owner.FRAMEWORK and frame.f_code.co_name in ("__init__", "_initialize"):
                owner = frame.f_locals.get("self")
                if isinstance(owner, self.ms.nn.Cell):
                    return owner, is_chosen, "bias_init" in frame.f_locals
                is_chosen |= getattr(owner, "__dict__", {}).get(_CHOSEN, False)
        return None, is_chosen, False

    def on_parameter(self, function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
        distribution, self.last_drawn = self.last_drawn, None
        result = function(*arguments, **keywords)
        if distribution is not None and (layer := self.who_draws()[0]) is not None:
            weight, stack, kind = cast(Parameter, arguments[0]), self.journal.stack(), type(layer).__name__
            if layer not in self.layer_numbers:
                self.layer_counts[stack, kind] += 1
                self.layer_numbers[layer] = self.layer_counts[stack, kind]
            self.unused[id(weight)] = weight, _LayerStart(layer, stack, weight.name, distribution, digest(weight))
        return result

    def on_overwrite(self, function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
        self.unused.pop(id(arguments[0]), None)
        return function(*arguments, **keywords)

    def before_use(self, cell: object) -> None:
        """The weights of this cell, or with None of any cell, are about to count."""
        if self.unused:
            for weight in [entry[0] for entry in self.unused.values()] if cell is None else weights_of(cell).values():
                self.before_read(weight)

    def before_read(self, tensor: object) -> None:
        if id(tensor) not in self.unused:
            return
        weight, start = self.unused.pop(id(tensor))
        if any(weight is kept for kept in weights_of(start.layer).values()) and digest(weight) == start.values:
            kind = type(start.layer).__name__
            self.journal.note(
                "layer",
                start.stack,
                what=f"the {start.name} of {kind} starts from",
                api=kind,
                number=self.layer_numbers[start.layer],
                value=start.distribution,
            )
