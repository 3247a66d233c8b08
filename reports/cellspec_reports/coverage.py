"""The coverage page: each listed MindSpore function with the rules that cite it, or the reason that none does."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cellspec.spec.rule import Rule
from cellspec.spec.upstream import Function, Section, Upstream
from cellspec.support.errors import FileError, Problem
from cellspec.support.text import markdown_text

_INTRODUCTION = """\
# Coverage of MindSpore's source

For three upgrades, this page lists every function of `nn/cell.py` that changed. It also lists every function of the
1.x gradient tape. Each has the rules that cite it as a source, or the reason that a program in one CPU process cannot
observe it. `cellspec explain RULE` shows a rule with its scenarios and evidence.

A rule counts when it cites the function at the later release, or at the earlier one if the function was removed. It
specifies what the function does there, which may be more than what changed. A function with rules may also hold code
that only several processes or another device reach, as `Cell.shard` does; no rule covers that code.

`cellspec coverage > docs/coverage.md` writes this page from `spec/cellspec_suite/upstream.yaml` and the rules'
`sources`. It fails if a function has neither rules nor a reason, or has both."""

_CHANGES = {"docstring": "docstring only", "comments": "comments or layout only"}


@dataclass(frozen=True)
class Row:
    function: Function
    rules: list[str]


@dataclass(frozen=True)
class Table:
    section: Section
    rows: list[Row]


def coverage(upstream: Upstream, rules: Iterable[Rule]) -> list[Table]:
    citing: defaultdict[tuple[str, str, str], set[str]] = defaultdict(set)
    for rule in rules:
        for source in rule.sources:
            citing[source.file, source.function, source.release].add(rule.id)
    tables, problems = [], []
    for number, section in enumerate(upstream.sections):
        rows = []
        for index, function in enumerate(section.functions):
            release = section.cited_release(function)
            row = Row(function, sorted(citing[section.file, function.name, release]))
            if fault := _fault(row, release):
                problems.append(Problem(upstream.locate(number, index), fault))
            rows.append(row)
        tables.append(Table(section, rows))
    if problems:
        raise FileError(problems)
    return tables


def _fault(row: Row, release: str) -> str | None:
    subject = f"{row.function.name!r} at {release}"
    if row.rules and row.function.reason:
        return f"{subject} has a 'reason' and is cited by {', '.join(row.rules)}; remove one or the other"
    if not row.rules and not row.function.reason:
        return f"no rule cites {subject}; add it to a rule's 'sources', or give the 'reason' that it cannot be observed"
    return None


def markdown(tables: Sequence[Table]) -> str:
    totals = [["file", "releases", "functions", "with rules", "with a reason"]]
    for table in tables:
        cited = sum(bool(row.rules) for row in table.rows)
        counts = (len(table.rows), cited, len(table.rows) - cited)
        totals.append([_code(table.section.file), _releases(table.section), *map(str, counts)])
    return "\n\n".join([_INTRODUCTION, _table(totals), *map(_section, tables)]) + "\n"


def _section(table: Table) -> str:
    section = table.section
    lines = [["function", "change", "rules, or why there are none"]]
    for row in table.rows:
        change = row.function.change or "defined"
        account = ", ".join(map(_code, row.rules)) or markdown_text(row.function.reason or "")
        lines.append([_code(row.function.name), _CHANGES.get(change, change), account])
    heading = f"## {_code(section.file)}, {_releases(section)}"
    return "\n\n".join(filter(None, [heading, markdown_text(section.note or ""), _table(lines)]))


def _releases(section: Section) -> str:
    return f"{section.before} to {section.release}" if section.before else section.release


def _code(name: str) -> str:
    # A code span cannot escape the characters that would end it or its table cell.
    return f"`{name}`" if name.isprintable() and not set(name) & set("`|") else markdown_text(name)


def _table(lines: list[list[str]]) -> str:
    header, *body = (f"| {' | '.join(cells)} |" for cells in lines)
    return "\n".join([header, "|" + "---|" * len(lines[0]), *body])
