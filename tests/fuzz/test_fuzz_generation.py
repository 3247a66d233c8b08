import ast
from itertools import islice

import pytest

from cellspec.cases.program import module_text
from cellspec.fuzz.generate import programs
from cellspec.fuzz.model import Block, Hook, Program, Statement
from cellspec.fuzz.render import render
from cellspec.fuzz.shrink import shrink, simpler

BOTH = {"pynative": (), "graph": ()}


@pytest.fixture(scope="module")
def sample():
    return list(islice(programs(1, BOTH), 250))


def fingerprints(rendered):
    return [one.case.fingerprint for one in rendered]


def test_a_seed_decides_the_programs(sample):
    assert fingerprints(islice(programs(1, BOTH), 10)) == fingerprints(sample[:10])
    assert set(fingerprints(islice(programs(2, BOTH), 10))).isdisjoint(fingerprints(sample[:10]))


def test_no_two_programs_are_the_same(sample):
    assert len(set(fingerprints(sample))) == len(sample)


@pytest.mark.parametrize(
    ("feature", "text"),
    [
        ("sequential-cell", "nn.SequentialCell("),
        ("cell-list", "nn.CellList("),
        ("parameter", "Parameter(Tensor"),
        ("forward-pre-hook", ".register_forward_pre_hook("),
        ("forward-hook", ".register_forward_hook("),
        ("backward-pre-hook", ".register_backward_pre_hook("),
        ("backward-hook", ".register_backward_hook("),
        ("tensor-hook", "h.register_hook("),
        ("hook-backward", "ops.HookBackward("),
        ("insert-gradient", "ops.InsertGradientOf("),
        ("bprop", "def bprop("),
        ("recompute", ".recompute()"),
        ("stop-gradient", "ops.stop_gradient("),
        ("tuple-argument", "def construct(self, pair)"),
        ("sens", "sens_param=True"),
        ("grad", "ms.grad("),
        ("value-and-grad", "ms.value_and_grad("),
        ("vjp", "ms.vjp("),
        ("jvp", "ms.jvp("),
    ],
)
def test_each_feature_occurs_and_is_counted_exactly_where_it_does(sample, feature, text):
    claimed = [feature in one.features for one in sample]
    assert any(claimed)
    assert claimed == [text in module_text(one.case) for one in sample]


def test_only_pynative_programs_log(sample):
    assert {one.case.mode for one in sample if "log.append" in one.case.scenario.setup} == {"pynative"}


def test_lacking_features_and_modes_are_left_out():
    drawn = list(islice(programs(1, {"graph": ("recompute", "backward-hook", "grad")}), 40))
    assert {one.case.mode for one in drawn} == {"graph"}
    assert not any(one.features & {"recompute", "backward-hook", "grad"} for one in drawn)


def test_every_edit_of_a_program_is_a_program(sample):
    for one in sample[:10]:
        for edit in simpler(one.program):
            assert ast.parse(module_text(render(edit).case)).body


def test_shrinking_keeps_only_what_matters(sample):
    wanted = {"bprop", "backward-hook"}
    start = max((one for one in sample if wanted <= one.features), key=lambda one: one.size)
    smallest, _ = shrink(start, lambda candidate: wanted <= candidate.features, 500)
    assert smallest.features - {"nested-cell"} == {*wanted, "forward"}
    assert smallest.size < start.size


@pytest.mark.parametrize("budget", [0, 1, 4])
def test_shrinking_stays_within_its_budget(budget):
    child = Block(hooks=(Hook("forward-hook", rewrites=True),), bprop="of-input")
    start, tried = render(Program("graph", Block(statements=(Statement(child=child), Statement("relu"))), "vjp")), []
    assert shrink(start, lambda candidate: bool(tried.append(candidate)), budget) == (start, budget)
    assert len(tried) == budget
