import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MANUAL = ROOT / "docs/scripting.md"
PROGRAM = os.environ.get("LIFESCOPE", str(ROOT / "target/debug/lifescope"))

# A shell's background job ignores Ctrl+C, and the programs that the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def example(tmp_path):
    """Writes one of the manual's programs to a file."""

    def write(name):
        path = tmp_path / name
        path.write_text(re.search(f"```python\n(# {name}\n.*?)```", MANUAL.read_text("utf-8"), re.S)[1])
        return path

    return write


@pytest.fixture
def script(tmp_path):
    """Runs a script for Golly, with `g` imported, through `lifescope script`."""

    def run(text, *arguments, status=0, **environment):
        (tmp_path / "script.py").write_text("import golly as g\n" + re.sub(r"(?m)^ {8}", "", text), "utf-8")
        command = [PROGRAM, "script", "script.py", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | environment, input="", capture_output=True, text=True, timeout=60
        )
        assert done.returncode == status, done.stderr
        return done

    return run
