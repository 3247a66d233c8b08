"""Layers that multiply by a matrix, or look rows up in one."""

from cellref.cell.cell import Cell
from cellref.core import Parameter, Tensor, refuse, runtime, wrap
from cellref.core.dtypes import DType
from cellref.core.lazy import init_data
from cellref.nn.initializers import Init, initializer
from cellref.nn.layers.activations import get_activation
from cellref.nn.layers.settings import FLOAT32, add_weights, like_weight, positive, rank_of
from cellref.ops import primitives as p
from cellref.ops.arguments import tensor_of
from cellref.ops.products import product
from cellref.ops.table import op, probed


@op("ops.BiasAdd ops.bias_add", "x, row", "image, floats(2)")
def bias_add(x: Tensor, bias: Tensor) -> Tensor:
    if not 2 <= like_weight(x, bias, "BiasAdd").ndim <= 5 or bias.shape != x.shape[1:2]:
        refuse(f"a bias of shape {bias.shape} for an input of shape {x.shape}")
    return x + p.reshape(bias, (-1, *[1] * (x.ndim - 2)))


@op("ops.dense mint.nn.functional.linear", "x, y", "image, y, floats(2)")
def dense(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    if like_weight(x, weight, "a dense layer").ndim == 0 or weight.ndim != 2:
        refuse(f"a dense layer with a weight of shape {weight.shape}, on an input of shape {x.shape}")
    if x.shape[-1] != weight.shape[1]:
        raise ValueError(f"An input of shape {x.shape} does not fit a weight of shape {weight.shape}.")
    if bias is not None and like_weight(bias, weight, "a dense layer").shape != weight.shape[:1]:
        refuse(f"a bias of shape {bias.shape} for a weight of shape {weight.shape}")
    y = product(x if x.ndim == 2 else p.reshape(x, (-1, x.shape[-1])), weight, False, True)
    y = y if bias is None else y + bias
    return y if x.ndim == 2 else p.reshape(y, (*x.shape[:-1], -1))


def _is_vector(x: Tensor) -> bool:
    return rank_of(x) == "rank_1"


@op(
    "nn.Dense",
    "3, 2; x",
    "3, 2, has_bias=False, dtype=ms.float32; image",
    "3, 2, has_bias=False; image",
    "3, 2, has_bias=False, activation='relu'; x",
    "3, 2, has_bias=True; x",
    "3, 2, has_bias=True; row",
    "3, 2, activation=nn.ReLU(); x",
    *(f"3, 2, activation={name!r}; x" for name in ("relu", "tanh", "sigmoid", "softmax", "gelu", "leakyrelu")),
)
class Dense(Cell):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        weight_init: Init | None = None,
        bias_init: Init | None = None,
        has_bias: bool = True,
        activation: Cell | str | None = None,
        dtype: DType = FLOAT32,
    ) -> None:
        super().__init__()
        positive(in_channels=in_channels, out_channels=out_channels)
        self.in_channels, self.out_channels, self.has_bias = in_channels, out_channels, has_bias
        add_weights(self, (out_channels, in_channels), out_channels, weight_init, bias_init, dtype)
        if not isinstance(activation, Cell | str | None):
            refuse(f"the activation {activation!r}")
        self.activation = get_activation(activation) if isinstance(activation, str) else activation
        self.activation_flag = activation is not None

    def construct(self, x: Tensor) -> Tensor:
        y = dense(probed(self, x, _is_vector(x)), self.weight, self.bias if self.has_bias else None)
        return self.activation(y) if self.activation_flag else y  # type: ignore[misc]

    def extend_repr(self) -> str:
        if self.activation is not None:
            refuse("the text of a Dense layer with an activation")
        sizes = f"input_channels={self.in_channels}, output_channels={self.out_channels}"
        return sizes + ", has_bias=True" * self.has_bias


@op("mint.nn.Linear", "3, 2; x", "3, 2, bias=False; image")
class Linear(Cell):
    def __init__(
        self,
        inputs: int,
        outputs: int,
        bias: bool = True,
        weight_init: Init | None = None,
        bias_init: Init | None = None,
    ) -> None:
        super().__init__()
        positive(in_features=inputs, out_features=outputs)
        self.in_features, self.out_features, self.has_bias = inputs, outputs, bias
        add_weights(self, (outputs, inputs), outputs, weight_init, bias_init, FLOAT32)

    def construct(self, x: Tensor) -> Tensor:
        return dense(probed(self, x, _is_vector(x)), self.weight, self.bias)


def _rows(table: Tensor, ids: Tensor, width: int) -> Tensor:
    index = tensor_of(ids).asnumpy()
    if index.dtype.kind != "i" or not index.size or table.shape[1:] != (width,):
        refuse("an Embedding of no ids, of ids that are not integers, or with a table of another width")
    if not runtime.is_compiling and not 0 <= index.min() <= index.max() < table.shape[0]:
        refuse("an Embedding of an id outside its table")
    return p.gather(table, (index % table.shape[0],))


@op(
    "nn.Embedding",
    "4, 2; labels",
    "4, 2, True, 'ones'; ints([[1, 3], [0, 1]])",
    "4, 2, embedding_table='normal', padding_idx=2; labels",
    "4, 2, embedding_table=floats(4, 2), dtype=ms.float32; labels",
    "4, 2, embedding_table=ms.common.initializer.Normal(); labels",
)
class Embedding(Cell):
    def __init__(
        self,
        vocab_size: int,
        embedding_size: int,
        use_one_hot: bool = False,
        table_init: Init = "normal",
        dtype: DType = FLOAT32,
        padding_idx: int | None = None,
    ) -> None:
        super().__init__()
        positive(vocab_size=vocab_size, embedding_size=embedding_size)
        if dtype is not FLOAT32 or not 0 <= (padding_idx or 0) < vocab_size:
            refuse("an Embedding of another dtype than float32, or with a padding_idx outside its table")
        self.vocab_size, self.embedding_size, self.use_one_hot = vocab_size, embedding_size, use_one_hot
        self.dtype, self.padding_idx = dtype, padding_idx
        table = initializer(table_init, (vocab_size, embedding_size))
        if padding_idx is not None:  # That row starts as zeros, and is trained like any other.
            table = wrap(init_data(table).asnumpy().copy())
            table._data[padding_idx] = 0
        self.embedding_table = Parameter(table, name="embedding_table")

    def construct(self, ids: Tensor) -> Tensor:
        return _rows(self.embedding_table, probed(self, ids), self.embedding_size)
