"""usage: run_docs.py SOURCE BUILD FEATURES

Runs the `sh` blocks of the README and of docs/, each page in order, in a mirror of the checkout made in the
current folder. A line `<!-- needs: A, B -->` before a block skips it unless the build has those features.
Also follows every relative link.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"^(?:<!-- needs: (.*?) -->\n+)?```sh\n(.*?)^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)")
# The first three are never features: a GPU, minutes of time, and setting up the machine or this very build.
NEEDS = {"gpu", "time", "setup", "enzyme", "clad", "cuda-headers", "ptxas", "llvm-19", "llvm-22"}

source, build = Path(sys.argv[1]), Path(sys.argv[2])
features = set(sys.argv[3].split(","))


def mirror(folder):
    """Links only sources and built programs, so that no command writes through a link to a user's file."""
    (folder / "build").mkdir(parents=True)
    for entry in source.iterdir():
        if entry.is_dir() and not entry.name.startswith(("build", ".")):
            (folder / entry.name).symlink_to(entry)
    for entry in build.iterdir():
        if entry.is_file() and (os.access(entry, os.X_OK) or ".so" in entry.name or "Cache" in entry.name):
            (folder / "build" / entry.name).symlink_to(entry)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page):
    for path, anchor in LINK.findall(re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.DOTALL)):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{path}#{anchor}"


def run_blocks(page):
    """Yields each block that ran, with its result."""
    folder = Path(page.stem).resolve()
    mirror(folder)
    for needs, script in BLOCK.findall(page.read_text()):
        needed = set(needs.replace(",", " ").split())
        assert needed <= NEEDS, f"{page.name}: unknown needs {needed - NEEDS}"
        if needed <= features:
            # The docs name LLVM 19's tools; those of the build under test are first on the PATH.
            script = re.sub(r"\b(clang\+\+|clang|opt|llc|llvm-\w+)-19\b", r"\1", script)
            script = re.sub(r"\bClangEnzyme-19\.so", lambda _: os.environ["ENZYME"], script)
            command = ["bash", "-e", "-o", "pipefail", "-c", script]
            yield script, subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)


failures = 0
for page in [source / "README.md", *sorted(source.glob("docs/*.md"))]:
    for link in broken_links(page):
        print(f"{page.name}: broken link {link}", file=sys.stderr)
        failures += 1
    runs = list(run_blocks(page))
    for script, run in runs:
        if run.returncode:
            print(f"{page.name}: this failed:", script, run.stdout, run.stderr, sep="\n", file=sys.stderr)
            failures += 1
    print(f"{page.name}: ran {len(runs)}")
sys.exit(1 if failures else 0)
