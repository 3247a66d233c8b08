"""Whether the engine does what a release does. The gate cannot tell, because it accepts a quirk and its cure alike."""

from cellspec.cli.targets import shipped_evidence
from cellspec.judging.judge import Status, judge
from cellspec.records.outcome import Kind


def departures(case, release, observation):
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
        elif not _matches(verdict, recorded.outcomes[index]):
            found.append((verdict, recorded.outcomes[index].show()))
    return [f"{case.name}, step {v.step.name!r}: {v.observed.show()}, but {release} has {real}" for v, real in found]


def _matches(verdict, real):
    engine, entries = verdict.observed, list(filter(None, (verdict.expected, verdict.quirk)))
    # The engine logs only the warnings that a rule describes.
    is_watched = any(entry.warns is not None for entry in entries)
    if bool(engine.warnings) != bool(real.warnings) and (is_watched or engine.warnings):
        return False
    return engine.same_as(real, verdict.step.allowed_error)
