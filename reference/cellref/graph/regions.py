"""The parts of compiled code that stay graphs of their own while it is differentiated.

The compiler inlines every other call first. Several of its steps then act once for each graph, so where these
boundaries lie shows in gradients.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from cellref.core.parameter import Parameter
from cellref.profile.hooks import SplitStopGradient
from cellref.profile.switch import holds
from cellref.refusing import refuse

Rewrite = Callable[[tuple[Any, ...]], tuple[Any, ...]]


class Cause(Enum):
    BACKWARD_HOOK = auto()  # or backward pre-hook
    RECOMPUTE = auto()
    BRANCH = auto()  # on a tensor; only the dry pass tells these from other branches


@dataclass(eq=False)
class Region:
    cause: Cause
    owner: Hashable
    is_inner: bool = True  # False for the cell that is differentiated
    on_inputs: Rewrite | None = None  # runs the cell's backward hooks


class Regions:
    def __init__(self) -> None:
        self.open: list[Region] = []
        self.parameter_reads: list[tuple[Parameter, list[Region]]] = []  # each with the inner regions around it
        self.with_stop_gradient: set[Hashable] = set()

    @contextmanager
    def entered(self, region: Region | None) -> Iterator[None]:
        """Regions that are opened in the block close with it."""
        depth = len(self.open)
        self.open += filter(None, [region])
        try:
            yield
        finally:
            del self.open[depth:]

    def note_parameter(self, parameter: Parameter) -> None:
        if parameter._gradient_hooks and any(region.cause is Cause.BRANCH for region in self.open):
            refuse("a hooked Parameter in a compiled branch on a tensor, where the hook can run twice")
        self.parameter_reads.append((parameter, [region for region in self.open if region.is_inner]))

    def attachments(self, parameter: Parameter) -> int:
        """A Parameter's hooks are attached in each graph around its use."""
        depths = [len(regions) for read, regions in self.parameter_reads if read is parameter]
        if len(depths) > 1 and any(depths):
            refuse("a hooked Parameter that compiled code uses in a hooked or recomputed cell, and once more")
        return 1 + sum(depths)

    def on_inputs(self) -> Rewrite | None:
        if self.open and self.open[-1].cause is Cause.BRANCH and any(region.on_inputs for region in self.open):
            refuse("a forward pre-hook in a branch on a tensor, inside a cell with a compiled backward hook")
        return self.open[-1].on_inputs if self.open else None

    def note_stop_gradient(self) -> None:
        innermost = self.open[-1] if self.open else None
        if innermost is None or innermost.cause is not Cause.RECOMPUTE:
            self.with_stop_gradient.add(innermost and innermost.owner)
        if len(self.with_stop_gradient) > 1 and holds(SplitStopGradient.FAILS):
            refuse("stop_gradient both in and outside a compiled branch or hooked cell, which can fail on this release")
