"""usage: untested_advice.py DOCS TESTS

Lists the rows of the manual's tables of advice that no line `ADVICE first cell` of the tests names.
"""

import re
import sys
from pathlib import Path

docs, tests = map(Path, sys.argv[1:])
text = "".join(path.read_text() for path in tests.glob("*.*"))
tested = {name.strip() for name in re.findall(r"ADVICE ([^|\n]*)", text)}
rows = []
for page in ("remarks.md", "tapes.md", "activity.md"):
    for table in re.findall(
        r"^\|.*What (?:you can|to) do \|\n.*\n((?:\|.*\n)+)", (docs / page).read_text(), re.M
    ):
        rows += [row.strip("| ").split(" | ") for row in table.splitlines()]
advised = [row[0] for row in rows if not row[-1].startswith("Nothing")]
names = [name for cell in advised for name in re.findall("`(.*?)`", cell) or [cell]]
print(f"{len(names)} pieces of advice, untested: {', '.join(sorted(set(names) - tested)) or 'none'}")
