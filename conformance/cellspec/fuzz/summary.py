"""What a fuzzing run prints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from cellspec.fuzz.availability import Lacking
from cellspec.fuzz.comparison import Comparison, Result
from cellspec.fuzz.findings import Finding
from cellspec.fuzz.forms import FORM_PREFIX
from cellspec.fuzz.syntax import template_names
from cellspec.records.outcome import Kind
from cellspec.support.text import counted, one_line

_SHOWN = 10


def summary_lines(comparisons: Sequence[Comparison], lacking: Lacking) -> Iterator[str]:
    def row(label: str, count: int) -> str:
        return f"  {count:6}  {count / len(comparisons):6.1%}  {label}"

    yield "Programs"
    yield row("give a value on the oracle", sum(one.expected.kind is Kind.VALUE for one in comparisons))
    uses = Counter(name for one in comparisons for name in (one.rendered.case.mode, *one.rendered.features))
    ops, templates = {name for name in uses if name.startswith(FORM_PREFIX)}, uses.keys() & template_names()
    ranked = sorted(uses.items(), key=lambda item: (-item[1], item[0]))
    yield from (row(name, count) for name, count in ranked if name not in ops | templates)
    yield f"  They use {counted(len(ops), 'name')} of the op table, and {counted(len(templates), 'template')}."
    for mode, names in lacking.items():
        if names:
            yield f"  Left out in {mode} mode, where their simplest use raises: {', '.join(names)}"

    refusals = Counter(
        one_line((one.expected if one.expected.kind is Kind.UNSUPPORTED else one.observed).detail)
        for one in comparisons
        if one.result is Result.REFUSED
    )
    if refusals:
        yield "\nMost frequent refusals"
        yield from (row(reason, count) for reason, count in refusals.most_common(_SHOWN))

    yield "\nResults"
    results = Counter(one.result for one in comparisons)
    yield from (row(result, results[result]) for result in Result)


def finding_lines(finding: Finding, path: Path) -> Iterator[str]:
    example = finding.example
    cause = ", ".join(finding.cause) or "a plain cell"
    yield f"\n{cause} in {example.rendered.case.mode} mode ({counted(finding.count, 'program')})"
    yield f"  oracle   {example.expected.show()}"
    yield f"  subject  {example.observed.show()}"
    yield f"  {path}"
