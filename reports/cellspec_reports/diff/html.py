"""A diff as one HTML file that needs no other."""

from cellspec_reports.diff.model import Diff
from cellspec_reports.pages import render


def diff_html(diff: Diff) -> str:
    return render("diff_file.html", diff=diff)
