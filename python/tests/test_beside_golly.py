"""The `golly` module beside Golly itself, whose Lua has the same functions. It needs `golly` and `Xvfb`."""

import os
import re
import shutil
import subprocess

import golly_calls
from conftest import PROGRAM

SEEDS = range(*map(int, os.environ.get("GOLLY_SEEDS", "0:150").split(":")))


def log_of(folder, name, text, command, **environment):
    folder.mkdir()
    (folder / name).write_text(text)
    subprocess.run([*command, name], cwd=folder, env=os.environ | environment, check=True, timeout=120)
    # A file with no cells may give any position, and RLE may break its lines anywhere.
    log = re.sub(r"Pos=\S+?( Gen=\d+)?(?=\|x = 0,)", r"\1", (folder / "log.txt").read_text())
    return re.sub(r"(?<=[.$A-Zbo])\|(?=[0-9.$A-Zbo!])", "", log).splitlines()


def test_random_calls_have_gollys_results(tmp_path):
    golly = shutil.which("golly", path=os.environ["PATH"] + ":/usr/games")
    calls = [(seed, call) for seed in SEEDS for call in golly_calls.sequence(seed)]
    plain = [call for _, call in calls]
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        try:
            desktop = {"DISPLAY": ":" + server.stdout.readline().strip(), "HOME": str(tmp_path), "NO_AT_BRIDGE": "1"}
            theirs = log_of(tmp_path / "golly", "calls.lua", golly_calls.as_lua(plain), [golly], **desktop)
        finally:
            server.terminate()
    ours = log_of(tmp_path / "own", "calls.py", golly_calls.as_python(plain), [PROGRAM, "script"])
    first_differences = {}
    for place, ((seed, call), own, expected) in enumerate(zip(calls, ours, theirs, strict=True)):
        if own != expected:
            report = f"seed {seed}: {call}\n before {ours[place - 1]}\n  Golly {expected}\n   ours {own}"
            first_differences.setdefault(seed, report)
    assert not first_differences, "\n".join(first_differences.values())
    assert sum(line.startswith("error") for line in theirs) < len(theirs) / 4
