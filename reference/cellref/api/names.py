"""Which names each release has, and the signatures of the modelled ones. Two tools write the table.

They are tools/update_names.py and record_ops.py. The table groups names by a pattern with one mark for each release:
`+` present, `-` absent, `?` not known.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

TABLE = Path(__file__).with_name("names.json")
PRESENT, ABSENT, UNKNOWN = "+-?"


@cache
def _table() -> Any:
    return json.loads(TABLE.read_text(encoding="utf-8"))


class Names:
    def __init__(self, release: str) -> None:
        self._column = _table()["releases"].index(release)

    def _marks(self, section: str, owner: str) -> dict[str, str]:
        groups = _table()[section].get(owner, {})
        return {
            name: pattern[self._column]
            for pattern, names in groups.items()
            if pattern[self._column] != ABSENT
            for name in names.split()
        }

    def members(self, owner: str) -> dict[str, str]:
        """The mark of each name that a module or a class may have."""
        marks = self._marks("members", owner)
        unasked = self._marks("unasked", owner)  # An op is refused on a release that has not been asked about it.
        return marks | dict.fromkeys(unasked.keys() & marks.keys(), UNKNOWN)

    def instance_attributes(self, owner: str) -> dict[str, str]:
        return self._marks("attributes", owner)

    def submodules(self, package: str) -> dict[str, str]:
        return self._marks("submodules", package)

    def signature(self, path: str) -> str | None:
        variants = _table()["signatures"].get(path, {})
        return next((text for text, pattern in variants.items() if pattern[self._column] == PRESENT), None)
