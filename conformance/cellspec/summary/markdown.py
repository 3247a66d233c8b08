"""The summary for a pull request."""

from collections.abc import Sequence

from cellspec.judging.gate import Gate
from cellspec.summary.wording import details, heading, headline, notes, tally
from cellspec.support.text import markdown_block, markdown_text

_MAX_CHARACTERS = 60_000  # GitHub refuses a comment of more than 65,536


def markdown_summary(gate: Gate, rerun: Sequence[str]) -> str:
    parts = [f"## cellspec {markdown_text(headline(gate))}", markdown_text(tally(gate))]
    parts += [markdown_text(note[:2000]) for note in notes(gate)]
    red = gate.red
    for shown, result in enumerate(red):
        block = markdown_block("\n".join(details(result, gate.release, rerun)))
        section = f"### {heading(result).capitalize()}: {markdown_text(result.case.name)}\n\n{block}"
        if sum(map(len, parts)) + len(section) > _MAX_CHARACTERS:
            parts.append(f"The run's log has {len(red) - shown} more.")
            break
        parts.append(section)
    return "\n\n".join(parts) + "\n"
