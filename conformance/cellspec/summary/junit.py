"""The summary as JUnit XML."""

from collections.abc import Sequence

from junitparser import Error, Failure, JUnitXml, Skipped, TestCase, TestSuite

from cellspec.judging.gate import Gate, Standing
from cellspec.summary.wording import details, heading, label, subject
from cellspec.support.text import printable


def junit_summary(gate: Gate, rerun: Sequence[str]) -> str:
    suite = TestSuite(printable(f"cellspec: {subject(gate)}"))
    tests = []
    for result in sorted(gate.results, key=lambda result: result.case.name):
        test = TestCase(result.case.name, f"cellspec.{result.case.scenario.id.partition('.')[0]}")
        if result.standing.is_red:
            failure = Failure(heading(result), result.verdict.status.value)
            failure.text = printable("\n".join(details(result, gate.release, rerun)))
            test.result = [failure]
        elif result.standing is not Standing.PASSED:
            test.result = [Skipped(label(result))]
        tests.append(test)
    if gate.shortfall:
        tests.append(
            TestCase(f"the run judges {'enough cases' if gate.judged.count else 'at least one case'}", "cellspec")
        )
        tests[-1].result = [Error(f"{gate.shortfall} {gate.judged}")]
    suite.add_testcases(tests)
    report = JUnitXml()
    report.add_testsuite(suite)
    report.update_statistics()
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n' + str(report.tostring().decode()).split("?>", 1)[-1].strip() + "\n"
    )
