"""Errors that a person should read, each with the exit status that the command gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path


class CellspecError(Exception):
    """Bad usage or a bad file."""

    status = 2


class BackendError(CellspecError):
    """The backend could not start."""

    status = 3


@dataclass(frozen=True)
class Location:
    path: Path
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    location: Location
    cause: str

    def __str__(self) -> str:
        return f"{self.location}: {self.cause}"


class FileError(CellspecError):
    """Everything that is wrong with some files, one line each."""

    SHOWN = 50

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        lines = [str(problem) for problem in self.problems[: self.SHOWN]]
        if len(self.problems) > self.SHOWN:
            lines.append(f"... and {len(self.problems) - self.SHOWN} more")
        super().__init__("\n".join(lines))

    @classmethod
    def at(cls, location: Location, cause: str) -> "FileError":
        return cls([Problem(location, cause)])


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing when no choice is close."""
    known = list(choices)
    close = [choice for choice in known if word and choice.startswith(word + ".")]
    close = close or get_close_matches(word[:200], known, n=1)
    return f" Did you mean {close[0]!r}?" if close else ""
