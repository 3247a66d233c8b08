"""nn.Cell."""

from __future__ import annotations

import copy
import functools
import textwrap
from collections import OrderedDict
from dataclasses import replace
from typing import Any, Self

from cellref.cell.declared_inputs import DeclaredInputs
from cellref.cell.eager import call_eagerly
from cellref.cell.hooks import KINDS, Hooks
from cellref.cell.settings import Settings, precision_is_flagged
from cellref.cell.state import CellState
from cellref.cell.state_dict import Persistence
from cellref.graph.cells import call_top_cell
from cellref.graph.compiled import jit_is_enabled
from cellref.library.primitive import Primitive
from cellref.profile.cell import CellText, Finalizer, MissingConstruct, MissingInit, Pickling, RecomputeHelper
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import runtime


def _missing_construct() -> MissingConstruct:
    return setting(MissingConstruct)


def _construct_raises() -> bool:
    return _missing_construct() is MissingConstruct.CONSTRUCT_RAISES


class Cell(Settings, Hooks, Persistence, DeclaredInputs):
    training: Any
    requires_grad: bool
    _keeps_helper_apart = False

    def __init__(self, auto_prefix: bool = True, flags: dict[str, Any] | None = None) -> None:
        vars(self).update(
            {registry: OrderedDict() for registry in ("_params", "_cells", *KINDS)},
            _buffers={},
            _auto_prefix=auto_prefix,
            _cellref=CellState(has_bprop=hasattr(self, "bprop")),
            training=False,
            requires_grad=False,
        )
        if flags:
            self.add_flags(**flags)

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        initialise = vars(cls).get("__init__")
        if initialise is None or cls.__module__.startswith("cellref."):
            return

        @functools.wraps(initialise)
        def checked(self: Cell, /, *args: Any, **kwargs: Any) -> None:
            initialise(self, *args, **kwargs)
            if "_cellref" not in vars(self) and type(self) is cls and holds(MissingInit.FAILS_AT_CREATION):
                raise TypeError("Cell.__init__() must be called when overriding __init__.")

        cls.__init__ = checked  # type: ignore[method-assign, assignment]

    def __del__(self) -> None:
        if "_cellref" not in vars(self) and (rule := setting(Finalizer)) is not Finalizer.SILENT:
            raise (RuntimeError if rule is Finalizer.RUNTIME_ERROR else AttributeError)("The cell was not initialised.")

    def construct(self, *args: Any, **kwargs: Any) -> Any:
        if _construct_raises():
            raise AttributeError("For 'Cell', the method 'construct' is not defined.")

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if runtime.run is not None:
            return runtime.run.call(self, args, kwargs)
        if type(self).construct is Cell.construct:
            rule = _missing_construct()
            if rule is MissingConstruct.CLASS_IS_CHECKED:
                raise AttributeError("For 'Cell', the method 'construct' is not defined.")
            if rule is MissingConstruct.RETURNS_NONE:
                runtime.warn(f"The cell {type(self).__name__} does not define 'construct'.")
        if runtime.graph_mode and jit_is_enabled():
            self._cellref.compiled = True
            return call_top_cell(self, args, kwargs)
        return call_eagerly(self, args, kwargs)

    def compile(self, *args: Any, **kwargs: Any) -> None:
        call_top_cell(self, args, kwargs, execute=False)

    def compile_and_run(self, *args: Any, **kwargs: Any) -> Any:
        return call_top_cell(self, args, kwargs)

    def _adopt_recompute_helper(self) -> None:
        rule = setting(RecomputeHelper)
        if not (rule is RecomputeHelper.CHILD_EXCEPT_IN_CONTAINERS and self._keeps_helper_apart):
            self._cells["recompute_cell" if rule is RecomputeHelper.PUBLIC_CHILD else "_recompute_cell"] = (
                _RecomputeCell()
            )

    def __bool__(self) -> bool:
        return True

    @property
    def cls_name(self) -> str:
        return type(self).__name__

    @property
    def has_bprop(self) -> bool:
        return self._cellref.has_bprop

    @has_bprop.setter
    def has_bprop(self, value: bool) -> None:
        self._cellref.has_bprop = value

    @property
    def enable_backward_hook(self) -> Any:
        raise AttributeError("_enable_backward_hook")  # upstream's property reads a field that nothing sets

    def extend_repr(self) -> str:
        return ""

    def __repr__(self) -> str:
        extra, children = self.extend_repr(), [f"({name}): {child!r}" for name, child in self._cells.items()]
        is_round = holds(CellText.ROUND)
        if not children and "\n" not in extra:
            inside = extra
        elif is_round:
            inside = "\n" + textwrap.indent("\n".join(filter(None, [extra, *children])), "  ") + "\n"
        else:
            refuse("the text of a cell with children, on this release")
        return f"{type(self).__name__}({inside})" if is_round else f"{type(self).__name__}<{inside}>"

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        state = self._cellref
        if state.recomputation or state.hook_kinds_used & {"_backward_hook", "_backward_pre_hook"}:
            raise TypeError("A cell that is recomputed or has had a backward hook cannot be copied.")
        twin = memo[id(self)] = object.__new__(type(self))
        keeps_precision = state.precision is None or precision_is_flagged()
        kept = replace(state, graphs={}, precision=state.precision if keeps_precision else None)
        vars(twin).update(copy.deepcopy({**vars(self), "_cellref": kept}, memo))
        return twin

    def __getstate__(self) -> dict[str, Any]:
        holds_ops = type(self).__module__.startswith("cellref.library") or any(
            isinstance(value, Primitive) for value in vars(self).values()
        )
        if holds_ops or self._cellref.hook_kinds_used or self._cellref.recomputation:
            refuse("pickling a cell that has ops, hooks or recomputation")
        if holds(Pickling.BROKEN):
            refuse("pickling a cell, which this release may fail to load again")
        return {**vars(self), "_cellref": replace(self._cellref, graphs={})}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)

    def __copy__(self) -> Self:
        refuse("a shallow copy of a cell")


class _WrapCell(Cell):
    """The child of the helper below."""


class _RecomputeCell(Cell):
    """MindSpore reruns construct through a helper cell, which shows wherever children are listed."""

    def __init__(self) -> None:
        super().__init__(auto_prefix=False)
        self.wrap_cell = _WrapCell()
