"""What one step of a case did."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from cellspec.spec import values
from cellspec.support.text import one_line


class Kind(StrEnum):
    VALUE = "value"
    RAISES = "raises"
    UNSUPPORTED = "unsupported"
    CRASH = "crash"
    TIMEOUT = "timeout"
    MEMORY = "memory"
    FLOOD = "flood"


@dataclass(frozen=True)
class Outcome:
    kind: Kind
    detail: Any  # the value, the exception's class name, or a phrase that says what stopped the case
    message: str = ""
    warnings: tuple[str, ...] = ()
    during_setup: bool = False

    def same_as(self, other: "Outcome", tolerance: values.Tolerance | None = None) -> bool:
        """Messages and warnings play no part."""
        if self.kind is not other.kind:
            return False
        if self.kind is Kind.VALUE:
            return values.same(self.detail, other.detail, tolerance)
        return self.kind is not Kind.RAISES or (self.detail, self.during_setup) == (other.detail, other.during_setup)

    def bare(self) -> "Outcome":
        return Outcome(self.kind, self.detail, during_setup=self.during_setup)

    def show(self, *, message: bool = True) -> str:
        if self.kind is Kind.VALUE:
            return one_line(values.show(self.detail), 400)
        if self.kind is not Kind.RAISES:
            return f"{self.kind}{' during setup' * self.during_setup}: {one_line(self.detail)}"
        text = f"raises {self.detail}{' during setup' * self.during_setup}"
        return f"{text}: {one_line(self.message)}" if message and self.message else text

    def to_json(self) -> dict[str, Any]:
        extras = {"message": self.message, "warnings": list(self.warnings), "during": "setup" * self.during_setup}
        return {self.kind.value: self.detail, **{key: value for key, value in extras.items() if value}}

    @classmethod
    def from_json(cls, data: Any) -> "Outcome":
        """Raises ValueError with the cause."""
        kinds = [kind for kind in Kind if kind in data] if isinstance(data, dict) else []
        if len(kinds) != 1:
            raise ValueError(f"an outcome has exactly one key of: {', '.join(Kind)}")
        kind, detail = kinds[0], data[kinds[0]]
        message, warnings = data.get("message", ""), data.get("warnings", [])
        texts = [message, *warnings] if isinstance(warnings, list) else [None]
        if not all(isinstance(text, str) for text in texts) or not (kind is Kind.VALUE or isinstance(detail, str)):
            raise ValueError("an outcome's class, message and warnings must be text")
        detail = values.canonical(detail) if kind is Kind.VALUE else detail
        return cls(kind, detail, message, tuple(warnings), data.get("during") == "setup")
