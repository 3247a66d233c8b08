"""Change what the engine's table of names says of single names, one release at a time."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from cellref.api.names import ABSENT, PRESENT, TABLE

Answer = Mapping[str, Mapping[str, object]]


class NamesTable:
    def __init__(self) -> None:
        self._content = json.loads(TABLE.read_text("utf-8"))
        self._releases: list[str] = self._content["releases"]

    def _patterns(self, section: str, owner: str) -> dict[str, str]:
        groups = self._content[section].get(owner, {})
        return {name: pattern for pattern, names in groups.items() for name in names.split()}

    def _with_mark(self, pattern: str | None, release: str, is_present: bool) -> str:
        marks = list(pattern or ABSENT * len(self._releases))
        marks[self._releases.index(release)] = PRESENT if is_present else ABSENT
        return "".join(marks)

    def _mark(self, section: str, path: str, release: str, is_present: bool) -> None:
        owner, _, name = path.rpartition(".")
        patterns, groups = self._patterns(section, owner), defaultdict(list)
        patterns[name] = self._with_mark(patterns.get(name), release, is_present)
        for each, pattern in sorted(patterns.items()):
            groups[pattern].append(each)
        kept = {pattern: " ".join(names) for pattern, names in sorted(groups.items()) if set(pattern) != {ABSENT}}
        self._content[section] = {key: value for key, value in {**self._content[section], owner: kept}.items() if value}

    def _signatures(self, path: str, release: str) -> dict[str, str]:
        """Those of a function, or of a class's methods."""
        column = self._releases.index(release)
        return {
            key: text
            for key, variants in self._content["signatures"].items()
            for text, pattern in variants.items()
            if path in (key, key.rpartition(".")[0]) and pattern[column] == PRESENT
        }

    def _add_signatures(self, signatures: Mapping[str, object], release: str) -> None:
        for key, text in signatures.items():
            variants = self._content["signatures"].setdefault(key, {})
            variants[text] = self._with_mark(variants.get(text), release, True)

    def mark_unasked(self, paths: Iterable[str]) -> None:
        for path in paths:
            for release in self._releases:
                self._mark("unasked", path, release, True)

    def unasked(self, release: str) -> list[str]:
        column = self._releases.index(release)
        return [
            f"{owner}.{name}"
            for owner in self._content["unasked"]
            for name, pattern in self._patterns("unasked", owner).items()
            if pattern[column] == PRESENT
        ]

    def fill(self, release: str, answer: Answer) -> None:
        """Take what the release answered about the names that it had not been asked about."""
        for path in self.unasked(release):
            found = answer["signatures"].items()
            self._add_signatures(
                {k: v for k, v in found if v is not None and path in (k, k.rpartition(".")[0])}, release
            )
            for section in ("members", "attributes"):
                names = answer[section].get(path)
                for name in names if isinstance(names, list) else ():
                    self._mark(section, f"{path}.{name}", release, True)
            self._mark("unasked", path, release, False)

    def fill_from_neighbours(self, source_only: Collection[str]) -> None:
        for release in source_only:
            at = self._releases.index(release)
            sides = self._releases[:at][::-1], self._releases[at:]
            older, newer = (next(other for other in side if other not in source_only) for side in sides)
            for path in set(self.unasked(release)) - {*self.unasked(older), *self.unasked(newer)}:
                if (signatures := self._signatures(path, older)) == self._signatures(path, newer):
                    self._add_signatures(signatures, release)
                    self._mark("unasked", path, release, False)

    def save(self) -> None:
        TABLE.write_text(json.dumps(self._content, indent=0) + "\n", "utf-8")
