"""What one step of a case did."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from cellspec.spec import values
from cellspec.spec.validation import OpenModel, validate_data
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
        return validate_data(StoredOutcome, data).outcome()


_KIND_OF_KEY = {kind.value: kind for kind in Kind}


class StoredOutcome(OpenModel):
    """An outcome as records, baselines and workers write it. It has one key that is named after its kind."""

    value: Annotated[object, AfterValidator(values.canonical)] = None
    raises: str = ""
    unsupported: str = ""
    crash: str = ""
    timeout: str = ""
    memory: str = ""
    flood: str = ""
    message: str = ""
    warnings: list[str] = Field(default_factory=list)
    during: str | None = None

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if len(self.model_fields_set.intersection(_KIND_OF_KEY)) != 1:
            raise ValueError(f"an outcome has exactly one key of: {', '.join(Kind)}")
        return self

    def outcome(self) -> Outcome:
        (key,) = self.model_fields_set.intersection(_KIND_OF_KEY)
        detail = getattr(self, key)
        return Outcome(_KIND_OF_KEY[key], detail, self.message, tuple(self.warnings), self.during == "setup")
