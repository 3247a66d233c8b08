"""A guard for code that the engine runs more or less often than MindSpore does. That shows only in side effects."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from cellref.core import refuse, runtime


@contextmanager
def without_effects(what: str) -> Iterator[None]:
    """Refuse a block that writes to a tensor, draws random numbers or prints."""
    counts = runtime.writes, runtime.random_draws
    with redirect_stdout(io.StringIO()) as printed:
        yield
    if printed.getvalue() or counts != (runtime.writes, runtime.random_draws):
        refuse(f"{what} that writes to a tensor, draws random numbers or prints")
