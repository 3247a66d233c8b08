"""Tensors, the tape, and the state of one emulated process. The names that most of the engine needs are here."""

from cellref.core import creation as creation  # It gives Tensor its constructor.
from cellref.core import dtypes, storage, trees
from cellref.core.calls import Args, Function, Kwargs, bound
from cellref.core.dtypes import Array
from cellref.core.parameter import Parameter
from cellref.core.release import error_class, holds, setting
from cellref.core.runtime import changed, invoke, runtime
from cellref.core.seams import seam
from cellref.core.tensor import Tensor, wrap, zeros_like
from cellref.refusing import refuse
