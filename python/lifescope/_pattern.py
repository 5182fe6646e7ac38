"""The pattern type, with lifelib's spellings."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import index
from typing import TYPE_CHECKING, Literal, SupportsIndex, overload

from ._core import Pattern as _Core
from ._identity import CensusEntry, Growth, Identity, Mechanism, NotPeriodic, Repetition
from ._rule import meant_by, text_of
from ._universe import Path, universe

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

ORIENTATIONS = ("identity", "rcw", "flip", "rccw", "flip_x", "flip_y", "swap_xy", "swap_xy_flip")
"""The names of the eight rotations and reflections."""

_TRANSFORMS = {name: place for place, name in enumerate(ORIENTATIONS)}
_TRANSFORMS |= {"rot270": 1, "rot180": 2, "rot90": 3, "transpose": 6}
_NEIGHBOURS = "3o$3o$3o!"


class PatternWarning(UserWarning):
    """Something was doubtful about a file that was read, or another program would misread one that was written."""


class Pattern:
    """Cells on the plane, with their rule and generation. A pattern never changes, so each operation gives another.

    x grows to the right and y downward. Wherever a method takes a second pattern, it also takes that pattern's text.
    """

    __slots__ = ("_core", "_hash", "_identity")
    _core: _Core
    _hash: int
    _identity: Identity
    # With `__getitem__` alone, Python would loop over generations for ever.
    __iter__ = None

    def __new__(cls, text: str | bytes = "", rule: str | None = None) -> Pattern:
        """Read RLE, an apgcode or any other format. The rule is `rule`, or else the text's own, or else Life."""
        core = universe().read(_content(text), meant_by(rule))
        _warn(core.warnings())
        return _wrap(core)

    @staticmethod
    def open(path: Path, rule: str | None = None) -> Pattern:
        """Read a pattern file of any format."""
        core = universe().open(path, meant_by(rule))
        _warn(core.warnings())
        return _wrap(core)

    @staticmethod
    def named(name: str, rule: str | None = None) -> Pattern:
        """The pattern that the command line means by this name, such as "gosper-glider-gun" or "all.zip/acorn.rle"."""
        core = universe().named(name, meant_by(rule))
        _warn(core.warnings())
        return _wrap(core)

    @staticmethod
    def soup(seed: str, symmetry: str = "C1", rule: str | None = None) -> Pattern:
        """The random soup that Catagolue makes from this seed."""
        return _wrap(universe().soup(seed, symmetry, meant_by(rule)))

    @staticmethod
    def from_array(states: ArrayLike, rule: str | None = None) -> Pattern:
        """The pattern whose cell (x, y) has the state `states[y, x]`."""
        import numpy as np

        states = np.asarray(states)
        if states.ndim != 2:
            raise ValueError(f"expected rows of states, but the array has the shape {states.shape}")
        y, x = np.nonzero(states)
        return Pattern(rule=rule).with_cells(np.column_stack([x, y, states[y, x]]))

    def _operand(self, other: Pattern | str) -> _Core:
        if isinstance(other, Pattern):
            return other._core
        # A grid would centre the text, and cut it.
        return Pattern(other, text_of(self._core.rule().without_grid()))._core

    # Facts

    @property
    def rule(self) -> str:
        return text_of(self._core.rule())

    @property
    def generation(self) -> int:
        return self._core.generation()

    @property
    def population(self) -> int:
        return self._core.population()

    @property
    def bounding_box(self) -> list[int] | None:
        """[x, y, width, height], unless there are no live cells."""
        bounds = self._core.bounds()
        return None if bounds is None else list(bounds)

    @property
    def comments(self) -> list[str]:
        return self._core.comments()

    def identify(self, seconds: float = 60, period: int | None = None) -> Identity:
        """Find what becomes of it. With `period`, check that period in one jump instead of searching."""
        facts = self._core.identify(seconds, period)
        facts["census"] = tuple(CensusEntry(*tally) for tally in facts["census"])
        facts["growth"] = facts["growth"] and Growth(*facts["growth"])
        facts["cell_periods"] = tuple(facts["cell_periods"])
        if facts["source"]:
            source = Mechanism(*facts["source"])
            facts["source"] = source._replace(output=tuple(CensusEntry(*tally) for tally in source.output))
        return Identity(**facts)

    def first_repetition(self, x: int, y: int, width: int, height: int) -> Repetition | None:
        """When a rectangle first repeats, and when that ends, as the window's Find change tells."""
        found = self._core.first_repetition(_rectangle(x, y, width, height))
        return None if found is None else Repetition(*found)

    def _cycle(self) -> tuple[int, tuple[int, int]]:
        if not self:
            return 1, (0, 0)
        if not hasattr(self, "_identity"):
            self._identity = self.identify()
        found = self._identity
        if found.period is None or found.displacement is None or found.start != self.generation:
            raise NotPeriodic(f"the pattern does not repeat as it stands: {_fate(found)}")
        return found.period, found.displacement

    @property
    def period(self) -> int:
        """Raises NotPeriodic unless it repeats as it stands, as `displacement` and `apgcode` do."""
        return self._cycle()[0]

    @property
    def displacement(self) -> tuple[int, int]:
        return self._cycle()[1]

    @property
    def apgcode(self) -> str:
        """Its name in the Catagolue census, such as "xq4_153"."""
        self._cycle()
        code = self._identity.apgcode if self else "xs0_0"
        if code is None:
            raise ValueError("the pattern has no apgcode: it is too large, or its rule or grid has no such codes")
        return code

    # Time and space

    @overload
    def __getitem__(self, key: SupportsIndex | tuple[slice, slice]) -> Pattern: ...
    @overload
    def __getitem__(self, key: tuple[int, int]) -> int: ...
    def __getitem__(self, key: SupportsIndex | tuple[slice, slice] | tuple[int, int]) -> Pattern | int:
        """`p[n]` is n generations later, `p[x, y]` is a state, and `p[x0:x1, y0:y1]` is the part in a rectangle."""
        if not isinstance(key, tuple):
            return self.advance(index(key))
        x, y = key
        if not isinstance(x, slice) and not isinstance(y, slice):
            return self._core.cell(x, y)
        left, top, width, height = self._core.bounds() or (0, 0, 0, 0)
        (left, width), (top, height) = _span(x, left, width), _span(y, top, height)
        return _wrap(self._core.cropped((left, top, width, height)))

    def advance(self, generations: int) -> Pattern:
        """This many generations later, or `earlier` if that is negative."""
        return _wrap(self._core.advanced(generations)) if generations >= 0 else self.earlier(-generations)

    def stages(self, generations: int, seconds: float = 1) -> Iterator[Pattern]:
        """The generations on the way to `self[generations]`, about one in so many seconds. The last is the goal."""
        return map(_wrap, self._core.stages(_count(generations), seconds))

    def earlier(self, generations: int) -> Pattern:
        """A pattern that becomes this one.

        Raises NotPeriodic unless it repeats, each of its objects does, or its Margolus rule is reversible.
        """
        return _wrap(self._core.earlier(_count(generations)))

    @overload
    def __call__(self, dx: int, dy: int, /) -> Pattern: ...
    @overload
    def __call__(self, name: str, dx: int = 0, dy: int = 0, /) -> Pattern: ...
    def __call__(self, *arguments: str | int) -> Pattern:
        """`p(dx, dy)` moves it, `p("rcw")` turns it about (0, 0), and `p("rcw", dx, dy)` turns and then moves."""
        match arguments:
            case [str(name)]:
                return self.transform(name)
            case [dx, dy] if not isinstance(dx, str) and not isinstance(dy, str):
                return _wrap(self._core.translated(dx, dy))
            case [str(name), dx, dy] if not isinstance(dx, str) and not isinstance(dy, str):
                return self.transform(name).shift(dx, dy)
        raise TypeError("expected p(dx, dy), p(name) or p(name, dx, dy)")

    def shift(self, dx: int, dy: int) -> Pattern:
        return _wrap(self._core.translated(dx, dy))

    def transform(self, name: str) -> Pattern:
        """Rotated or reflected about the cell (0, 0), by one of ORIENTATIONS."""
        if name not in _TRANSFORMS:
            raise ValueError(f"{name!r} is no orientation: expected one of {', '.join(_TRANSFORMS)}")
        return _wrap(self._core.transformed(_TRANSFORMS[name]))

    def centre(self) -> Pattern:
        """Moved so that the middle of its bounding box is at (0, 0), or as near as keeps its future."""
        return _wrap(self._core.centred())

    def at_origin(self) -> Pattern:
        """On the open plane, with its bounding box at (0, 0) or as near as keeps its future.

        Compare these to ignore position.
        """
        return _wrap(self._core.at_origin())

    def canonical(self) -> Pattern:
        """One of the orientations that its rule treats alike, at the origin.

        Compare these to ignore position and orientation.
        """
        return _wrap(self._core.canonical())

    def with_rule(self, rule: str) -> Pattern:
        return _wrap(universe().with_rule(self._core, meant_by(rule)))

    # Sets

    def __or__(self, other: Pattern | str) -> Pattern:
        return _wrap(self._core.union(self._operand(other)))

    __add__ = __or__

    def __and__(self, other: Pattern | str) -> Pattern:
        return _wrap(self._core.intersection(self._operand(other)))

    def __xor__(self, other: Pattern | str) -> Pattern:
        return _wrap(self._core.symmetric_difference(self._operand(other)))

    def __sub__(self, other: Pattern | str) -> Pattern:
        return _wrap(self._core.difference(self._operand(other)))

    def paste(self, other: Pattern | str, mode: Literal["or", "copy", "xor", "and"] = "or") -> Pattern:
        """With `other` pasted where it is, as in the window. Cells outside its bounding box stay as they are."""
        return _wrap(self._core.pasted(self._operand(other), mode))

    def __bool__(self) -> bool:
        return self.population > 0

    def __le__(self, other: Pattern) -> bool:
        return not self - other

    def __lt__(self, other: Pattern) -> bool:
        return self <= other and not other <= self

    def __eq__(self, other: object) -> bool:
        """The same cells in the same places, under the same rule."""
        return self._core.equals(other._core) if isinstance(other, Pattern) else NotImplemented

    def __hash__(self) -> int:
        if not hasattr(self, "_hash"):
            self._hash = self._core.digest()
        return self._hash

    def digest(self) -> int:
        """A hash that ignores position. It may differ between releases and machines."""
        return self._core.at_origin().digest()

    def octodigest(self) -> int:
        """A hash that ignores position and orientation. It may differ between releases and machines."""
        return self._core.canonical().digest()

    # Parts

    def _halo(self, halo: Pattern | str) -> Pattern:
        # A halo is only a shape, so Life's rule lets it be centred exactly.
        return halo if isinstance(halo, Pattern) else Pattern(halo, "B3/S23").centre()

    def components(self, halo: Pattern | str = _NEIGHBOURS) -> list[Pattern]:
        """Its connected parts. A cell is connected to those that `halo` covers when it is centred on that cell."""
        return [_wrap(part) for part in self._core.components(self._halo(halo)._core)]

    def convolve(self, other: Pattern | str) -> Pattern:
        """A copy of `other` for each live cell, moved by that cell's coordinates."""
        return _wrap(self._core.convolved(self._operand(other)))

    def match(
        self, live: Pattern | str, dead: Pattern | str | None = None, halo: Pattern | str | None = None
    ) -> Pattern:
        """A cell at each (dx, dy) where `live(dx, dy)` is found, and `dead(dx, dy)` covers nothing else.

        With a halo, such as "3o$3o$3o!", the cells that it covers around each of `live` must be dead too.
        """
        live = _wrap(self._operand(live))
        return _wrap(self._core.matches(live._core, self._clear(live, _wrap(self._operand(dead or "")), halo)))

    def _clear(self, live: Pattern, dead: Pattern, halo: Pattern | str | None) -> _Core:
        """The places around `live` that must hold no other cells."""
        return (dead if halo is None else dead | live.convolve(self._halo(halo)))._core

    def replace(
        self,
        live: Pattern | str,
        replacement: Pattern | str,
        dead: Pattern | str | None = None,
        n_phases: int = 0,
        stepsize: int = 1,
        orientations: Sequence[str] = ("identity",),
        halo: Pattern | str | None = None,
    ) -> Pattern:
        """With each `match` of `live` taken out, and `replacement` put there.

        `orientations` may be "rotate4reflect", for all eight. With `n_phases`, it advances by `stepsize` and then
        replaces, that many times.
        """
        if n_phases:
            for _ in range(n_phases):
                self = self[stepsize].replace(live, replacement, dead, orientations=orientations, halo=halo)
            return self
        if isinstance(orientations, str):
            orientations = ORIENTATIONS if orientations == "rotate4reflect" else [orientations]
        parts = [_wrap(self._operand(part)) for part in (live, dead or "", replacement)]
        turned = ([part.transform(name) for part in parts] for name in orientations)
        replacements = [(old._core, self._clear(old, clear, halo), new._core) for old, clear, new in turned]
        return _wrap(self._core.replaced(replacements))

    # Cells

    def fill(self, x: int, y: int, width: int, height: int, state: int = 1) -> Pattern:
        """With every cell of a rectangle in this state."""
        return _wrap(self._core.filled(_rectangle(x, y, width, height), _state(state)))

    def with_cells(self, cells: Iterable[Sequence[int]] | NDArray[np.integer]) -> Pattern:
        """With each (x, y) alive, or each (x, y, state) set. The rows of an array will do."""
        if hasattr(cells, "dtype") and cells.dtype.kind == "i":
            import numpy as np

            rows = np.asarray(cells)
            if rows.ndim != 2 or rows.shape[1] not in (2, 3):
                raise ValueError(f"expected rows of x, y and perhaps a state, but the array has the shape {rows.shape}")
            packed = np.ones((len(rows), 3), "<i8")
            packed[:, : rows.shape[1]] = rows
            return _wrap(self._core.with_packed_cells(packed.tobytes()))
        return _wrap(self._core.with_cells([_cell(*cell) for cell in cells]))

    def cells(self) -> Iterator[tuple[int, int, int]]:
        """Each live cell as (x, y, state), in no particular order. They are found as they are asked for."""
        return self._core.cells()

    def _cell_array(self) -> NDArray[np.int64]:
        import numpy as np

        return np.frombuffer(self._core.packed_cells(), "<i8").reshape(-1, 3)

    def coords(self) -> NDArray[np.int64]:
        """An array with a row (x, y) for each live cell, in the order of `cells`."""
        return self._cell_array()[:, :2].copy()

    def to_array(self) -> NDArray[np.uint8]:
        """The states in its bounding box, row by row."""
        import numpy as np

        left, top, width, height = self._core.bounds() or (0, 0, 0, 0)
        if width * height > 1 << 32:
            raise ValueError("an array holds at most 2^32 states; crop the pattern first")
        states = np.zeros((height, width), np.uint8)
        x, y, state = self.with_rule(text_of(self._core.rule().without_grid())).shift(-left, -top)._cell_array().T
        states[y, x] = state
        return states

    # Text, files and pictures

    def rle_string(self) -> str:
        text, doubts = self._core.rle()
        _warn(doubts)
        return text.decode()

    def save(self, path: Path) -> None:
        """Write the format that the name ends in, such as .rle or .mc.gz, or a picture as .png or .gif."""
        if os.fspath(path).lower().endswith((".png", ".gif")):
            self.save_picture(path)
        else:
            _warn(self._core.save(path))

    def save_picture(
        self,
        path: Path,
        *,
        size: tuple[int, int] | None = None,
        region: Sequence[int] | None = None,
        theme: str = "dark",
        colours: str = "plain",
        frames: int | None = None,
        step: int | None = None,
        fps: int | None = None,
        follow: bool = False,
        grid_lines: bool = False,
    ) -> None:
        """Write a .png or an animated .gif. The options are those of `lifescope render`."""
        area = None if region is None else _rectangle(*region)
        look = {"size": size, "region": area, "theme": theme, "colours": colours, "grid_lines": grid_lines}
        self._core.save_picture(path, {**look, "frames": frames, "step": step, "fps": fps, "follow": follow})

    def png(self, size: tuple[int, int] | None = None) -> bytes:
        """A picture of this width and height in pixels, or else in its own shape within 800×600."""
        return self._core.png(size)

    def _repr_png_(self) -> bytes:
        return self.png()

    def __repr__(self) -> str:
        population = self.population
        # Python refuses to print very long numbers.
        count = f"{population:,}" if population < 10**30 else f"about 2^{population.bit_length()}"
        return f"<Pattern of {count} {'cell' if population == 1 else 'cells'} under {self.rule}>"

    def __reduce__(self) -> tuple[Callable[[bytes], Pattern], tuple[bytes]]:
        return _unpickle, (self._core.pickled(),)


def _wrap(core: _Core) -> Pattern:
    pattern = object.__new__(Pattern)
    pattern._core = core
    return pattern


def _unpickle(content: bytes) -> Pattern:
    return _wrap(universe().unpickle(content))


def _content(text: str | bytes) -> bytes:
    if not isinstance(text, str | bytes):
        raise TypeError(f"expected a pattern or its text, not {type(text).__name__}")
    return text.encode() if isinstance(text, str) else text


def _warn(doubts: Iterable[str]) -> None:
    for doubt in doubts:
        warnings.warn(doubt, PatternWarning, stacklevel=3)


def _fate(found: Identity) -> str:
    if found.period:
        return f"it starts to at generation {found.start}"
    fates = {
        "dies": "it dies",
        "settles": "it settles into objects that move apart",
        "gun": "it is a gun",
        "puffer": "it is a puffer",
        "rake": "it is a rake",
        "growth": "it grows",
    }
    return fates.get(found.kind) or found.note or "no cycle was found"


def _count(generations: int) -> int:
    if generations < 0:
        raise ValueError("a number of generations cannot be negative")
    return generations


def _state(state: int) -> int:
    if not 0 <= state < 256:
        raise ValueError(f"the rule has no state {state}")
    return state


def _rectangle(x: int, y: int, width: int, height: int) -> tuple[int, int, int, int]:
    if width < 0 or height < 0:
        raise ValueError("a rectangle cannot have a negative side")
    return x, y, width, height


def _cell(x: int, y: int, state: int = 1) -> tuple[int, int, int]:
    return x, y, _state(state)


def _span(along: slice | int, first: int, length: int) -> tuple[int, int]:
    """The start and length of a slice, whose missing ends are those of the pattern."""
    if not isinstance(along, slice):
        return along, 1
    if along.step not in (None, 1):
        raise ValueError("a slice of a pattern cannot have a step")
    start = first if along.start is None else index(along.start)
    stop = first + length if along.stop is None else index(along.stop)
    return start, max(stop - start, 0)
