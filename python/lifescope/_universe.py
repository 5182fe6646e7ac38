"""The memory and threads that all patterns share."""

import os
from collections.abc import Sequence

from . import _core

Path = str | os.PathLike[str]

_universe: _core.Universe | None = None

if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_core.before_fork, after_in_parent=_core.after_fork_in_parent, after_in_child=_core.after_fork_in_child
    )


def configure(memory: int | None = None, threads: int | None = None, rule_folders: Sequence[Path] = ()) -> None:
    """Set the memory limit in bytes, the threads, and more folders for `.rule` files.

    They apply to patterns that are read or opened from now on, and to all that are made from those.
    The defaults are a quarter of the machine's memory, and every core.
    """
    global _universe
    _universe = _core.Universe(memory, threads, rule_folders)


def universe() -> _core.Universe:
    global _universe
    if _universe is None:
        _universe = _core.Universe(None, None, ())
    return _universe
