"""Running random soups, and counting what they leave."""

from dataclasses import dataclass
from typing import NamedTuple

from . import _core
from ._pattern import Pattern, _wrap
from ._rule import meant_by, text_of
from ._universe import Path, universe


class Find(NamedTuple):
    """One sort of object, with the numbers of the first ten soups that had one."""

    code: str
    name: str
    number: int
    samples: tuple[int, ...]


class Lifespan(NamedTuple):
    """A soup's number, and the generation at which it settled."""

    soup: int
    generations: int


@dataclass(frozen=True)
class Haul:
    """What a search has found."""

    rule: str
    root: str
    symmetry: str
    soups: int
    finds: tuple[Find, ...]
    """The commonest first."""
    longest_lived: tuple[Lifespan, ...]


class SoupSearch:
    """A search of Catagolue's soups, whose seeds are `root` and a number. Without a root it picks a new one.

    >>> SoupSearch("k_test").run(100).finds[0].name
    'Block'
    """

    def __init__(self, root: str | None = None, symmetry: str = "C1", rule: str | None = None) -> None:
        self._core = _core.Search(universe(), root, symmetry, meant_by(rule))

    @staticmethod
    def resume(path: Path) -> "SoupSearch":
        """Go on from a haul file, with its root, symmetry and rule."""
        search = object.__new__(SoupSearch)
        search._core = _core.Search.resume(universe(), path)
        return search

    def run(self, soups: int) -> Haul:
        """Search this many more soups. After Ctrl+C, or a ValueError for an explosive rule, `haul` has those done."""
        self._core.run(soups)
        return self.haul()

    def haul(self) -> Haul:
        """What has been found so far."""
        rule, root, symmetry, soups, rows, lifespans = self._core.haul()
        finds = tuple(Find(code, name, number, tuple(samples)) for code, name, number, samples in rows)
        return Haul(text_of(rule), root, symmetry, soups, finds, tuple(Lifespan(*it) for it in lifespans))

    def save(self, path: Path) -> None:
        """Write a haul file."""
        self._core.save(path)

    def soup(self, number: int) -> Pattern:
        """The soup with this number."""
        return _wrap(self._core.soup(number))

    def object(self, find: Find | str) -> Pattern:
        """An object that was found, given as a find or a code."""
        return _wrap(self._core.object(find if isinstance(find, str) else find.code))
