"""Get the observations of some cases from a target."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from cellspec.cases.capabilities import check_requirements
from cellspec.cases.case import Case
from cellspec.cli.progress import with_progress
from cellspec.cli.targets import Live
from cellspec.records.outcome import Kind
from cellspec.records.record import Header, Observation, Record, RecordWriter, write_record
from cellspec.running.executor import Executor
from cellspec.running.supervisor import Limits


def observe(
    target: Live | Record,
    cases: Sequence[Case],
    limits: Limits,
    jobs: int,
    out: Path | None = None,
    on_start: Callable[[Header], object] = lambda _: None,
) -> Record:
    """`on_start` can refuse the backend before any case runs."""
    with observing(target, cases, limits, jobs, out, on_start) as (header, observations):
        record = Record(header)
        record.add(observations)
    return record


def recorded_observation(record: Record, case: Case) -> Observation | None:
    """A record does not list its backend's capabilities, but a case that ran had all that it requires."""
    observation = record.fresh(case)
    if observation and observation.outcomes[0].kind is Kind.UNSUPPORTED:
        check_requirements([case])
    return observation


@contextmanager
def observing(
    target: Live | Record,
    cases: Sequence[Case],
    limits: Limits,
    jobs: int,
    out: Path | None,
    on_start: Callable[[Header], object],
) -> Iterator[tuple[Header, Iterable[Observation]]]:
    """As `observe`, but gives each observation as it is made, so that an interruption loses none."""
    if isinstance(target, Record):
        on_start(target.header)
        record = Record(target.header)
        record.add(filter(None, (recorded_observation(target, case) for case in cases)))
        if out:
            write_record(out, record)
        yield record.header, record.observations.values()
        return
    with ExitStack() as stack:
        executor = stack.enter_context(Executor(target.name, target.launch, limits, max(1, min(jobs, len(cases)))))
        header = executor.header
        on_start(header)
        writer = stack.enter_context(RecordWriter(out, header)) if out else None

        def observations() -> Generator[Observation, None, None]:
            for observation in with_progress(
                executor.observe_all(cases), len(cases), f"{target.name} {header.release}"
            ):
                if writer:
                    writer.add(observation)
                yield observation

        yield header, stack.enter_context(closing(observations()))
