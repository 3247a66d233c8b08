"""Checkpoints. The files are NumPy archives, which only the reference reads back."""

import zipfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Parameter, Tensor, holds, refuse
from cellref.ops.table import export
from cellref.profile import LoadReport


def _entries(saved: object) -> dict[str, Tensor]:
    if isinstance(saved, Cell) and not any(cell._buffers for _, cell in saved.cells_and_names()):
        return dict(saved.parameters_dict())
    if not isinstance(saved, list) or not saved or not all(map(_is_entry, saved)):
        refuse("saving anything but a cell without buffers, or a list of names with their tensors")
    return {entry["name"]: entry["data"] for entry in saved}


def _is_entry(entry: object) -> bool:
    return isinstance(entry, dict) and isinstance(entry.get("name"), str) and isinstance(entry.get("data"), Tensor)


@export("train.save_checkpoint")
def save_checkpoint(
    save_obj: object,
    ckpt_file_name: str,
    integrated_save: bool = True,
    async_save: bool = False,
    append_dict: Mapping[str, object] | None = None,
) -> None:
    extras = append_dict or {}
    if async_save is not False or not all(isinstance(value, int | float | Tensor) for value in extras.values()):
        refuse("saving in the background, or appending anything but numbers and tensors")
    path = Path(ckpt_file_name if ckpt_file_name.endswith(".ckpt") else ckpt_file_name + ".ckpt")
    if path.exists() and not zipfile.is_zipfile(path):
        refuse(f"replacing {path}, which the reference did not write and could not write in MindSpore's format")
    if not path.parent.is_dir():
        refuse("saving into a folder that does not exist")
    entries = _entries(save_obj) | {name: Tensor(value) for name, value in extras.items()}
    with path.open("wb") as file:
        np.savez(file, np.array(list(entries)), *(tensor.asnumpy() for tensor in entries.values()))


@export("train.load_checkpoint")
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


@export("train.load_param_into_net")
def load_param_into_net(net: Cell, parameter_dict: Mapping[str, object], strict_load: bool = False) -> object:
    own = net.parameters_dict()
    missing = [name for name in own if name not in parameter_dict]
    unused = [name for name in parameter_dict if name not in own]
    if not strict_load and any(name.endswith(absent) for name in parameter_dict for absent in missing):
        refuse("loading Parameters whose names match only after a prefix is dropped")
    if any(name.startswith("accu_grads") for name in missing):
        refuse("loading without the accumulated gradients, which only some releases report")
    for name in own.keys() & parameter_dict.keys():
        value = parameter_dict[name]
        if not isinstance(value, Parameter) or (value.shape, value.dtype) != (own[name].shape, own[name].dtype):
            refuse("loading a value that is not a Parameter of the same shape and dtype")
        own[name].set_data(value)
    return missing if holds(LoadReport.MISSING) else (missing, unused)
