"""Prints a launch file that runs each kernel(x, out, n) of a module in several shapes."""

import json
import re
import sys
from pathlib import Path

FINITE = {"type": "f32", "count": 2048, "fill": "whole"}
INFINITE = {"type": "f32", "count": 2048, "values": [1, "inf", -2, "nan", 0, -0.0, 2, "-inf"] * 256}

launches = []
for kernel in re.findall(r"^define .*void @([a-z]\w+)\(", Path(sys.argv[1]).read_text(), re.MULTILINE):
    for case, (grid, block, n, x) in enumerate(
        [(2, 64, 5, FINITE), (3, 37, 1, FINITE), (1, 64, 3, INFINITE)]
    ):
        args = [
            {"name": f"{kernel}.x{case}", **x},
            {"name": f"{kernel}.out{case}", **FINITE},
            {"name": "n", "type": "i32", "value": n},
        ]
        launches.append({"kernel": kernel, "grid": grid, "block": block, "shared_bytes": 256, "args": args})
print(json.dumps({"exact": True, "launches": launches}))
