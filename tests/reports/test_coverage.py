from pathlib import Path

import pytest
from click.testing import CliRunner

from cellspec.cli import cellspec
from cellspec.spec.rule import Rule
from cellspec.spec.upstream import load_upstream
from cellspec.support.errors import FileError
from cellspec_reports.coverage import coverage, markdown

PAGE = Path(__file__).parents[2] / "docs" / "coverage.md"
HEAD = 'format: 1\nsections:\n- file: cell.py\n  before: "2.3.0"\n  release: "2.4.1"\n  functions:\n'
FIRST_FUNCTION_LINE = 7


def rule(name, function, release="2.4.1", file="cell.py"):
    source = {"file": file, "function": function, "release": release}
    return Rule.model_validate(
        {"id": name, "title": "t", "summary": "s", "statements": [{"text": "x"}], "sources": [source, source]}
    )


@pytest.fixture
def listing(tmp_path):
    def load(*functions, head=HEAD):
        path = tmp_path / "upstream.yaml"
        path.write_text(head + "".join(f"  - {function}\n" for function in functions), encoding="utf-8")
        return load_upstream(path)

    return load


def test_the_committed_page_is_fresh():
    result = CliRunner().invoke(cellspec, ["coverage"])
    assert result.exit_code == 0, result.output
    assert result.stdout == PAGE.read_text(encoding="utf-8"), "run: cellspec coverage > docs/coverage.md"


def test_a_function_shows_each_citing_rule_once_or_its_reason(listing):
    upstream = listing("{name: f, change: code}", "{name: g, change: docstring, reason: A link moved.}")
    page = markdown(coverage(upstream, [rule("b", "f"), rule("a", "f"), rule("c", "other")]))
    assert "| `cell.py` | 2.3.0 to 2.4.1 | 2 | 1 | 1 |\n" in page
    assert "| `f` | code | `a`, `b` |\n| `g` | docstring only | A link moved. |\n" in page


def test_a_removed_function_is_cited_at_the_release_that_still_had_it(listing):
    (table,) = coverage(listing("{name: f, change: removed}"), [rule("old", "f", "2.3.0"), rule("new", "f")])
    assert table.rows[0].rules == ["old"]


@pytest.mark.parametrize("near_miss", [rule("a", "f", "2.3.0"), rule("a", "f", file="api.py"), rule("a", "Cell.f")])
def test_a_function_without_rules_or_reason_fails_at_its_line(listing, near_miss):
    upstream = listing("{name: g, change: code, reason: Private.}", "{name: f, change: code}")
    with pytest.raises(FileError, match=rf"upstream\.yaml:{FIRST_FUNCTION_LINE + 1}:\d+: no rule cites 'f' at 2\.4\.1"):
        coverage(upstream, [near_miss])


def test_a_function_with_rules_and_a_reason_fails_at_its_line(listing):
    with pytest.raises(FileError, match=rf"upstream\.yaml:{FIRST_FUNCTION_LINE}:\d+: .* is cited by a;"):
        coverage(listing("{name: f, change: code, reason: Private.}"), [rule("a", "f")])


def test_the_command_prints_no_page_when_a_function_is_unaccounted_for(listing, monkeypatch):
    monkeypatch.setattr("cellspec.cli.coverage.load_upstream", lambda: listing("{name: f, change: code}"))
    result = CliRunner().invoke(cellspec, ["coverage"])
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"upstream.yaml:{FIRST_FUNCTION_LINE}:" in result.stderr


@pytest.mark.parametrize(
    ("head", "functions", "cause"),
    [
        (HEAD, ["{name: f, change: code}", "{name: f, change: added}"], ":8:.*listed twice"),
        (HEAD, ["{name: f}"], ":7:.*must have a 'change'"),
        (HEAD.replace('  before: "2.3.0"\n', ""), ["{name: f, change: code}"], ":6:.*must have a 'change'"),
        (HEAD, ["{name: f, change: code, reasn: x}"], ":7:.*Did you mean 'reason'"),
        (HEAD.replace("2.3.0", "2.7.1"), ["{name: f, change: code}"], "must be earlier"),
        (HEAD.replace("2.4.1", "2.4.2"), ["{name: f, change: code}"], ":5:.*unknown release"),
        (HEAD.replace("format: 1", "format: 2"), ["{name: f, change: code}"], ":1:.*upgrade cellspec"),
        ("format: 1\n---\n" + HEAD, ["{name: f, change: code}"], "one YAML document"),
    ],
)
def test_a_bad_listing_names_its_fault(listing, head, functions, cause):
    with pytest.raises(FileError, match=cause):
        listing(*functions, head=head)


def test_names_and_reasons_stay_text(listing):
    page = markdown(coverage(listing('{name: "operator|", change: code, reason: "<b>a</b> | b"}'), []))
    assert r"| operator\| | code | \<b\>a\</b\> \| b |" in page
