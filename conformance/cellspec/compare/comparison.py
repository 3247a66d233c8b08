"""Run a program on each target, and reach a verdict."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from cellspec.compare import doubts
from cellspec.compare.alignment import Alignment, align
from cellspec.compare.differences import Cause, Change, Difference
from cellspec.compare.doubts import Remark, first_place
from cellspec.compare.experiments import prove_causes
from cellspec.compare.independence import independent
from cellspec.compare.losses import Series
from cellspec.compare.running import Run, Runner
from cellspec.compare.suspects import Spec, Suspects
from cellspec.compare.targets import Target
from cellspec.compare.trace import Event, Trace
from cellspec.spec.values import Tolerance


class Result(StrEnum):
    SAME = "same"
    DIFFERENT = "different"
    INCONCLUSIVE = "inconclusive"


@dataclass
class Pair:
    """Two targets that are next to each other on the command line."""

    left: Trace
    right: Trace
    compared: int
    differences: list[Difference]
    loop: Series | None


@dataclass
class Comparison:
    traces: list[Trace]
    tolerance: Tolerance
    pairs: list[Pair] = field(default_factory=list)
    doubts: list[Remark] = field(default_factory=list)
    notices: list[Remark] = field(default_factory=list)

    @property
    def compared(self) -> int:
        return min((pair.compared for pair in self.pairs), default=0)

    @property
    def result(self) -> Result:
        """The one place that says "same". It asks for proof of each condition, whatever the doubts have listed."""
        if any(trace.is_refused for trace in self.traces):
            return Result.INCONCLUSIVE
        if any(pair.differences for pair in self.pairs):
            return Result.DIFFERENT
        all_ended = not any(trace.failures or trace.cut_short or trace.unwatched for trace in self.traces)
        all_paired = len(self.pairs) == len(self.traces) - 1
        return Result.SAME if all_ended and all_paired and self.compared and not self.doubts else Result.INCONCLUSIVE


def compare(runner: Runner, targets: Sequence[Target], tolerance: Tolerance, spec: Callable[[], Spec]) -> Comparison:
    """`spec` is called only if a cause has to be looked up."""
    return _Comparer(runner, _first_runs(runner, targets), tolerance, spec).run()


def _first_runs(runner: Runner, targets: Sequence[Target]) -> list[Trace]:
    runner.same_draw_each_call = len({target.mode for target in targets}) > 1
    traces = runner.run_all([Run(target) for target in targets])
    draws = [{(fact["name"], fact["once"]) for fact in trace.facts["random"]} for trace in traces]
    if any((name, not once) in theirs - ours for ours in draws for theirs in draws for name, once in ours):
        runner.same_draw_each_call = True  # One target compiled what another did not.
        traces = runner.run_all([Run(target) for target in targets])
    return traces


class _Comparer:
    def __init__(self, runner: Runner, traces: list[Trace], tolerance: Tolerance, spec: Callable[[], Spec]) -> None:
        self.runner, self.tolerance, self.spec = runner, tolerance, spec
        self.comparison = Comparison(traces, tolerance)
        self.unsteady: dict[Target, list[Difference]] = {}
        self.plain_failures: dict[Target, set[str]] = {}
        self.reported: list[Event] = []  # failures that a difference or a doubt already tells of

    def doubt(self, remarks: Iterable[Remark]) -> None:
        self.comparison.doubts = list(dict.fromkeys([*self.comparison.doubts, *remarks]))

    def notice(self, remarks: Iterable[Remark]) -> None:
        self.comparison.notices = list(dict.fromkeys([*self.comparison.notices, *remarks]))

    def run(self) -> Comparison:
        comparison, runner = self.comparison, self.runner
        for trace in comparison.traces:
            self.doubt(doubts.run_doubts(trace))
            self.notice(doubts.notices(trace, runner.conditions.device))
        self.doubt(doubts.notebook_remarks(runner.program, runner.main_file, runs_python=True))
        self.notice(doubts.notebook_remarks(runner.program, runner.main_file, runs_python=False))
        answered = [trace for trace in comparison.traces if _is_comparable(trace)]
        comparison.pairs = [self.compare_pair(left, right) for left, right in pairwise(answered)]
        self.doubt_failures([trace for trace in answered if not trace.stopped_because])
        if comparison.result is Result.INCONCLUSIVE and not comparison.doubts:
            self.doubt([doubts.nothing_compared(comparison.traces)])
        return comparison

    def compare_pair(self, left: Trace, right: Trace) -> Pair:
        alignment = align(left, right, self.tolerance)
        found = independent(alignment.differences, self.runner.sources)
        tried = self.try_engine_first(alignment, found)
        if any(_may_be_chance(each) for root in found if not root.causes for each in (root, *root.repeats)):
            alignment = self.beyond_chance(alignment)
            found = independent([each.anew() for each in alignment.differences], self.runner.sources)
        self.doubt(doubts.pair_doubts(alignment))
        text = "Compiled code prints the same values in another layout"
        self.notice(Remark(text, first_place(event.stack)) for event in alignment.pairing.other_layout.values())
        found = [difference for difference in found if self.stands(difference, alignment)]
        for each in (each for root in found for each in (root, *root.consequences, *root.repeats)):
            self.reported += [each.event]
        for difference in found:
            difference.causes = tried.get(_key(difference), [])
        prove_causes(self.runner, alignment, [difference for difference in found if _key(difference) not in tried])
        if unexplained := [difference for difference in found if not difference.causes]:
            suspects = Suspects(self.spec(), self.runner.sources)
            for difference in unexplained:
                difference.causes = suspects.name(alignment, difference)
        return Pair(left, right, alignment.pairing.compared, found, alignment.losses.loop)

    def try_engine_first(self, alignment: Alignment, found: list[Difference]) -> dict[object, list[Cause]]:
        """What the engine reproduces is not chance, which spares a second run of the real releases."""
        if not (alignment.left.target.is_real or alignment.right.target.is_real):
            return {}
        prove_causes(self.runner, alignment, found)
        return {_key(difference): difference.causes for difference in found}

    def beyond_chance(self, alignment: Alignment) -> Alignment:
        """The alignment without what also differs between two runs on one target."""
        sides = alignment.left, alignment.right
        new = [side for side in sides if side.target not in self.unsteady]
        repeats = self.runner.run_all([Run(side.target, "running again, to rule out chance") for side in new])
        for side, repeat in zip(new, repeats, strict=True):
            self.doubt(doubts.run_doubts(repeat))
            self.unsteady[side.target] = align(side, repeat, self.tolerance).differences
            self.tell_unsteady(side.target)
        unsteady = [difference for side in sides for difference in self.unsteady[side.target]]
        noise: dict[str, set[int]] = defaultdict(set)
        for difference in filter(_is_text, unsteady):
            noise[difference.event.site] |= difference.words
        if noise:
            alignment = align(*sides, self.tolerance, noise)
        # A site that agrees with itself at first can still show a real difference there.
        first_chance: dict[str, int] = {}
        for event in (difference.event for difference in unsteady if not _is_text(difference)):
            first_chance[event.site] = min(event.step, first_chance.get(event.site, event.step))
        alignment.differences = [
            difference
            for difference in alignment.differences
            if difference.event.step < first_chance.get(difference.event.site, difference.event.step + 1)
        ]
        return alignment

    def tell_unsteady(self, target: Target) -> None:
        unsteady = self.unsteady[target]
        if first := next((difference for difference in unsteady if not _is_text(difference)), None):
            advice = "Seed what is random there, or use one worker for the data set"
            self.doubt([Remark(f"Two runs on {target} differ here", first.place, advice)])
        else:
            text = "Part of this text changes from run to run, and was not compared"
            self.notice(Remark(text, difference.place) for difference in unsteady)

    def stands(self, difference: Difference, alignment: Alignment) -> bool:
        """Whether it is a difference in what the program does, and the targets' doing."""
        event = difference.event
        if all(each.event.record.get("adapts") for each in (difference, *difference.consequences)):
            text = f"{event.what.capitalize()} as another value, but checks its arguments, and nothing later differs"
            self.notice([Remark(text, difference.place)])
            return False
        if not difference.change.is_failure or not event.failure:
            return True
        if any(side and doubts.is_about_setup(side) for side in (difference.left, difference.right)):
            return False
        if event.kind not in ("end", "test"):
            return True
        side = alignment.left if event is difference.left else alignment.right
        if side.target.is_real and event.scope not in self.fails_unwatched(side.target):
            self.reported.append(event)
            self.doubt([doubts.failure_doubt(event, side, f"Only while cellspec watches it on {side.target},")])
            return False
        return True

    def fails_unwatched(self, target: Target) -> set[str]:
        """The tests that fail when nothing is noted and no random op is replaced. "" stands for the program."""
        if target not in self.plain_failures:
            (plain,) = self.runner.run_all([Run(target, "running unwatched, to confirm a failure", notes_values=False)])
            self.plain_failures[target] = {failure.scope for failure in plain.failures}
        return self.plain_failures[target]

    def doubt_failures(self, traces: Sequence[Trace]) -> None:
        """Whatever comes after a failure was not compared."""
        by_place: dict[object, list[tuple[Event, Trace]]] = defaultdict(list)
        for trace in traces:
            for failure in (failure for failure in trace.failures if failure not in self.reported):
                by_place[failure.what, failure.stack[-1:]].append((failure, trace))
        for found in by_place.values():
            names = list(dict.fromkeys(str(trace.target) for _, trace in found))
            on = "On every target" if len(names) == len(self.comparison.traces) else f"On {' and '.join(names)}"
            self.doubt([doubts.failure_doubt(*found[0], on)])


def _is_comparable(trace: Trace) -> bool:
    spoiling = ("refusal", "no backend", "stdin", "shared read", "blocked write")
    return not any(trace.facts[kind] for kind in spoiling) and not trace.changed_originals


def _may_be_chance(difference: Difference) -> bool:
    """A layer's default distribution and a missing package are the same in every run."""
    is_default = difference.change is Change.DISTRIBUTION and difference.event.kind == "layer"
    return not is_default and not doubts.is_about_setup(difference.event)


def _key(difference: Difference) -> object:
    return difference.event.site, difference.event.turn, difference.change


def _is_text(difference: Difference) -> bool:
    return difference.event.kind in ("print", "file") and not difference.event.record.get("is_native")
