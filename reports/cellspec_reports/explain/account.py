"""Everything that is known about one rule, ready to be told in text or on a page."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from string import ascii_uppercase

from cellspec.case import Case
from cellspec.evidence import Level
from cellspec.spec.releases import MODES, position, releases
from cellspec.spec.rule import Rule
from cellspec_reports.history import History, Reading
from cellspec_reports.suite import Suite


def span(listed: Iterable[str]) -> str:
    """Listed releases in words, such as `1.10.0 to 2.3.0, 2.7.0`."""
    ordered = enumerate(sorted(set(listed), key=position))
    runs = [[release for _, release in run] for _, run in groupby(ordered, lambda pair: position(pair[1]) - pair[0])]
    if len(runs) == 1 and len(runs[0]) == len(releases()):
        return "every release"
    return ", ".join(run[0] if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs)


@dataclass(frozen=True)
class Entry:
    """A rule at one release in one mode."""

    letter: str | None  # names the statement that holds
    level: Level | None  # None when no scenario runs in this mode
    in_part: bool  # some scenarios have weaker evidence
    has_quirk: bool

    @property
    def evidence(self) -> str:
        if self.level is None:
            return "no scenario"
        return f"{self.level}{' in part' * self.in_part}{', quirk' * self.has_quirk}"


@dataclass(frozen=True)
class Result:
    """What a step gives on some releases."""

    releases: list[str]
    text: str
    quirk: str | None


@dataclass(frozen=True)
class Example:
    case: Case
    script: str
    results: dict[str, list[Result]]  # by step


class Account:
    def __init__(self, suite: Suite, rule: Rule) -> None:
        self.suite, self.rule = suite, rule
        self.cases = suite.cases_by_rule[rule.id]
        texts = dict.fromkeys(statement.text for statement in rule.statements)
        self.letters = dict(zip(texts, ascii_uppercase, strict=False))

    @cached_property
    def entries(self) -> dict[str, dict[str, Entry]]:
        """By mode, then by release. A mode of which the rule says nothing is left out."""
        modes = [mode for mode in MODES if any(entry.mode in (None, mode) for entry in self.rule.statements)]
        return {mode: {release: self._entry(release, mode) for release in releases()} for mode in modes}

    def _entry(self, release: str, mode: str) -> Entry:
        statement = self.rule.statement(release, mode)
        cases = [case for case in self.cases if case.mode == mode]
        readings = [reading for case in cases for reading in self.suite.history.readings(case, release)]
        levels = {reading.level if reading else Level.UNKNOWN for reading in readings}
        return Entry(
            self.letters[statement.text] if statement else None,
            min(levels, key=list(Level).index, default=None),
            len(levels) > 1,
            any(reading and reading.quirk for reading in readings),
        )

    def rows(self) -> list[tuple[str, list[Entry]]]:
        """The release-by-mode table, with neighbours that read alike on one row."""
        runs = groupby(releases(), lambda release: [column[release] for column in self.entries.values()])
        return [(span(run), entries) for entries, run in runs]

    def evidence(self) -> list[str]:
        if not self.cases:
            return ["No scenario tests this rule."]
        history = self.suite.history
        lines = []
        for level, template in _EVIDENCE.items():
            if found := [r for r in releases() if any(history.level(case, r) is level for case in self.cases)]:
                every = Counter(history.level(case, r) for r in found for case in self.cases).keys() == {level}
                lines.append(template.format(span(found) + ("" if every else " (some cases)")))
        return lines

    def citations(self) -> list[tuple[str, str, str]]:
        """The function, the file and the releases of each piece of MindSpore's source behind the rule."""
        found: dict[tuple[str, str], list[str]] = {}
        for source in self.rule.sources:
            found.setdefault((source.function, source.file), []).append(source.release)
        for case in self.cases:
            for citation in case.scenario.documented:
                found.setdefault((citation.function, citation.file), []).extend(citation.releases)
        return [(*where, ", ".join(sorted(set(at), key=position))) for where, at in found.items()]

    def example(self, wanted: str | None = None) -> Example | None:
        """The named case, or else the first whose outcome depends on the release."""
        named = [case for case in self.cases if wanted in (case.name, case.scenario.id)]
        others = [case for case in self.cases if case is not self.portable_case]
        examples = [self.example_of(case) for case in named or others or self.cases]
        varied = (e for e in examples if any(len(results) > 1 for results in e.results.values()))
        return next(varied, examples[0] if examples else None)

    @cached_property
    def portable_case(self) -> Case | None:
        portable = self.rule.portable
        return next((case for case in self.suite.cases if portable and case.scenario.id == portable.scenario), None)

    def example_of(self, case: Case) -> Example:
        steps = enumerate(case.scenario.steps)
        results = {step.name: _results(self.suite.history, case, index) for index, step in steps}
        return Example(case, self.suite.script(case), results)


_EVIDENCE = {
    Level.MEASURED: "Measured on CPU: {}.",
    Level.DOCUMENTED: "Not run, but documented by the source: {}.",
    Level.INFERRED: "Not run, and inferred from the measured releases on both sides: {}.",
    Level.FLAKY: "Measured, with results that vary from run to run: {}.",
    Level.UNKNOWN: "No evidence: {}.",
    Level.CONTRADICTED: "The recording contradicts the spec: {}.",
}


def _results(history: History, case: Case, index: int) -> list[Result]:
    found: list[tuple[Reading, list[str]]] = []
    step = case.scenario.steps[index]
    for release in releases():
        if reading := history.readings(case, release)[index]:
            text = reading.behaviour.show(message=False)
            for first, listed in found:
                same_value = reading.behaviour.has_value and first.behaviour.has_value
                same_value = same_value and first.behaviour.change_to(reading.behaviour, step) is None
                if first.quirk == reading.quirk and (same_value or first.behaviour.show(message=False) == text):
                    listed.append(release)
                    break
            else:
                found.append((reading, [release]))
    return [Result(listed, first.behaviour.show(message=False), first.quirk) for first, listed in found]
