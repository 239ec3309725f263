"""Prints a launch of each kernel of bench/spellings/real-headers.cu."""

import json

KERNELS = {
    "f32": "float block system ref cg_sync syncthreads float2 float4",
    "f64": "double",
    "f16": "half half2",
    "bf16": "bf16 bf162",
}


def launch(name, sums, addends, blocks=2):
    args = [
        {"name": f"{name}.p", "type": sums, "count": 256, "fill": "zero"},
        {"name": f"{name}.x", "type": addends, "count": 512, "fill": "whole"},
    ]
    return {"kernel": f"k_{name}", "grid": blocks, "block": 64, "args": args}


launches = [launch(name, kind, kind) for kind, names in KERNELS.items() for name in names.split()]
# In the second, two blocks would store to the same halves.
launches += [launch("float_beside_half", "f32", "f32"), launch("float_beside_cvt", "f32", "f16", blocks=1)]
print(json.dumps({"exact": True, "launches": launches}))
