"""Draw programs with Hypothesis. Each program first draws a few themes, and uses those alone, as people's code does."""

from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st

from cellspec.fuzz.availability import Lacking
from cellspec.fuzz.model import Block, Hook, Passing, Program, Statement
from cellspec.fuzz.render import Rendered, render
from cellspec.spec.releases import Mode

T = TypeVar("T")

_HOOKS = ("forward-pre-hook", "forward-hook", "backward-pre-hook", "backward-hook")
_OPERATIONS = {
    "parameters": ("parameter", "frozen-parameter", "shared-parameter"),
    "stop-gradient": ("stop-gradient", "stopped-factor", "stopped-factor"),
    "gradient-taps": ("tensor-hook", "hooked-parameter", "hook-backward", "insert-gradient"),
    "sharing": ("shared-cell", "shared-cell", "shared-parameter"),
    "branches": ("branch",),
}
_THEMES = (
    *_HOOKS,
    *_OPERATIONS,
    "backward-hook",
    "containers",
    "bprop",
    "recompute",
    "arguments",
    "keywords",
    "outputs",
)
_DEPTH = 2
_SETTINGS = settings(
    max_examples=2,
    phases=[Phase.generate],
    database=None,
    deadline=None,
    derandomize=False,
    verbosity=Verbosity.quiet,
    suppress_health_check=list(HealthCheck),
)


class _Drawing:
    def __init__(self, draw: st.DrawFn, lacking: Lacking) -> None:
        self._draw = draw
        self._lacking: Collection[str] = ()
        # A run's second example never repeats the first choice of its first, so the first mode is listed again.
        self.mode: Mode = self.pick(next(iter(lacking)), *lacking)
        self._lacking = lacking[self.mode]
        self.themes = {self.pick(*_THEMES) for _ in range(self.pick(2, 3, 3, 4))}

    def pick(self, *choices: Any) -> Any:
        """A choice that is listed twice is twice as likely."""
        present = [choice for choice in choices if choice not in self._lacking]
        return present[self._draw(st.integers(0, len(present) - 1))]

    def themed(self, theme: str, plain: T, *choices: T) -> T:
        chosen: T = self.pick(plain, *choices) if theme in self.themes else plain
        return chosen

    def program(self) -> Program:
        gradients = ("grad-operation", "grad", "value-and-grad")
        return Program(
            mode=self.mode,
            net=self.block(_DEPTH),
            entry=self.pick("forward", *gradients * 4, "vjp", "jvp", "second-order"),
            of=self.pick("first", "inputs", "weights", "both", "both"),
            option=self.pick("none", "none", "sens", "has-aux", "return-ids"),
            wrapper=self.pick("none", "none", "none", "loss-function", "gradient-cell"),
            passing=self.passing() if self.pick(False, False, True) else "positional",
            again=self.pick(*["no"] * 6, "new-input", "hook-removed"),
        )

    def passing(self) -> Passing:
        return self.themed("keywords", "positional", "keyword", "keyword", "reordered-keywords")

    def block(self, depth: int) -> Block:
        kind: Any = "custom"
        if depth > 0:
            kind = self.themed("containers", kind, kind, "sequential-cell", "cell-list")
        if depth < _DEPTH and kind == "custom":
            kind = self.pick(*[kind] * 16, "dense", "dense", "dense", "identity")
        count = self.pick(1, 2, 2, 3) if depth == _DEPTH else self.pick(1, 1, 2)
        holds_cells = kind in ("sequential-cell", "cell-list")
        statements = [self.statement(depth, holds_cells or (depth == _DEPTH and i == 0)) for i in range(count)]
        takes = self.pick("one", "one", "two")
        is_inner = depth < _DEPTH or self.pick(False, False, True)
        return Block(
            kind=kind,
            statements=tuple(statements[::-1] if self.pick(False, True) else statements),
            takes=self.themed("arguments", takes, "two", "unused", "number", "default", "tuple", "tuple", "star"),
            returns=self.themed("outputs", "tensor", "tensor", "tuple", "tuple", "tuple", "list", "with-input"),
            bprop=self.themed("bprop", "none", "none", "of-dout", "of-input", "of-output") if is_inner else "none",
            hooks=self.hooks() if is_inner else (),
            recompute=is_inner and self.themed("recompute", False, True),
        )

    def hooks(self) -> tuple[Hook, ...]:
        kinds: list[Any] = [kind for kind in _HOOKS if kind in self.themes]
        return tuple(
            Hook(kind, self.pick(False, True, True)) for kind in kinds for _ in range(self.pick(0, 0, 1, 1, 1, 1, 2))
        )

    def statement(self, depth: int, is_call: bool) -> Statement:
        themed = [name for theme, names in _OPERATIONS.items() if theme in self.themes for name in names * 3]
        operation = self.pick("scale", "residual", "product", "relu", "parameter", "parameter", *themed)
        is_call = depth > 0 and (is_call or self.pick(False, False, False, True))
        return Statement(
            operation=operation,
            child=self.block(depth - 1) if is_call else None,
            passing=self.passing(),
            calls=self.themed("sharing", "once", "once", "chained", "side-by-side"),
            keeps=self.pick("both", "both", "first", "second"),
        )


def programs(run_seed: int, lacking: Lacking) -> Iterator[Rendered]:
    """An endless series of different programs. `lacking` has the modes to use, each with features to leave out."""

    @st.composite
    def strategy(draw: st.DrawFn) -> Program:
        return _Drawing(draw, lacking).program()

    drawn: list[Program] = []

    @_SETTINGS
    @given(strategy())
    def collect(program: Program) -> None:
        drawn.append(program)

    seen: set[str] = set()
    number = 0
    while True:
        # A run starts with the simplest example and goes on to vary its own earlier ones. One short run for each
        # program makes them independent, and makes a longer series begin with the shorter.
        number += 1
        seed(f"{run_seed}/{number}")(collect)()
        rendered = render(drawn[-1])
        drawn.clear()
        if rendered.case.fingerprint not in seen:
            seen.add(rendered.case.fingerprint)
            yield rendered
