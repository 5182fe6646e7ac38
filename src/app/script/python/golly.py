"""Golly's scripting functions, carried out by lifescope."""

from __future__ import annotations

import builtins as _builtins
import os as _os
import sys as _sys
from collections.abc import Callable as _Callable
from operator import index as _index
from typing import Any as _Any
from typing import NoReturn as _NoReturn

import lifescope_cells as _cells
import lifescope_options as _options
import lifescope_pipe as _pipe
from lifescope_cells import join as join
from lifescope_cells import parse as parse
from lifescope_cells import transform as transform

_BATCH_NUMBERS = 60_000
_SQUARE_LOG2 = 5

_pending = _pipe.pending_cells
# The live cells of each square that `getcell` has read since the pattern last changed.
_squares: dict[tuple[int, int], dict[tuple[int, int], int]] = {}
# What `setcell` needs to check a cell without asking: the number of states, and each axis's range on a bounded grid.
_states = 2
_grid: list[list[int] | None] | None = None
_updates = False


def _read_limits() -> None:
    global _states, _grid
    _states, _grid = _pipe.ask("limits")


def _query(name: str) -> _Callable[..., _Any]:
    return lambda *arguments: _pipe.ask(name, *map(_plain, arguments))


def _command(name: str, may_change_rule: bool = False) -> _Callable[..., _Any]:
    def command(*arguments: object) -> _Any:
        _squares.clear()
        result = _pipe.ask(name, *map(_plain, arguments))
        if may_change_rule:
            _read_limits()
        if _updates:
            update()
        return result

    return command


def _plain(value: _Any) -> object:
    """Numbers travel as text, since they may have any size."""
    if isinstance(value, list):
        return " ".join(str(_index(number)) for number in list.__iter__(value))
    return value if isinstance(value, str) else str(_index(value))


def _numbers(text: str) -> list[int]:
    return list(map(int, text.split()))


def _sent(cells: list[int]) -> list[int]:
    return [number for cell in _cells.unpack(cells) for number in cell]


def _received(text: str) -> list[_cells.Cell]:
    numbers = _numbers(text)
    return list(zip(numbers[::3], numbers[1::3], numbers[2::3]))  # noqa: B905


def _grouped(number: str, separator: str) -> str:
    return f"{int(number):,}".replace(",", separator[0]) if separator.strip("\0") else number


def __getattr__(name: str) -> _NoReturn:
    raise AttributeError(f"lifescope's golly module has no function {name}")


# Files


def open(path: str, remember: bool = False) -> None:
    if path.lower().endswith(".py"):
        _pipe.run(_os.path.abspath(path))
    elif path.lower().endswith(".lua"):
        raise RuntimeError(f"open: {path} is a Lua script, and lifescope runs only Golly's Python scripts")
    else:
        _command("open", True)(_os.path.abspath(path))


def save(path: str, format: str, remember: bool = False) -> None:
    _query("save")(_os.path.abspath(path), format, getoption("savexrle"))


def load(path: str) -> list[int]:
    cells, states = _query("load")(_os.path.abspath(path))
    return _cells.pack(_received(cells), states > 2)


def store(cells: list[int], path: str, description: str = "") -> None:
    _query("store")(_sent(cells), _os.path.abspath(path), getoption("savexrle"))


def opendialog(
    title: str = "Choose a file", types: str = "", folder: str = "", name: str = "", must_exist: bool = True
) -> str:
    kind = "folder" if types == "dir" else "file" if must_exist else "new"
    return str(_query("choosepath")(kind, title, _os.path.abspath(folder), name))


def savedialog(
    title: str = "Save as", types: str = "", folder: str = "", name: str = "", no_prompt: bool = False
) -> str:
    return str(_query("choosepath")("new", title, _os.path.abspath(folder), name))


def appdir() -> str:
    return getdir("app")


def datadir() -> str:
    return getdir("data")


def _folder(name: str) -> str:
    return "files" if name in ("patterns", "scripts") else name


def getdir(name: str) -> str:
    return str(_query("getdir")(_folder(name)))


def setdir(name: str, path: str) -> None:
    _query("setdir")(_folder(name), path)


getpath, getinfo = _query("getpath"), _query("getinfo")

# Cells


def _check(x: int, y: int, state: int) -> None:
    if not 0 <= state < _states:
        raise RuntimeError(f"the rule has no state {state}")
    if _grid and any(ends and not ends[0] <= along < ends[1] for along, ends in ((x, _grid[0]), (y, _grid[1]))):
        raise RuntimeError(f"the cell {x}, {y} is outside the grid")


def setcell(x: int, y: int, state: int) -> None:
    # Scripts call this millions of times, so it does as little as it can.
    if _grid or not 0 <= state < _states:
        _check(x, y, state)
    _pending.extend((_index(x), _index(y), _index(state)))
    if _squares:
        _squares.get((x >> _SQUARE_LOG2, y >> _SQUARE_LOG2), {})[x, y] = state
    if _updates:
        update()
    elif len(_pending) > _BATCH_NUMBERS:
        _pipe.send("flush")


def getcell(x: int, y: int) -> int:
    if _grid:
        _check(x, y, 0)
    place = (_index(x) >> _SQUARE_LOG2, _index(y) >> _SQUARE_LOG2)
    if place not in _squares:
        if len(_squares) > 1 << 12:
            _squares.clear()
        square = [along << _SQUARE_LOG2 for along in (*place, 1, 1)]
        _squares[place] = {cell[:2]: cell[2] for cell in _received(_query("getsquare")(square))}
    return _squares[place].get((x, y), 0)


def putcells(
    cells: list[int], x0: int = 0, y0: int = 0, axx: int = 1, axy: int = 0, ayx: int = 0, ayy: int = 1, mode: str = "or"
) -> None:
    global _updates
    mode = mode.lower()
    if mode not in ("or", "copy", "xor", "and", "not"):
        raise RuntimeError(f"putcells: {mode!r} is no mode")
    if mode == "and" and empty():
        return
    updates, _updates = _updates, False
    try:
        for x, y, state in _cells.unpack(cells, x0, y0, axx, axy, ayx, ayy):
            if mode == "xor" and not _cells.has_states(cells):
                state = 1 - getcell(x, y)
            elif mode == "xor":
                old = getcell(x, y)
                state = old ^ state if old ^ state < _states else old
            elif mode == "and":
                state = state if getcell(x, y) == state else 0
            elif mode == "not":
                state = _states - 1 - state if _cells.has_states(cells) else 0
            if state or mode != "or":
                setcell(x, y, state)
            else:
                _check(x, y, state)
    finally:
        _updates = updates
    if _updates:
        update()


def getcells(rect: list[int]) -> list[int]:
    return _cells.pack(_received(_query("getcells")(rect)), _states > 2)


def evolve(cells: list[int], generations: int) -> list[int]:
    return _cells.pack(_received(_query("evolve")(_sent(cells), generations)), _states > 2)


def getclip() -> list[int]:
    size, cells, has_states = _pipe.ask("getclip")
    return _numbers(size) + _cells.pack(_received(cells), has_states)


def hash(rect: list[int]) -> int:
    value = 31415962
    for x, y, state in _received(_query("getcells")(rect)):
        for part in (y - rect[1], x - rect[0], state)[: 3 if _states > 2 else 2]:
            value = (value * 1000003 ^ part) & 0xFFFFFFFF
    return value - (value >> 31 << 32)


# Editing and running

cut, copy, paste, clear, shrink = map(_command, ["cut", "copy", "paste", "clear", "shrink"])
randfill, flip, rotate, select = map(_command, ["randfill", "flip", "rotate", "select"])
run, step, advance, setgen = map(_command, ["run", "step", "advance", "setgen"])
new, reset, setrule = (_command(name, True) for name in ["new", "reset", "setrule"])
setstep, getstep, setbase, getbase = map(_query, ["setstep", "getstep", "setbase", "getbase"])
empty, getrule, setcursor, getcursor = map(_query, ["empty", "getrule", "setcursor", "getcursor"])


def getrect() -> list[int]:
    return _numbers(_pipe.ask("getrect"))


def getselrect() -> list[int]:
    return _numbers(_pipe.ask("getselrect"))


def getgen(separator: str = "") -> str:
    return _grouped(_pipe.ask("getgen"), separator)


def getpop(separator: str = "") -> str:
    return _grouped(_pipe.ask("getpop"), separator)


def numstates() -> int:
    return _states


def _side(axis: int) -> int:
    start, end = _grid and _grid[axis] or (0, 0)
    return end - start


def getwidth() -> int:
    return _side(0)


def getheight() -> int:
    return _side(1)


_ALGORITHMS: list[str] = _pipe.ask("algorithms")


def numalgos() -> int:
    return len(_ALGORITHMS)


def setalgo(name: str) -> None:
    _command("setalgo", True)("RuleLoader" if name in ("RuleTable", "RuleTree") else name)


def getalgo(index: int | None = None) -> str:
    if index is None:
        return str(_pipe.ask("getalgo"))
    if not 0 <= index < len(_ALGORITHMS):
        raise RuntimeError(f"getalgo: there is no algorithm {index}")
    return _ALGORITHMS[index]


# The view and layers

setpos, setmag, fit, fitsel, setname = map(_command, ["setpos", "setmag", "fit", "fitsel", "setname"])
getmag, visrect, getlayer, numlayers = map(_query, ["getmag", "visrect", "getlayer", "numlayers"])
maxlayers, getname, setview = map(_query, ["maxlayers", "getname", "setview"])
addlayer, clone, duplicate = (_command(name, True) for name in ["addlayer", "clone", "duplicate"])
dellayer, movelayer, setlayer = (_command(name, True) for name in ["dellayer", "movelayer", "setlayer"])


def getpos(separator: str = "") -> tuple[str, str]:
    x, y = _pipe.ask("getpos")
    return _grouped(x, separator), _grouped(y, separator)


def getview(layer: int = -1) -> tuple[int, int]:
    width, height = _pipe.ask("getview")
    return width, height


def update() -> None:
    if getoption("autofit"):
        _pipe.ask("fit")
    _pipe.ask("update")


def autoupdate(flag: bool) -> None:
    global _updates
    _updates = bool(flag)


# Options and colours


def getoption(name: str) -> int:
    if name == "hashing":
        return int(getalgo() == "HashLife")
    if name == "drawingstate":
        _options.options[name] = min(_options.options[name], _states - 1)
    return _options.options[_options.option_named(name)]


def setoption(name: str, value: int) -> int:
    old, value = getoption(name), _index(value)
    if name != "hashing":
        least, most = (0, _states - 1) if name == "drawingstate" else _options.RANGES.get(name, (0, 1))
        _options.options[_options.option_named(name)] = min(max(value, least), most)
    elif old != bool(value):
        setalgo("HashLife" if value else "QuickLife")
    return old


def _state_coloured_by(name: str) -> int | None:
    """The state that one of Golly's older names for a colour means."""
    return 0 if name == "deadcells" else 1 if name.rstrip("0123456789") == "livecells" else None


def getcolor(name: str) -> tuple[int, int, int]:
    state = _state_coloured_by(name)
    red, green, blue = _options.colours[_options.colour_named(name)] if state is None else getcolors(state)[1:]
    return red, green, blue


def setcolor(name: str, red: int, green: int, blue: int) -> tuple[int, int, int]:
    old, state = getcolor(name), _state_coloured_by(name)
    if state is None:
        _options.colours[_options.colour_named(name)] = (red % 256, green % 256, blue % 256)
    else:
        setcolors([state, red % 256, green % 256, blue % 256])
    return old


def getcolors(state: int = -1) -> list[int]:
    if state != -1 and not 0 <= state < _states:
        raise RuntimeError(f"the rule has no state {state}")
    colours = enumerate(_pipe.ask("getcolors"))
    return [number for own, colour in colours if state in (-1, own) for number in (own, *colour)]


def setcolors(colours: list[int]) -> None:
    live = range(1, _states)
    if len(colours) == 6:
        ends = list(zip(colours[:3], colours[3:]))  # noqa: B905
        shares = {state: (state - 1) / max(_states - 2, 1) for state in live}
        rows = [[state, *(int(first + (last - first) * shares[state] + 0.5) for first, last in ends)] for state in live]
    elif len(colours) % 4 == 0:
        given = (colours[start : start + 4] for start in range(0, len(colours), 4))
        rows = [[state, *row[1:]] for row in given for state in (live if row[0] == -1 else row[:1])]
    else:
        raise RuntimeError("setcolors: expected a state and its red, green and blue, or a gradient of six numbers")
    for state, *_ in rows:
        if not 0 <= state < _states:
            raise RuntimeError(f"the rule has no state {state}")
    _command("setcolors")(*(number for row in rows for number in row))


# The user

getevent, doevent, getxy = _query("getevent"), _command("doevent"), _query("getxy")
getstring, query = _query("getstring"), _query("query")
getclipstr, setclipstr = _query("getclipstr"), _query("setclipstr")


def show(text: str) -> None:
    _pipe.send("show", str(text))


def error(text: str) -> None:
    _pipe.send("error", str(text))


def note(text: str, cancel: bool = True) -> None:
    _query("note")(str(text), cancel)


def warn(text: str, cancel: bool = True) -> None:
    note(text, cancel)


def exit(message: str = "") -> _NoReturn:
    if message:
        error(message)
        raise _pipe.EarlyExit
    raise SystemExit


def check(flag: bool) -> None:
    """Escape always stops a script."""


def getkey() -> str:
    kind, _, rest = str(getevent()).partition(" ")
    name, _, modifiers = rest.partition(" ")
    name = {"space": " ", "return": "\r", "tab": "\t"}.get(name, name)
    return "" if kind != "key" or len(name) > 1 else name.upper() if modifiers == "shift" else name


def dokey(key: str) -> None:
    if key.strip():
        doevent(f"key {key.lower()} {'shift' if key.isupper() else 'none'}")


def help(path: str) -> None:
    """There is no browser for Golly's help pages, so this says where the page is."""
    _builtins.print(_os.path.abspath(path), file=_sys.stderr)


def sound(*arguments: object) -> int:
    """0 says that there is no sound."""
    return 0


def os() -> str:
    return {"win32": "Windows", "darwin": "Mac"}.get(_sys.platform, "Linux")


def stderr(text: str) -> None:
    _builtins.print(text, end="", file=_sys.stderr)


_read_limits()
