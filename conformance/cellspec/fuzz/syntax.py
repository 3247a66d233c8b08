"""Write one step of `construct` in a loop, a closure, a comprehension or other syntax, from syntax.yaml."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from cellspec.fuzz.source import Source, suite


@dataclass(frozen=True)
class Template:
    body: str
    attribute: str = ""
    definition: str = ""
    method: str = ""


@functools.cache
def families() -> dict[str, dict[str, Template]]:
    written = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    return {family: {name: Template(**parts) for name, parts in members.items()} for family, members in written.items()}


def template_names() -> set[str]:
    return {name for members in families().values() for name in members}


def filled(name: str, step: Sequence[str], other: str, source: Source) -> Template:
    """The template around a step, whose lines take `h` and leave their result in `h`."""
    family, template = next((family, members[name]) for family, members in families().items() if name in members)
    source.features.update((family, name))
    number = source.name("")
    function, body = f"step{number}", template.body
    is_expression = len(step) == 1 and step[0].startswith("h = ")
    if "$step(" in body and not is_expression:
        body = suite(f"def {function}(h):", ["$step", "return h"]) + "\n" + body

    def expression(found: re.Match[str]) -> str:
        if not is_expression:
            return f"{function}({found[1]})"
        return "(" + re.sub(r"\bh\b", found[1], step[0].removeprefix("h = ")) + ")"

    def lines(found: re.Match[str]) -> str:
        return "\n".join(found[1] + line for line in "\n".join(step).split("\n"))

    def fill(text: str) -> str:
        text = re.sub(r"\$factor", lambda _: str(source.factor()), text.replace("$n", number).replace("$other", other))
        return re.sub(r"^( *)\$step$", lines, re.sub(r"\$step\((\w+)\)", expression, text), flags=re.MULTILINE)

    return Template(*map(fill, (body, template.attribute, template.definition, template.method)))
