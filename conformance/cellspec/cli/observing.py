"""Get the observations of some cases from a target."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from cellspec.case import Case
from cellspec.cli.progress import with_progress
from cellspec.cli.targets import Live
from cellspec.executor import Executor
from cellspec.record import Header, Record, RecordWriter, write_record
from cellspec.supervisor import Limits


def observe(
    target: Live | Record,
    cases: Sequence[Case],
    limits: Limits,
    jobs: int,
    out: Path | None = None,
    on_start: Callable[[Header], object] = lambda _: None,
) -> Record:
    """`on_start` can refuse the backend before any case runs."""
    if isinstance(target, Record):
        on_start(target.header)
        record = Record(target.header)
        record.add(filter(None, map(target.fresh, cases)))
        if out:
            write_record(out, record)
        return record
    with ExitStack() as stack:
        executor = stack.enter_context(Executor(target.name, target.launch, limits, max(1, min(jobs, len(cases)))))
        on_start(executor.header)
        writer = stack.enter_context(RecordWriter(out, executor.header)) if out else None
        record = Record(executor.header)
        for observation in with_progress(
            executor.observe_all(cases), len(cases), f"{target.name} {record.header.release}"
        ):
            record.add([observation])
            if writer:
                writer.add(observation)
    return record
