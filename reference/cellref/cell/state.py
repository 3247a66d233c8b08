"""What a cell remembers, kept in one attribute so that it cannot collide with a subclass's own."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from cellref.core.dtypes import DType
from cellref.core.parameter import Parameter


@dataclass
class Recomputation:
    weights: list[Parameter]
    reentrant: bool


@dataclass
class CellState:
    has_bprop: bool
    phase: str = "train"
    prepared: bool = False  # the first call's checks are done
    flags: dict[str, Any] = field(default_factory=dict)
    hidden: dict[str, Any] = field(default_factory=dict)  # attributes that some releases keep outside vars()
    listed: dict[int, Parameter] = field(default_factory=dict)  # Parameters seen in plain lists and tuples
    listed_names: set[str] = field(default_factory=set)
    next_number: int = 1  # for naming Parameter$n
    hook_options: dict[int, set[str]] = field(default_factory=dict)  # by handle id
    hook_kinds_used: set[str] = field(default_factory=set)
    state_hooks: dict[str, dict[int, Any]] = field(default_factory=dict)
    temporary_buffers: set[str] = field(default_factory=set)
    precision: DType | None = None
    recomputation: Recomputation | None = None
    recompute_marked: bool = False  # by its own recompute() or an ancestor's
    recompute_called: bool = False
    declared_inputs: tuple[Any, ...] | None = None
    compiled: bool = False
    compile_phase: str | None = None
    graphs: dict[Any, Any] = field(default_factory=dict)
