"""The scenario format."""

import keyword
from itertools import combinations
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from cellspec.spec import values
from cellspec.spec.releases import MODES, Mode, Range, ReleaseId
from cellspec.spec.validation import Model, Text, as_list

FORMAT = 1

Identifier = Annotated[Text, Field(pattern=r"^[\w.\-]+$", max_length=200)]


def _python_name(name: str) -> str:
    if not name.isidentifier() or keyword.iskeyword(name):
        raise ValueError(f"{name!r} is not a Python name")
    return name


def _buildable(value: values.Value) -> values.Value:
    if isinstance(value, dict) and "object" in value:
        raise ValueError("an 'object' cannot be an input; build it in 'setup'")
    if isinstance(value, dict) and "dtype" not in value:
        ((form, content),) = value.items()
        _buildable(list(content.values()) if form == "dict" else content)
    for item in value if isinstance(value, list) else ():
        _buildable(item)
    return value


def _disjoint(entries: list["Expectation"]) -> list["Expectation"]:
    if len(entries) > 100:
        raise ValueError("there are more entries than releases and modes")
    for (first, a), (second, b) in combinations(enumerate(entries, 1), 2):
        if a.overlaps(b):
            raise ValueError(f"entries {first} and {second} overlap; separate them with 'mode', 'since' or 'until'")
    return entries


def is_todo(written: object) -> bool:
    return isinstance(written, str) and written.upper() == "TODO"


def _not_text(written: object) -> object:
    if is_todo(written):
        raise ValueError("it is still TODO; `cellspec fill FILE --from TARGET` writes what a real release does")
    if isinstance(written, str):
        raise ValueError("text is no entry; write a mapping such as {value: 1}, or TODO alone for `cellspec fill`")
    return written


def _distinct(items: list[Any]) -> list[Any]:
    if len(set(items)) < len(items):
        raise ValueError("an item is listed twice")
    return items


PythonName = Annotated[str, AfterValidator(_python_name)]
Value = Annotated[Any, AfterValidator(values.canonical)]


def one_or_more(item: Any) -> Any:
    """A validator that takes one item for a list of one, and says so in the JSON Schema."""
    return BeforeValidator(as_list, json_schema_input_type=item | list[item])


def _entries(item: type[Model]) -> BeforeValidator:
    """As `one_or_more`. The JSON Schema also allows TODO, so that an editor accepts a file that waits for `fill`."""
    written = item | list[item] | Literal["TODO"]  # type: ignore[valid-type]
    return BeforeValidator(lambda given: as_list(_not_text(given)), json_schema_input_type=written)


class Expectation(Range):
    """What a step does within a range: one of `value`, `raises`, `crash` and `timeout`, and perhaps `warns`."""

    value: Value = None
    raises: Annotated[list[PythonName], one_or_more(str)] = []
    during: Literal["setup"] | None = None
    crash: Literal[True] | None = None
    timeout: Literal[True] | None = None
    warns: bool | None = None
    why: Text | None = None

    @property
    def has_value(self) -> bool:
        return "value" in self.model_fields_set

    @model_validator(mode="after")
    def _one_outcome(self) -> Self:
        given = sum(map(bool, (self.has_value, self.raises, self.crash, self.timeout)))
        if given > 1 or (given == 0 and self.warns is None):
            raise ValueError("give exactly one of 'value', 'raises', 'crash' and 'timeout', or 'warns' alone")
        if self.during and not (self.raises or self.crash or self.timeout):
            raise ValueError("'during' goes with 'raises', 'crash' or 'timeout'")
        return self

    def show(self) -> str:
        if self.has_value:
            text = values.show(self.value)
        elif self.raises:
            names = "any exception" if "any" in self.raises else " or ".join(self.raises)
            text = f"raises {names}"
        else:
            text = "a crash" if self.crash else "a time-out" if self.timeout else "any value"
        text += " during setup" * bool(self.during)
        return text + {None: "", True: ", with a warning", False: ", without a warning"}[self.warns]


class Quirk(Expectation):
    """An accident of some releases. It passes the gate, but not with `--strict`."""

    why: Text


class Tolerance(Model):
    relative: Annotated[float, Field(ge=0, lt=1)] = 0
    absolute: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0


class Step(Model):
    name: Text
    do: Text | None = None
    eval: Text
    tolerance: Tolerance | None = None
    expect: Annotated[list[Expectation], Field(min_length=1), _entries(Expectation), AfterValidator(_disjoint)]
    quirks: Annotated[list[Quirk], _entries(Quirk), AfterValidator(_disjoint)] = []

    @property
    def allowed_error(self) -> values.Tolerance | None:
        return values.Tolerance(self.tolerance.relative, self.tolerance.absolute) if self.tolerance else None

    def expectation(self, release: str, mode: str) -> Expectation | None:
        return next((entry for entry in self.expect if entry.covers(release, mode)), None)

    def quirk(self, release: str, mode: str) -> Quirk | None:
        return next((entry for entry in self.quirks if entry.covers(release, mode)), None)


class Citation(Model):
    """Source text that shows the scenario's outcome on releases that were not run."""

    releases: Annotated[list[ReleaseId], Field(min_length=1)]
    mode: Mode | None = None
    file: Text
    function: Text

    def covers(self, release: str, mode: str) -> bool:
        return release in self.releases and self.mode in (None, mode)


class Scenario(Model):
    id: Identifier
    title: Text
    rules: Annotated[list[Identifier], one_or_more(str)] = []
    modes: Annotated[list[Mode], Field(min_length=1), one_or_more(Mode), AfterValidator(_distinct)] = list(MODES)
    requires: Annotated[list[Identifier], one_or_more(str)] = []
    races: Annotated[list[Range], one_or_more(Range)] = []
    context: dict[PythonName, Any] = {}
    setup: str = ""
    inputs: dict[PythonName, Annotated[Value, AfterValidator(_buildable)]] = {}
    steps: Annotated[list[Step], Field(min_length=1)]
    documented: list[Citation] = []

    def races_at(self, release: str, mode: str) -> bool:
        return any(entry.covers(release, mode) for entry in self.races)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if len({step.name for step in self.steps}) < len(self.steps):
            raise ValueError("two steps have the same name")
        if self.context.get("mode") is not None:
            raise ValueError("choose the mode with 'modes'; in 'context' it can only be null, which leaves it unset")
        for key, setting in self.context.items():
            if key != "mode" and not isinstance(setting, bool | int | str):
                raise ValueError(f"the context setting {key!r} must be a boolean, an integer or text")
        return self


class ScenarioFile(Model):
    """The long form of a scenario file. A bare list of scenarios is format 1."""

    format: Literal[1]
    scenarios: list[Scenario]
