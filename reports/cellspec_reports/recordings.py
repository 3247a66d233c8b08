"""The shipped recordings of real releases."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from cellspec.records.record import Record, read_record
from cellspec.spec.releases import releases

FOLDER = Path(__file__).with_name("recorded")


def recording_path(release: str, folder: Path = FOLDER) -> Path:
    return folder / f"{release}.jsonl"


class Recordings(Mapping[str, Record]):
    """Each recorded release, oldest first. A file is read when it is first needed."""

    def __init__(self, folder: Path = FOLDER) -> None:
        paths = {release: recording_path(release, folder) for release in releases()}
        self._paths = {release: path for release, path in paths.items() if path.exists()}
        self._records: dict[str, Record] = {}

    def __getitem__(self, release: str) -> Record:
        if release not in self._records:
            self._records[release] = read_record(self._paths[release])
        return self._records[release]

    def __contains__(self, release: object) -> bool:
        return release in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)
