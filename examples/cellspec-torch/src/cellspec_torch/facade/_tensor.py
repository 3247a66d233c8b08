"""Tensors and Parameters are torch's own classes, so that what torch hands to a hook is of the same kind."""

from collections.abc import Iterable
from typing import Any, NoReturn

import torch

from ._refusal import asked_by_program, only_these_arguments, refuse


class _Alias(type):
    """A name that builds a torch class and recognises its instances."""

    target: type

    def __init__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> None:
        if bases:
            refuse(f"a subclass of {bases[0].__name__}")

    def __instancecheck__(cls, instance: Any) -> bool:
        return isinstance(instance, cls.target)

    def __getattr__(cls, name: str) -> NoReturn:
        if asked_by_program(name):
            refuse(f"{cls.__name__}.{name}")
        raise AttributeError(name)

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        return cls.__dict__["_build"](*args, **kwargs)


class Tensor(metaclass=_Alias):
    target = torch.Tensor

    @only_these_arguments
    def _build(input_data: Any, dtype: torch.dtype | None = None) -> torch.Tensor:
        return torch.tensor(input_data, dtype=dtype)


class Parameter(metaclass=_Alias):
    target = torch.nn.Parameter

    @only_these_arguments
    def _build(default_input: Any, name: str | None = None, requires_grad: bool = True) -> torch.nn.Parameter:
        if not isinstance(default_input, torch.Tensor):
            refuse("a Parameter made from anything but a Tensor")
        return torch.nn.Parameter(default_input, requires_grad)


class ParameterTuple(tuple[Any, ...]):
    """A list of weights to differentiate by. A Cell stores one as a torch.nn.ParameterList."""

    def __new__(cls, iterable: Iterable[Any]) -> "ParameterTuple":
        items = tuple(iterable)
        if not all(isinstance(item, torch.nn.Parameter) for item in items):
            refuse("a ParameterTuple of anything but Parameters")
        return super().__new__(cls, items)

    def clone(self, *args: Any, **kwargs: Any) -> NoReturn:
        refuse("ParameterTuple.clone")


@only_these_arguments
def asnumpy(tensor: torch.Tensor) -> Any:
    if tensor.dtype == torch.bfloat16:
        refuse("asnumpy of bfloat16")
    return tensor.numpy(force=True)


@only_these_arguments
def astype(tensor: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    if not isinstance(dtype, torch.dtype):
        refuse("astype with anything but a mindspore dtype")
    return tensor.to(dtype)


@only_these_arguments
def set_data(tensor: torch.Tensor, data: torch.Tensor) -> torch.Tensor:
    with torch.no_grad():
        return tensor.copy_(data)


def _other_attribute(tensor: torch.Tensor, name: str) -> NoReturn:
    if asked_by_program(name):
        refuse(f"Tensor.{name}")
    raise AttributeError(name)


def _name(tensor: torch.Tensor, *_new: str) -> None:
    # torch has this attribute too, and it is always None.
    if asked_by_program("name"):
        refuse("Parameter.name")


for _key, _member in {
    "asnumpy": asnumpy,
    "astype": astype,
    "set_data": set_data,
    "name": property(_name, _name),
    "__getattr__": _other_attribute,
}.items():
    setattr(torch.Tensor, _key, _member)
