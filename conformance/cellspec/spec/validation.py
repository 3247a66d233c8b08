"""Turn data into models, and pydantic's errors into sentences. For a YAML document they name a line."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from cellspec.spec.yaml_reader import Document, WrittenFloat
from cellspec.support.errors import FileError, Problem, did_you_mean
from cellspec.support.text import one_line


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)


class OpenModel(Model):
    """It ignores keys that it does not know, which a later cellspec may have written."""

    model_config = ConfigDict(extra="ignore")


M = TypeVar("M", bound=Model)


def as_written(value: Any) -> Any:
    """Give an unquoted number back as the text that was typed."""
    if isinstance(value, WrittenFloat):
        return value.text
    return str(value) if type(value) is int else value


def as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Text = Annotated[str, Field(min_length=1), BeforeValidator(as_written)]

_QUOTE_IT = "; quote it if it looks like a list, a mapping or a boolean"
_KINDS = {
    "int_type": "must be a whole number",
    "string_too_short": "must not be empty",
    "too_short": "must not be empty",
    "list_type": "must be a list",
    "dict_type": "must be a mapping",
    "model_type": "must be a mapping",
    "bool_type": "must be true or false",
}


def check_format(document: Document, newest: int) -> None:
    """Refuse a file from a later cellspec before its unknown keys produce misleading errors."""
    version = document.data.get("format", 1) if isinstance(document.data, dict) else 1
    if type(version) is not int or version < 1:
        raise FileError.at(document.locate(["format"]), "'format' must be a whole number, such as 1")
    if version > newest:
        cause = f"format {version} is newer than format {newest}, which this cellspec reads; upgrade cellspec"
        raise FileError.at(document.locate(["format"]), cause)


def validate(model: type[M], data: Any, document: Document, trail: Sequence[Any] = ()) -> M:
    """Validate `data`, which stands at `trail` in the document."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        details = error.errors(include_url=False)
    # A misspelt key is also a missing one: report the spelling alone.
    misspelt = {detail["loc"][:-1] for detail in details if detail["type"] == "extra_forbidden"}
    raise FileError(
        Problem(document.locate([*trail, *detail["loc"]]), _explain(model, data, detail, text_hint=_QUOTE_IT))
        for detail in details[:200]
        if detail["type"] != "missing" or detail["loc"][:-1] not in misspelt
    )


def validate_data(model: type[M], data: object) -> M:
    """Validate data that no person typed as YAML. Raises ValueError with the first cause."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        detail = error.errors(include_url=False)[0]
    is_about_the_whole = detail["type"] == "value_error" and not detail["loc"]
    raise ValueError(str(detail["ctx"]["error"]) if is_about_the_whole else _explain(model, data, detail))


def _explain(model: type[Model], data: Any, detail: ErrorDetails, text_hint: str = "") -> str:
    trail, kind = detail["loc"], detail["type"]
    key = next((part for part in reversed(trail) if isinstance(part, str)), "the entry")
    owner = _owner(data, trail)
    if kind == "extra_forbidden":
        return f"unknown key {one_line(key, 80)!r}{owner}.{did_you_mean(key, _keys_at(model, trail[:-1]))}"
    if kind == "missing":
        return f"missing key {key!r}{owner}"
    subject = f"{key!r}{owner}" if trail else key
    if kind == "value_error":
        return f"{subject}: {detail['ctx']['error']}"
    if kind == "string_type":
        return f"{subject} must not be empty" if detail["input"] is None else f"{subject} must be text{text_hint}"
    if kind == "literal_error":
        return f"{subject} must be {detail['ctx']['expected']}, not {one_line(repr(detail['input']), 60)}"
    if kind == "string_pattern_mismatch":
        return f"{subject} may hold only letters, digits, '.', '-' and '_'"
    return f"{subject} {_KINDS[kind]}" if kind in _KINDS else f"{subject}: {detail['msg']}"


def _owner(data: Any, trail: Sequence[Any]) -> str:
    """Name the step or the entry that the trail leads into."""
    owner, node, previous = "", data, None
    if isinstance(data, dict) and isinstance(data.get("id"), str):
        owner = f" in {one_line(data['id'], 80)!r}"
    for part in trail[:-1]:
        try:
            node = node[part]
        except (KeyError, IndexError, TypeError):
            continue
        if previous == "steps" and isinstance(node, dict) and isinstance(node.get("name"), str):
            owner = f" in step {one_line(node['name'], 80)!r}"
        previous = part
    return owner


def _keys_at(model: type[Model], trail: Sequence[Any]) -> list[str]:
    for part in trail:
        if part in model.model_fields:
            model = next(_models_in(model.model_fields[part].annotation), model)
    return [field.alias or name for name, field in model.model_fields.items()]


def _models_in(annotation: Any) -> Iterator[type[Model]]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
