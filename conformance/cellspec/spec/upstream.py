"""The list of MindSpore functions that the spec must account for."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cellspec.spec.releases import SUITE_FOLDER, ReleaseId, position
from cellspec.spec.validation import Model, Text, check_format, validate
from cellspec.spec.yaml_reader import Document, read_documents
from cellspec.support.errors import FileError, Location

FORMAT = 1
UPSTREAM_FILE = SUITE_FOLDER / "upstream.yaml"


class Function(Model):
    name: Text
    change: Literal["added", "removed", "code", "docstring", "comments"] | None = None
    reason: Text | None = None  # why no rule cites it


class Section(Model):
    """The functions of a file that differ between `before` and `release`; without `before`, those that it defines."""

    file: Text
    before: ReleaseId | None = None
    release: ReleaseId
    note: Text | None = None
    functions: Annotated[list[Function], Field(min_length=1)]

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.before and position(self.before) >= position(self.release):
            raise ValueError(f"'before' ({self.before}) must be earlier than 'release' ({self.release})")
        return self

    def cited_release(self, function: Function) -> str:
        """The release at which a rule must cite the function to account for it."""
        return self.before if self.before and function.change == "removed" else self.release


class _UpstreamFile(Model):
    format: Literal[1]
    sections: Annotated[list[Section], Field(min_length=1)]


@dataclass(frozen=True)
class Upstream:
    sections: list[Section]
    document: Document

    def locate(self, section: int, function: int) -> Location:
        return self.document.locate(["sections", section, "functions", function])


def load_upstream(path: Path = UPSTREAM_FILE) -> Upstream:
    documents = read_documents(path)
    if len(documents) != 1:
        raise FileError.at(Location(path), "expected one YAML document with 'format' and 'sections'")
    (document,) = documents
    check_format(document, FORMAT)
    upstream = Upstream(validate(_UpstreamFile, document.data, document).sections, document)
    seen: set[tuple[str, str, str]] = set()
    for number, section in enumerate(upstream.sections):
        for index, function in enumerate(section.functions):
            key = (section.file, section.release, function.name)
            if key in seen:
                raise FileError.at(upstream.locate(number, index), f"{function.name!r} is listed twice")
            seen.add(key)
            if (function.change is None) != (section.before is None):
                cause = f"{function.name!r} must have a 'change' exactly when its section has a 'before'"
                raise FileError.at(upstream.locate(number, index), cause)
    return upstream
