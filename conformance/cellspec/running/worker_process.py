"""One running worker: its pipes, its descendants and its scratch folder."""

import contextlib
import json
import os
import queue
import signal
import subprocess
import tempfile
import threading
from pathlib import Path
from typing import IO, Any

import psutil

from cellspec.plugin import Launch
from cellspec.support.errors import BackendError
from cellspec.worker.channel import PREFIX

_BOOT = Path(__file__).parent.with_name("worker") / "boot.py"
_KEPT_OUTPUT = 4000
_CLEAN_UP_SECONDS = 5

Message = dict[str, Any]


def worker_command(launch: Launch, job: str, **settings: Any) -> list[str]:
    settings = {"adapter": str(launch.adapter.absolute()), "options": dict(launch.options), **settings}
    return [str(launch.python), str(_BOOT), job, json.dumps(settings)]


def cannot_run(launch: Launch, error: OSError) -> BackendError:
    return BackendError(f"the backend could not start: {launch.python}: {error.strerror}")


class WorkerProcess:
    def __init__(self, launch: Launch, *, fork: bool) -> None:
        self.output_bytes = 0
        self._output = b""
        self._messages: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._exit_code: int | None = None
        self._stopped = False
        try:
            self._scratch = tempfile.TemporaryDirectory(prefix="cellspec-", ignore_cleanup_errors=True)
        except OSError as error:
            raise BackendError(f"the backend could not start: no temporary folder: {error}") from None
        environment = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", **os.environ, **launch.environment}
        if environment.get("PYTHONPATH"):  # the worker starts in another folder
            entries = environment["PYTHONPATH"].split(os.pathsep)
            environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, entries))
        try:
            self._process = subprocess.Popen(
                worker_command(launch, "guard", fork=fork, scratch=self._scratch.name),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=self._scratch.name,
                env={**environment, "PYTHONHASHSEED": "0", "TMPDIR": self._scratch.name},
                start_new_session=True,  # Ctrl-C reaches only the supervisor, which then stops everything
            )
        except OSError as error:
            self._scratch.cleanup()
            raise cannot_run(launch, error) from None
        self._readers = [
            threading.Thread(target=self._read_messages, args=[self._process.stdout], daemon=True),
            threading.Thread(target=self._read_output, args=[self._process.stderr], daemon=True),
        ]
        for reader in self._readers:
            reader.start()

    def _read_messages(self, pipe: IO[bytes]) -> None:
        with pipe:
            for line in pipe:
                try:
                    message = json.loads(line[len(PREFIX) :]) if line.startswith(PREFIX) else {}
                except ValueError:  # cut short by a kill
                    continue
                if "ended" in message and self._exit_code is None:
                    self._exit_code = message["ended"]
                if message:
                    self._messages.put({"closed": True} if "ended" in message else message)
        self._messages.put({"closed": True})

    def _read_output(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                self.output_bytes += len(chunk)
                self._output = (self._output + chunk)[-_KEPT_OUTPUT:]

    @property
    def last_output(self) -> str:
        return self._output.decode(errors="replace").strip()

    @property
    def has_ended(self) -> bool:
        return self._exit_code is not None or self._process.poll() is not None

    def send(self, message: Message) -> None:
        assert self._process.stdin is not None
        with contextlib.suppress(OSError, ValueError):  # receive() reports a worker that has died
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()

    def receive(self, seconds: float) -> Message:
        """The next message; `closed` once the worker has ended; nothing if the time passes."""
        try:
            return self._messages.get(timeout=seconds)
        except queue.Empty:
            if self._process.poll() is None:
                return {}
        self.stop()  # a descendant of the dead worker holds the pipe open
        return {"closed": True} if self._messages.empty() else self._messages.get()

    def _family(self) -> list[psutil.Process]:
        if self._process.returncode is not None:  # its pid may be someone else's by now
            return []
        try:
            worker = psutil.Process(self._process.pid)
            return [worker, *worker.children(recursive=True)]
        except psutil.Error:
            return []

    def resident_bytes(self) -> int:
        """Memory of the largest process in the family: forked children share most of their pages."""
        sizes = [0]
        for process in self._family():
            with contextlib.suppress(psutil.Error):
                sizes.append(process.memory_info().rss)
        return max(sizes)

    def kill_descendants(self) -> None:
        for process in self._family()[1:]:
            with contextlib.suppress(psutil.Error):
                process.kill()

    def stop(self, grace: float = 0) -> int:
        """End the worker and all that it started, and give its exit code. May be called again."""
        if not self._stopped:
            if self._exit_code is None:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    self._exit_code = self._process.wait(grace)
            self._end_processes()
            for reader in self._readers:
                reader.join(1)
            self._scratch.cleanup()
            self._stopped = True
        return self._process.returncode if self._exit_code is None else self._exit_code

    def _end_processes(self) -> None:
        self.kill_descendants()
        with contextlib.suppress(OSError):
            assert self._process.stdin is not None
            self._process.stdin.close()  # the guard's signal to end the rest
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_CLEAN_UP_SECONDS)
        self._process.kill()
        if hasattr(os, "killpg"):
            with contextlib.suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
