"""What `Pattern.identify` and `Pattern.first_repetition` find."""

from dataclasses import dataclass, field
from typing import NamedTuple


class NotPeriodic(KeyError):
    """The pattern does not repeat as it stands. It is a KeyError, as in lifelib."""

    def __str__(self) -> str:
        return str(self.args[0])


class CensusEntry(NamedTuple):
    """One sort of object in a census."""

    number: int
    name: str
    apgcode: str | None


class Growth(NamedTuple):
    """A gain of so many cells every so many generations."""

    cells: int
    generations: int


class Place(NamedTuple):
    """Somewhere to look. `kind` is "changed", "busy", "end" or "whole", and `bounds` are x, y, width and height."""

    kind: str
    bounds: tuple[int, int, int, int]


class Repetition(NamedTuple):
    """An area repeats from `start` until `end`. There it `has_changed`, or else the search gave up."""

    period: int
    start: int
    end: int
    has_changed: bool


class Mechanism(NamedTuple):
    """The mechanism of a gun, or the engine of a puffer, with what it makes in each period."""

    period: int
    displacement: tuple[int, int]
    output: tuple[CensusEntry, ...]
    output_period: int


@dataclass(frozen=True)
class Identity:
    """What becomes of a pattern. Whatever does not apply, or is not known, is None or empty."""

    kind: str
    """One of "still life", "oscillator", "spaceship", "dies", "settles", "gun", "puffer", "rake", "growth"
    or "unknown"."""
    name: str | None
    period: int | None
    displacement: tuple[int, int] | None
    speed: str | None
    start: int | None
    """The first generation of the cycle, or the first with no cells."""
    heat: float | None
    apgcode: str | None
    settles: int | None
    """The first generation at which there are only objects that repeat and never meet."""
    census: tuple[CensusEntry, ...]
    growth: Growth | None
    source: Mechanism | None
    mod: int | None
    """The generations until it has the same cells again, though perhaps turned or flipped."""
    volatility: float | None
    strict_volatility: float | None
    cell_periods: tuple[tuple[int, int, int], ...] = field(repr=False)
    """The x, y and period of each cell of an oscillator."""
    rule_range: tuple[str, str] | None
    """The least and the greatest isotropic rule in which it evolves the same way."""
    note: str | None
    """Why part of the answer is missing, or how far growth was watched."""
