"""Make a disagreement's program smaller.

A run on a real release is dear, so this edits the program's tree, boldest edit first, and usually needs a few dozen.
"""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, fields, replace
from typing import Any

from cellspec.fuzz.model import Block, Hook, Operation, Program, Statement
from cellspec.fuzz.render import Rendered, render

_PLAINER: dict[Operation, Operation] = {
    "stopped-factor": "stop-gradient",
    "stopped-parameter": "stop-gradient",
    "function-of-weight": "function",
    **dict.fromkeys(("frozen-parameter", "shared-parameter", "hooked-parameter", "added-parameter"), "parameter"),
}


def shrink(start: Rendered, still_fails: Callable[[Rendered], bool], budget: int) -> tuple[Rendered, int]:
    """The smallest failing program found, and how many were tried: at most `budget`."""
    best, tried = start, {start.case.fingerprint}
    position, since_progress = 0, 0
    edits = list(simpler(best.program))
    # After a success the search goes on from the same place, since the edits before it have just failed.
    while since_progress < len(edits):
        position %= len(edits)
        candidate = render(edits[position])
        is_new = candidate.case.fingerprint not in tried
        if is_new and len(tried) > budget:
            break
        tried.add(candidate.case.fingerprint)
        if still_fails(candidate) if is_new else candidate.case.fingerprint == best.case.fingerprint:
            best, since_progress, edits = candidate, 0, list(simpler(candidate.program))
        else:
            position, since_progress = position + 1, since_progress + 1
    return best, len(tried) - 1


def simpler(node: Any) -> Iterator[Any]:
    """The node with one edit. No edit can be undone by another, so shrinking ends."""
    if isinstance(node, Block):
        yield from (statement.child for statement in node.statements if statement.child is not None)
    if isinstance(node, Program) and node.entry not in ("forward", "grad-operation"):
        yield replace(node, entry="grad-operation")
    if isinstance(node, Program) and node.of == "both":
        yield from (replace(node, of="inputs"), replace(node, of="weights"))
    if isinstance(node, Block) and node.bprop not in ("none", "of-dout"):
        yield replace(node, bprop="of-dout")
    if isinstance(node, Statement) and node.operation in _PLAINER:
        yield replace(node, operation=_PLAINER[node.operation])
    parts = [(field, getattr(node, field.name)) for field in fields(node)]
    for field, value in parts:
        if field.default is not MISSING and value != field.default:
            yield replace(node, **{field.name: field.default})
        for index in range(len(value)) if isinstance(value, tuple) else ():
            yield replace(node, **{field.name: value[:index] + value[index + 1 :]})
    for field, value in parts:
        if isinstance(value, Block):
            yield from (replace(node, **{field.name: edit}) for edit in simpler(value))
        for index, item in enumerate(value) if isinstance(value, tuple) else ():
            assert isinstance(item, Hook | Statement)
            for edit in simpler(item):
                yield replace(node, **{field.name: (*value[:index], edit, *value[index + 1 :])})
