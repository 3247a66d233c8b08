"""Rewrite the engine's table of names and signatures. Run it after adding a release, a class or a module.

usage: python tools/update_names.py MINDSPORE_GIT_CLONE      (for an op, record_ops.py is enough)

Installable releases are asked directly, so each must be installed. The others are read from their tags in the
clone. For those, a name that the reading does not find is present if both neighbours have it, absent if the source
never mentions it, and otherwise unknown.
"""

import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from types import FunctionType
from typing import Any

from cellref.api import exports, names, package
from cellspec.spec.releases import releases
from names.from_source import Source

Answer = dict[str, dict[str, Any]]


def request() -> dict[str, Any]:
    def functions(members: Mapping[str, object]) -> list[str]:
        return [name for name, member in members.items() if isinstance(member, FunctionType)]

    methods = {
        path: ["__init__", *functions({name: member for name, (_, member) in package.own_members(cls).items()})]
        for path, cls in exports.classes().items()
    }
    return {"modules": {path: functions(members) for path, members in exports.MODULES.items()}, "classes": methods}


def ask_installed(release: str) -> Answer:
    with tempfile.TemporaryDirectory() as folder:
        question, answer = Path(folder, "request.json"), Path(folder, "answer.json")
        question.write_text(json.dumps(request()))
        script = Path(__file__).with_name("names") / "from_installed.py"
        command = [
            sys.executable,
            "-m",
            "cellspec",
            "exec",
            "--backend",
            f"mindspore@{release}",
            script,
            question,
            answer,
        ]
        subprocess.run(list(map(str, command)), check=True)
        return dict(json.loads(answer.read_text()))


class Table:
    def __init__(self, clone: Path) -> None:
        self.order = list(releases())
        self.sources = {r.id: Source(clone, r.tag) for r in releases().values() if r.install is None and r.tag}
        self.answers = {
            r: self.sources[r].answer(request()) if r in self.sources else ask_installed(r) for r in self.order
        }

    def neighbours(self, release: str) -> list[Answer]:
        at = self.order.index(release)
        sides = self.order[:at][::-1], self.order[at + 1 :]
        return [self.answers[next(other for other in side if other not in self.sources)] for side in sides]

    def mark(self, section: str, owner: str, name: str, release: str) -> str:
        if name in self.answers[release][section].get(owner, ()):
            return names.PRESENT
        if release not in self.sources or section == "submodules":
            return names.ABSENT
        around = [name in answer[section].get(owner, ()) for answer in self.neighbours(release)]
        if all(around):
            return names.PRESENT
        # A class is read whole, so a name that it lacks can only come from a base class, as it did next door.
        read_whole = owner not in exports.MODULES and owner in self.answers[release][section] and not any(around)
        return names.ABSENT if read_whole or name not in self.sources[release].words else names.UNKNOWN

    def section(self, section: str) -> dict[str, dict[str, str]]:
        table = {}
        for owner in sorted({owner for answer in self.answers.values() for owner in answer[section]}):
            groups = defaultdict(list)
            for name in sorted({name for answer in self.answers.values() for name in answer[section].get(owner, ())}):
                groups["".join(self.mark(section, owner, name, release) for release in self.order)].append(name)
            if groups:
                table[owner] = {pattern: " ".join(group) for pattern, group in sorted(groups.items())}
        return table

    def signatures(self) -> dict[str, dict[str, str]]:
        table = {}
        for path in sorted({path for answer in self.answers.values() for path in answer["signatures"]}):
            texts = [self.answers[release]["signatures"].get(path) for release in self.order]
            variants = dict.fromkeys(text for text in texts if text is not None)
            if variants:
                table[path] = {
                    v: "".join(names.PRESENT if text == v else names.ABSENT for text in texts) for v in variants
                }
        return table


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    table = Table(Path(sys.argv[1]))
    sections = {section: table.section(section) for section in ("members", "attributes", "submodules")}
    content = {"releases": table.order, **sections, "signatures": table.signatures(), "unasked": {}}
    names.TABLE.write_text(json.dumps(content, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
