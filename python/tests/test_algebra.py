"""Patterns against Python's sets of cells."""

import pickle
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lifescope import ORIENTATIONS, Pattern

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

near = st.integers(-12, 12)
distances = st.one_of(near, st.integers(-(10**30), 10**30))
clouds = st.frozensets(st.tuples(near, near), max_size=120)
shapes = st.frozensets(st.tuples(st.integers(-1, 1), st.integers(-1, 1)), min_size=1, max_size=3)
MATRICES = {
    "identity": (1, 0, 0, 1),
    "flip": (-1, 0, 0, -1),
    "flip_x": (-1, 0, 0, 1),
    "flip_y": (1, 0, 0, -1),
    "swap_xy": (0, 1, 1, 0),
    "swap_xy_flip": (0, -1, -1, 0),
    "rcw": (0, -1, 1, 0),
    "rccw": (0, 1, -1, 0),
}
AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]


def pattern(cells):
    return Pattern().with_cells(cells)


def cells(pattern):
    return {(x, y) for x, y, _ in pattern.cells()}


def moved(cells, dx, dy):
    return {(x + dx, y + dy) for x, y in cells}


scattered = st.builds(lambda here, there, dx, dy: here | moved(there, dx, dy), clouds, clouds, distances, distances)


@given(scattered, scattered)
def test_set_operations(a, b):
    p, q = pattern(a), pattern(b)
    assert [cells(p | q), cells(p & q), cells(p ^ q), cells(p - q)] == [a | b, a & b, a ^ b, a - b]
    assert (p == q, p <= q, p & q < p, p.population, bool(p)) == (a == b, a <= b, a & b < a, len(a), bool(a))
    assert hash(p | q) == hash(pattern(b | a))


@given(scattered, st.sampled_from(ORIENTATIONS), distances, distances)
def test_moving_and_turning(a, name, dx, dy):
    axx, axy, ayx, ayy = MATRICES[name]
    p, turned = pattern(a), pattern(a)(name, dx, dy)
    assert cells(turned) == {(dx + axx * x + axy * y, dy + ayx * x + ayy * y) for x, y in a}
    assert (turned.canonical(), turned.octodigest()) == (p.canonical(), p.octodigest())
    assert (p(dx, dy).at_origin(), p(dx, dy).digest()) == (p.at_origin(), p.digest())


@given(scattered, near, near, near, near)
def test_rectangles(a, x0, x1, y0, y1):
    p, area = pattern(a), {(x, y) for x in range(x0, x1) for y in range(y0, y1)}
    assert cells(p[x0:x1, y0:y1]) == a & area
    assert cells(p[x0:, :y1]) == {(x, y) for x, y in a if x >= x0 and y < y1}
    assert cells(p.fill(x0, y0, max(x1 - x0, 0), max(y1 - y0, 0))) == a | area
    assert p[x0, y0] == ((x0, y0) in a)


@given(scattered, shapes, shapes, shapes)
def test_matching_and_replacing(a, live, dead, new):
    tries = {(x - i, y - j) for x, y in a for i, j in live}
    places = {at for at in tries if moved(live, *at) <= a and not moved(dead - live, *at) & a}
    assert cells(pattern(a).match(pattern(live), pattern(dead))) == places
    taken, added = ({cell for at in places for cell in moved(shape, *at)} for shape in (live, new))
    assert cells(pattern(a).replace(pattern(live), pattern(new), pattern(dead))) == a - taken | added


@given(scattered, st.sampled_from(["3o$3o$3o!", "bo$3o$bo!"]))
def test_components(a, halo):
    steps, rest, parts = cells(Pattern(halo).centre()), set(a), set()
    while rest:
        part = [rest.pop()]
        for cell in part:
            part += moved(steps, *cell) & rest
            rest -= set(part)
        parts.add(frozenset(part))
    assert {frozenset(cells(part)) for part in pattern(a).components(halo)} == parts


@given(scattered, st.integers(0, 12))
def test_generations(a, generations):
    later = pattern(a).with_rule("B36/S125")[generations]
    for _ in range(generations):
        counts = Counter((x + i, y + j) for x, y in a for i, j in AROUND if i or j)
        a = {cell for cell, count in counts.items() if count in ((1, 2, 5) if cell in a else (3, 6))}
    assert (cells(later), later.generation) == (a, generations)


@given(scattered)
def test_pickles_and_text(a):
    p = pattern(a).with_rule("B2-a/S12")[1]
    copy = pickle.loads(pickle.dumps(p))
    assert (copy, copy.generation, hash(copy)) == (p, 1, hash(p))
    assert Pattern(p[-20:20, -20:20].rle_string(extended=True)) == p[-20:20, -20:20]


@given(clouds)
def test_arrays(a):
    p = pattern(a)
    assert set(map(tuple, p.coords().tolist())) == a
    assert Pattern().with_cells(p.coords()) == p
    assert Pattern.from_array(p.to_array()) == p.at_origin()


def test_an_unsigned_index_does_not_wrap_around():
    p = Pattern("o!")(-1, 0) | Pattern("o!")(2**63, 0)
    assert p[np.array([[2**64 - 1, 0], [2**63, 0]], np.uint64)].tolist() == [0, 1]


def test_arrays_keep_states():
    states = np.array([[0, 1, 2], [3, 0, 0]])
    p = Pattern.from_array(states, "345/2/4")
    assert (p[2, 0], p[0, 1], p.to_array().tolist()) == (2, 3, states.tolist())


@pytest.mark.parametrize("kind", [bool, np.uint8, np.int16, np.uint64, np.float32, complex, object])
def test_an_array_may_have_any_numeric_type(kind):
    rows = np.random.default_rng(1).integers(0, 2, (37, 21))
    expected = {(x, y, 1) for y, x in np.argwhere(rows)}
    assert set(Pattern.from_array(np.asfortranarray(rows.astype(kind))).cells()) == expected


@pytest.mark.parametrize("state", [0.5, -1, 2, 256, float("nan")])
def test_an_array_of_other_numbers_is_refused(state):
    with pytest.raises(ValueError, match="state"):
        Pattern.from_array([[1, state]])


def test_text_is_a_key_for_finding_duplicates():
    glider = Pattern.named("glider")
    assert glider[40](5, -9).rle_string() == glider.rle_string()
    assert Pattern(glider.rle_string()) == glider.at_origin() and not Pattern(glider.rle_string()).comments
