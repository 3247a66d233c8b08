"""How the library's names differ between releases."""

from cellref.profile.switch import Switch


class SplitArguments(Switch, rule="library.ops"):
    AXIS_FIRST = "split takes an axis and a count"
    SIZE_FIRST = "it takes a size and an axis"


class TensorFunction(Switch, rule="library.ops"):
    TYPE = "mindspore.tensor is a type, and cannot be called"
    FUNCTION = "it makes a Tensor"


class ItemResult(Switch, rule="library.tensor"):
    TENSOR = "item() gives a tensor, and fails on a 0-d one"
    NUMBER = "it gives a Python number"


class BuiltinAbs(Switch, rule="library.tensor"):
    OP = "abs(x) is the op Abs"
    THROUGH_NUMPY = "in PyNative mode it goes through NumPy, and so has no gradient"


class TwoAxes(Switch, rule="library.tensor"):
    PERMUTE = "x.transpose(1, 0) permutes a matrix's axes"
    NO_KERNEL = "it selects an overload that has no CPU kernel"


class MovingVariance(Switch, rule="library.layers"):
    BIASED = "batch normalisation tracks the variance of the batch"
    UNBIASED = "it tracks the sample variance"


class TensorExponent(Switch, rule="library.ops"):
    UNRELIABLE = "the gradient of a power with a tensor of exponents can be wrong"
    EXACT = "it is right"
