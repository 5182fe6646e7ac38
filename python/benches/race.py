"""Time the package beside lifelib, and `setcell` beside an empty function.

Usage: python python/benches/race.py PROGRAM [NAME...], where PROGRAM is a release build of lifescope.
It needs `pip install python-lifelib` and a C++ compiler.
Each time is the best of five, on one thread, with new patterns in a new store.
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


def text_of(pattern: lifescope.Pattern) -> str:
    return pattern.rle_string().partition("rule = B3/S23")[2]


def soup(seed: int, side: int, generations: int = 0) -> lifescope.Pattern:
    return lifescope.Pattern.from_array(np.random.default_rng(seed).integers(0, 2, (side, side)))[generations]


def inputs(is_large: bool) -> dict[str, list[str]]:
    """The texts of each kind of pattern. An operation is timed over all of its kind."""
    ships = [text_of(lifescope.Pattern(GLIDER)(turn)) for turn in lifescope.ORIENTATIONS]
    if not is_large:
        names = "glider block blinker beehive toad pulsar pentadecathlon lightweight-spaceship copperhead".split()
        objects = [lifescope.Pattern.named(name) for name in names]
        return {
            "soups": [text_of(soup(seed, 16)) for seed in range(200)],
            "ashes": [text_of(soup(seed, 16, 300)) for seed in range(200)],
            "objects": [text_of(it[phase]) for it in objects for phase in range(it.period)],
            "ships": ships,
        }
    pulsar, ship = lifescope.Pattern.named("pulsar"), lifescope.Pattern.named("lightweight-spaceship")
    places = lifescope.Pattern().with_cells((19 * x, 19 * y) for x, y, _ in soup(5, 12).cells())
    return {
        "soups": [text_of(soup(seed, 2048)) for seed in range(2)],
        "ashes": [text_of(soup(3, 1024, 2000))],
        "objects": [text_of(places.convolve(part)) for part in (pulsar, ship)],
        "ships": ships,
    }


FOLDER = tempfile.TemporaryDirectory()
BLOCK, HALO = "2o$2o!", "3o$3o$3o!"
CELLS = {size: np.random.default_rng(1).integers(0, size, (size * 50, 2)) for size in (16, 2048)}
GAPS = {size: [random.Random(n).randrange(20, 200) for n in range(size // 2)] + [0] for size in (16, 2048)}
# Each operation has its kind of pattern, and is given one of those, the one before it, and the side of a soup.
OPERATIONS: dict[str, tuple[str, Callable[[Any, Any, int], Any]]] = {
    "population": ("soups", lambda p, q, side: p.population),
    "nonempty": ("soups", lambda p, q, side: p.nonempty()),
    "getrect": ("soups", lambda p, q, side: p.getrect()),
    "equality": ("soups", lambda p, q, side: p == q),
    "subset": ("soups", lambda p, q, side: p <= q),
    "union": ("soups", lambda p, q, side: p | q),
    "intersection": ("soups", lambda p, q, side: p & q),
    "xor": ("soups", lambda p, q, side: p ^ q),
    "difference": ("soups", lambda p, q, side: p - q),
    "shift": ("soups", lambda p, q, side: p(12345, -6789)),
    "transform": ("soups", lambda p, q, side: p("rcw")),
    "centre": ("soups", lambda p, q, side: p.centre()),
    "cell": ("soups", lambda p, q, side: p[5, 7]),
    "slice": ("soups", lambda p, q, side: p[3 : side - 2, 1 : side // 2]),
    "array index": ("soups", lambda p, q, side: p[CELLS[side]]),
    "coords": ("soups", lambda p, q, side: p.coords()),
    "step": ("soups", lambda p, q, side: p[1]),
    "advance": ("soups", lambda p, q, side: p[100]),
    "digest": ("soups", lambda p, q, side: p.digest() != 0),
    "octodigest": ("soups", lambda p, q, side: p.octodigest() != 0),
    "rle_string": ("soups", lambda p, q, side: p.rle_string().replace("\n", "")),
    "save": ("soups", lambda p, q, side: p.save(f"{FOLDER.name}/saved.rle")),
    "wechsler": ("objects", lambda p, q, side: p.wechsler),
    "period": ("objects", lambda p, q, side: p.period),
    "apgcode": ("objects", lambda p, q, side: p.apgcode),
    "oscar": ("objects", lambda p, q, side: p.oscar(verbose=False)),
    "rewind": ("objects", lambda p, q, side: p[-7]),
    "match": ("ashes", lambda p, q, side: p.match(BLOCK, halo=HALO)),
    "replace": ("ashes", lambda p, q, side: p.replace(BLOCK, "3o!", halo=HALO)),
    "convolve": ("ashes", lambda p, q, side: p.convolve(p[0:16, 0:16])),
    "components": ("ashes", lambda p, q, side: p.components()),
    "stream": ("ships", lambda p, q, side: p.stream(GAPS[side])),
}


def summary(result: Any) -> Any:
    """What must be the same in both libraries."""
    if isinstance(result, np.ndarray):
        return result.shape, int(result.sum())
    if isinstance(result, list) and result and hasattr(result[0], "population"):
        return sorted(map(summary, result))
    return (result.population, result.getrect() or []) if hasattr(result, "population") else result


def collisions(read: Reader) -> Callable[[], list[Any]]:
    glider, draw = read(GLIDER), random.Random(1).randrange
    plans = [[(draw(4), draw(-6, 7), draw(-6, 7)) for _ in range(2)] for _ in range(10_000)]

    def run() -> list[Any]:
        total = 0
        for (a, ax, ay), (b, bx, by) in plans:
            three = glider(-12, -12) | glider[a]("rcw", 14 + ax, ay - 14) | glider[b]("flip", 14 + bx, 14 + by)
            total += three[256].population
        return [total]

    return run


def operation(name: str, texts: dict[str, list[str]], side: int) -> Callable[[Reader], Callable[[], list[Any]]]:
    def prepare(read: Reader) -> Callable[[], list[Any]]:
        if name == "read":
            return lambda: list(map(read, texts["soups"]))
        if name == "load":
            paths = [f"{FOLDER.name}/{place}.rle" for place in range(len(texts["soups"]))]
            for path, text in zip(paths, texts["soups"], strict=True):
                lifescope.Pattern(text).save(path)
            load = lifescope.Pattern.open if read is lifescope.Pattern else read(GLIDER).owner.load
            return lambda: list(map(load, paths))
        kind, work = OPERATIONS[name]
        patterns = list(map(read, texts[kind]))
        return lambda: [work(pattern, patterns[place - 1], side) for place, pattern in enumerate(patterns)]

    return prepare


def timed(work: Callable[[], list[Any]]) -> tuple[float, list[Any]]:
    """The time for each result, and the results."""
    start = time.perf_counter()
    results = work()
    return (time.perf_counter() - start) / len(results), list(map(summary, results))


def main() -> None:
    small, large, session = inputs(False), inputs(True), lifelib.load_rules("b3s23")

    def ours() -> Reader:
        lifescope.configure(memory=1000 << 20, threads=1)
        return lifescope.Pattern

    def theirs() -> Reader:
        tree = session.lifetree(memory=1000, n_layers=1)
        return lambda text: tree.pattern(text, "b3s23")

    def race(name: str, prepare: Callable[[Reader], Callable[[], list[Any]]]) -> str:
        rounds = [[timed(prepare(reader())) for reader in (ours, theirs)] for _ in range(5)]
        if rounds[0][0][1] != rounds[0][1][1]:
            sys.exit(f"{name}: the results differ from lifelib's")
        own, other = (min(seconds for seconds, _ in times) for times in zip(*rounds, strict=True))
        return f"{own * 1e6:12,.1f} {other * 1e6:12,.1f} {other / own:7.1f}"

    print(f"{'':13}{'small, µs':>12} {'lifelib':>12} {'ratio':>7} {'large, µs':>12} {'lifelib':>12} {'ratio':>7}")
    for name in sys.argv[2:] or ["read", "load", *OPERATIONS]:
        times = [race(name, operation(name, texts, side)) for texts, side in ((small, 16), (large, 2048))]
        print(f"{name:12}", *times, flush=True)
    if sys.argv[2:]:
        return
    print(f"{'collisions':12}", race("collisions", collisions), flush=True)
    with tempfile.TemporaryDirectory() as folder:
        (script := Path(folder) / "setcell.py").write_text(SETCELL)
        subprocess.run([sys.argv[1], "script", script], check=True)


if __name__ == "__main__":
    main()
