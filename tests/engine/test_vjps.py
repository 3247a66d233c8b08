"""Every gradient rule against finite differences, to second order."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cellref
from cellref.autodiff.api import GradOperation
from cellref.core import primitives as p
from cellref.core.tensor import Tensor
from cellref.library import functional as f
from cellref.library import indexing, windows

STEP = 1e-5
SHAPES = st.lists(st.integers(1, 3), min_size=0, max_size=3).map(tuple)
MATRIX, IMAGE = st.just((2, 3)), st.just((1, 2, 3, 3))
MASK = np.array([[True, False, True], [False, False, True]])


@pytest.fixture(autouse=True, scope="module")
def release():
    cellref.install("2.7.1")


def alone(shapes=SHAPES):
    return shapes.map(lambda shape: [shape])


@st.composite
def broadcastable(draw):
    shape = draw(SHAPES)
    other = tuple(draw(st.sampled_from([size, 1])) for size in shape[draw(st.integers(0, len(shape))) :])
    return draw(st.permutations([shape, other]))


def product_of(flip_x, flip_y):
    shapes = [(2, *(3, 2)[:: -1 if flip_x else 1]), (2, 4)[:: -1 if flip_y else 1]]
    return lambda x, y: p.matmul(x, y, flip_x, flip_y), st.just(shapes)


def positive(x):
    return x * x + 0.5


# A case's name starts with the primitive that it checks.
CASES = {
    **{name: (p.PRIMITIVES[name], broadcastable()) for name in ("add", "sub", "mul", "div", "maximum", "minimum")},
    **{name: (p.PRIMITIVES[name], alone()) for name in ("identity", "neg", "abs", "square", "exp", "sin", "cos")},
    **{name: (p.PRIMITIVES[name], alone()) for name in ("tanh", "sigmoid", "relu", "sign", "rint", "floor")},
    **{f"matmul {x} {y}": product_of(x, y) for x in (False, True) for y in (False, True)},
    "log": (lambda x: p.log(positive(x)), alone()),
    "sqrt": (lambda x: p.sqrt(positive(x)), alone()),
    "pow": (lambda x, y: p.power(positive(x), y), broadcastable()),
    "cast": (lambda x: p.cast(x, np.dtype("float64")), alone()),
    "where_positive": (p.where_positive, st.just([(2, 3), (2, 3)])),
    "complex": (lambda x, y: p.imag(p.make_complex(x, y)) * p.real(p.make_complex(y, x * x)), broadcastable()),
    "real": (lambda x: p.real(p.make_complex(x * x, x)), alone()),
    "imag": (lambda x: p.imag(p.make_complex(x, x * x)), alone()),
    "reshape": (lambda x: p.reshape(x, (-1,)), alone()),
    "transpose": (lambda x: p.transpose(x, (2, 0, 3, 1)), alone(IMAGE)),
    "broadcast_to": (lambda x: p.broadcast_to(x, (2, *x.shape)), alone()),
    "sum": (lambda x: p.reduce_sum(x, (1, 3), False), alone(IMAGE)),
    "sum keeping axes": (lambda x: p.reduce_sum(x, (0,), True), alone(MATRIX)),
    "max": (lambda x: p.reduce_max(x, (1,), False), alone(MATRIX)),
    "min": (lambda x: p.reduce_min(x, (0,), True), alone(MATRIX)),
    "gather": (lambda x: p.gather(x, (np.array([1, 1, 0]), slice(1, None))), alone(MATRIX)),
    "scatter": (lambda x: p.scatter(x, (np.array([2, 2]),), (3, 3)), alone(MATRIX)),
    "select": (lambda x, y: p.select(x, y, MASK), st.just([(2, 3), (3,)])),
    "concatenate": (lambda x, y: p.concatenate([x, y, x], 1), st.just([(2, 3), (2, 1)])),
    "library softmax": (f.softmax, alone(MATRIX)),
    "library log_softmax": (f.log_softmax, alone(MATRIX)),
    "library mean": (f.mean, alone()),
    "library vector product": (f.matmul, st.just([(3,), (2, 3, 2)])),
    "library item assignment": (lambda x, y: indexing.with_item(x, 1, y), st.just([(2, 3), ()])),
    "library convolution": (
        lambda x, w: windows.convolve(x, w, (2, 1), [(1, 0), (0, 1)]),
        st.just([(1, 2, 3, 3), (2, 2, 2, 2)]),
    ),
    "library pooling": (lambda x: windows.max_pool(x, (2, 2), (1, 1)), alone(IMAGE)),
}


def points(random, shapes):
    """Distinct values, clear of every kink: zero, halves, whole numbers and ties."""
    sizes = [int(np.prod(shape)) for shape in shapes]
    grid = [
        value for value in np.arange(-1.93, 2, 0.03) if abs(value * 2 - round(value * 2)) > 0.05 and abs(value) > 0.2
    ]
    parts = np.split(random.choice(grid, sum(sizes), replace=False), np.cumsum(sizes)[:-1])
    return [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]


def check(function, shapes, seed, order):
    """Compare the gradient along a random direction with a central difference, then do so for the gradient."""
    random = np.random.default_rng(seed)
    at, direction = points(random, shapes), [random.normal(size=shape) for shape in shapes]
    weights = Tensor(random.normal(size=function(*map(Tensor, at)).shape))

    def scalar(*inputs):
        output = function(*inputs)
        return f.reduce_sum((output + output * output * 0.25) * weights)

    def along_direction(*inputs):
        gradients = GradOperation(get_all=True)(scalar)(*inputs)
        return sum(f.reduce_sum(gradient * Tensor(step)) for gradient, step in zip(gradients, direction, strict=True))

    ahead, behind = (
        float(scalar(*(Tensor(np.asarray(x + sign * STEP * d)) for x, d in zip(at, direction, strict=True))))
        for sign in (1, -1)
    )
    computed = float(along_direction(*map(Tensor, at)))
    assert computed == pytest.approx((ahead - behind) / (2 * STEP), rel=1e-4, abs=1e-6), f"order {3 - order}"
    if order > 1:
        check(along_direction, shapes, seed + 1, order - 1)


@pytest.mark.parametrize("name", CASES)
@settings(max_examples=6, derandomize=True, deadline=None, database=None)
@given(data=st.data(), seed=st.integers(0, 10_000))
def test_rule_matches_finite_differences(name, data, seed):
    function, shapes = CASES[name]
    check(function, data.draw(shapes), seed, order=2)


def test_every_differentiable_primitive_has_a_case():
    assert {name for name, primitive in p.PRIMITIVES.items() if any(primitive.vjps)} <= {
        name.split()[0] for name in CASES
    }


def test_a_wrong_rule_is_caught(monkeypatch):
    monkeypatch.setattr(p.sin, "vjps", [lambda g, out, x: g * p.cos(x) * 1.01])
    with pytest.raises(AssertionError, match="order 1"):
        check(p.sin, [(3,)], 0, order=2)


def test_a_rule_that_is_wrong_only_at_second_order_is_caught(monkeypatch):
    monkeypatch.setattr(p.sin, "vjps", [lambda g, out, x: g * Tensor(np.cos(x.asnumpy()))])
    with pytest.raises(AssertionError, match="order 2"):
        check(p.sin, [(3,)], 0, order=2)
