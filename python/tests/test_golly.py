"""Scripts for Golly, run by the built program. What they assert is Golly's documented behaviour."""

import json
import signal
import subprocess
import time
from pathlib import Path

from conftest import PROGRAM
from lifescope import Pattern


def test_the_manuals_script_acts_on_the_selection(example, script, tmp_path):
    done = script(example("phases.py").read_text(), "glider", "--select=0,0,3,3", "--answer", "4", "-o", "row.rle")
    row = Pattern.open(tmp_path / "row.rle")
    first = row[:3, :]
    assert set(row.components()) == {first[n](15 * n, 0) for n in range(5)} and first.apgcode == "xq4_153"
    assert "Added 4 generations" in done.stderr


def test_a_script_can_return_to_the_rule_file_that_came_with_its_pattern(script, tmp_path):
    table = "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n2,0,0,0,0,1\n"
    (tmp_path / "own.rle").write_text(f"x = 1, y = 1, rule = Fade\nA!\n{table}")
    # This one is beside the script, and has no part in the pattern.
    (tmp_path / "Fade.rule").write_text(table.replace("0,1\n", "0,0\n"))
    lines = "old = g.getrule(); g.setrule('B3/S23'); g.setrule(old); g.setcell(0, 0, 2); g.run(1)"
    script(f"{lines}; assert g.getcell(0, 0) == 1", "own.rle")


def test_cell_lists(script):
    script("""
        class Sub(list):
            def __getitem__(self, n): raise AssertionError
        glider = Sub(g.parse("bo$2bo$3o!"))
        assert list(glider) == [1, 0, 2, 1, 0, 2, 1, 2, 2, 2] == g.parse(".*.\\n..*\\n***")
        assert g.evolve(glider, 4) == g.transform(glider, 1, 1)
        assert g.transform([1, 2], 10, 20, 0, -1, 1, 0) == [8, 21]
        assert g.join([1, 2], [0]) == [1, 2, 1] and g.join([1, 2], [3, 4, 5]) == [1, 2, 1, 3, 4, 5, 0]
        g.putcells(glider, 10**20, 0)
        assert g.getrect() == [10**20, 0, 3, 3] and g.getcells(g.getrect()) == g.transform(glider, 10**20, 0)
        g.putcells(glider, 10**20, 0, 1, 0, 0, 1, "xor")
        assert g.empty() and g.getrect() == g.getcells([0, 0, 9, 9]) == []
        g.setrule("345/2/4")
        g.putcells(g.parse("A.C!"))
        assert (g.numstates(), g.getcells([0, 0, 3, 1])) == (4, [0, 0, 1, 2, 0, 3, 0])
    """)


def test_editing_and_running(script):
    done = script(
        """
        g.new("test")
        for x, y in (1, 0), (2, 0), (0, 1), (1, 1), (1, 2):
            g.setcell(x, y, 1)
        g.run(1103)
        assert (g.getpop(), g.getgen(",")) == ("116", "1,103")
        g.reset()
        g.select(g.getrect())
        g.copy()
        assert g.getclip() == [3, 3, 1, 0, 2, 0, 0, 1, 1, 1, 1, 2]
        g.rotate(0)
        assert g.getcells(g.getselrect()) == [1, 0, 0, 1, 1, 1, 2, 1, 2, 2]
        g.flip(1)
        assert (g.getcell(2, 0), g.getcell(2, 2)) == (1, 0)
        g.paste(100, 0, "or")
        g.clear(0)
        assert g.getrect() == [100, 0, 3, 3]
        g.setbase(10)
        g.setstep(2)
        g.step()
        g.setgen("+5")
        print("done")
        """,
        "--json",
    )
    printed, *_, report = done.stdout.splitlines()
    assert (printed, json.loads(report)["generation"], json.loads(report)["population"]) == ("done", "105", "121")


def test_layers_and_files(script):
    script("""
        g.setcell(3, 4, 1)
        assert (g.addlayer(), g.empty(), g.numlayers()) == (1, True, 2)
        g.setlayer(0)
        g.clone()
        g.setcell(5, 4, 1)
        g.setlayer(0)
        assert g.getpop() == "2"
        g.save("two.mc.gz", "mc.gz")
        assert g.load("two.mc.gz") == [0, 0, 2, 0]
        g.setname("last", 2)
        g.movelayer(2, 0)
        assert (g.getlayer(), g.getname()) == (0, "last")
        g.open("two.mc.gz")
        assert g.getrect() == [3, 4, 3, 1] and g.getpath().endswith("two.mc.gz")
        g.setpos("1,000", "-2")
        assert g.getpos() == ("1000", "-2")
    """)


def test_a_package_beside_the_script_can_use_the_module(script, tmp_path):
    (tmp_path / "helper").mkdir()
    (tmp_path / "helper/__init__.py").write_text("import golly\nrule = golly.getrule()")
    assert script("import helper; print(helper.rule)").stdout == "B3/S23\n"


def test_failures_are_explained_and_write_nothing(script, tmp_path):
    for text, words in [
        ("1 / 0", ["line 2", "ZeroDivisionError"]),
        ("g.overlay('create')", ["no function overlay"]),
        ("from glife.text import make_text", ["glife.text", "Scripts/Python/glife"]),
        ("from glife import base", ["glife.base", "Scripts/Python/glife"]),
        ("g.open('other.lua')", ["Lua"]),
        ("g.setrule('B9')", ["line 2", "RuntimeError", "B9"]),
        ("g.setcell(0, 0, 2)", ["no state 2"]),
        ("g.getstring('Name?')", ["Name?", "--answer"]),
        ("import os; os.abort()", ["Python ended"]),
    ]:
        said = script(text, "-o", "out.rle", status=1).stderr
        assert all(word in said for word in words) and "lifescope_pipe" not in said, said
        assert not (tmp_path / "out.rle").exists()
    assert "scripts need Python" in script("", status=1, LIFESCOPE_PYTHON="no-such-python").stderr


def test_an_interrupt_stops_a_script_that_loops(tmp_path):
    (tmp_path / "loop.py").write_text("print('looping')\nwhile True: pass")
    with subprocess.Popen([PROGRAM, "script", tmp_path / "loop.py"], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"looping\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130


def test_an_edit_after_much_output_arrives(script):
    done = script('print("x" * 60_000_000); g.setcell(0, 0, 1)', "--json")
    assert json.loads(done.stdout.splitlines()[-1])["population"] == "1"


def test_a_child_may_share_standard_output_and_a_save_warns(script):
    done = script("""
        import subprocess, sys
        subprocess.run([sys.executable, "-c", "print('from the child')"], stdout=sys.stdout, check=True)
        g.setrule("R5,C0,M1,S34..58,B34..45,NM")
        g.setcell(0, 0, 1)
        g.save("a.mc", "mc")
    """)
    assert "from the child" in done.stderr and "warning: " in done.stderr


def test_an_exit_with_a_message_is_a_failure_that_changes_no_file(script, tmp_path):
    (tmp_path / "out.rle").write_text("old")
    done = script("g.setcell(0, 0, 1); g.exit('Select some cells first.')", "-o", "out.rle", status=1)
    assert "Select some cells first." in done.stderr and (tmp_path / "out.rle").read_text() == "old"
    assert (tmp_path / "out.mc").exists()


def test_the_clipboard_is_a_file_or_else_is_printed(script, tmp_path):
    text = "print('start', end=''); g.setclipstr(g.getclipstr() + 'é!')"
    *lines, report = script(text, "--json").stdout.splitlines()
    assert lines == ["start", "é!"] and json.loads(report)["population"] == "0"
    for expected in ["é!", "é!é!"]:
        assert script(text, "--clipboard", "clip.txt").stdout == "start"
        assert (tmp_path / "clip.txt").read_text("utf-8") == expected
    failed = script("g.setclipstr('kept'); g.exit('Copied.')", "--clipboard", "clip.txt", status=1)
    assert failed.stdout == "kept\n" and (tmp_path / "clip.txt").read_text("utf-8") == "é!é!"
    (tmp_path / "clip.txt").write_text("x = 3, y = 1\r\n3o!\r\n", "utf-16")
    script("g.paste(5, 5, 'or'); assert g.getrect() == [5, 5, 3, 1]", "--clipboard", "clip.txt")


def test_glife_is_there_unless_the_user_has_a_copy(script, tmp_path):
    script("""
        from glife import *
        glider = pattern("bo$2bo$3o!")
        assert sorted(zip(*[iter(glider[4])] * 2)) == sorted(zip(*[iter(glider(1, 1))] * 2))
        first, second = (1, 2, rcw), (-7, 5, flip_x)
        assert glider(*compose(first, second)) == glider(*first)(*second)
        (glider + glider(10, 0, rccw)).display("two")
        box = rect(golly.getrect())
        assert (box.left, box.top, box.right, box.bottom) == (0, -2, 12, 2) and box.visible()
        assert getminbox(glider(3, 4)) == [3, 4, 3, 3] == getminbox(golly.join(glider(3, 4), [0]))
        assert validint("-1,000") and not validint("1e3") and rect([]).empty
    """)
    (tmp_path / "glife").mkdir()
    (tmp_path / "glife/__init__.py").write_text("owner = 'user'")
    assert script("import glife; print(glife.owner)").stdout == "user\n"


def test_older_names_colours_and_comments(script, tmp_path):
    (tmp_path / "in.rle").write_text("#N Name\n#c remark\nx = 1, y = 1\no!\nafter\n")
    script("""
        assert g.getdir("scripts") == g.getdir("patterns") == g.getdir("files")
        assert g.setoption("hashing", 1) == 0 and (g.getalgo(), g.getbase()) == ("HashLife", 8)
        g.setrule("345/2/4")
        usual = g.getcolors()
        g.setcolors([0, 0, 0, 200, 100, 50])
        g.setcolor("deadcells", 1, 2, 3)
        assert g.getcolors() == [0, 1, 2, 3, 1, 0, 0, 0, 2, 100, 50, 25, 3, 200, 100, 50]
        g.setcolors([])
        assert g.getcolors() == usual
        g.open("in.rle")
        assert g.getinfo() == "#N Name\\n#c remark\\nafter\\n"
    """)


def test_a_lua_script_is_refused_by_name(tmp_path):
    (tmp_path / "goto.lua").write_text("print(1)")
    done = subprocess.run([PROGRAM, "script", tmp_path / "goto.lua"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "") and "goto.lua is a Lua script" in done.stderr


def test_python_ends_when_lifescope_is_killed(tmp_path):
    (tmp_path / "loop.py").write_text("import os\nprint(os.getpid())\nwhile True: pass")
    with subprocess.Popen([PROGRAM, "script", tmp_path / "loop.py"], stdout=subprocess.PIPE) as process:
        child = Path("/proc", process.stdout.readline().decode().strip(), "cwd")
        assert child.exists()
        process.kill()
    deadline = time.monotonic() + 30
    while child.exists():
        assert time.monotonic() < deadline
        time.sleep(0.01)
