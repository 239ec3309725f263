"""usage: undocumented.py SOURCE

Lists the rewrites that docs/rewrites.md does not name, and the refusals that docs/remarks.md does not.
"""

import re
import sys
from pathlib import Path

source = Path(sys.argv[1])
stages = "".join(path.read_text() for path in (source / "lib").glob("stage*/**/*.*"))
names = {
    "rewrites.md": re.findall(r'(?:\.name = |SWITCH\()"([\w-]+)"', stages),
    "remarks.md": re.findall(r'(?:\brefuse\([^";]*|(?<![.\w])name = )"([\w-]+)"', stages),
}
for page, found in names.items():
    text = (source / "docs" / page).read_text()
    missing = sorted({name for name in found if f"`{name}`" not in text})
    print(f"{page}: {len(set(found))} names, missing: {', '.join(missing) or 'none'}")
