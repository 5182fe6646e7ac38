"""The core of glife, the package of conveniences that many of Golly's scripts import.

Golly's own package also has modules of guns, text and rule trees. This one is used only when that is not found.
"""

from __future__ import annotations

import re as _re
import sys as _sys
from collections.abc import Sequence as _Sequence
from typing import Any as _Any
from typing import NoReturn as _NoReturn

import golly

_Matrix = _Sequence[int]
_Move = tuple[int, int, _Matrix]

# Each matrix is (axx, axy, ayx, ayy).
identity = (1, 0, 0, 1)
flip = (-1, 0, 0, -1)
flip_x = (-1, 0, 0, 1)
flip_y = (1, 0, 0, -1)
swap_xy = (0, 1, 1, 0)
swap_xy_flip = (0, -1, -1, 0)
rcw = (0, -1, 1, 0)
rccw = (0, 1, -1, 0)

# Names for the arguments of `clear` and `advance`, `flip`, `rotate` and `setcursor`.
inside, outside = 0, 1
left_right, top_bottom, up_down = 0, 1, 1
clockwise, anticlockwise = 0, 1
draw, pick, select, move, zoomin, zoomout = "Draw", "Pick", "Select", "Move", "Zoom In", "Zoom Out"


class rect(list[int]):
    """A rectangle list, with names for its sides. `right` and `bottom` are its last column and row."""

    def __init__(self, sides: _Sequence[int] = ()) -> None:
        if len(sides) not in (0, 4):
            raise TypeError("expected [] or [x, y, width, height]")
        super().__init__(sides)
        self.empty = not sides
        if sides:
            self.x, self.y, self.wd, self.ht = self.left, self.top, self.width, self.height = sides
            if self.wd <= 0 or self.ht <= 0:
                raise ValueError("a rectangle's sides must be positive")
            self.right = self.x + self.wd - 1
            self.bottom = self.y + self.ht - 1

    def visible(self) -> bool:
        return bool(golly.visrect(self))


class pattern(list[int]):
    """A cell list. `p + q` joins two, `p[n]` is n generations later, and `p(x, y, A)` applies a matrix and moves."""

    def __init__(self, cells: str | list[int] = "", x0: int = 0, y0: int = 0, A: _Matrix = identity) -> None:
        if not isinstance(cells, (str, list)):
            raise TypeError(f"expected a cell list or its text, not {type(cells).__name__}")
        super().__init__(golly.parse(cells, x0, y0, *A) if isinstance(cells, str) else cells)
        self._generations: dict[int, pattern] = {}

    def __add__(self, other: list[int]) -> pattern:  # type: ignore[override]
        return pattern(golly.join(self, other))

    def __getitem__(self, generations: _Any) -> _Any:
        return self.evolve(generations)

    def __call__(self, x: int, y: int, A: _Matrix = identity) -> pattern:
        return pattern(golly.transform(self, x, y, *A))

    def translate(self, x: int, y: int) -> pattern:
        return self(x, y)

    def apply(self, A: _Matrix) -> pattern:
        return self(0, 0, A)

    def evolve(self, generations: int) -> pattern:
        if generations < 0:
            raise ValueError("a pattern cannot be run backward")
        if generations not in self._generations:
            self._generations[generations] = pattern(golly.evolve(self, generations)) if generations else self
        return self._generations[generations]

    def put(self, x: int = 0, y: int = 0, A: _Matrix = identity) -> None:
        axx, axy, ayx, ayy = A
        golly.putcells(self, x, y, axx, axy, ayx, ayy)

    def display(self, title: str = "untitled", x: int = 0, y: int = 0, A: _Matrix = identity) -> None:
        golly.new(title)
        self.put(x, y, A)
        golly.fit()
        golly.setcursor(zoomin)

    def save(self, path: str, description: str | None = None) -> None:
        golly.store(self, path)


def load(path: str) -> pattern:
    return pattern(golly.load(path))


def rule(text: str = "B3/S23") -> None:
    golly.setrule(text)


def description(text: str) -> None:
    for line in text.split("\n"):
        print("#D", line)


def compose(first: _Move, second: _Move) -> _Move:
    """The move (x, y, A) that does `first` and then `second`."""
    (x, y, (axx, axy, ayx, ayy)), (dx, dy, matrix) = first, second
    # A matrix's columns are the images of the two axes.
    xx, yx, xy, yy = golly.transform([axx, ayx, axy, ayy], 0, 0, *matrix)
    x, y = golly.transform([x, y], dx, dy, *matrix)
    return x, y, (xx, xy, yx, yy)


def getminbox(cells: list[int]) -> rect:
    numbers = list(golly.join(cells, [0]))
    xs, ys = numbers[0 : len(numbers) - 1 : 3], numbers[1::3]
    return rect([min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1] if ys else [])


def validint(text: str) -> bool:
    """Whether the text is a whole number, which may have commas."""
    return _re.fullmatch("[+-]?[0-9]+", text.replace(",", "")) is not None


def getposint() -> tuple[int, int]:
    x, y = golly.getpos()
    return int(x), int(y)


def setposint(x: int, y: int) -> None:
    golly.setpos(str(x), str(y))


class _MissingParts:
    """The last resort of `import`, which explains why a module of glife is not found."""

    @staticmethod
    def find_spec(name: str, *_: object) -> _NoReturn | None:
        if name.startswith("glife."):
            raise ModuleNotFoundError(
                f"lifescope has only the core of glife, without {name}. Copy the folder Scripts/Python/glife from "
                "Golly (https://golly.sourceforge.io) to beside the script, or to a folder on PYTHONPATH"
            )
        return None


# With a path it counts as a package, so that `import` looks for its parts.
__path__: list[str] = []
_sys.meta_path.append(_MissingParts)
