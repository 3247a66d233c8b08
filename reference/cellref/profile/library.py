"""How the library's names differ between releases."""

from cellref.profile.switch import Switch


class SplitArguments(Switch, rule="library.ops"):
    SIZE_FIRST = "it takes a size and an axis"
    AXIS_FIRST = "split takes an axis and a count"


class TensorFunction(Switch, rule="library.ops"):
    FUNCTION = "it makes a Tensor"
    TYPE = "mindspore.tensor is a type, and cannot be called"


class ItemResult(Switch, rule="library.tensor"):
    NUMBER = "it gives a Python number"
    TENSOR = "item() gives a tensor, and fails on a 0-d one"


class BuiltinAbs(Switch, rule="library.tensor"):
    OP = "abs(x) is the op Abs"
    THROUGH_NUMPY = "in PyNative mode it goes through NumPy, and so has no gradient"


class TwoAxes(Switch, rule="library.tensor"):
    PERMUTE = "x.transpose(1, 0) permutes a matrix's axes"
    NO_KERNEL = "it selects an overload that has no CPU kernel"


class MovingVariance(Switch, rule="library.layers"):
    UNBIASED = "it tracks the sample variance"
    BIASED = "batch normalisation tracks the variance of the batch"


class TensorExponent(Switch, rule="library.ops"):
    EXACT = "it is right"
    UNRELIABLE = "the gradient of a power with a tensor of exponents can be wrong"


class IndexDtype(Switch, rule="library.ops"):
    INT64 = "ArgMaxWithValue gives int64 indices"
    INT32 = "it gives int32"
