"""The pattern type, with lifelib's spellings."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import index
from typing import TYPE_CHECKING, Any, Literal, overload

from ._core import Pattern as _Core
from ._identity import CensusEntry, Growth, Identity, Mechanism, NotPeriodic, Place, Repetition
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
_APGCODE = re.compile(rb"\s*x([spq])([0-9]+)_\w+\s*", re.IGNORECASE)
# RLE with neither a header nor a live cell could not be recognised in a file, but in a program it is plain enough.
_NO_CELLS = re.compile(rb"[0-9b$\s]*!\s*")
# A period up to this is looked for before the whole of `identify` is.
_SHORT_PERIOD = 256
# The name of lifelib's numbering of states, which starts its RLE.
_RLE_HEADING = b"#CLL state-numbering golly\n"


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
        content = text.encode() if isinstance(text, str) else text
        if not isinstance(content, bytes):
            raise TypeError(f"expected a pattern or its text, not {type(text).__name__}")
        if b"o" not in content and _NO_CELLS.fullmatch(content):
            content = b""
        pattern = object.__new__(Pattern)
        pattern._core = universe().read(content.removeprefix(_RLE_HEADING), meant_by(rule))
        if doubts := pattern._core.warnings():
            _warn(doubts)
        if b"_" in content and (code := _APGCODE.fullmatch(content)):
            pattern._check_code(code[1].decode().lower(), int(code[2]))
        return pattern

    def _check_code(self, kind: str, number: int) -> None:
        """Refuse an apgcode whose start, such as "xq4", is not true of its cells under this rule."""
        plain = self.with_rule(text_of(self._core.rule().without_grid()))
        period = 1 if kind == "s" else number
        found = plain._core.cycle_within(min(period, _SHORT_PERIOD)) if self else (1, (0, 0))
        if found is None:
            identity = plain.identify(period=period)
            found = identity.period or 0, identity.displacement or (0, 0)
        if found[0] != period or (found[1] != (0, 0)) != (kind == "q") or kind == "s" and number != self.population:
            claims = {"s": "a still life of {} cells", "p": "an oscillator of period {}", "q": "a ship of period {}"}
            raise ValueError(f"the apgcode is for {claims[kind].format(number)}, which these are not under {self.rule}")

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
        if states.dtype.kind not in "biufcO":
            raise TypeError(f"expected an array of numbers, not of {states.dtype}")
        packed = bytearray(states.size)
        rows = np.frombuffer(packed, np.uint8).reshape(states.shape)
        # A few rows at a time, so that checking them takes little memory.
        count = (1 << 18) // max(states.shape[1], 1) + 1
        for top in range(0, len(states), count):
            part = states[top : top + count]
            with np.errstate(invalid="ignore"):
                rows[top : top + count] = part.real.astype(np.uint8)
            if (wrong := part[rows[top : top + count] != part]).size:
                raise ValueError(f"the rule has no state {wrong[0]}")
        return _wrap(Pattern(rule=rule)._core.with_rows(packed, states.shape[1]))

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

    def getrect(self) -> list[int] | None:
        return self.bounding_box

    def nonempty(self) -> bool:
        return not self._core.is_empty()

    __bool__ = nonempty

    def empty(self) -> bool:
        return self._core.is_empty()

    @property
    def comments(self) -> list[str]:
        return self._core.comments()

    def identify(self, seconds: float | None = None, period: int | None = None) -> Identity:
        """Find what becomes of it, in about a minute at most unless `seconds` says otherwise.

        With `period`, check that period in one jump instead of searching.
        """
        return self._identified(seconds, period, 0)

    def _identified(self, seconds: float | None, period: int | None, effort: int) -> Identity:
        facts = self._core.identify(seconds, period, effort)
        facts["census"] = tuple(CensusEntry(*tally) for tally in facts["census"])
        facts["growth"] = facts["growth"] and Growth(*facts["growth"])
        facts["cell_periods"] = tuple(facts["cell_periods"])
        if facts["source"]:
            source = Mechanism(*facts["source"])
            facts["source"] = source._replace(output=tuple(CensusEntry(*tally) for tally in source.output))
        return Identity(**facts)

    def places(self, since: Pattern | None = None) -> list[Place]:
        """Where to look, best first: the busy spots, the ends, and what has changed `since` another generation."""
        return [Place(*place) for place in self._core.places(None if since is None else since._core)]

    def first_repetition(self, x: int, y: int, width: int, height: int) -> Repetition | None:
        """When a rectangle first repeats, and when that ends, as the window's Find change tells."""
        found = self._core.first_repetition(_rectangle(x, y, width, height))
        return None if found is None else Repetition(*found)

    def _known_identity(self) -> Identity:
        if not hasattr(self, "_identity"):
            self._identity = self.identify()
        return self._identity

    def _short_cycle(self) -> tuple[int, tuple[int, int]] | None:
        return (1, (0, 0)) if self._core.is_empty() else self._core.cycle_within(_SHORT_PERIOD)

    def _cycle(self) -> tuple[int, tuple[int, int]]:
        if cycle := self._short_cycle():
            return cycle
        found = self._known_identity()
        if found.period is None or found.displacement is None or found.start != self.generation:
            raise NotPeriodic(f"the pattern does not repeat as it stands: {_fate(found)}")
        return found.period, found.displacement

    @property
    def period(self) -> int:
        """Raises NotPeriodic unless it repeats as it stands, or is a gun."""
        try:
            return self._cycle()[0]
        except NotPeriodic:
            if self._identity.kind != "gun" or self._identity.source is None:
                raise
            return self._identity.source.period

    @property
    def displacement(self) -> tuple[int, int]:
        """Raises NotPeriodic unless it repeats as it stands, as `apgcode` does."""
        return self._cycle()[1]

    @property
    def apgcode(self) -> str:
        """Its name in the Catagolue census, such as "xq4_153"."""
        code = "xs0_0" if self._core.is_empty() else self._core.apgcode_within(_SHORT_PERIOD)
        if code is None:
            self._cycle()
            code = self._known_identity().apgcode
        if code is None:
            raise ValueError("the pattern has no apgcode: it is too large, or its rule or grid has no such codes")
        return code

    @property
    def wechsler(self) -> str:
        """The part of an apgcode after its underscore, for this phase alone. The pattern need not repeat."""
        code = self._core.wechsler()
        if code is None:
            raise ValueError("the pattern has no such code: it is too large, or its rule has none")
        return code

    def oscar(
        self,
        maxexp: int = 16,
        eventual_oscillator: bool = True,
        verbose: bool = True,
        return_apgcode: bool = False,
        allow_guns: bool = True,
    ) -> dict[str, Any]:
        """The "period" and "displacement" that it comes to have, or {} if none is found up to about 2^maxexp.

        This is lifelib's form of `identify`. For a gun, the displacement is the reverse of its ships'.
        """
        phase, cycle = self, self._short_cycle()
        if cycle is None:
            found = self._identified(None, None, (maxexp - 15) // 2) if maxexp > 16 else self._known_identity()
            if found.kind == "gun" and found.source and allow_guns:
                return self._as_gun(found.source.period)
            if found.start is None or found.start != self.generation and not eventual_oscillator:
                return {}
            phase, cycle = self[found.start - self.generation], (found.period or 1, found.displacement or (0, 0))
        return {"period": cycle[0], "displacement": cycle[1]} | ({"apgcode": phase.apgcode} if return_apgcode else {})

    def _as_gun(self, period: int) -> dict[str, Any]:
        # Once the stream is long, all that a period adds is at its far end.
        late = self[period << 16]
        ship = (late[period] - late)._core.cycle_within(_SHORT_PERIOD)
        return {"period": period} | ({"displacement": (-ship[1][0], -ship[1][1])} if ship else {})

    # Time and space

    @overload
    def __getitem__(self, key: int | np.integer | tuple[slice, slice]) -> Pattern: ...
    @overload
    def __getitem__(self, key: tuple[int, int]) -> int: ...
    @overload
    def __getitem__(self, key: NDArray[np.integer]) -> NDArray[np.uint64]: ...
    def __getitem__(self, key: Any) -> Pattern | int | NDArray[np.uint64]:
        """`p[n]` is n generations later, `p[x, y]` is a state, and `p[x0:x1, y0:y1]` is the part in a rectangle.

        With an array that has a row (x, y) for each of some cells, it is an array of their states.
        """
        if not isinstance(key, tuple):
            return self._states_at(key) if getattr(key, "ndim", 0) else self.advance(index(key))
        x, y = key
        if not isinstance(x, slice) and not isinstance(y, slice):
            return self._core.cell(x, y)
        left, top, width, height = self._core.bounds() or (0, 0, 0, 0)
        (left, width), (top, height) = _span(x, left, width), _span(y, top, height)
        return _wrap(self._core.cropped((left, top, width, height)))

    def _states_at(self, cells: NDArray[np.integer]) -> NDArray[np.uint64]:
        import numpy as np

        if cells.ndim != 2 or cells.shape[1] != 2 or cells.dtype.kind not in "iu":
            raise ValueError(f"expected rows of a whole x and y, but the array has {cells.shape} of {cells.dtype}")
        if cells.dtype.kind == "u" and int(cells.max(initial=0)) >= 2**63:
            return np.array([self._core.cell(x, y) for x, y in cells.tolist()], np.uint64)
        return np.frombuffer(self._core.states_at(cells.astype("<i8", copy=False).tobytes()), np.uint8).astype("u8")

    def advance(self, generations: int, exponent: int = 0) -> Pattern:
        """`generations` × 2^`exponent` later, or `earlier` if that is negative."""
        count = index(generations) << exponent
        return _wrap(self._core.advanced(count)) if count >= 0 else self.earlier(-count)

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

    def shift(self, dx: int, dy: int, exponent: int = 0) -> Pattern:
        return _wrap(self._core.translated(index(dx) << exponent, index(dy) << exponent))

    def stream(self, gaps: Sequence[int]) -> Pattern:
        """A line of copies of this spaceship, each so many generations behind the last.

        As in lifelib, the last gap has no ship after it, so `[0, 90, 0]` gives this ship and one that follows it.
        """
        period, (dx, dy) = self._cycle()
        phases: dict[int, _Core] = {}
        line = self._core.difference(self._core)
        for delay in accumulate(gaps[:-1]):
            cycles, phase = divmod(-index(delay), period)
            if phase not in phases:
                phases[phase] = self._core.advanced(phase)
            line = line.union(phases[phase].translated(cycles * dx, cycles * dy))
        return _wrap(line)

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

    def __le__(self, other: Pattern) -> bool:
        return self._core.is_subset(self._operand(other))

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
        return halo if isinstance(halo, Pattern) else _centred(halo, universe())

    def components(self, halo: Pattern | str = _NEIGHBOURS) -> list[Pattern]:
        """Its connected parts. A cell is connected to those that `halo` covers when it is centred on that cell."""
        return [_wrap(part) for part in self._core.components(self._halo(halo)._core)]

    def convolve(self, other: Pattern | str) -> Pattern:
        """A copy of `other` for each live cell, moved by that cell's coordinates."""
        return _wrap(self._core.convolved(self._operand(other)))

    def metafy(self, cell: tuple[Pattern, Pattern, int] | None = None, margin: int | None = None) -> Pattern:
        """This pattern made of unit cells, with `margin` dark ones around it, or else 2^32.

        `cell` is another unit cell than the built-in one: its dark form, its lit form and its side.
        """
        cores = None if cell is None else (cell[0]._core, cell[1]._core, index(cell[2]))
        return _wrap(self._core.metafied(cores, margin))

    def match(
        self, live: Pattern | str, dead: Pattern | str | None = None, halo: Pattern | str | None = None
    ) -> Pattern:
        """A cell at each (dx, dy) where `live(dx, dy)` is found, and `dead(dx, dy)` covers nothing else.

        With a halo, such as "3o$3o$3o!", the cells that it covers around each of `live` must be dead, and `dead` is
        not used.
        """
        live = _wrap(self._operand(live))
        return _wrap(self._core.matches(live._core, self._clear(live, dead, halo)))

    def _clear(self, live: Pattern, dead: Pattern | str | None, halo: Pattern | str | None) -> _Core:
        """The places around `live` that must hold no other cells."""
        if halo is not None:
            return live.convolve(self._halo(halo))._core
        return live._core if dead is None else self._operand(dead)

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
        parts = [_wrap(self._operand(part)) for part in (live, live if dead is None else dead, replacement)]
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

    def coords(self) -> NDArray[np.int64]:
        """An array with a row (x, y) for each live cell, in the order of `cells`."""
        import numpy as np

        return np.frombuffer(self._core.packed_cells(False), "<i8").reshape(-1, 2)

    def to_array(self) -> NDArray[np.uint8]:
        """The states in its bounding box, row by row."""
        import numpy as np

        left, top, width, height = self._core.bounds() or (0, 0, 0, 0)
        if width * height > 1 << 32:
            raise ValueError("an array holds at most 2^32 states; crop the pattern first")
        states = np.zeros((height, width), np.uint8)
        moved = self.with_rule(text_of(self._core.rule().without_grid())).shift(-left, -top)
        x, y, state = np.frombuffer(moved._core.packed_cells(True), "<i8").reshape(-1, 3).T
        states[y, x] = state
        return states

    # Text, files and pictures

    def rle_string(self, *, extended: bool = False) -> str:
        """Its cells and rule, the same wherever and whenever it is, unless that changes its future.

        If `extended`, the text also has the position, the generation and the comments, as a saved file does.
        """
        if not extended:
            text = _RLE_HEADING + self._core.bare_rle()
            return (text if self else text.replace(b"\n!", b"\nb!")).decode()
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
        since: Pattern | None = None,
        angle: float = 0,
        frames: int | None = None,
        step: int | None = None,
        fps: int | None = None,
        follow: bool = False,
        grid_lines: bool = False,
        tour: bool = False,
        labels: bool = True,
    ) -> None:
        """Write a .png, an animated .gif or a video, with the options of `lifescope render`. `since` is a pattern."""
        area = None if region is None else _rectangle(*region)
        look = {"size": size, "region": area, "theme": theme, "colours": colours, "grid_lines": grid_lines}
        motion = {"frames": frames, "step": step, "fps": fps, "follow": follow, "tour": tour}
        options: dict[str, object] = {**look, **motion, "angle": angle, "labels": labels}
        self._core.save_picture(path, options, None if since is None else since._core)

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


@lru_cache(16)
def _centred(halo: str, _: object) -> Pattern:
    """A halo's text as a pattern. The second argument is the universe, so that the result is of the present one."""
    # A halo is only a shape, so Life's rule lets it be centred exactly.
    return Pattern(halo, "B3/S23").centre()


def _unpickle(content: bytes) -> Pattern:
    return _wrap(universe().unpickle(content))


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
