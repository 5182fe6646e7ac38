"""The example programs make the machines that are built in."""

import sys

from conftest import ROOT
from lifescope import Pattern

sys.path.append(str(ROOT / "examples"))

import counter  # noqa: E402
import printer  # noqa: E402
import unit_cell  # noqa: E402


def test_the_programs_make_the_built_in_machines():
    assert counter.counter() == Pattern.named("binary-counter")
    assert printer.printer(printer.dots_of("lifescope")) == Pattern.named("printer")
    dark, lit = unit_cell.unit_cell()
    glider = Pattern.named("glider")
    assert glider.metafy((dark, lit, unit_cell.SIDE)) == glider.metafy() == Pattern.named("metafied-glider")


def test_the_printer_writes_any_text_for_ever():
    rows = printer.dots_of("Rq?")
    width, pitch = len(rows[0]), printer.PITCH
    page = printer.printer(rows)[10**9 // (256 * width) * 256 * width][-(width + 40) * pitch : -40 * pitch, :]
    ships = [part.bounding_box for part in page.components("7o$7o$7o$7o$7o$7o$7o!") if part.population >= 9]
    left, top = ships[0][:2]
    written = {(round((x - left) / pitch) % width, round((y - top) / pitch)) for x, y, _, _ in ships}
    dots = {(x, y) for y, row in enumerate(rows) for x, is_set in enumerate(row) if is_set}
    assert any(written == {((x - a) % width, y - b) for x, y in dots} for a, b in dots)
