import sys
from pathlib import Path

import click

from cellspec.baseline import Baseline, read_baseline, write_baseline
from cellspec.case import plan
from cellspec.cli import options
from cellspec.cli.observing import observe
from cellspec.cli.options import FILE, say
from cellspec.cli.targets import Live, resolve, shipped_evidence
from cellspec.errors import CellspecError
from cellspec.files import write_text
from cellspec.gate import Gate
from cellspec.record import Header
from cellspec.spec.loader import load_scenarios
from cellspec.spec.releases import nearest_earlier, require_listed
from cellspec.summary.markdown import markdown_summary
from cellspec.summary.text import text_summary
from cellspec.text import counted


@click.command("run")
@options.paths
@options.backend
@options.environment
@click.option("--as", "judged_as", metavar="RELEASE", help="Judge by this release's expectations.")
@click.option("--strict", is_flag=True, help="Fail cases that reproduce a known upstream quirk.")
@options.selection
@options.shard
@options.workers
@click.option("--baseline", "baseline_path", type=FILE, help="Known failures; any change from them fails.")
@click.option("--update-baseline", is_flag=True, help="Write this run's failures to the baseline.")
@click.option("--out", type=FILE, help="Write the run record.")
@click.option("--junit", type=FILE, help="Write JUnit XML.")
@click.option("--markdown", type=FILE, help="Write a summary for a pull request.")
@click.option("-v", "--verbose", is_flag=True, help="List every case.")
def command(
    paths: tuple[Path, ...],
    backend: str,
    python: Path | None,
    device: str | None,
    judged_as: str | None,
    strict: bool,
    modes: tuple[str, ...],
    keywords: str | None,
    shard: tuple[int, int] | None,
    jobs: int,
    timeout: float,
    memory: int,
    isolation: str,
    baseline_path: Path | None,
    update_baseline: bool,
    out: Path | None,
    junit: Path | None,
    markdown: Path | None,
    verbose: bool,
) -> None:
    """Run the suite, or your own scenario files, and judge a backend.

    A scenario file is code: run only files that you trust.
    """
    if judged_as is not None:
        require_listed(judged_as)
    baseline = _given_baseline(baseline_path, update_baseline)
    scenarios = load_scenarios(paths)
    _keep_apart([baseline_path, out, junit, markdown], {entry.document.path for entry in scenarios} | {Path(backend)})
    cases = plan(scenarios, modes, keywords, shard)
    target = resolve(backend, python, device)
    if baseline is None and not (paths or strict or judged_as) and isinstance(target, Live) and target.launch.baseline:
        baseline = read_baseline(target.launch.baseline)

    def announce(header: Header) -> None:
        if judged_as is None and (listed := nearest_earlier(header.release)) != header.release:
            say(
                f"{header.release} is not a listed release, so it is judged as {listed}; --as chooses another.",
                err=True,
            )

    record = observe(target, cases, options.limits(timeout, memory, isolation), jobs, out, announce)
    release = judged_as or nearest_earlier(record.header.release)
    gate = Gate(record.header, release, shipped_evidence(), baseline, strict)
    for case in cases:
        gate.add(case, record.fresh(case))
    if baseline_path and update_baseline and not gate.judged_nothing:
        gate = gate.with_baseline(updated := gate.updated_baseline())
        write_baseline(baseline_path, updated)
        say(f"Wrote {counted(len(updated), 'case')} to {baseline_path}.")
    if baseline_path and (unknown := sorted((baseline or {}).keys() - {case.name for case in plan(scenarios)})):
        say(f"The baseline lists cases that these scenarios do not have: {', '.join(unknown)}", err=True)

    given = {
        "--backend": backend,
        "--python": python,
        "--device": device,
        "--as": judged_as,
        "--baseline": baseline_path,
    }
    rerun = [str(part) for pair in given.items() if pair[1] for part in pair] + ["--strict"] * strict
    say(text_summary(gate, rerun, verbose=verbose))
    if markdown:
        write_text(markdown, markdown_summary(gate, rerun))
    if junit:
        from cellspec.summary.junit import junit_summary

        write_text(junit, junit_summary(gate, rerun))
    sys.exit(0 if gate.is_green else 1)


def _given_baseline(path: Path | None, update: bool) -> Baseline | None:
    if path is None:
        if update:
            raise click.UsageError("--update-baseline needs --baseline FILE")
        return None
    if path.exists():
        return read_baseline(path)
    if not update:
        raise CellspecError(f"{path}: there is no such baseline; --update-baseline creates it")
    return {}


def _keep_apart(outputs: list[Path | None], inputs: set[Path]) -> None:
    taken = {path.resolve() for path in inputs if path.is_file()}
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise CellspecError(f"{path}: this run already uses that file for something else")
        taken.add(path.resolve())
