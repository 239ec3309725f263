"""usage: undocumented.py SOURCE

Lists the rewrites that docs/rewrites.md does not name, and the refusals that docs/remarks.md does not.
"""

import re
import sys
from pathlib import Path

source = Path(sys.argv[1])
planners = "".join(path.read_text() for path in source.glob("lib/plan/*.c"))
names = {
    "rewrites.md": re.findall(r'^ +\{"([\w-]+)"', (source / "lib/driver/stages.c").read_text(), re.MULTILINE),
    "remarks.md": re.findall(r'\brefuse\([^";]*"([\w-]+)"', planners),
}
for page, found in names.items():
    text = (source / "docs" / page).read_text()
    missing = sorted({name for name in found if f"`{name}`" not in text})
    print(f"{page}: {len(set(found))} names, missing: {', '.join(missing) or 'none'}")
