"""Golly's options and interface colours, with their first values.

Only "autofit" and "savexrle" have an effect. The others are remembered, so that scripts can restore them.
"""

from __future__ import annotations

import lifescope_pipe

_OFF = """autofit fullscreen hyperspeed showallstates showexact showhashinfo showicons showlayerbar showoverlay
    showtimeline smartscale stacklayers swapcolors switchlayers syncviews tilelayers"""
_ON = """restoreview savexrle showboldlines showbuttons showcellborders showeditbar showfiles showgrid showpopulation
    showprogress showscrollbars showstatusbar showtoolbar synccursors"""

options: dict[str, int] = {
    **dict.fromkeys(_OFF.split(), 0),
    **dict.fromkeys(_ON.split(), 1),
    **{"boldspacing": 10, "mindelay": 250, "maxdelay": 2000, "opacity": 50, "showscripts": 0},
    "drawingstate": lifescope_pipe.ask("drawingstate"),
}

RANGES = {
    "boldspacing": (2, 1000),
    "mindelay": (0, 5000),
    "maxdelay": (0, 5000),
    "opacity": (1, 100),
    "showbuttons": (0, 4),
    "showscripts": (0, 0),
}
"""The least and greatest value of each option that is not simply on or off."""

colours: dict[str, tuple[int, int, int]] = {
    **dict.fromkeys(lifescope_pipe.ask("algorithms"), (255, 255, 255)),
    **{"border": (128, 128, 128), "paste": (255, 0, 0), "select": (75, 175, 0)},
}

_OLDER_COLOURS = {"hashing": "HashLife", "nothashing": "QuickLife", "RuleTable": "RuleLoader", "RuleTree": "RuleLoader"}


def option_named(name: str) -> str:
    name = "showfiles" if name == "showpatterns" else name
    if name not in options:
        raise RuntimeError(f"{name!r} is no option")
    return name


def colour_named(name: str) -> str:
    name = _OLDER_COLOURS.get(name, name)
    if name not in colours:
        raise RuntimeError(f"{name!r} is no colour")
    return name
