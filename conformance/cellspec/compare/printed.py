"""Compare printed text word by word, with numbers as numbers."""

import math
import re
from collections.abc import Sequence

from cellspec.spec.values import Tolerance

ALL = -1  # stands for every word, where two texts do not have the same number of them
_NUMBER = r"[-+]?(?:\d+\.\d*|\.\d+|\d+)(?:[eE][-+]?\d+)?"
_WORD = re.compile(rf"{_NUMBER}|[^\W\d]+|\S")
_OF_THE_MOMENT = re.compile(
    r"0x[0-9a-fA-F]{6,}|(?<![\d.])\b\d{12,}\b|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b"
    r"|\d{4}[-/]\d\d[-/]\d\d(?:[-_ T]\d\d[-:_]\d\d[-:_]\d\d(?:[.,]\d+)*)?|\b\d\d:\d\d:\d\d(?:[.,]\d+)?"
)
_COMPILED_TENSOR = re.compile(r"Tensor\(shape=\[[^\]]*\], dtype=\w+, value=")


def _words(text: str) -> list[str]:
    return _WORD.findall(_OF_THE_MOMENT.sub("NOW", text))


def without(text: str, names: Sequence[str]) -> str:
    """Each target prints its own version and folders."""
    for name in sorted(filter(None, names), key=len, reverse=True):
        text = re.sub(rf"(?<![\d.]){re.escape(name)}(?!\d)", "TARGET", text)
    return text


def differing_words(left: str, right: str, tolerance: Tolerance) -> set[int]:
    ours, theirs = _words(left), _words(right)
    if len(ours) != len(theirs):
        return {ALL}
    return {index for index, pair in enumerate(zip(ours, theirs, strict=True)) if not _is_same(*pair, tolerance)}


def _is_same(one: str, other: str, tolerance: Tolerance) -> bool:
    if one == other or not all(
        re.fullmatch(_NUMBER, word) and not word.lstrip("+-").isdigit() for word in (one, other)
    ):
        return one == other
    return math.isclose(float(one), float(other), rel_tol=tolerance.relative, abs_tol=tolerance.absolute)


def differ_in_numbers_only(left: str, right: str) -> bool:
    return [re.sub(_NUMBER, "0", word) for word in _words(left)] == [re.sub(_NUMBER, "0", w) for w in _words(right)]


def content(text: str) -> str:
    """The words and numbers alone. Compiled code prints a tensor in another layout than Python does."""
    words = _words(_COMPILED_TENSOR.sub(" ", text))
    return " ".join(
        repr(float(word)) if re.fullmatch(_NUMBER, word) else word for word in words if re.search(r"\w", word)
    )
