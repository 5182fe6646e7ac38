"""Golly's cell lists, which need no help from lifescope.

`[x, y, ...]` has even length. `[x, y, state, ...]` has odd length, with a 0 at the end if it needs one.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable
from operator import index

Cell = tuple[int, int, int]


def has_states(cells: list[int]) -> bool:
    return list.__len__(cells) % 2 == 1


def unpack(
    cells: list[int], x0: int = 0, y0: int = 0, axx: int = 1, axy: int = 0, ayx: int = 0, ayy: int = 1
) -> list[Cell]:
    if not isinstance(cells, list):
        raise TypeError(f"expected a cell list, not {type(cells).__name__}")
    x0, y0, axx, axy, ayx, ayy = map(index, (x0, y0, axx, axy, ayx, ayy))
    # A subclass may give other meanings to indexing, as glife's pattern does.
    numbers = map(index, list.__iter__(cells))
    states = numbers if has_states(cells) else iter(lambda: 1, 0)
    listed = zip(numbers, numbers, states)  # noqa: B905
    return [(x0 + axx * x + axy * y, y0 + ayx * x + ayy * y, state) for x, y, state in listed]


def pack(cells: Iterable[Cell], with_states: bool) -> list[int]:
    numbers = [number for cell in cells for number in (cell if with_states else cell[:2])]
    return numbers + [0] if with_states and numbers and len(numbers) % 2 == 0 else numbers


def transform(cells: list[int], x0: int, y0: int, axx: int = 1, axy: int = 0, ayx: int = 0, ayy: int = 1) -> list[int]:
    return pack(unpack(cells, x0, y0, axx, axy, ayx, ayy), has_states(cells))


def join(first: list[int], second: list[int]) -> list[int]:
    return pack(unpack(first) + unpack(second), has_states(first) or has_states(second))


def parse(text: str, x0: int = 0, y0: int = 0, axx: int = 1, axy: int = 0, ayx: int = 0, ayy: int = 1) -> list[int]:
    cells: list[Cell] = []
    if "*" in text:
        rows = (re.sub("[^.*]", "", line) for line in text.split("\n"))
        for y, row in enumerate(filter(None, rows)):
            cells += [(x, y, 1) for x, mark in enumerate(row) if mark == "*"]
        return transform(pack(cells, False), x0, y0, axx, axy, ayx, ayy)
    runs, skipped = re.subn(r"(?m)^\s*(#|x\s*=).*", "", text)
    if skipped:
        print("warning: parse: skipped a header or comment, which Golly would read as cells", file=sys.stderr)
    x = y = 0
    for digits, mark in re.findall(r"([0-9]*)([p-y][A-X]|[^0-9])", runs.partition("!")[0]):
        count = int(digits or 0) or 1
        if mark == "$":
            x, y = 0, y + count
        elif mark in ("b", "."):
            x += count
        elif "o" <= mark <= "y" or "A" <= mark[-1] <= "X":
            cells += [(x + step, y, _state_of(mark)) for step in range(count)]
            x += count
    # The letters after the end count too.
    return transform(pack(cells, re.search("[.p-yA-X]", runs) is not None), x0, y0, axx, axy, ayx, ayy)


def _state_of(letters: str) -> int:
    if letters[-1].islower():
        return 1
    return ord(letters[-1]) - ord("A") + 1 + (24 * (ord(letters[0]) - ord("o")) if letters[1:] else 0)
