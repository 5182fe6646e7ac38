"""Time the package beside lifelib, and `setcell` beside an empty function.

Usage: python python/benches/race.py PROGRAM, where PROGRAM is a release build of lifescope.
It needs `pip install python-lifelib` and a C++ compiler.
Each time is the best of five, on one thread, with new patterns.
"""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import lifelib  # type: ignore[import-untyped, import-not-found, unused-ignore]
import lifescope
import numpy as np

Reader = Callable[[str], Any]
GLIDER = "bo$2bo$3o!"
SETCELL = """
import time, golly as g
def empty(x, y, state): pass
def timed(call):
    g.new("")
    start = time.perf_counter()
    for y in range(1000):
        for x in range(1000):
            call(x, y, 1)
    g.getpop()
    return time.perf_counter() - start
ours, least = (min(timed(call) for _ in range(5)) for call in (g.setcell, empty))
print(f"A million setcell calls take {ours:.2f} s, or {ours / least:.1f} times as long as empty calls")
"""


def soup(seed: int, generations: int) -> str:
    cells = lifescope.Pattern.from_array(np.random.default_rng(seed).integers(0, 2, (2048, 2048)))
    return cells[generations].at_origin().rle_string().partition("rule = B3/S23")[2]


def union(read: Reader, texts: list[str]) -> Callable[[], int]:
    first, second = map(read, texts[:2])
    return lambda: (first | second).population


def shift(read: Reader, texts: list[str]) -> Callable[[], int]:
    first = read(texts[0])
    return lambda: first(12345, -6789).population


def match(read: Reader, texts: list[str]) -> Callable[[], int]:
    ash, block, around = read(texts[2]), read("2o$2o!"), read("4o$4o$4o$4o!")(-1, -1)
    return lambda: ash.match(block, around).population


def collisions(read: Reader, texts: list[str]) -> Callable[[], int]:
    glider, draw = read(GLIDER), random.Random(1).randrange
    plans = [[(draw(4), draw(-6, 7), draw(-6, 7)) for _ in range(2)] for _ in range(10_000)]

    def run() -> int:
        total = 0
        for (a, ax, ay), (b, bx, by) in plans:
            three = glider(-12, -12) | glider[a]("rcw", 14 + ax, ay - 14) | glider[b]("flip", 14 + bx, 14 + by)
            total += three[256].population
        return total

    return run


def timed(work: Callable[[], int]) -> tuple[float, int]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def main() -> None:
    texts, session = [soup(1, 0), soup(2, 0), soup(3, 2000)], lifelib.load_rules("b3s23")

    def ours() -> Reader:
        lifescope.configure(memory=1000 << 20, threads=1)
        return lifescope.Pattern

    def theirs() -> Reader:
        tree = session.lifetree(memory=1000, n_layers=1)
        return lambda text: tree.pattern(text, "b3s23")

    for work in (union, shift, match, collisions):
        rounds = [[timed(work(reader(), texts)) for reader in (ours, theirs)] for _ in range(5)]
        (own, result), (other, expected) = map(min, zip(*rounds, strict=True))
        if result != expected:
            sys.exit(f"{work.__name__}: {result} cells, but lifelib has {expected}")
        print(
            f"{work.__name__:11} {own:8.4f} s   lifelib {other:8.4f} s   {other / own:5.1f} times as fast", flush=True
        )
    with tempfile.TemporaryDirectory() as folder:
        (script := Path(folder) / "setcell.py").write_text(SETCELL)
        subprocess.run([sys.argv[1], "script", script], check=True)


if __name__ == "__main__":
    main()
