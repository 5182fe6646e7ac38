"""Builds a unit cell: a square of gliders and reflectors that acts as one cell of Life. docs/machines.md explains it.

It writes dark-unit-cell.mc and lit-unit-cell.mc.
"""

from itertools import product

from circuits import EATER, FLOOR, PERIOD, SPLITTER, WALL, Board, Glider, gliders_in
from lifescope import Pattern

SIDE = 2**13
GENERATIONS = 2**20
NEAR, FAR = 1450, 8050
"""The least and the greatest x and y of the display."""
LANE_SPACING = 192
"""A multiple of 64, so that wires can cross the lanes in either direction."""


def is_in_margin(x: int, y: int) -> bool:
    """Reflectors keep out of all but the rim of the display, so that a dark cell is really dark."""
    is_in_middle = all(NEAR + 500 < along % SIDE < FAR - 500 for along in (x, y))
    return not is_in_middle


def lay_counter(board: Board) -> tuple[list[Glider], Glider]:
    """Four probes cross nine inputs, and each input knocks out the first probe that it meets.

    Returns the inputs, with the cell's own last, and the output.
    """
    gun = Pattern.named("period-256-gun")
    first = min(gliders_in(gun[2 * PERIOD], 2 * PERIOD), key=lambda glider: glider.x)
    probes = []
    for y in [392, 328, 264, 200]:
        board.add(gun(4700, y))
        probes.append(Glider(4700, y).placing(first.flown(24)))
    inputs = [probes[0].flown(60 + 80 * index).killer().flown(-50) for index in range(9)]
    for glider in inputs:
        # The cell's own input stops short of the fourth probe.
        board.put(board.fly(glider, 126 if glider == inputs[-1] else 170), EATER)
    one, two, three, four = (board.fly(probe, 840) for probe in probes)
    board.put(one, EATER)
    board.put(two, EATER)

    # The cell lives on if the fourth probe is left and the third is not. So the third knocks out the fourth.
    gate = Glider(6000, 700, 1, -1, four.time + 4000)
    killer = gate.flown(40).killer().flown(-40)
    board.fly(killer, 60)
    output = board.fly(gate, 80)
    board.connect([(four, gate), (three, killer)], is_in_margin)
    return inputs, output


def lay_display(board: Board, glider: Glider) -> Glider:
    """Folds one wire back and forth across the display, from its bottom right corner to its top left."""
    while glider.x + glider.y > 2 * (NEAR + LANE_SPACING):
        first, second = (WALL, FLOOR) if glider.dx > 0 else (FLOOR, WALL)
        room = min(FAR - glider.x, glider.y - NEAR) if glider.dx > 0 else min(glider.x - NEAR, FAR - glider.y)
        back = glider.placing(first.outputs[0]).placing(second.outputs[0])
        across = (back.x + back.y - glider.x - glider.y + LANE_SPACING) // 2
        # All lanes keep in step, so that a wire that can cross two of them can cross all.
        lag = back.time + 4 * across - 2 * back.dx * (back.x - back.y)
        steps = room - (room + lag // 8) % (PERIOD // 8)
        glider = board.turn(board.turn(glider, steps, first), across, second)
    return glider


def unit_cell() -> tuple[Pattern, Pattern]:
    """The dark cell and the lit one."""
    board = Board([(x * SIDE, y * SIDE) for x, y in product(range(-3, 4), repeat=2)])
    inputs, output = lay_counter(board)
    counter = board.pattern
    entry = Glider(FAR - 100, FAR, 1, -1, output.time + 5 * SIDE)
    end = lay_display(board, entry)
    display = board.pattern - counter

    # Eight splitters make nine copies of what leaves the display.
    source = glider = Glider(3300, 350, 1, 1, GENERATIONS - 6 * SIDE)
    copies = []
    for _ in range(8):
        glider, copy = board.put(board.fly(glider, 50), SPLITTER)
        copies.append(board.fly(board.turn(copy, 20, WALL), copy.y - 250))
    copies.append(board.fly(board.turn(glider, 50, FLOOR), 100))
    neighbours = [(x, y) for x, y in product([0, -1, 1], repeat=2) if x or y] + [(0, 0)]
    goals = [it.moved(x * SIDE, y * SIDE).later(GENERATIONS) for it, (x, y) in zip(inputs, neighbours, strict=True)]
    board.connect([*reversed([*zip(copies, goals, strict=True)]), (end, source), (output, entry)], is_in_margin)

    # The guns run until the probes reach the gate. The display is filled alone, by a long stream.
    dark = Pattern("") | board.pattern[64 * PERIOD]
    full = end.time // PERIOD * PERIOD
    stream = entry.cells().stream([0] + [PERIOD] * ((full - entry.time) // PERIOD))
    return dark, (dark - display) | (display | stream)[full]


if __name__ == "__main__":
    dark, lit = unit_cell()
    dark.save("dark-unit-cell.mc")
    lit.save("lit-unit-cell.mc")
