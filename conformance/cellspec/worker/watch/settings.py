"""What one run is asked to do. It travels in an environment variable, so the program's children get it too."""

from __future__ import annotations

import json
import os
from dataclasses import asdict, dataclass, field

VARIABLE = "CELLSPEC_WATCH"


@dataclass(frozen=True)
class Settings:
    folder: str  # where this run's journals and output go
    entry: str  # script, module, notebook or tests
    program: str
    arguments: list[str]
    start_in: str
    python_path: list[str]
    adapter: str | None  # None where the interpreter has MindSpore itself
    options: dict[str, object]
    switches: dict[str, str] | None  # the behaviours to override; None for an adapter that has no switches
    mode: str | None
    device: str
    same_draw_each_call: bool  # compiled code draws once, so code that is compared with it must too
    began: float  # when the comparison began
    private: list[str]  # the folders that this run has a view of its own of
    overlaid: bool  # whether those views are overlays; otherwise they are mirrors under `folder`
    notes_values: bool = True  # off in a run that only checks that a failure is the program's own
    last_call: int | None = None  # a run that only has to reach one value stops after this many calls
    cells: list[list[int]] = field(default_factory=list)  # a notebook's: first line, last line, whether it may raise

    def dumps(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def inherited(cls) -> Settings:
        return cls(**json.loads(os.environ[VARIABLE]))
