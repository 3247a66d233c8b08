"""Draw programs. Each program first draws a few themes, and uses those alone, as people's code does."""

import hashlib
import heapq
import itertools
from collections.abc import Callable, Collection, Iterator
from random import Random
from typing import Any, Final, TypeVar

from cellspec.fuzz.availability import Lacking
from cellspec.fuzz.forms import table_forms
from cellspec.fuzz.model import Block, Form, Hook, Passing, Program, Statement
from cellspec.fuzz.render import Rendered, render
from cellspec.fuzz.syntax import families
from cellspec.spec.releases import Mode

T = TypeVar("T")
HasForm = Callable[[Mode, Form], bool]

_HOOKS = ("forward-pre-hook", "forward-hook", "backward-pre-hook", "backward-hook")
_WEIGHTS = (
    "parameter",
    "frozen-parameter",
    "shared-parameter",
    "added-parameter",
    "stopped-parameter",
    "unused-parameter",
)
_OPERATIONS = {
    "parameters": _WEIGHTS,
    "functions": ("function", "function-with-setup", "function-of-weight"),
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
    *["weights-everywhere", "op-forms", "syntax"] * 2,
    "syntax",
)
_DEPTH = 2
_FORMS_TRIED = 5


class _Drawing:
    def __init__(self, random: Random, lacking: Lacking, has_form: HasForm) -> None:
        self._random, self._has_form = random, has_form
        self._lacking: Collection[str] = ()
        self.mode: Mode = self.pick(*lacking)
        self._lacking = lacking[self.mode]
        self.themes = {self.pick(*_THEMES) for _ in range(self.pick(2, 3, 3, 4))}

    def pick(self, *choices: Any) -> Any:
        """A choice that is listed twice is twice as likely."""
        present = [choice for choice in choices if choice not in self._lacking]
        return present[int(self._random.random() * len(present))]  # Only random() is the same on every Python.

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
            option=self.pick(
                *["none"] * 4, "sens", "sens", "sens-keyword", "has-aux", "has-aux", "return-ids", "aux-and-ids"
            ),
            wrapper=self.pick("none", "none", "none", "loss-function", "gradient-cell"),
            passing=self.passing() if self.pick(False, False, True) else "positional",
            again=self.pick(*["no"] * 6, "new-input", "hook-removed"),
            weights=self.pick(*["trainable"] * 3, "list", "list", "reversed", "one", "all", "implicit"),
            position=self.pick("plain", "plain", "plain", "tuple-of-one", "last", "reversed"),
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
        if "weights-everywhere" in self.themes and not holds_cells:
            statements.append(Statement(self.pick("parameter", "parameter", *_WEIGHTS)))
        takes = self.pick("one", "one", "two")
        outputs: Final = ("tensor", "tensor", "tuple", "tuple", "tuple", "list", "with-input", "with-weight")
        bprops: Final = ("none", "none", "of-dout", "of-dout", "of-input", "of-output", "of-weight", "for-weight")
        is_inner = depth < _DEPTH or self.pick(False, False, True)
        return Block(
            kind=kind,
            statements=tuple(statements[::-1] if self.pick(False, True) else statements),
            takes=self.themed("arguments", takes, "two", "unused", "number", "default", "tuple", "tuple", "star"),
            returns=self.themed("outputs", *outputs),
            bprop=self.themed("bprop", "none", *bprops) if is_inner else "none",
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
            form=self.form() if not is_call and self.themed("op-forms", False, True, True) else None,
            syntax=self.syntax() if self.themed("syntax", False, True) else "plain",
        )

    def syntax(self) -> str:
        family = families()[self.pick(*families())]
        return "plain" if set(family) <= set(self._lacking) else str(self.pick(*family))

    def form(self) -> Form | None:
        """Names and samples are ranked by a salted hash, so a new one changes only the programs that draw it."""
        salt, table = self._random.random(), table_forms()

        def rank(text: str) -> bytes:
            return hashlib.sha256(f"{salt}{text}".encode()).digest()

        names = heapq.nsmallest(_FORMS_TRIED, table, key=rank)
        forms = (min(table[name], key=lambda form: rank(form.sample)) for name in names)
        return next((form for form in forms if self._has_form(self.mode, form)), None)


def _any_form(mode: Mode, form: Form) -> bool:
    return True


def programs(
    run_seed: int,
    lacking: Lacking,
    has_form: HasForm = _any_form,
    raises: Callable[[Rendered], bool] = lambda program: True,
) -> Iterator[Rendered]:
    """An endless series of different programs. `lacking` has the modes to use, each with features to leave out.

    It costs a run to ask `has_form`, so only the forms of a program that `raises` are asked about.
    """
    seen: set[str] = set()
    for number in itertools.count():
        # With a generator for each program, a change to one program leaves the later ones as they are.
        seed = f"{run_seed}/{number}"
        rendered = render(_Drawing(Random(seed), lacking, _any_form).program())
        if "op-form" in rendered.features and raises(rendered):
            rendered = render(_Drawing(Random(seed), lacking, has_form).program())
        if rendered.case.fingerprint not in seen:
            seen.add(rendered.case.fingerprint)
            yield rendered
