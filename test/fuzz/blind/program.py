"""A whole generated program: the kernel around the grammar's statements, its promises, and its launches."""

import re

import control
from dice import Dice
from scope import MOST_THREADS, TILE_SLOTS, Draft, Scope, Target

ROOMY = 1 << 20  # elements; the simulator fills only the pages that are touched
PARAMETERS = {
    "const T *": ["x", "exact", "ragged"],
    "T *": ["d", "e", "p", "q", "d_exact", "d_ragged", "peak", "tally", "field", "out"],
    "const int *": ["script", "key", "order", "table"],
    "int *": ["cells"],
    "int ": ["n", "m", "count"],
    "long ": ["row"],
    "T ": ["scale"],
}
TYPE_OF = {name: kind for kind, names in PARAMETERS.items() for name in names}
# The thread's number in its block, the size of the block, and the block's number, by the block's axes.
GEOMETRY = {
    1: ("threadIdx.x", "blockDim.x"),
    2: ("threadIdx.y * blockDim.x + threadIdx.x", "blockDim.x * blockDim.y"),
    3: (
        "(threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x",
        "blockDim.x * blockDim.y * blockDim.z",
    ),
}
BLOCKS = {
    1: [(4,), (7,), (20,), (32,), (32,), (33,), (40,), (64,), (64,), (96,)],
    2: [(8, 4), (16, 4), (32, 2), (5, 3), (6, 7), (4, 8), (32, 3), (1, 32), (32, 1)],
    3: [(4, 4, 2), (3, 5, 3), (8, 2, 4), (32, 1, 2), (2, 3, 2)],
}


def threads_of(block):
    return block[0] * threads_of(block[1:]) if block else 1


def mentions(text, name):
    return re.search(rf"(?<![\w.]){name}\b", text) is not None


class Program:
    def __init__(self, seed):
        self.seed = seed
        self.draft = draft = Draft(seed)
        self.dice = dice = draft.dice
        self.real = dice.one_of("float", "float", "double")
        self.axes = dice.one_of(1, 1, 1, 1, 2, 2, 3)
        body = self.write_body()
        definitions = self.definitions("\n".join(body + draft.helpers))
        text = "\n".join(definitions + body + draft.helpers)
        self.parameters = [name for name in TYPE_OF if mentions(text, name)]
        self.blocks = [
            block
            for block in BLOCKS[self.axes]
            if threads_of(block) % draft.block_multiple == 0
            and (threads_of(block) <= 32 or not draft.one_warp)
        ]
        self.choose_passing()
        promises, bounds = self.choose_promises()
        lines = [*definitions, *draft.helpers, f"KERNEL {bounds}k(PARAMETERS) {{", *promises, *body, "}"]
        text = "\n".join(lines)
        for name in self.fields:
            text = re.sub(rf"(?<![\w.]){name}\b", f"view{'->' if self.in_memory else '.'}{name}", text)
        self.source = "\n".join([*self.declarations(), text, ""])

    def write_body(self):
        draft, dice = self.draft, self.dice
        scope = Scope(targets=(Target("return", not draft.leaves_early),))
        while draft.statements_left > 0:
            control.statement(draft, scope)
        text = "\n".join(draft.lines + draft.helpers)
        opening = ["LOCALS;"]
        if mentions(text, "tile"):
            first, step = dice.one_of(("tid", "threads"), ("tid", "threads"), (f"tid * {TILE_SLOTS}", "1"))
            opening += [
                f"ROLLED for (int slot = {first}; slot < {TILE_SLOTS}; slot += {step}) tile[slot] = 0;"
            ]
            if dice.chance(80) and draft.claim(scope, "tile", "read"):
                draft.write("c += tile[tid];")
        self.shared_cell = dice.chance(50)
        if mentions(text, "CELL") and self.shared_cell:
            opening += ["if (tid == 0) CELL = 1;"]
        opening += ["__syncthreads();"] * (len(opening) > 1)
        opening += ["if (i >= count) return;"] * (draft.leaves_early and dice.chance(60))
        opening += ["if (n < 1) return;"] * dice.chance(50)
        results = " + ".join(dice.sample(["a", "2 * b", "3 * c"], dice.one_of(1, 2, 3, 3)))
        closing = dice.one_of(f"out[i] = {results};", f"relaxedAdd(&out[i], {results});")
        return [*opening, *draft.lines, *[closing] * dice.chance(85)]

    def definitions(self, text):
        dice = self.dice
        tid, threads = GEOMETRY[self.axes]
        mine = dice.choices(("i", "order[i]", "shadowopt::unique(order[i])"), (8, 1, 1))[0]
        variables = [
            f"const I tid = {tid}, threads = {threads}",
            "const I i = blockIdx.x * threads + tid, all = gridDim.x * threads",
            f"const I mine = {mine}" if mentions(text, "mine") else "",
            "I k0 = 0, k1 = 0, k2 = 0, k3 = 0, j0 = 0, j1 = 0, j2 = 0, j3 = 0",
            "int u0 = 0, u1 = 1, v0 = tid & 3, v1 = 0, t = 0, s = 0, steps = 0",
            "T a = 1, b = 2, c = 0, local[4] = {}",
        ]
        lines = ["#define LOCALS " + "; ".join(filter(None, variables))]
        if mentions(text, "CELL"):
            lines += ["__shared__ int cell;"] * self.shared_cell
            lines += [f"#define CELL {'cell' if self.shared_cell else 'cells[blockIdx.x]'}"]
        if mentions(text, "ABSENT"):
            lines += [f"#define ABSENT (long){self.draft.sentinel % 2**64}UL"]
        self.dynamic_tile = mentions(text, "tile") and dice.chance(20)
        if mentions(text, "tile"):
            lines += [
                "extern __shared__ T tile[];" if self.dynamic_tile else f"__shared__ T tile[{TILE_SLOTS}];"
            ]
        return lines + ["__device__ T total[64];"] * mentions(text, "total")

    def choose_passing(self):
        dice = self.dice
        share = dice.one_of(0, 0, 0, 0, 40, 100)
        self.fields = [name for name in self.parameters if dice.chance(share)]
        self.in_memory = dice.chance(50)
        self.direct = [name for name in self.parameters if name not in self.fields]
        share = dice.one_of(0, 0, 50, 100, 100)
        self.restricted = [name for name in self.direct if "*" in TYPE_OF[name] and dice.chance(share)]

    def choose_promises(self):
        dice = self.dice
        written = [name for name in self.parameters if TYPE_OF[name] == "T *"]
        self.apart, self.grid, self.least_n = list(self.restricted), None, 0
        promises = []
        for promise in ("apart", "unwanted", "concurrent"):
            if written and dice.chance(8):
                names = dice.sample(written, dice.randint(1, min(2, len(written))))
                self.apart += names if promise != "concurrent" else []
                promises += [f"shadowopt::{promise}({', '.join(names)});"]
        if dice.chance(12):
            self.blocks = [dice.choice(self.blocks)]
            promises += [f"shadowopt::block_shape<{', '.join(map(str, self.blocks[0]))}>();"]
        if dice.chance(8):
            self.grid = dice.one_of(0, 1, 2)
            promises += [f"shadowopt::grid_shape<{self.grid}>();"]
        if "n" in self.parameters and dice.chance(10):
            self.least_n = 1
            promises += [f"__builtin_assume({dice.one_of('n > 0', 'n > 0 && n < 12')});"]
        promises += ["shadowopt::leave_alone();"] * dice.chance(0.5)
        bounds = dice.one_of(f"BOUNDS({MOST_THREADS}) ", "BOUNDS(256, 2) ") if dice.chance(12) else ""
        self.shape_is_promised = bool(bounds) or any("shape" in promise for promise in promises)
        return promises, bounds

    def declarations(self):
        declared = [
            f"{TYPE_OF[name]}{'__restrict__ ' * (name in self.restricted)}{name}" for name in self.direct
        ]
        lines = [f"// Generated from seed {self.seed}.", '#include "helpers.cuh"', f"using T = {self.real};"]
        lines += [f"using I = {self.dice.one_of('int', 'int', 'int', 'unsigned', 'long')};"]
        if self.fields:
            lines += [f"struct View {{ {' '.join(f'{TYPE_OF[name]}{name};' for name in self.fields)} }};"]
            declared += ["const View *view" if self.in_memory else "View view"]
        lines += [f"#define PARAMETERS {', '.join(declared + ['int unused'])}"]
        return [*lines, f"#define ARGUMENTS {', '.join(self.direct + ['view'] * bool(self.fields) + ['0'])}"]

    def arguments(self, dice, threads):
        real = "f32" if self.real == "float" else "f64"
        n = max(self.least_n, dice.one_of(0, 1, 2, 3, 3, 4, 5, 5, 6, 7, 7, 9))
        count = dice.one_of(threads, threads, threads - 1, threads // 2 + 1, threads + 9, 1)
        row = self.draft.sentinel if dice.chance(40) else dice.randrange(4)
        null = {"type": "ptr", "value": 0}

        def reals(size, fill="whole"):
            return {"type": real, "count": size, "fill": fill} if size else dict(null)

        def whole_numbers(values):
            return {"type": "i32", "values": values}

        arguments = {name: reals(ROOMY) for name in PARAMETERS["const T *"] + PARAMETERS["T *"]}
        arguments |= {name: reals(n) for name in ("exact", "d_exact")}
        arguments |= {name: reals(count) for name in ("ragged", "d_ragged")}
        keys = dice.one_of(
            "random:2", "random:8", "random:40", f"sorted:{ROOMY // 8}", f"sorted:{ROOMY // 32}"
        )
        return arguments | {
            "tally": reals(ROOMY, "zero"),
            "script": whole_numbers(dice.choices(range(4), (2, 3, 3, 3), k=40)),
            "key": {"type": "i32", "count": ROOMY, "fill": keys},
            "order": whole_numbers(dice.sample(range(threads), threads)),
            "table": whole_numbers(dice.choices(range(8), k=4)) if row in range(4) else null,
            "cells": whole_numbers([1] * 4),
            "n": {"type": "i32", "value": n},
            "m": {"type": "i32", "value": dice.randrange(4)},
            "count": {"type": "i32", "value": count},
            "row": {"type": "i64", "value": row},
            "scale": {"type": real, "value": dice.one_of(0, 1, 2, -1)},
        }

    def overlap(self, dice, arguments):
        """Sums may overlap at will. Other overlaps race in some kernels and not in others."""
        pairs = [("d", "e"), ("d", "e"), ("d", "d_exact"), ("e", "d_ragged"), ("x", "exact")]
        if not self.draft.sees_order:
            pairs += [("p", "q"), ("p", "q"), ("p", "out"), dice.one_of(("x", "p"), ("d", "p"), ("x", "d"))]
        free = set(self.parameters) - set(self.apart)
        pairs = [pair for pair in pairs if free.issuperset(pair)]
        if pairs:
            target, name = dice.choice(pairs)
            offset = dice.one_of(0, 0, 1, 3, 32) if target == "d" or name == "exact" else 0
            arguments[name] = {"alias": "view." * (target in self.fields) + target, "offset": offset}

    def launch(self, number):
        dice = Dice("launch", self.seed, number)
        block = dice.choice(self.blocks)
        grid = self.grid or dice.one_of(1, 2, 2, 3 if threads_of(block) <= 40 else 1)
        arguments = self.arguments(dice, grid * threads_of(block))
        arguments["script"]["values"] += [0] * 300
        grid = [grid]
        if number and dice.chance(50):
            self.overlap(dice, arguments)
        elif number and dice.chance(20) and not (self.shape_is_promised or self.draft.sees_order):
            # An axis that the kernel does not expect: several threads then take the same number.
            if self.axes < 3 and not self.draft.one_warp and threads_of(block) <= 48:
                block += (2,)
            else:
                grid += [2]
        args = [{"name": name} | arguments[name] for name in self.direct]
        if self.fields:
            fields = [{"name": name} | arguments[name] for name in self.fields]
            args += [{"name": "view", "type": "struct", "in_memory": self.in_memory, "fields": fields}]
        args += [{"name": "unused", "type": "i32", "value": 0}]
        shared = {"shared_bytes": 8 * TILE_SLOTS} if self.dynamic_tile else {}
        return {"kernel": "k", "grid": grid, "block": list(block), "exact": True, **shared, "args": args}
