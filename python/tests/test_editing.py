"""What the window can do to a pattern, done from Python."""

import struct

import pytest
from lifescope import NotPeriodic, Pattern

GLIDER = Pattern("bo$2bo$3o!")


def places(pattern):
    return {(x, y) for x, y, _ in pattern.cells()}


def test_built_in_patterns_have_names():
    assert Pattern.named("r-pentomino")[1103].population == 116
    with pytest.raises(OSError, match="acorn"):
        Pattern.named("acron")


def test_ships_that_fly_apart_go_back_together():
    pair = GLIDER | GLIDER("flip", -40, 30) | Pattern("2o$2o!")(100, 0)
    assert pair[37].earlier(37) == pair and pair[37].earlier(30).generation == 7
    with pytest.raises(NotPeriodic):
        Pattern.named("r-pentomino").earlier(1)


def test_each_paste_mode_acts_within_the_pastes_box():
    ground, paste = Pattern("9o$o2b2o!"), GLIDER(3, 0)
    old, new = places(ground), places(paste)
    outside = {(x, y) for x, y in old if not 3 <= x < 6}
    for mode, expected in {
        "or": old | new,
        "xor": old ^ new,
        "copy": outside | new,
        "and": outside | old & new,
    }.items():
        assert places(ground.paste(paste, mode)) == expected, mode
    with pytest.raises(ValueError, match="or, copy, xor, and"):
        ground.paste(paste, "over")


def test_an_area_changes_when_a_glider_reaches_it():
    pattern = GLIDER | Pattern("3o!")(200, 201)
    found = pattern.first_repetition(199, 199, 5, 5)
    changed = next(n for n in range(2, 1000) if pattern[n][199:204, 199:204] != pattern[n - 2][199:204, 199:204])
    assert found == (2, 0, changed, True)


def test_a_picture_follows_its_options(tmp_path):
    def saved(name, **options):
        GLIDER.save_picture(tmp_path / name, **options)
        return (tmp_path / name).read_bytes()

    assert struct.unpack(">II", saved("a.png", size=(90, 40))[16:24]) == (90, 40)
    changes = [{}, {"theme": "light"}, {"region": [0, 0, 9, 9]}, {"frames": 9}, {"step": 3}, {"fps": 5}]
    changes += [{"follow": True}, {"colours": "changes"}, {"grid_lines": True}]
    assert len({saved("a.gif", size=(200, 200), **options) for options in changes}) == len(changes)
    for bad in [{"size": (0, 9)}, {"frames": 0}, {"step": 0}, {"fps": 0}, {"theme": "pink"}]:
        with pytest.raises(ValueError):
            saved("b.gif", **bad)
    assert not (tmp_path / "b.gif").exists()


def test_a_negative_index_goes_back_on_a_torus_too():
    glider = Pattern("bo$2bo$3o!", "Life:T10,8")
    assert glider[-37][37] == glider and glider[-37] != glider


def test_the_stages_of_a_jump_are_its_generations_and_end_at_the_goal():
    storm = Pattern("2o$obo$b2o!", "B25/S4")
    stages = list(storm.stages(1500, seconds=0.001))
    generations = [stage.generation for stage in stages]
    assert len(stages) > 1 and generations == sorted(set(generations)) and generations[-1] == 1500
    assert stages[0] == storm[generations[0]] and stages[-1] == storm[1500]


def test_places_find_a_block_that_is_new():
    block = Pattern("2o$2o!")
    # The new block lies between these, since a change at an end is listed as that end.
    before = block | block(3 * 10**30, 0)
    kind, (x, y, width, height) = (before | block(10**30, 7)).places(since=before)[0]
    assert kind == "changed" and x <= 10**30 < x + width < x + 100 and y <= 7 < y + height
