"""Why a comparison cannot say "no difference", and what else its reader should know."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cellspec.compare.alignment import Alignment
from cellspec.compare.likeness import show_failure
from cellspec.compare.program import Program
from cellspec.compare.sources import Place, Stack
from cellspec.compare.trace import Event, Record, Trace
from cellspec.support.text import counted, one_line


@dataclass(frozen=True)
class Remark:
    text: str
    place: Place | None = None
    advice: str = ""


def first_place(stack: Stack) -> Place | None:
    return stack[0] if stack else None


def _place(fact: Record) -> Place | None:
    return next((Place(*frame) for frame in fact["frames"]), None)


def run_doubts(trace: Trace) -> Iterator[Remark]:
    """What kept one run from being seen whole."""
    on, facts = f"on {trace.target}", trace.facts
    for fact in facts["refusal"][:1]:
        real = f"mindspore@{trace.version}"
        advice = f"Compare real releases instead: cellspec env install {trace.version}, and --on {real}"
        yield Remark(f"Not modelled {on}: {fact['text']}", _place(fact), advice * trace.target.is_emulated)
    for fact in facts["no backend"]:
        yield Remark(f"MindSpore could not be loaded {on}: {fact['text']}", _place(fact))
    if trace.stopped_because:
        yield Remark(f"The program was stopped {on}: {trace.stopped_because}", first_place(trace.end.stack))
    for fact in facts["stdin"]:
        yield Remark("The program reads standard input, which is empty", _place(fact), "Pass the input in a file")
    for stack in trace.cut_short:
        yield Remark(f"A process ended {on} without reaching its end", first_place(stack))
    for fact in facts["unfinished"]:
        yield Remark("A thread was still at work when the program ended", Place(*fact["place"]), "Join it first")
    for process in trace.unwatched:
        advice = "Compare that program directly, or start it with this environment and without -E, -I or -S"
        yield Remark(f"A process ran out of sight: {one_line(process.command, 120)}", advice=advice)
    if len({fact["folder"] for fact in facts["release"]}) > 1:
        yield Remark(f"The program's processes used different installations of MindSpore {on}")
    for fact in facts["release"]:
        if trace.target.is_real and trace.target.release and not fact["is_installed"]:
            yield Remark(f"The program imported {fact['folder']}, and not {trace.target}", _place(fact))
    for fact in facts["shared read"]:
        text = f"The program read {fact['name']}, which may have been written by another run"
        yield Remark(text, _place(fact), f"Add --private {os.path.dirname(fact['name'])}")
    for fact in facts["blocked write"]:
        text = f"The program tried to change {fact['name']}, which this system cannot give it a private view of"
        yield Remark(text, _place(fact), "Use a path inside the project that is relative to the working folder")
    for path in trace.changed_originals:
        yield Remark(f"{path} was changed during a run, so the runs did not start from the same files")


def is_about_setup(failure: Event) -> bool:
    """A failure that says nothing about the release, even if only one target has it."""
    facts = failure.failure
    return bool(facts.get("missing") or facts.get("in_cellspec") or facts.get("raises") == "SyntaxError")


def failure_doubt(failure: Event, trace: Trace, on: str) -> Remark:
    facts = failure.failure
    subject = f"the test {failure.what}" if failure.kind == "test" else failure.what
    text, advice = f"{on} {subject} {show_failure(facts)}", "Mend that, and compare again"
    if "exit" in facts and trace.last_words:
        text += f": {one_line(trace.last_words.splitlines()[-1])}"
        advice = "The program's own arguments go after --"
    if facts.get("missing") == "mindspore":
        advice = "Name a release, as in mindspore@2.7.1, or give --python an interpreter that has MindSpore"
    elif facts.get("missing") and trace.target.is_real and trace.target.release:
        advice = f"Add the package that holds it: cellspec env install {trace.target.release} --with PACKAGE"
    elif facts.get("missing"):
        advice = f"Install the package that holds it for {trace.target.python or 'the Python that runs cellspec'}"
    elif facts.get("in_cellspec"):
        advice = "The error arose in cellspec's own code"
    return Remark(text, first_place(failure.stack), advice)


def pair_doubts(alignment: Alignment) -> Iterator[Remark]:
    """What could not be compared between two runs."""
    left, right = alignment.left, alignment.right
    for event, what in alignment.pairing.unread.values():
        yield Remark(f"A value could not be compared: {what}", first_place(event.stack))
    for event, side in alignment.unseen_hooks.values():
        text = f"On {side.target} {event.what} is compiled, so its calls cannot be seen"
        yield Remark(text, first_place(event.stack), "Let it return a value, so that its effect shows in a result")
    folders = [{fact["folder"] for fact in side.facts["release"]} - {""} for side in (left, right)]
    if left.target.python != right.target.python and (shared := folders[0] & folders[1]):
        yield Remark(f"Both interpreters imported {min(shared)}", advice="Take it off PYTHONPATH")


def nothing_compared(traces: Sequence[Trace]) -> Remark:
    if not any(trace.facts["release"] for trace in traces):
        return Remark("The program never imports MindSpore", advice="Name the file that starts the work")
    advice = "Name a file that calls a cell or a gradient function, or reads a tensor"
    return Remark("No value of MindSpore was there to compare", advice=advice)


def notebook_remarks(program: Program, file: str, *, runs_python: bool) -> Iterator[Remark]:
    for line in program.notebook.skipped if program.notebook else ():
        if line.runs_python == runs_python:
            advice = "It runs code of its own; compare that directly" * runs_python
            yield Remark(f"Skipped: {one_line(line.text, 100)}", Place(file, line.line), advice)


def notices(trace: Trace, device: str) -> Iterator[Remark]:
    facts = trace.facts
    for fact in facts["device"]:
        yield Remark(f"The program asks for {fact['name']}, and was run on {device}", _place(fact))
    for fact in facts["ignored"]:
        yield Remark(f"The setting {fact['name']} is for another device, and was ignored", _place(fact))
    if names := sorted({fact["name"] for fact in facts["random"]}):
        yield Remark(f"Every target got the same random numbers for {', '.join(names)}")
    for folder in sorted({os.path.dirname(fact["name"]) for fact in facts["shared write"]}):
        yield Remark(f"Each run wrote in {folder}, outside the project", advice="--private keeps a folder as it is")
    if trace.skipped_tests:
        yield Remark(f"{counted(trace.skipped_tests, 'test')} skipped on {trace.target}")
