"""What the package promises besides its algebra, and the manual's examples."""

import doctest
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time

import pytest
from conftest import MANUAL, ROOT
from lifescope import NotPeriodic, Pattern, PatternWarning

GLIDER = Pattern("bo$2bo$3o!")


def run(path, *arguments):
    return subprocess.run(
        [sys.executable, path, *arguments], cwd=path.parent, check=True, capture_output=True, text=True
    )


def test_the_manuals_first_example():
    assert doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8") == (0, 6)


def test_two_gliders_collide_in_71_ways(example):
    lines = run(example("collisions.py")).stdout.splitlines()
    assert lines[0] == "71 collisions"
    outcomes = {line.partition(" leave ")[2] for line in lines}
    assert outcomes > {"nothing", "1 block", "1 blinker", "1 pond", "1 loaf", "1 boat", "4 blinker", "4 beehive"}


def test_the_guns_fill_just_the_letters_with_gliders(example, tmp_path):
    run(example("word.py"), "lo")
    array = Pattern.open(tmp_path / "word.rle")[6000]
    assert array[30] == array
    gliders = Pattern()
    for phase in range(4):
        gliders |= array.match(GLIDER[phase], halo="3o$3o$3o!")
    # Each dot is 192 cells wide, and streams run a little past their dots.
    dots = {(x // 192, y // 192) for x, y, _ in gliders.cells() if min(x % 192, y % 192) > 64}
    rows = ["".join(".o"[(x, y) in dots] for x in range(7)) for y in range(5)]
    assert rows == ["o....o.", "o...o.o", "o...o.o", "o...o.o", "ooo..o."]


def test_facts_about_known_patterns():
    assert GLIDER[-(4 * 10**20)] == GLIDER(-(10**20), -(10**20))
    assert (Pattern("xp2_7").period, Pattern("xq4_6frc").identify().speed) == (2, "c/2 orthogonal")
    assert Pattern("b2o$2o$bo!").identify().settles == 1103
    assert Pattern.soup("k_test0").population == 131
    with pytest.raises(NotPeriodic):
        _ = Pattern("b2o$2o$bo!").period


def test_errors_name_their_cause(tmp_path):
    with pytest.raises(ValueError, match="line 2"):
        Pattern("x = 3, y = 3\nbo$2b?o!")
    with pytest.raises(ValueError, match="B9"):
        Pattern(rule="B9/S23")
    with pytest.raises(FileNotFoundError, match="missing.rle"):
        Pattern.open(tmp_path / "missing.rle")
    with pytest.raises(ValueError, match="state 2"):
        GLIDER.fill(0, 0, 1, 1, 2)
    with pytest.raises(TypeError):
        GLIDER(0.5, 0)


def test_files_and_pictures(tmp_path):
    far = GLIDER(10**30, -5)
    far.save(tmp_path / "far.mc.gz")
    assert Pattern.open(tmp_path / "far.mc.gz") == far
    assert far._repr_png_().startswith(b"\x89PNG")


def test_long_work_lets_threads_run_and_stops_on_an_interrupt():
    # The timer is a Python thread, so it fires only if the lock is released.
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    started = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        Pattern.soup("k_test0", rule="B2/S")[10**9]
    assert time.monotonic() - started < 30
    assert GLIDER[4] == GLIDER(1, 1)


def settled(seed):
    return Pattern.soup(seed)[5000]


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_other_processes_share_the_work(method):
    seeds = ["k_test0", "k_test1"]
    expected = list(map(settled, seeds))
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(settled, seeds).get(60) == expected


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system has no fork")
def test_a_fork_while_another_thread_steps_leaves_both_processes_working(tmp_path):
    (tmp_path / "forks.py").write_text("""
import os, signal, threading, time
from lifescope import Pattern, SoupSearch

soup, done = Pattern.soup("k_test0", rule="B36/S125"), []
chaos, search = Pattern.soup("k_test0", rule="B25/S4"), SoupSearch("k_test")
threading.Thread(target=lambda: chaos[10**9], daemon=True).start()
searcher = threading.Thread(target=lambda: done.append(search.run(300).soups))
searcher.start()
for _ in range(8):
    time.sleep(0.05)
    if os.fork() == 0:
        signal.alarm(30)
        glider = Pattern("bo$2bo$3o!")
        os._exit(glider[4000] != glider(1000, 1000) or soup[50][50] != soup[100])
    assert os.wait()[1] == 0
searcher.join()
os._exit(done != [300])
""")
    run(tmp_path / "forks.py")


def test_a_gun_has_no_apgcode_because_it_is_a_gun():
    with pytest.raises(NotPeriodic, match="it is a gun"):
        _ = Pattern.open(ROOT / "patterns/guns/gosper-glider-gun.rle").apgcode


def test_reading_and_writing_raise_their_warnings(tmp_path):
    with pytest.warns(PatternWarning, match="outside") as caught:
        assert Pattern("x = 9, y = 1, rule = B3/S23:P4,4\n9o!").population == 4
    assert caught[0].filename == __file__
    with pytest.warns(PatternWarning, match="Golly"):
        GLIDER(10**30, 0).save(tmp_path / "far.rle")
    with pytest.warns(PatternWarning, match="Golly"):
        GLIDER(10**30, 0).rle_string(extended=True)
