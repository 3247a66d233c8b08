"""Whether the engine does what a release does. The gate cannot tell, because it accepts a quirk and its cure alike."""

from cellspec.cli.targets import shipped_evidence
from cellspec.judge import Status, judge, meets
from cellspec.outcome import Kind

# In these cases some releases fail by accident inside their compiler or C++, and the class is whatever broke first.
# The engine raises one class at every release, and it must be among those that the scenario lists.
ACCIDENTAL_CLASSES = {
    "autodiff.complex-product[pynative]",
    "autodiff.sens-tensor-for-tuple[pynative]",
    "autodiff.sens-tuple-too-long[pynative]",
    "bprop.bare-tensor-two-inputs[graph]",
    "bprop.bare-tensor[graph]",
    "bprop.list-return[graph]",
    "bprop.no-return[graph]",
    "bprop.none-entry-flows-upstream[graph]",
    "bprop.too-few-gradients[graph]",
    "cell.copy.pickle-bare-cell[pynative]",
    "hooks.call.registered-in-construct[graph]",
    "hooks.call.registered-on-child-in-construct[graph]",
}


def departures(case, release, observation, *, excused=ACCIDENTAL_CLASSES):
    """A sentence for each step that the engine neither refuses nor answers as the release does."""
    recorded = shipped_evidence().recorded(case, release)
    found = []
    for index, verdict in enumerate(judge(case, observation, release).steps):
        if verdict.observed.kind is Kind.UNSUPPORTED:
            continue
        if recorded is None:
            # The release was not run, so the spec's quirk is all that is known of it.
            if verdict.quirk and verdict.status is Status.PASS and shipped_evidence().level(case, release).gates:
                found.append((verdict, verdict.quirk.show()))
        elif recorded.flaky:
            found.append((verdict, "another outcome on each run"))
        elif not _matches(verdict, recorded.outcomes[index], may_differ_in_class=case.name in excused):
            found.append((verdict, recorded.outcomes[index].show()))
    return [f"{case.name}, step {v.step.name!r}: {v.observed.show()}, but {release} has {real}" for v, real in found]


def _matches(verdict, real, *, may_differ_in_class):
    engine, entries = verdict.observed, list(filter(None, (verdict.expected, verdict.quirk)))
    # The engine logs only the warnings that a rule describes.
    is_watched = any(entry.warns is not None for entry in entries)
    if bool(engine.warnings) != bool(real.warnings) and (is_watched or engine.warnings):
        return False
    if may_differ_in_class and any(entry.raises and meets(engine, entry) and meets(real, entry) for entry in entries):
        return True
    return engine.same_as(real, verdict.step.allowed_error)
