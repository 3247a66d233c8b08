"""Plain text laid out for a terminal."""

import textwrap
from collections.abc import Iterable, Sequence


def wrapped(text: str, width: int, indent: str = "", label: str = "") -> str:
    """A paragraph that hangs under its label."""
    hanging = indent + " " * len(label)
    return textwrap.fill(
        " ".join(text.split()),
        max(width, len(hanging) + 30),
        initial_indent=indent + label,
        subsequent_indent=hanging,
        break_long_words=False,
        break_on_hyphens=False,
    )


def labelled(rows: Iterable[tuple[str, str]], width: int, indent: str, label_width: int) -> list[str]:
    return [wrapped(text, width, indent, label.ljust(label_width) + "  ") for label, text in rows]


def table(rows: Sequence[Sequence[str]], indent: str) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [(indent + "   ".join(map(str.ljust, row, widths))).rstrip() for row in rows]
