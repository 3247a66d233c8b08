"""Progress, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TypeVar

from cellspec.support.text import printable

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int, description: str) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        yield from progress.track(items, total, description=printable(description))


@contextmanager
def activities() -> Iterator[Callable[[str], AbstractContextManager[object]]]:
    """Gives a function that shows one activity, with its time so far, for the length of a `with` statement."""
    if not sys.stderr.isatty():
        yield nullcontext
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    progress = Progress(*columns, console=Console(stderr=True), transient=True)

    @contextmanager
    def showing(description: str) -> Iterator[None]:
        task = progress.add_task(printable(description), total=None)
        try:
            yield
        finally:
            progress.remove_task(task)

    with progress:
        yield showing
