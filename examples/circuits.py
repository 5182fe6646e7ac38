"""Glider circuits: parts from the library, and a board that finds wires of an exact length between them.

A circuit is planned by following one glider through it. All others of its stream come a multiple of PERIOD later.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, product

import numpy as np
from lifescope import Pattern

PERIOD = 256
"""The generations between the gliders of a stream. Every part repeats in this time."""
HEADINGS = [(1, 1), (-1, 1), (-1, -1), (1, -1)]
FLIPS = {(1, 1): "identity", (-1, 1): "flip_x", (-1, -1): "flip", (1, -1): "flip_y"}
SHAPE = Pattern("bo$2bo$3o!")(-1, -1)
HALO = "3o$3o$3o!"
RUNWAY = 400
Room = Callable[[int, int], bool]


@dataclass(frozen=True)
class Glider:
    """A glider whose middle is at (x, y) at this time, and which moves by (dx, dy) in four generations."""

    x: int
    y: int
    dx: int = 1
    dy: int = 1
    time: int = 0

    def flown(self, steps: int) -> "Glider":
        """The same glider, this many cells further on."""
        return Glider(self.x + self.dx * steps, self.y + self.dy * steps, self.dx, self.dy, self.time + 4 * steps)

    def moved(self, x: int, y: int) -> "Glider":
        return replace(self, x=self.x + x, y=self.y + y)

    def later(self, generations: int) -> "Glider":
        """Another glider, which is at the same place this much later."""
        return replace(self, time=self.time + generations)

    def placing(self, other: "Glider") -> "Glider":
        """Where `other` goes when all is flipped, moved and delayed so that Glider(0, 0) becomes this one."""
        x, y = self.x + self.dx * other.x, self.y + self.dy * other.y
        return Glider(x, y, self.dx * other.dx, self.dy * other.dy, self.time + other.time)

    def killer(self) -> "Glider":
        """A glider that crosses this one's path just here, so that both vanish."""
        return self.placing(KILLER)

    def cells(self, time: int = 0) -> Pattern:
        steps, phase = divmod(time - self.time, 4)
        there = self.flown(steps)
        return SHAPE[phase](FLIPS[self.dx, self.dy], there.x, there.y)


def gliders_in(pattern: Pattern, time: int = 0) -> Iterator[Glider]:
    for (dx, dy), phase in product(HEADINGS, range(4)):
        for x, y, _ in pattern.match(Glider(0, 0, dx, dy).cells(phase), halo=HALO).cells():
            yield Glider(x, y, dx, dy, time - phase)


KILLER = next(
    other
    for other in (Glider(0, y, 1, -1, time) for time in range(8) for y in range(2))
    if not (Glider(0, 0).cells(-40) | other.cells(-40))[80]
)


@dataclass(frozen=True)
class Area:
    """What a part or a stretch of wire takes up. With u = x + y and v = x - y, both are rectangles."""

    u: tuple[int, int]
    v: tuple[int, int]
    glider: Glider | None = None

    @staticmethod
    def around(cells: Sequence[tuple[int, int]], glider: Glider | None = None) -> "Area":
        us, vs = [x + y for x, y in cells], [x - y for x, y in cells]
        margin_u, margin_v = (8, 8) if glider is None else (-2, 5) if glider.dx == glider.dy else (5, -2)
        return Area((min(us) - margin_u, max(us) + margin_u), (min(vs) - margin_v, max(vs) + margin_v), glider)

    def moved(self, x: int, y: int) -> "Area":
        glider = self.glider and self.glider.moved(x, y)
        return Area((self.u[0] + x + y, self.u[1] + x + y), (self.v[0] + x - y, self.v[1] + x - y), glider)

    def clashes(self, other: "Area") -> bool:
        if self.u[0] >= other.u[1] or other.u[0] >= self.u[1] or self.v[0] >= other.v[1] or other.v[0] >= self.v[1]:
            return False
        a, b = self.glider, other.glider
        if a is None or b is None or a.dx * a.dy == b.dx * b.dy:
            return True
        # Two wires may cross if their gliders come by at different times.
        lag = a.time - b.time + 2 * ((a.dx + b.dx) * (b.x - a.x) + (a.dy + b.dy) * (b.y - a.y))
        return not 24 < lag % PERIOD < PERIOD - 24


class Part:
    """A part as it lies when its input is Glider(0, 0). It is measured by running an example that has the input."""

    def __init__(self, example: Pattern) -> None:
        (glider,) = gliders_in(example)
        body = example - glider.cells()
        # The input starts just before the part, and each output just beyond it.
        while any(glider.dx * (x - glider.x) + glider.dy * (y - glider.y) < 8 for x, y, _ in body.cells()):
            glider = glider.flown(-1)
        self.body = body[glider.time % PERIOD](-glider.x, -glider.y)(FLIPS[glider.dx, glider.dy])
        cells = [(x, y) for x, y, _ in self.body.cells()]
        self.areas = {(dx, dy): Area.around([(dx * x, dy * y) for x, y in cells]) for dx, dy in HEADINGS}
        self.outputs = []
        for output in gliders_in((self.body | SHAPE)[2 * PERIOD] - self.body, 2 * PERIOD):
            ahead = max(output.dx * (x - output.x) + output.dy * (y - output.y) for x, y in cells)
            self.outputs.append(output.flown((ahead + 9) // 2))

    def area(self, at: Glider) -> Area:
        return self.areas[at.dx, at.dy].moved(at.x, at.y)


def both_hands(name: str) -> list[Part]:
    """A reflector from the library, as it reverses a glider's dy and as it reverses its dx."""
    parts = [Part(Pattern.named(name)(side)) for side in ["identity", "swap_xy"]]
    return sorted(parts, key=lambda part: part.outputs[0].dy)


FLOOR, WALL = both_hands("snark")
# Snarks alone can change a wire's timing only by multiples of 8, and cannot reach half of the lanes.
REFLECTORS = [FLOOR, WALL, *both_hands("period-4-bumper"), *both_hands("period-8-bouncer")]
EATER = Part(Pattern.named("eater-1-with-glider"))
SPLITTER = Part(Pattern.named("glider-splitter"))
"""Its first output goes straight on. The second goes back, on a lane that other gliders can use too."""


class Board:
    """A circuit at generation 0. It keeps clear of its own copies, which will lie at each of `shifts` from it."""

    def __init__(self, shifts: Sequence[tuple[int, int]] = ((0, 0),)) -> None:
        self.pattern = Pattern("")
        self.shifts = shifts
        self.laid: list[Area] = []
        self.areas: list[Area] = []
        self.obstacles: list[Area] = []
        self.edges = np.empty((0, 4))
        self.random = random.Random(1970)

    def add(self, cells: Pattern) -> None:
        self.pattern |= cells
        self.reserve(Area.around([(x, y) for x, y, _ in cells.cells()]))

    def put(self, at: Glider, part: Part) -> list[Glider]:
        """Puts a part in front of a glider, and returns what comes out."""
        self.pattern |= part.body[-at.time % PERIOD](FLIPS[at.dx, at.dy], at.x, at.y)
        self.reserve(part.area(at))
        return [at.placing(output) for output in part.outputs]

    def fly(self, glider: Glider, steps: int) -> Glider:
        """Lays a straight wire, whatever it may cross."""
        self.reserve(wire(glider, steps))
        return glider.flown(steps)

    def turn(self, glider: Glider, steps: int, reflector: Part) -> Glider:
        return self.put(self.fly(glider, steps), reflector)[0]

    def reserve(self, area: Area) -> None:
        self.laid.append(area)
        self.areas += [area.moved(*shift) for shift in self.shifts]

    def connect(self, wires: Sequence[tuple[Glider, Glider]], has_room: Room = lambda x, y: True) -> None:
        """Lays wires that each turn one glider into another, hit nothing, and have room for their reflectors."""
        for index, (start, goal) in enumerate(wires):
            # The wires that are still to come need a way out of their starts and into their goals.
            ends = [end for start, goal in wires[index + 1 :] for end in (start, goal.flown(-RUNWAY))]
            self.obstacles = self.areas + [wire(end, RUNWAY).moved(*shift) for end in ends for shift in self.shifts]
            route = self.search(start, goal, has_room)
            for steps, part in zip(route.lengths, route.parts, strict=False):
                start = self.turn(start, steps, part)
            assert self.fly(start, route.lengths[-1]) == goal

    def search(self, start: Glider, goal: Glider, has_room: Room) -> "Route":
        every = (parts for count in range(1, 7) for parts in product(REFLECTORS, repeat=count))
        routes = [route for parts in every if (route := Route.between(start, goal, parts))]
        self.edges = np.array([[*area.u, *area.v] for area in self.obstacles]).T.copy()
        for attempt in range(2000 if routes else 0):
            # The routes with the fewest reflectors are tried first. Each is bent for as long as that helps.
            route = self.random.choice(routes[: 1 + 4 * attempt])
            for _ in range(attempt % 40):
                route = route.bent(self.random)
            faults, patience = self.faults(route, has_room), 100
            while faults and patience:
                bent = route.bent(self.random)
                count = self.faults(bent, has_room) if bent != route else faults
                patience = 100 if count < faults else patience - 1
                if count <= faults:
                    route, faults = bent, count
            if not faults and not self.meets_itself(route):
                return route
        raise ValueError(f"no wire was found from {start} to {goal}")

    def faults(self, route: "Route", has_room: Room) -> int:
        """How many of a route's stretches and reflectors hit something, or lie where they are not wanted."""
        areas = route.areas()
        u0, u1, v0, v1 = self.edges
        count = sum(not has_room(area.glider.x, area.glider.y) for area in areas[2:] if area.glider)
        for index, area in enumerate(areas):
            near = np.flatnonzero((u0 < area.u[1]) & (u1 > area.u[0]) & (v0 < area.v[1]) & (v1 > area.v[0]))
            count += sum(area.clashes(other) for other in chain(areas[:index], (self.obstacles[at] for at in near)))
        return count

    def meets_itself(self, route: "Route") -> bool:
        """Whether a route hits any of its own copies."""
        areas = route.areas()
        copies = [area.moved(*shift) for area in areas for shift in self.shifts if any(shift)]
        return any(area.clashes(copy) for area in areas for copy in copies)


@dataclass(frozen=True)
class Route:
    """A wire's reflectors, and the heading and length of each stretch before, between and after them."""

    start: Glider
    parts: Sequence[Part]
    headings: list[tuple[int, int]]
    lengths: list[int]

    @staticmethod
    def between(start: Glider, goal: Glider, parts: Sequence[Part]) -> "Route | None":
        """A route with these reflectors that turns `start` into `goal`, if there is any."""
        glider, headings = start, [(start.dx, start.dy)]
        for part in parts:
            glider = glider.placing(part.outputs[0])
            headings.append((glider.dx, glider.dy))
        x, y = goal.x - glider.x, goal.y - glider.y
        spare, rest = divmod(goal.time - glider.time - 4 * max(abs(x), abs(y)), 8)
        if headings[-1] != (goal.dx, goal.dy) or (x + y) % 2 or rest or spare < 0:
            return None
        # The time to spare goes into flying there and back along one diagonal.
        totals = {(dx, dy): max(0, (dx * x + dy * y) // 2) for dx, dy in HEADINGS}
        for heading in HEADINGS[::2] if set(HEADINGS[::2]) <= set(headings) else HEADINGS[1::2]:
            totals[heading] += spare
        lengths = [totals.pop(heading, 0) for heading in headings]
        return None if any(totals.values()) else Route(start, parts, headings, lengths)

    def bent(self, chance: random.Random) -> "Route":
        """A route with the same ends and delay. Two stretches grow by as much as two others shrink."""
        for _ in range(20):
            chosen = chance.choices(range(len(self.lengths)), k=4)
            (ax, ay), (bx, by), (cx, cy), (dx, dy) = (self.headings[index] for index in chosen)
            lengths, steps = self.lengths.copy(), int(2 ** chance.uniform(0, max(self.lengths).bit_length()))
            for index, sign in zip(chosen, [1, 1, -1, -1], strict=True):
                lengths[index] += sign * steps
            if (ax + bx, ay + by) == (cx + dx, cy + dy) and min(lengths) >= 0 and lengths != self.lengths:
                return replace(self, lengths=lengths)
        return self

    def areas(self) -> list[Area]:
        glider, areas = self.start, []
        for steps, part in zip(self.lengths, self.parts, strict=False):
            areas += [wire(glider, steps), part.area(glider.flown(steps))]
            glider = glider.flown(steps).placing(part.outputs[0])
        return [*areas, wire(glider, self.lengths[-1])]


def wire(glider: Glider, steps: int) -> Area:
    end = glider.flown(steps)
    return Area.around([(glider.x, glider.y), (end.x, end.y)], glider)


def fed(pattern: Pattern, glider: Glider, bits: Sequence[bool]) -> Pattern:
    """Runs a circuit for one period for each bit. Each true one first puts a glider up to 64 cells beyond `glider`."""
    first = glider.cells(glider.time // PERIOD * PERIOD + PERIOD)
    for bit in bits:
        pattern = (pattern | first if bit else pattern)[PERIOD]
    return pattern
