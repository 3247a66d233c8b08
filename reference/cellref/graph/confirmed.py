"""Which features of Python each release's compiler is known to treat as the engine does. Any other is refused.

A feature is a phrase, such as "len() of a tuple". tools/record_programs.py writes confirmed.json, from the programs
that use the feature and on which the engine agrees with a real release.
"""

import functools
import json
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from cellref.core import refuse, runtime, trees
from cellref.core.release import release
from cellref.graph.run import current_run
from cellref.ops import forms
from cellref.profile.names import Mark, names_of

TABLE = Path(__file__).with_name("confirmed.json")
# Where a compiler gets this wrong, it does so in only some programs. One of those outweighs all that agree.
EQUAL_OUTPUTS = "returning equal tensors beside Python numbers"


class Witness:
    """While there is one, it notes each feature that is required."""

    current: ClassVar["Witness | None"] = None

    def __init__(self, *, refuses: bool) -> None:
        self.refuses = refuses
        self.features: list[str] = []


@functools.cache
def served() -> frozenset[str]:
    column = names_of(release.name).column
    rows = json.loads(TABLE.read_text(encoding="utf-8"))
    return frozenset(feature for feature, marks in rows.items() if marks[column] == Mark.PRESENT)


def require(feature: str, where: str = " in compiled code") -> None:
    if witness := Witness.current:
        witness.features.append(feature)
    # The samples of an op are held to their own recordings.
    if feature not in served() and (witness is None or witness.refuses) and not forms.observers:
        refuse(f"{feature}{where}, where no recording of {release.name} confirms the engine")


def confirm(feature: str, carrying: object = None) -> None:
    """Require a feature of a user's compiled code.

    A compiler hands what it cannot compile to Python, which gives the right value and silently no gradient. So a
    feature that is `carrying` tensors is confirmed under a gradient separately.
    """
    frames = current_run().frames
    if not (frames and frames[-1].is_engine_code):
        is_differentiated = carrying is not None and runtime.recording and bool(trees.tensors(carrying))
        require(f"{feature} under a gradient" if is_differentiated else feature)


def computed(feature: str, function: Callable[..., object], *args: object) -> object:
    """Python's own result. Its error is a feature too, because a compiler's is mostly of another class."""
    try:
        result = function(*args)
    except Exception as error:
        confirm(f"{type(error).__name__} from {feature}")
        raise
    confirm(feature, None if isinstance(result, int | str | type | None) else args)
    return result
