"""The callback that saves checkpoints while Model trains, by the count of steps."""

import re
import zipfile
from pathlib import Path

from cellref.cell.cell import Cell
from cellref.core import Tensor, refuse
from cellref.nn.checkpoints import save_checkpoint
from cellref.nn.train.callbacks import Callback, Progress, RunContext
from cellref.nn.train.settings import require_non_negative, require_type
from cellref.ops.table import export

Extras = dict[str, Tensor | float]
_COUNTS = ("epoch_num", "step_num")


@export("train.callback.CheckpointConfig")
class CheckpointConfig:
    def __init__(
        self,
        save_checkpoint_steps: int = 1,
        save_checkpoint_seconds: int = 0,
        keep_checkpoint_max: int = 5,
        keep_checkpoint_per_n_minutes: int = 0,
        integrated_save: bool = True,
        async_save: bool = False,
        saved_network: Cell | None = None,
        append_info: list[str | Extras] | None = None,
    ) -> None:
        by_clock = save_checkpoint_seconds or keep_checkpoint_per_n_minutes
        if by_clock or not (save_checkpoint_steps and keep_checkpoint_max) or async_save is not False:
            refuse("checkpoints that are saved or kept by the clock, or saved in the background")
        require_non_negative(int, save_checkpoint_steps=save_checkpoint_steps, keep_checkpoint_max=keep_checkpoint_max)
        require_type(bool, integrated_save=integrated_save)
        if saved_network is not None:
            require_type(Cell, saved_network=saved_network)
        self._period, self._most, self._network = save_checkpoint_steps, keep_checkpoint_max, saved_network
        self._extras = _extras([] if append_info is None else append_info)

    @property
    def save_checkpoint_steps(self) -> int:
        return self._period

    @property
    def keep_checkpoint_max(self) -> int:
        return self._most

    @property
    def saved_network(self) -> Cell | None:
        return self._network


def _extras(wanted: list[str | Extras]) -> Extras:
    tables = [item for item in wanted if item not in _COUNTS] if isinstance(wanted, list) else [wanted]
    match tables:
        case []:
            return {name: 0 for name in _COUNTS if name in wanted}
        case [dict(given)]:
            return {name: 0 for name in _COUNTS if name in wanted} | given
    refuse("an append_info that is not a list of 'epoch_num', 'step_num' and at most one dict")


@export("train.callback.ModelCheckpoint")
class ModelCheckpoint(Callback):
    def __init__(
        self, prefix: str = "CKP", directory: str | None = None, config: CheckpointConfig | None = None
    ) -> None:
        if isinstance(prefix, str) and "/" in prefix:
            raise ValueError(f"A checkpoint's prefix cannot hold a slash, but is {prefix!r}.")
        if not isinstance(prefix, str) or not isinstance(directory, str) or not directory.strip():
            refuse("ModelCheckpoint without a prefix and a directory that are strings")
        self._folder, self._config = Path(directory).resolve(), CheckpointConfig() if config is None else config
        require_type(CheckpointConfig, config=self._config)
        self._folder.mkdir(parents=True, exist_ok=True)
        self._prefix, self._starts = _unused(prefix, self._folder), dict(self._config._extras)
        self._latest, self._saved_step = "", 0

    @property
    def latest_ckpt_file_name(self) -> str:
        return self._latest

    def step_end(self, run_context: RunContext) -> None:
        progress = run_context.original_args()
        if progress.train_network._cellref.graphs:  # A release writes the compiled graph there.
            (self._folder / f"{self._prefix}-graph.meta").touch()
        if progress.cur_step_num >= self._saved_step + self._config._period:
            _save(self, progress)

    def end(self, run_context: RunContext) -> None:
        if run_context.original_args().cur_step_num != self._saved_step:
            _save(self, run_context.original_args())


def _unused(prefix: str, folder: Path) -> str:
    """A later run in the same folder numbers its prefix."""
    found = (re.fullmatch(rf"{re.escape(prefix)}(?:-|[\W\d_](\d+)-).*\.ckpt", path.name) for path in folder.iterdir())
    number = max((int(match[1] or 0) + 1 for match in found if match), default=0)
    return f"{prefix}_{number}" if number else prefix


def _save(callback: ModelCheckpoint, progress: Progress) -> None:
    config, epoch, step = callback._config, progress.cur_epoch_num, progress.cur_step_num
    own = re.compile(rf"{re.escape(callback._prefix)}-[\W\d_]*\.ckpt")
    kept = [path for path in callback._folder.iterdir() if own.fullmatch(path.name)]
    if len(kept) >= config._most:
        oldest = min(kept, key=lambda path: (path.stat().st_mtime_ns, [*map(int, re.findall(r"\d+", path.name))]))
        oldest.unlink() if zipfile.is_zipfile(oldest) else refuse(f"removing {oldest}, which MindSpore itself wrote")
    for name, count in zip(_COUNTS, (epoch, step), strict=True):
        if name in config._extras:  # A later callback with the same config counts on from here.
            config._extras[name] = callback._starts[name] + count
    path = callback._folder / f"{callback._prefix}-{epoch}_{(step - 1) % progress.batch_num + 1}.ckpt"
    network = progress.train_network if config._network is None else config._network
    save_checkpoint(network, str(path), append_dict=config._extras)
    callback._latest, callback._saved_step = str(path), step
