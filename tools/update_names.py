"""Rewrite the engine's table of names and signatures. Run it after adding a release.

usage: python tools/update_names.py MINDSPORE_GIT_CLONE

Installable releases are asked directly, so each must be installed. The others are read from their tags in the clone.
"""

import json
import sys
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from cellref.profile.names import TABLE, Mark
from cellspec.spec.releases import releases
from names.between import Answer, Between, Sections
from names.from_source import Source
from real_releases import neighbours, run_on


def ask_installed(release: str) -> Answer:
    with tempfile.TemporaryDirectory() as folder:
        answer = Path(folder, "answer.json")
        run_on(release, Path(__file__).with_name("names") / "from_installed.py", answer)
        return dict(json.loads(answer.read_text()))


def grouped(columns: Sequence[dict[str, str]]) -> dict[str, str]:
    groups = defaultdict(list)
    for name in sorted({name for column in columns for name in column}):
        groups["".join(column.get(name, Mark.ABSENT) for column in columns)].append(name)
    return {pattern: " ".join(names) for pattern, names in sorted(groups.items())}


def row(columns: Sequence[Sections]) -> dict[str, object]:
    def section(name: str) -> list[dict[str, str]]:
        return [column.get(name, {}) for column in columns]

    content: dict[str, object] = {
        name: grouped(section(name)) for name in ("members", "attributes", "submodules", "ancestors")
    }
    content["homes"] = {
        home: grouped([{name: "+" for name, where in each.items() if where == home} for each in section("homes")])
        for home in sorted({home for each in section("homes") for home in each.values()})
    }
    signatures: dict[str, dict[str, str]] = defaultdict(dict)
    for name, text in sorted({item for each in section("signatures") for item in each.items()}):
        signatures[name][text] = "".join("+" if each.get(name) == text else "-" for each in section("signatures"))
    return {name: value for name, value in {**content, "signatures": signatures}.items() if value}


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    answers = {release.id: ask_installed(release.id) for release in releases().values() if release.install}
    for release in releases().values():
        if release.tag and not release.install:
            around = [answers[other] for other in neighbours(release.id)]
            answers[release.id] = Between(Source(Path(sys.argv[1]), release.tag), around).answer
    owners = sorted({owner for answer in answers.values() for owner in answer})
    rows = [(owner, row([answers[release].get(owner, {}) for release in releases()])) for owner in owners]
    lines = [json.dumps(line, separators=(",", ":")) for line in [("releases", list(releases())), *rows] if line[1]]
    TABLE.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
