"""The source text of a program, while it is being written."""

import itertools
from collections import Counter
from collections.abc import Iterable

from cellspec.spec.releases import Mode

# Neighbouring factors are different primes, so a factor that is lost or applied twice shows in the result.
_FACTORS = (2, 3, 5, 7, 11)


class Source:
    def __init__(self, mode: Mode) -> None:
        self.definitions: list[str] = []
        self.statements: list[str] = []
        self.features: set[str] = set()
        self.handles: list[str] = []
        self.logs = False
        self._can_log = mode == "pynative"  # compiled code drops an append
        self._factors = itertools.cycle(_FACTORS)
        self._names: Counter[str] = Counter()

    def factor(self) -> int:
        return next(self._factors)

    def name(self, stem: str) -> str:
        self._names[stem] += 1
        return f"{stem}{self._names[stem]}"

    def function(self, stem: str, parameters: str, body: Iterable[str], *, logging: str = "") -> str:
        """Define a function, and give its name. `logging` is what it adds to the log."""
        name, lines = self.name(stem), list(body)
        if logging and self._can_log:
            self.logs = True
            lines.insert(0, f'log.append(("{name}", {logging}))')
        self.definitions.append(suite(f"def {name}({parameters}):", lines or ["return None"]))
        return name

    def define_once(self, *definitions: str) -> None:
        self.definitions += [text for text in definitions if text not in self.definitions]

    def register(self, call: str) -> None:
        self.handles.append(self.name("handle"))
        self.statements.append(f"{self.handles[-1]} = {call}")

    def text(self) -> str:
        return "\n\n".join([*["log = []"] * self.logs, *self.definitions, "\n".join(self.statements)]) + "\n"


def suite(head: str, body: Iterable[str]) -> str:
    return "\n    ".join([head, *(line for part in body for line in part.split("\n"))])


def tuple_of(items: list[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"
