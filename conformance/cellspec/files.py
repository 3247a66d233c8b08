"""Reading and writing users' files without guessing and without losing what was there."""

import codecs
import os
from pathlib import Path

from cellspec.errors import CellspecError, FileError, Location

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, max_bytes: int) -> str:
    """The file's text with newlines as LF. It is UTF-8 unless a byte-order mark says otherwise."""
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise CellspecError(f"{path}: cannot be read: {error.strerror}") from None
    if len(raw) > max_bytes:
        raise FileError.at(Location(path), f"the file is larger than the limit of {max_bytes >> 20} MiB")
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if raw.startswith(mark)), "utf-8-sig")
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        where = Location(path, raw.count(b"\n", 0, error.start) + 1)
        cause = "this is a binary file, not text" if b"\0" in raw else "the text is not UTF-8; save the file as UTF-8"
        raise FileError.at(where, cause) from None
    if "\0" in text:
        where = Location(path, text.count("\n", 0, text.index("\0")) + 1)
        raise FileError.at(where, "this is a binary file, or UTF-16 without a byte-order mark; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step, so that a full disk or Ctrl-C leaves the old one whole."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_text(text, encoding="utf-8")
            return
        _replace(path.resolve(), text)
    except OSError as error:
        raise CellspecError(f"{path}: cannot be written: {error.strerror}") from None


def _replace(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
