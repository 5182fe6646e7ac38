"""Builds a machine that writes a text in spaceships, for ever. docs/machines.md explains it.

`python printer.py TEXT [FONT.ttf]` writes printer.rle. It needs Pillow.
"""

import sys

from circuits import FLOOR, PERIOD, SPLITTER, WALL, Board, Glider, Part, fed
from lifescope import Pattern
from PIL import Image, ImageDraw, ImageFont

PITCH = PERIOD // 2
"""The cells between two spaceships that leave a period apart, and so also between two rows."""
STAGGER = 3
"""Each row's machine is this many dots behind the last, to make room for it."""


def dots_of(text: str, font_file: str | None = None) -> list[list[bool]]:
    """The text as rows of dots. The gap before it hides the rows' late starts."""
    font = ImageFont.truetype(font_file, 16) if font_file else ImageFont.load_default_imagefont()
    _, _, width, height = map(int, font.getbbox(text))
    gap = STAGGER * max(height, 10)
    image = Image.new("1", (gap + width, height))
    ImageDraw.Draw(image).text((gap, 0), text, fill=1, font=font)
    return [[bool(image.getpixel((x, y))) for x in range(image.width)] for y in range(image.height)]


def printer(rows: list[list[bool]]) -> Pattern:
    """Each row of dots is a loop of gliders. A splitter copies each glider, and the copy becomes a spaceship."""
    board = Board([(PITCH * index, -PITCH * STAGGER * index) for index in range(-4, 5)])
    start, length = Glider(0, 0), len(rows[0]) * PERIOD
    copy, glider = board.put(board.fly(start, 80), SPLITTER)
    ship_maker = Part(Pattern.named("glider-to-spaceship"))
    board.put(board.fly(copy, 10), ship_maker)
    glider = board.turn(board.turn(glider, length // 8 - 120, WALL), 10, FLOOR)
    board.connect([(board.fly(glider, length // 8 - 400), start.later(length))], lambda x, y: x < 150 and y < 0)

    machine = Pattern("")
    for index, row in enumerate(rows):
        if not any(row):
            continue
        ahead = STAGGER * index % len(row)
        loaded = fed(board.pattern, start, row[ahead:] + row[:ahead])
        machine |= loaded[-length:length, -length:250](PITCH * index, -PITCH * STAGGER * index)
    return machine("rcw")


if __name__ == "__main__":
    printer(dots_of(*sys.argv[1:])).save("printer.rle")
