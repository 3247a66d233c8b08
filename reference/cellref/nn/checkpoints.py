"""Checkpoints. The files are NumPy archives, which only the reference reads back."""

import zipfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Parameter, Tensor, holds, refuse
from cellref.nn.training import Optimizer
from cellref.profile import LoadReport


def save_checkpoint(save_obj: object, ckpt_file_name: str) -> None:
    if not isinstance(save_obj, Cell) or any(
        isinstance(cell, Optimizer) or cell._buffers for _, cell in save_obj.cells_and_names()
    ):
        refuse("saving anything but a cell without an optimizer or buffers")
    path = Path(ckpt_file_name if ckpt_file_name.endswith(".ckpt") else ckpt_file_name + ".ckpt")
    if path.exists() and not zipfile.is_zipfile(path):
        refuse(f"replacing {path}, which the reference did not write and could not write in MindSpore's format")
    parameters = save_obj.parameters_dict()
    with path.open("wb") as file:
        np.savez(file, np.array(list(parameters)), *(parameter.asnumpy() for parameter in parameters.values()))


def load_checkpoint(ckpt_file_name: str, net: Cell | None = None) -> dict[str, Parameter]:
    if not ckpt_file_name.endswith(".ckpt") or not Path(ckpt_file_name).is_file():
        raise ValueError(f"{ckpt_file_name} is not an existing .ckpt file.")
    if not zipfile.is_zipfile(ckpt_file_name):
        refuse("a checkpoint that real MindSpore wrote")
    with np.load(ckpt_file_name) as archive:
        names, *arrays = archive.values()
    parameters = {str(name): Parameter(Tensor(array), str(name)) for name, array in zip(names, arrays, strict=True)}
    if net is not None:
        load_param_into_net(net, parameters)
    return parameters


def load_param_into_net(net: Cell, parameter_dict: Mapping[str, object]) -> object:
    own = net.parameters_dict()
    missing = [name for name in own if name not in parameter_dict]
    unused = [name for name in parameter_dict if name not in own]
    if any(name.endswith(absent) for name in parameter_dict for absent in missing):
        refuse("loading Parameters whose names match only after a prefix is dropped")
    for name in own.keys() & parameter_dict.keys():
        value = parameter_dict[name]
        if not isinstance(value, Parameter) or (value.shape, value.dtype) != (own[name].shape, own[name].dtype):
            refuse("loading a value that is not a Parameter of the same shape and dtype")
        own[name].set_data(Tensor(value.asnumpy()))
    return missing if holds(LoadReport.MISSING) else (missing, unused)
