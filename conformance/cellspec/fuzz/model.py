"""A generated program, as a tree.

Every tree is a well-formed program, and each field's default is its simplest choice. So the shrinker may drop any
item or reset any field. The tree holds no numbers: two programs differ in structure or not at all.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cellspec.spec.releases import Mode

HookKind = Literal["forward-pre-hook", "forward-hook", "backward-pre-hook", "backward-hook"]
Operation = Literal[
    "scale",
    "residual",
    "product",
    "relu",
    "branch",
    "stop-gradient",
    "stopped-factor",
    "parameter",
    "frozen-parameter",
    "shared-parameter",
    "hooked-parameter",
    "added-parameter",
    "stopped-parameter",
    "unused-parameter",
    "tensor-hook",
    "hook-backward",
    "insert-gradient",
    "shared-cell",
    "function",
    "function-with-setup",
    "function-of-weight",
]
Passing = Literal["positional", "keyword", "reordered-keywords"]


@dataclass(frozen=True)
class Hook:
    kind: HookKind
    rewrites: bool = False  # otherwise it only looks


@dataclass(frozen=True)
class Form:
    """A sample of the engine's op table."""

    name: str
    sample: str


@dataclass(frozen=True)
class Statement:
    """One step of `construct`: a call of `child` if there is one, else `form`, else `operation`."""

    operation: Operation = "scale"
    child: Block | None = None
    passing: Passing = "positional"
    calls: Literal["once", "chained", "side-by-side"] = "once"
    keeps: Literal["both", "first", "second"] = "both"  # of two outputs
    form: Form | None = None
    syntax: str = "plain"  # or the name of a template in syntax.py


@dataclass(frozen=True)
class Block:
    """A cell. A container holds the children of its statements, and a layer has no statements."""

    kind: Literal["custom", "sequential-cell", "cell-list", "dense", "identity"] = "custom"
    statements: tuple[Statement, ...] = ()
    takes: Literal["one", "two", "unused", "number", "default", "tuple", "star"] = "one"
    returns: Literal["tensor", "tuple", "list", "with-input", "with-weight"] = "tensor"
    bprop: Literal["none", "of-dout", "of-input", "of-output", "of-weight", "for-weight"] = "none"
    hooks: tuple[Hook, ...] = ()
    recompute: bool = False


@dataclass(frozen=True)
class Program:
    mode: Mode
    net: Block
    entry: Literal["forward", "grad-operation", "grad", "value-and-grad", "vjp", "jvp", "second-order"] = "forward"
    of: Literal["first", "inputs", "weights", "both"] = "first"
    option: Literal["none", "sens", "sens-keyword", "has-aux", "return-ids", "aux-and-ids"] = "none"
    wrapper: Literal["none", "loss-function", "gradient-cell"] = "none"
    passing: Passing = "positional"
    again: Literal["no", "new-input", "hook-removed"] = "no"
    weights: Literal["trainable", "list", "reversed", "one", "all", "implicit"] = "trainable"
    position: Literal["plain", "tuple-of-one", "last", "reversed"] = "plain"
