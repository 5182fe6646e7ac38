"""What `Pattern.identify` finds."""

from dataclasses import dataclass
from typing import NamedTuple


class NotPeriodic(KeyError):
    """The pattern does not repeat as it stands. It is a KeyError, as in lifelib."""

    def __str__(self) -> str:
        return str(self.args[0])


class Tally(NamedTuple):
    """One sort of object in a census."""

    number: int
    name: str
    apgcode: str | None


class Growth(NamedTuple):
    """A gain of so many cells every so many generations. A gun also has a period of its own."""

    cells: int
    generations: int
    gun_period: int | None


@dataclass(frozen=True)
class Identity:
    """What becomes of a pattern. Whatever does not apply, or is not known, is None or empty."""

    kind: str
    """One of "still life", "oscillator", "spaceship", "dies" or "unknown"."""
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
    census: tuple[Tally, ...]
    growth: Growth | None
    remark: str | None
