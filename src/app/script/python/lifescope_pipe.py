"""Runs a script, with a pipe to lifescope.

Each call is a line of JSON, `[wants_answer, name, [argument, ...]]`, and so is each answer.
"""

from __future__ import annotations

import contextlib
import io
import json
import os
import runpy
import sys
import threading
import time
import traceback
from typing import Any

# The script, and programs that it starts, must not read or write the pipes.
_answers = os.fdopen(os.dup(0), encoding="utf-8")
_calls = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace", newline="\n")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
_lock = threading.RLock()

pending_cells: list[int] = []
"""The x, y and state of each cell that has been set since the last call."""


class EarlyExit(SystemExit):
    """The script has given up, with a message that is already shown."""


def _write(wants_answer: bool, name: str, *arguments: object) -> None:
    # A lone surrogate, as in a file name that is not Unicode, becomes a question mark.
    _calls.write(json.dumps([wants_answer, name, arguments], ensure_ascii=False) + "\n")


def send(name: str, *arguments: object, wants_answer: bool = False) -> None:
    with _lock:
        if pending_cells:
            _write(False, "setcells", " ".join(map(str, pending_cells)))
            pending_cells.clear()
        _write(wants_answer, name, *arguments)
        _calls.flush()


def ask(name: str, *arguments: object) -> Any:
    with _lock:
        send(name, *arguments, wants_answer=True)
        line = _answers.readline()
    if not line:
        os._exit(1)
    kind, value = json.loads(line)
    if kind == "stop":
        raise KeyboardInterrupt
    if kind == "error":
        raise RuntimeError(value)
    return value


class _Output(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        """For programs that the script starts. What they write there is shown as its standard error."""
        return 1

    def write(self, data: Any) -> int:
        send("print", bytes(data).decode(errors="replace"))
        return len(data)


def run(path: str) -> None:
    """Run a script in its own folder, as Golly does."""
    folder, previous = os.path.dirname(path), os.getcwd()
    sys.path.insert(1, folder)
    os.chdir(folder)
    try:
        golly = sys.modules["golly"]
        runpy.run_path(path, {"golly": golly}, "__main__")
    finally:
        os.chdir(previous)


def _end_with_lifescope() -> None:
    """Wait for lifescope to end, as when it is killed, and end too. On Linux the system sees to that."""
    if sys.platform == "win32":
        import _winapi

        parent = int(os.environ["LIFESCOPE_PROCESS"])
        _winapi.WaitForSingleObject(_winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent), _winapi.INFINITE)
    else:
        while os.getppid() != 1:
            time.sleep(0.1)
    os._exit(1)


def main() -> None:
    import golly  # noqa: F401

    if sys.platform != "linux":
        threading.Thread(target=_end_with_lifescope, daemon=True).start()
    sys.path.append(os.path.join(os.path.dirname(__file__), "fallbacks"))
    sys.stdout = io.TextIOWrapper(_Output(), "utf-8", "replace", line_buffering=True)
    del sys.argv[0]
    try:
        run(sys.argv[0])
    except KeyboardInterrupt:
        send("stopped")
    except EarlyExit:
        send("exited")
    except Exception as error:
        sys.stdout.flush()
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != sys.argv[0]:
            frames = frames.tb_next
        report = traceback.TracebackException(type(error), error, frames)
        # The report should end at the script's own line, and not inside `golly`.
        report.stack[:] = [at for at in report.stack if not at.filename.startswith(os.path.dirname(__file__))]
        sys.stderr.writelines(report.format())
        send("failed", traceback.format_exception_only(type(error), error)[-1].strip())
    finally:
        sys.stdout.flush()
        # Waiting for the answer shows that every earlier call has arrived.
        with contextlib.suppress(KeyboardInterrupt):
            ask("flush")
