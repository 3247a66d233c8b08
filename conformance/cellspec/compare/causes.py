"""Find the behaviours behind a difference, by changing one at a time in the engine and running the script again."""

from dataclasses import dataclass, replace

from cellspec.compare.differences import Difference, alike, differences, keyed
from cellspec.compare.running import Runner, Trace
from cellspec.spec.releases import releases


@dataclass(frozen=True)
class Cause:
    rule: str
    left: str  # what the behaviour is on each side
    right: str


def causes(runner: Runner, left: Trace, right: Trace, difference: Difference) -> list[Cause]:
    if not (left.target.is_emulated and right.target.is_emulated):
        return _through_emulation(runner, left, right, difference)
    found = []
    for name in dict.fromkeys((*left.consulted, *right.consulted)):
        ours, theirs = left.behaviours[name], right.behaviours[name]
        if ours.setting is None or theirs.setting is None:
            continue
        if ours.setting != theirs.setting:
            trials = (left, theirs.setting), (right, ours.setting)
            if any(name in side.consulted and _moves(runner, side, name, to, difference) for side, to in trials):
                found.append(Cause(ours.rule, ours.meanings[ours.setting], theirs.meanings[theirs.setting]))
        elif left.target.mode != right.target.mode:
            # One release in two modes: a behaviour of one mode is the cause if changing it makes the two agree.
            for side, wanted in ((left, difference.right), (right, difference.left)):
                others = ours.meanings.keys() - {ours.setting} if name in side.consulted else set()
                for trace in (runner.run(side.target, {name: other}) for other in sorted(others)):
                    if not trace.refusal and alike(keyed(trace).get(difference.key), wanted):
                        meaning = ours.meanings[ours.setting]
                        found.append(Cause(ours.rule, meaning * (side is left), meaning * (side is right)))
    return list(dict.fromkeys(found))


def _moves(runner: Runner, side: Trace, name: str, setting: str, difference: Difference) -> bool:
    trace = runner.run(side.target, {name: setting})
    return not trace.refusal and not alike(keyed(trace).get(difference.key), keyed(side).get(difference.key))


def _through_emulation(runner: Runner, left: Trace, right: Trace, difference: Difference) -> list[Cause]:
    """A real release has no switches. The engine's are named only if it shows the very same difference."""
    if not all(side.target.name in ("reference", "mindspore") and side.version in releases() for side in (left, right)):
        return []
    ours, theirs = (runner.run(replace(side.target, name="reference", release=side.version)) for side in (left, right))
    if ours.refusal or theirs.refusal:
        return []
    for emulated in differences(ours, theirs):
        if (
            emulated.key == difference.key
            and alike(emulated.left, difference.left)
            and alike(emulated.right, difference.right)
        ):
            return causes(runner, ours, theirs, emulated)
    return []
