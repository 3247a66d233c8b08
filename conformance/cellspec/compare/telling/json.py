"""The report as JSON. docs/compare.md lists its keys."""

import json
import math

from cellspec.compare.comparison import Pair
from cellspec.compare.differences import Difference
from cellspec.compare.doubts import Remark
from cellspec.compare.sources import Place
from cellspec.compare.telling.account import Account, subject, values

FORMAT = 1
Object = dict[str, object]


def as_json(account: Account) -> str:
    comparison = account.comparison
    document = {
        "kind": "cellspec-compare",
        "format": FORMAT,
        "result": comparison.result,
        "compared": comparison.compared,
        "program": account.program.name,
        "targets": [str(trace.target) for trace in comparison.traces],
        "releases": [trace.version or None for trace in comparison.traces],
        "tolerance": comparison.tolerance._asdict(),
        "differences": [_root(account, pair, each) for pair in comparison.pairs for each in pair.differences],
        "losses": [_losses(account, pair) for pair in comparison.pairs if pair.loop],
        "doubts": [_remark(account, doubt) for doubt in comparison.doubts],
        "notices": [_remark(account, notice) for notice in comparison.notices],
    }
    return json.dumps(document, indent=2, allow_nan=False)


def _place(account: Account, place: Place | None) -> Object:
    spot = account.spot(place)
    return {"file": spot.file, "line": spot.line, **({"cell": spot.cell} if spot.cell else {})}


def _between(pair: Pair) -> list[str]:
    return [str(pair.left.target), str(pair.right.target)]


def _difference(account: Account, difference: Difference) -> Object:
    return {
        **_place(account, difference.place),
        "change": difference.change,
        "what": subject(difference),
        "values": values(difference),
        "times": difference.times,
        "called_from": [_place(account, place) for place in difference.stack[1:]],
    }


def _root(account: Account, pair: Pair, difference: Difference) -> Object:
    causes = difference.causes
    return {
        **_difference(account, difference),
        "between": _between(pair),
        "rules": list(dict.fromkeys(cause.rule for cause in causes)),
        "cause": ("proven" if causes[0].is_proven else "likely") if causes else None,
        "repeats": [_difference(account, each) for each in difference.repeats],
        "consequences": [_difference(account, each) for each in difference.consequences],
    }


def _losses(account: Account, pair: Pair) -> Object:
    assert pair.loop is not None
    loop = pair.loop
    shown = loop.parting if loop.parts_at else loop.last
    return {
        **_place(account, loop.place),
        "between": _between(pair),
        "steps": loop.steps,
        "parts_at": loop.parts_at,
        "values": [number if math.isfinite(number) else str(number) for number in shown],
    }


def _remark(account: Account, remark: Remark) -> Object:
    return {**(_place(account, remark.place) if remark.place else {}), "text": remark.text, "advice": remark.advice}
