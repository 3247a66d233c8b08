"""Find out which features a target lacks, so that programs do not just raise there."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cellspec.fuzz.model import Block, Form, Hook, Program, Statement
from cellspec.fuzz.render import Rendered, render
from cellspec.fuzz.runner import Runner
from cellspec.fuzz.syntax import template_names
from cellspec.records.outcome import Kind
from cellspec.spec.releases import Mode

Lacking = Mapping[Mode, Collection[str]]

# The simplest use of each feature that some release lacks, as changes to a plain gradient call.
_PROBES: dict[str, dict[str, Any]] = {
    "backward-pre-hook": {"net": Block(hooks=(Hook("backward-pre-hook"),))},
    "tensor-hook": {"net": Block(statements=(Statement("tensor-hook"),))},
    "hooked-parameter": {"net": Block(statements=(Statement("hooked-parameter"),))},
    "recompute": {"net": Block(statements=(Statement(child=Block(recompute=True)),))},
    "return-ids": {"entry": "grad", "option": "return-ids"},
    "aux-and-ids": {"entry": "grad", "option": "aux-and-ids"},
    "sens-keyword": {"option": "sens-keyword"},
    "for-weight": {"net": Block(statements=(Statement(child=Block(bprop="for-weight")),)), "of": "both"},
    **{
        operation: {"net": Block(statements=(Statement(operation),))}
        for operation in ("function", "function-with-setup", "function-of-weight")
    },
    **{entry: {"entry": entry} for entry in ("grad", "value-and-grad", "vjp", "jvp")},
}


def lacking_features(target: Runner, modes: Sequence[Mode]) -> Lacking:
    """For each mode, the features whose simplest use raises."""
    syntax = {name: {"net": Block(statements=(Statement(syntax=name),))} for name in sorted(template_names())}
    probes = {"pynative": _PROBES, "graph": _PROBES | syntax}
    return {mode: [name for name, changes in probes[mode].items() if _raises(target, mode, changes)] for mode in modes}


def has_form(target: Runner, mode: Mode, form: Form) -> bool:
    """There are too many forms to try them all, so each is tried only after it is drawn."""
    return not _raises(target, mode, {"net": Block(statements=(Statement(form=form),))})


def _raises(target: Runner, mode: Mode, changes: dict[str, Any]) -> bool:
    return raises(target, render(replace(Program(mode, Block(), "grad-operation"), **changes)))


def raises(target: Runner, program: Rendered) -> bool:
    return target.outcome(program.case).kind is Kind.RAISES
