"""How gradient calls differ between releases. Unless a member says otherwise, it is about PyNative mode."""

from cellref.profile.switch import Switch


class SameTensorTwice(Switch, rule="autodiff.same-tensor-twice"):
    LAST_GETS_SUM = "the other arguments get zeros"
    EACH_GETS_SUM = "every such argument gets the sum"


class NonTensorPositions(Switch, rule="autodiff.non-tensor-inputs"):
    SKIPPED = "positions count tensors only"
    COUNTED = "positions count every argument"


class RepeatedPosition(Switch, rule="autodiff.position-repeated"):
    ALLOWED = "the gradient is given twice"
    REJECTED = "ValueError"


class NoneOutput(Switch, rule="autodiff.constant-output"):
    REJECTED = "RuntimeError in both modes"
    REJECTED_WHEN_COMPILED = "RuntimeError in graph mode, zeros otherwise"
    ZEROS = "zeros in both modes"


class DictOutput(Switch, rule="autodiff.dict-output"):
    REJECTED = "RuntimeError in both modes"
    SEEDED_WHEN_COMPILED = "ones in graph mode, no gradient otherwise"
    SEEDED = "each value starts with ones"


class NumberSens(Switch, rule="autodiff.sens-type"):
    REJECTED = "TypeError"
    ACCEPTED = "a Python number fills the output's shape"


class LongSens(Switch, rule="autodiff.sens-structure"):
    REJECTED = "RuntimeError in graph mode"
    TRUNCATED = "graph mode ignores the surplus"


class ListSens(Switch, rule="autodiff.sens-structure"):
    REJECTED = "a list as the sens of a list output is a ValueError"
    ACCEPTED = "as a tuple for a tuple"


class FrozenWeight(Switch, rule="autodiff.frozen-weight"):
    DIFFERENTIATED = "requires_grad=False has no effect on a requested weight"
    ZEROS = "it gets zeros"


class FrozenInput(Switch, rule="autodiff.frozen-input"):
    DIFFERENTIATED = "requires_grad=False has no effect on an argument"
    ZEROS = "it gets zeros"


class ThirdOrder(Switch, rule="autodiff.third-order"):
    FAILS = "RuntimeError"
    CRASHES = "the process dies"
    WORKS = "as the second order does"


class MutableNumber(Switch, rule="autodiff.mutable-scalar"):
    REJECTED = "mutable() takes no number"
    DIFFERENTIATED = "graph mode gives the true gradient"
    ZERO = "graph mode gives zero"


class VjpForm(Switch, rule="autodiff.vjp"):
    TAKES_VECTOR = "vjp(f, inputs, v) gives the value and the gradient"
    GIVES_PULLBACK = "vjp(f, *inputs) gives the value and a function"


class StopGradientOfTuple(Switch, rule="autodiff.stop-gradient"):
    REJECTED = "RuntimeError"
    ACCEPTED = "each tensor in it is stopped"


class SecondGradient(Switch, rule="modes.control.gradient"):
    REUSES_FIRST_TAPE = "a later call with the same ops keeps the first call's constants and hooks"
    COMPARED_IN_PART = "a change is noticed, but an argument in the place of a constant is a RuntimeError"
    FRESH = "each call stands alone"


class ScalarTensorPromotion(Switch, rule="library.promotion"):
    LIKE_A_TENSOR = "a wider 0-d tensor widens the result"
    LIKE_A_NUMBER = "it does not"


class IntegerResults(Switch, rule="library.promotion"):
    KEEP_DTYPE = "sum and division of integers keep their dtype"
    WIDENED = "sum gives int64 and division float32"


class UnneededOp(Switch, rule="autodiff.missing-rule"):
    PRUNED = "an op without a gradient rule is harmless on an input that was not asked for"
    VISITED = "it raises there too"


class NoGradInGraphMode(Switch, rule="autodiff.no-grad"):
    REJECTED = "entering _no_grad in graph mode raises RuntimeError"
    IGNORED = "compiled gradients disregard it"


class NestedStopGradient(Switch, rule="autodiff.second-order"):
    UNRELIABLE = "an outer gradient passes stop_gradient"
    REJECTED = "an op that takes its result is a RuntimeError"
    STOPS = "it stops every order"


class WeightsForm(Switch, rule="autodiff.weights"):
    REMEMBERED = "a gradient of the same function and weight keeps the form, bare or tuple, of the first"
    AS_GIVEN = "each call follows its own argument"


class ComplexProduct(Switch, rule="autodiff.complex-product"):
    UNCONJUGATED = "the gradient of a complex product is that of a real one"
    REJECTED = "differentiating it raises"


class InlineGradOperation(Switch, rule="autodiff.compiled-parameter-count"):
    NEEDS_EVERY_PARAMETER = "a GradOperation made in compiled code knows neither defaults nor *args"
    BINDS = "it binds arguments as Python does"


class VjpForward(Switch, rule="autodiff.vjp-forward-runs"):
    RUNS_AGAIN = "each use of vjp's function runs the forward pass"
    KEPT = "the first use takes the pass that vjp ran"


class FoldedShape(Switch, rule="autodiff.folded-shape"):
    KEPT = "a compiled gradient has the shape of its value"
    LOSES_AXIS = "folding its constant factors can drop a leading axis of length one"


class IndexSecondOrder(Switch, rule="autodiff.index-second-order"):
    WORKS = "a second derivative passes through indexing"
    UNRELIABLE = "it can be a TypeError"


class NamesBesideBranch(Switch, rule="autodiff.return-ids-branch"):
    REJECTED = "return_ids with weights is a RuntimeError in compiled code that branches on a tensor"
    ALLOWED = "as without the branch"


class LambdaGradient(Switch, rule="autodiff.lambda"):
    REJECTED = "the gradient of a lambda is an AttributeError"
    WORKS = "as that of any function"
