"""Prints a launch file for every kernel of a module. Each is NAME_fBITS(cells, values, cell_count, trips).

Whole numbers go into few cells from many threads. Then every special value meets every other in a cell of
its own, and buffers of integers make the comparison see the sign of a zero.
"""

import itertools
import json
import math
import re
import struct
import sys
from pathlib import Path

SPECIAL = [math.nan, -math.inf, -1.0, -0.0, 0.0, 2.0, math.inf]
FORMATS = {16: "eH", 32: "fI", 64: "dQ"}


def as_bits(width: int, numbers: list[float]) -> list[int]:
    real, whole = FORMATS[width]
    signed = whole.lower()
    return [struct.unpack(signed, struct.pack(real, number))[0] for number in numbers]


def launch(kernel: str, shape: list[object], buffers: list[dict[str, object]], sizes: list[int]) -> object:
    names = [f"{kernel}.{next(counter)}" for _ in range(4)]
    scalars: list[dict[str, object]] = [{"type": "i32", "value": size} for size in sizes]
    args = [{"name": name, **arg} for name, arg in zip(names, buffers + scalars, strict=True)]
    return {"kernel": kernel, "grid": shape[0], "block": shape[1], "args": args}


counter = itertools.count()
launches = []
for kernel, bits in re.findall(
    r"^define .*@(\w+_f(16|32|64))\(", Path(sys.argv[1]).read_text(), re.MULTILINE
):
    width = int(bits)
    whole: dict[str, object] = {"type": f"f{width}", "count": 600, "fill": "whole"}
    launches.append(launch(kernel, [2, 40], [whole, whole], [3, 1]))
    launches.append(launch(kernel, [1, [7, 3, 2]], [whole, whole], [1, 2]))
    if "sum" in kernel:
        continue  # the bits of a NaN that arithmetic makes are not defined
    for trips in 1, 2:
        rows = list(itertools.product(SPECIAL, repeat=trips + 1))
        cells = as_bits(width, [row[0] for row in rows] * 2)
        values = as_bits(width, [value for row in rows for value in row[1:]] * 2)
        buffers: list[dict[str, object]] = [
            {"type": f"i{width}", "count": len(data), "values": data} for data in (cells, values)
        ]
        launches.append(launch(kernel, [1, len(rows)], buffers, [len(rows), trips]))
print(json.dumps({"exact": True, "launches": launches}))
