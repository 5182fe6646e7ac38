"""Patterns of Conway's Game of Life and related rules, as values of any size.

>>> glider = Pattern("bo$2bo$3o!")
>>> glider[4 * 10**30] == glider(10**30, 10**30)
True
"""

from ._identity import Growth, Identity, NotPeriodic, Tally
from ._pattern import ORIENTATIONS, Pattern
from ._universe import configure

__all__ = ["ORIENTATIONS", "Growth", "Identity", "NotPeriodic", "Pattern", "Tally", "configure"]
