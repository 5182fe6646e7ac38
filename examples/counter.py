"""Builds a binary counter of 64 bits, in which a bit is 1 while its beam of gliders shines.

docs/machines.md explains it. It writes binary-counter.mc.
"""

from circuits import EATER, FLOOR, PERIOD, SPLITTER, WALL, Board, Glider
from lifescope import Pattern

BITS = 64
TICK = 2**20
LOOP = 2**14
"""The generations in which a glider goes round a bit's loop. A carry is a burst of gliders that lasts as long."""
INPUT = Glider(0, 1000, 1, -1)
BEAM = Glider(200, -1000, 1, -1, 2 * LOOP + 4096)
CARRY = Glider(-200, 1000, -1, 1, LOOP + 4100)
"""What an input becomes if the bit was 0, and if it was 1."""


def burst(first: Glider) -> Pattern:
    return first.cells().stream([0] + [PERIOD] * (LOOP // PERIOD))


def is_in_bit(x: int, y: int) -> bool:
    return abs(x) < 1800 and -950 < y < 1500


def one_bit() -> Pattern:
    """A burst fills the loop if that is empty. Otherwise it empties the loop, and goes on as the carry."""
    board = Board()
    toggle, spare = board.put(board.fly(INPUT, 200), SPLITTER)

    # The burst crosses the loop. Against a full loop both vanish.
    loop = Glider(400, 200, 1, 1, 4096)
    crossing = loop.flown(40).killer().flown(-40)

    # What survives enters a splitter whose back lane is part of the loop, and so takes the place that was empty.
    filler = Glider(400, -400, 1, 1, 11264)
    stopper, joined = board.put(filler, SPLITTER)
    closing = joined.flown(-120)
    board.fly(closing, 120)
    tap = Glider(-200, -200, 1, 1, 16384)
    onward, shining = board.put(tap, SPLITTER)

    # A burst that has filled the loop also stops the spare copy, which is otherwise the carry.
    carry = CARRY.flown(-200)
    killer = carry.flown(40).killer().flown(-40)
    board.fly(killer, 50)
    board.fly(carry, 2000)
    board.fly(INPUT.flown(-2000), 2000)
    board.fly(BEAM, 2000)
    wires = [(toggle, crossing), (board.fly(crossing, 80), filler), (stopper, killer), (spare, carry)]
    wires += [(board.fly(loop, 80), closing), (joined, tap), (onward, loop.later(LOOP)), (shining, BEAM)]
    board.connect(wires, is_in_bit)
    return board.pattern


def spacing(bit: int) -> int:
    """Each byte is 256 times as large as the last, so that HashLife sees its state come round again."""
    return 4096 << bit // 8 * 8


def place(bit: int) -> int:
    """The bit's x."""
    return -sum(spacing(lower) for lower in range(1, bit + 1))


def delay_line(start: Glider, goal: Glider) -> Pattern:
    """A long wire that goes down and comes back up, to the left of where it started."""
    back = start.placing(FLOOR.outputs[0]).placing(WALL.outputs[0])
    across = (back.x + back.y - goal.x - goal.y) // 2
    up = goal.x - back.x + across
    down = (goal.time - back.time - 4 * (across + up)) // 8
    board = Board()
    assert board.turn(board.turn(start, down, FLOOR), across, WALL).flown(down + up) == goal
    return board.pattern


def clock() -> Pattern:
    """One burst goes round a loop for ever. A splitter sends a copy on to the first bit, once in each tick."""
    board, own = Board(), CARRY.moved(1024, 0)
    outputs = board.put(board.fly(INPUT, 200), SPLITTER)
    for glider in [CARRY, own, INPUT.flown(-2000)]:
        board.fly(glider, 2000)
    board.connect(list(zip(outputs, [CARRY, own], strict=True)), is_in_bit)
    return board.pattern | delay_line(own, INPUT.later(TICK)) | burst(own)[BEAM.time]


def counter() -> Pattern:
    """From generation n × TICK on, it reads n at the feet of its beams."""
    bit, sent = one_bit(), burst(CARRY)[BEAM.time]
    machine = clock()(spacing(0), 0)
    for index in range(BITS):
        # Each carry is on its way for a whole cycle of the bit that sent it. So all bits change at the same moment.
        gap = spacing(index)
        line = delay_line(CARRY.moved(gap, 0), INPUT.later(TICK << index)) | sent(gap, 0)
        tip = Board()
        tip.put(BEAM.flown(4 * gap), EATER)
        machine |= (bit | line | tip.pattern)(place(index), 0)
    end = Board()
    end.put(CARRY.moved(place(BITS - 1), 0).flown(500), EATER)
    return machine | end.pattern


def view(byte: int) -> str:
    gap = spacing(8 * byte)
    return f"X {place(8 * byte) - 3 * gap // 2} Y {-gap * 3 // 4} ZOOM -{gap // 70}"


def worth(bit: int) -> str:
    return str(2**bit) if bit < 8 else f"2^{bit}"


def heading() -> Pattern:
    """No cells, but the comments: a label for each bit, and the tour."""
    labels = "".join(
        f'#C [[ LABEL {place(bit)} {spacing(bit) // 2} -{spacing(bit) // 70} "{worth(bit)}" ]]\n' for bit in range(BITS)
    )
    return Pattern(rf"""#N Binary counter
#C It adds one every 1,048,576 generations, and has 64 bits. A bit is 1 while its beam shines.
#C Reaches: 129,522,865,696 cells at generation 1,125,899,906,842,624
#C Jump: 1e15
#C [[ WIDTH 1000 HEIGHT 560 {view(0)} STEP 2^15 STARTFROM 190316544 LABELSIZE 15 FIXED ]]
{labels}#C [[ POI {view(0)} STEP 2^15 POIT 0 ]]
#C [[ "Counting in binary\nEach beam of gliders is one bit. The lowest is on the right." ]]
#C [[ POI X 0 Y 300 ZOOM -6 STEP 128 POIT 2^20-2^15-2^14 ]]
#C [[ "One bit\nA burst of gliders fills this loop, which lights the beam.
#C The next burst empties it, and goes on as the carry." ]]
#C [[ POI {view(1)} STEP 2^23 POIT 0 ]]
#C [[ "The next eight bits\nThey change 256 times less often, and are 256 times as large.
#C The first eight are now a speck on the right." ]]
#C [[ POI {view(3)} POIT 10^15 POISTOP ]]
#C [[ "Generation 10^15\nIt has counted to 953,674,316, whose highest byte is 00111000." ]]
#C [[ POI {view(7)} STEP 2^71 POIT 2^83 ]]
#C [[ "The last eight bits\nCounting a billion times a second, it would take 585 years to fill all 64.
#C Jump to any generation, and read it." ]]
x = 0, y = 0
!""")


if __name__ == "__main__":
    (heading() | counter()).save("binary-counter.mc")
