"""Build a release archive for this machine, in Cargo's target folder: `python3 .ci/archive.py`."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent


def output(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def notices(packages: list[dict[str, Any]], host: str) -> str:
    """The licences of the crates and fonts that are compiled into the program."""
    tree = output("cargo", "tree", "--locked", "--edges=normal", "--prefix=none", "--target", host)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    parts = []
    for package in packages:
        if package["source"] and (package["name"], "v" + package["version"]) in linked:
            folder = Path(package["manifest_path"]).parent
            files = [file for pattern in ("LICEN[CS]E*", "COPYING*", "fonts/*.txt") for file in folder.glob(pattern)]
            parts.append(f"==== {package['name']} {package['version']} ({package['license']})")
            parts += [file.read_text("utf-8", "replace") for file in sorted(files) if file.is_file()]
    return "\n\n".join(parts)


def main() -> None:
    host = output("rustc", "--print", "host-tuple").strip()
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", host))
    version = next(package["version"] for package in metadata["packages"] if package["name"] == "lifescope")
    output("cargo", "build", "--locked", "--release")
    # On Windows npm is a script, which only a search finds.
    npm = shutil.which("npm") or "npm"
    if not (ROOT / "web/node_modules").is_dir():
        output(npm, "--prefix=web", "ci")
    output(npm, "--prefix=web", "run", "build")
    target, name = Path(metadata["target_directory"]), f"lifescope-{version}-{host}"
    program, form = ("lifescope.exe", "zip") if sys.platform == "win32" else ("lifescope", "gztar")
    with tempfile.TemporaryDirectory(dir=target) as draft:
        folder = Path(draft, name)
        shutil.copytree(ROOT / "docs", folder / "docs")
        icon = ROOT / "src/app/window/desktop/lifescope.png"
        for file in (target / "release" / program, icon, ROOT / "LICENSE", ROOT / "README.md"):
            shutil.copy(file, folder)
        shutil.copy(ROOT / "web/dist/index.html", folder / "lifescope.html")
        shutil.copytree(ROOT / "examples", folder / "examples", ignore=shutil.ignore_patterns("__pycache__"))
        (folder / "THIRD-PARTY.txt").write_text(notices(metadata["packages"], host), "utf-8")
        archive = Path(shutil.make_archive(str(folder), form, draft, name))
        print(archive.replace(target / archive.name))


if __name__ == "__main__":
    main()
