"""Patterns of Conway's Game of Life and related rules, as values of any size.

>>> glider = Pattern("bo$2bo$3o!")
>>> glider[4 * 10**30] == glider(10**30, 10**30)
True
"""

from ._identity import CensusEntry, Growth, Identity, Mechanism, NotPeriodic, Place, Repetition
from ._pattern import ORIENTATIONS, Pattern, PatternWarning
from ._search import Find, Haul, Lifespan, SoupSearch
from ._universe import configure

__all__ = [
    "ORIENTATIONS",
    "CensusEntry",
    "Find",
    "Growth",
    "Haul",
    "Identity",
    "Lifespan",
    "Mechanism",
    "NotPeriodic",
    "Pattern",
    "PatternWarning",
    "Place",
    "Repetition",
    "SoupSearch",
    "configure",
]
