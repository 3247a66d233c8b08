"""The JSON Schema of scenario files."""

from typing import Any

from pydantic import TypeAdapter

from cellspec.spec.scenario import Scenario, ScenarioFile


def scenario_schema() -> dict[str, Any]:
    schema = TypeAdapter(list[Scenario] | Scenario | ScenarioFile).json_schema()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "cellspec scenarios, format 1",
        **schema,
    }
