"""Find rules by id, API name or symptom."""

import math
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass
from difflib import get_close_matches

from cellspec.spec.rule import Rule
from cellspec_reports.suite import Suite

_FILLER = re.compile(
    r"a|an|and|are|be|by|can|do|does|for|how|i|in|is|it|me|mindspore|ms|my|of|on|or|s|t|that|the|to|what|when|why|with"
)
_MOST_WORDS = 200


@dataclass(frozen=True)
class Matches:
    """Best first. `answer` is set when one rule stands out, and a guess is never an answer."""

    rules: list[Rule]
    answer: Rule | None = None


def search(suite: Suite, query: str) -> Matches:
    query = query.strip()
    for rules in (_by_id(suite, query.lower()), _by_api(suite, query), _by_symptom(suite, query)):
        if rules:
            return Matches(rules, rules[0] if len(rules) == 1 else None)
    if "." in query and (close := get_close_matches(query[:200], suite.rules, cutoff=0.9)):
        return Matches([suite.rules[name] for name in close])
    return _by_words(suite, query)


def _by_id(suite: Suite, name: str) -> list[Rule]:
    if name in suite.rules:
        return [suite.rules[name]]
    case = next((case for case in suite.cases if name in (case.name, case.scenario.id)), None)
    if case and case.scenario.rules:
        return [suite.rules[case.scenario.rules[0]]]
    return [rule for rule in suite.rules.values() if rule.id.startswith(name.rstrip(".") + ".")]


def _by_api(suite: Suite, query: str) -> list[Rule]:
    name = re.sub(r"^(mindspore|ms)\.|\(.*\)$", "", query.lower())
    # `net.register_forward_hook` names a method through the user's own variable.
    for ending in (name, name.rpartition(".")[2] if re.fullmatch(r"[\w.]+", name) else name):
        found = [r for r in suite.rules.values() if any(f".{api}".lower().endswith(f".{ending}") for api in r.apis)]
        if found:
            # First the rules named after it, then those with a trap to avoid, then the most specific.
            own = ending.rpartition(".")[2].replace("_", "-")
            return sorted(found, key=lambda rule: (own not in rule.id, rule.portable is None, len(rule.apis)))
    return []


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def _by_symptom(suite: Suite, query: str) -> list[Rule]:
    """Rules whose symptom stands whole in the query, which may be a pasted traceback."""
    text = f" {' '.join(_words(query))} "
    lengths = {
        rule.id: len(words)
        for rule in suite.rules.values()
        for words in sorted(map(_words, rule.symptoms), key=len)
        if len(words) >= 3 and f" {' '.join(words)} " in text
    }
    return [suite.rules[name] for name, length in lengths.items() if length == max(lengths.values())]


def _by_words(suite: Suite, query: str) -> Matches:
    words = [word for word in dict.fromkeys(_words(query)) if not _FILLER.fullmatch(word)][:_MOST_WORDS]
    rules = list(suite.rules.values())
    coverage: dict[int, float] = defaultdict(float)
    scores: dict[int, float] = defaultdict(float)
    total = 0.0
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE rules USING fts5(name, symptoms, apis, body, tokenize = porter)")
        index.executemany(
            "INSERT INTO rules(rowid, name, symptoms, apis, body) VALUES (?, ?, ?, ?, ?)",
            [(number, *_fields(rule)) for number, rule in enumerate(rules)],
        )
        for word in words:
            sql = "SELECT rowid, -bm25(rules, 5, 4, 2, 1) FROM rules WHERE rules MATCH ?"
            rows = index.execute(sql, [f'"{word}"']).fetchall()
            rarity = math.log(1 + len(rules) / max(len(rows), 1))
            total += rarity
            for number, score in rows:
                coverage[number] += rarity
                scores[number] += score
    shares = {number: found / total for number, found in coverage.items() if found / total >= 0.3}
    ranks = {number: scores[number] * share for number, share in shares.items()}
    floor = 0.4 * max(ranks.values(), default=0)
    order = sorted((number for number in ranks if ranks[number] >= floor), key=lambda number: -ranks[number])
    stands_out = order and shares[order[0]] >= 0.75 and all(ranks[order[0]] >= 1.25 * ranks[n] for n in order[1:2])
    return Matches([rules[number] for number in order], rules[order[0]] if stands_out else None)


def _fields(rule: Rule) -> tuple[str, str, str, str]:
    body = " ".join([rule.summary, *dict.fromkeys(statement.text for statement in rule.statements)])
    return f"{rule.id} {rule.title}", " ".join(rule.symptoms), " ".join(rule.apis), body
