"""Writes a kernel that stores the results of many operations on constants, and a launch for it.

LLVM's constant folder gives the same kernel with the answers filled in, to compare with.
"""

import json
import random
import struct
import sys
from pathlib import Path

random.seed(1)
lines, declarations, offset = [], set(), 0


def keep(kind, expression):
    global offset
    name = f"%v{len(lines)}"
    lines.append(f"{name} = {expression}")
    lines.extend(
        [f"{name}.p = getelementptr i8, ptr %out, i64 {offset}", f"store {kind} {name}, ptr {name}.p"]
    )
    offset += 32


def call(result, name, *arguments):
    declarations.add(f"declare {result} @llvm.{name}({', '.join(kind for kind, _ in arguments)})")
    return f"call {result} @llvm.{name}({', '.join(f'{kind} {value}' for kind, value in arguments)})"


def integer(bits):
    top = 1 << bits - 1
    return random.choice(
        [
            0,
            1,
            -1,
            top - 1,
            -top,
            *(random.getrandbits(random.randint(1, bits)) - top for _ in range(3)),
            random.getrandbits(bits - 1),
            random.randint(-9, 9),
        ]
    )


def real():
    # Exact in every type, since IR text allows no other constants.
    special = ["0.0", "-0.0", "0x7FF0000000000000"]
    value = random.randint(-255, 255) / 2 ** random.randint(0, 12)
    return random.choice([f"0x{struct.unpack('Q', struct.pack('d', value))[0]:016X}"] * 20 + special)


def integer_operations(bits):
    t, a, b = f"i{bits}", integer(bits), integer(bits)
    for op in ["add", "sub", "mul", "and", "or", "xor"]:
        keep(t, f"{op} {t} {a}, {b}")
    for op in ["udiv", "sdiv", "urem", "srem"] if b not in (0, -1) else []:
        keep(t, f"{op} {t} {a}, {b}")
    for op in ["shl", "lshr", "ashr"]:
        keep(t, f"{op} {t} {a}, {random.randrange(bits)}")
    for predicate in ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]:
        keep("i1", f"icmp {predicate} {t} {a}, {b}")
    for other in {8, 32, 64, 96, 128, 256} - {bits}:
        for op in ["trunc"] if other < bits else ["zext", "sext"]:
            keep(f"i{other}", f"{op} {t} {a} to i{other}")
    for name in ["smin", "smax", "umin", "umax"]:
        keep(t, call(t, f"{name}.{t}", (t, a), (t, b)))
    for name in ["abs", "ctlz", "cttz"]:
        keep(t, call(t, f"{name}.{t}", (t, a), ("i1", 0)))
    for name in ["ctpop", "bitreverse"] + ["bswap"] * (bits % 16 == 0):
        keep(t, call(t, f"{name}.{t}", (t, a)))
    if bits > 128:
        return
    for name in ["sadd", "uadd", "ssub", "usub", "smul", "umul"]:
        lines.append(f"%pair{offset} = " + call(f"{{{t}, i1}}", f"{name}.with.overflow.{t}", (t, a), (t, b)))
        pair = f"{{{t}, i1}} %pair{offset}"
        keep(t, f"extractvalue {pair}, 0")
        keep("i1", f"extractvalue {pair}, 1")
        if "mul" not in name:
            keep(t, call(t, f"{name}.sat.{t}", (t, a), (t, b)))
    for name in ["fshl", "fshr"]:
        keep(t, call(t, f"{name}.{t}", (t, a), (t, b), (t, integer(bits))))
    keep("i8", call("i8", f"scmp.i8.{t}", (t, a), (t, b)))
    for kind in ["half", "float", "double"] if bits <= 64 else []:
        keep(kind, f"sitofp {t} {a} to {kind}")
        keep(kind, f"uitofp {t} {a} to {kind}")


def real_operations(t, suffix):
    # One operand is finite and not zero, so that no NaN, whose bits are not defined, arises.
    a, b = real(), f"{random.choice([-1, 1]) * random.randint(1, 200) / 8}"
    for op in ["fadd", "fsub", "fmul", "fdiv"]:
        keep(t, f"{op} {t} {a}, {b}")
    keep(t, f"frem {t} {b}, 0.75")
    keep(t, f"fneg {t} {a}")
    for predicate in [
        "oeq",
        "one",
        "olt",
        "ole",
        "ogt",
        "oge",
        "ord",
        "ueq",
        "une",
        "ult",
        "ule",
        "ugt",
        "uge",
        "uno",
    ]:
        keep("i1", f"fcmp {predicate} {t} {a}, {random.choice([a, b, '0x7FF8000000000000'])}")
    for name in (
        ["fabs", "floor", "ceil", "trunc", "rint", "round"] if t != "bfloat" else []
    ):  # LLVM 19 cannot fold those
        keep(t, call(t, f"{name}.{suffix}", (t, b)))
    for name in ["minnum", "maxnum", "minimum", "maximum", "copysign"]:
        keep(t, call(t, f"{name}.{suffix}", (t, a), (t, b)))
    keep(t, call(t, f"fma.{suffix}", (t, a), (t, b), (t, b)))
    keep("i1", call("i1", f"is.fpclass.{suffix}", (t, a), ("i32", random.getrandbits(10))))
    keep("i32", f"fptosi {t} {b} to i32")
    keep("i8", call("i8", f"fptoui.sat.i8.{suffix}", (t, a)))
    if t != "double":
        keep("double", f"fpext {t} {a} to double")
        keep(t, f"fptrunc double {random.uniform(-1, 1) * 2.0 ** random.randint(-30, 20):.17e} to {t}")


def vector_operations():
    a, b = (f"<{', '.join(f'i16 {integer(16)}' for _ in range(4))}>" for _ in range(2))
    keep("<4 x i16>", f"mul <4 x i16> {a}, {b}")
    keep(
        "<2 x i16>",
        f"shufflevector <4 x i16> {a}, <4 x i16> {b}, <2 x i32> <i32 {random.randrange(8)}, i32 5>",
    )
    keep("<4 x i16>", f"insertelement <4 x i16> {a}, i16 7, i32 {random.randrange(4)}")
    keep("i16", f"extractelement <4 x i16> {a}, i32 {random.randrange(4)}")
    keep("<4 x i16>", f"select <4 x i1> <i1 1, i1 0, i1 0, i1 1>, <4 x i16> {a}, <4 x i16> {b}")
    keep("i16", call("i16", "vector.reduce.add.v4i16", ("<4 x i16>", a)))
    keep("i64", f"bitcast <4 x i16> {a} to i64")
    keep("<8 x i8>", f"bitcast <4 x i16> {a} to <8 x i8>")
    keep("<4 x i32>", f"bitcast i128 {integer(128)} to <4 x i32>")


for _ in range(12):
    for width in 8, 16, 32, 33, 64, 65, 128, 256:
        integer_operations(width)
    for names in ("half", "f16"), ("bfloat", "bf16"), ("float", "f32"), ("double", "f64"):
        real_operations(*names)
    vector_operations()

head = (
    'target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"\ndefine ptx_kernel void @k(ptr %out) {'
)
Path(sys.argv[1]).write_text("\n".join([head, *lines, "ret void\n}", *sorted(declarations)]))
out = {"name": "out", "type": "u8", "count": offset, "fill": "zero"}
Path(sys.argv[2]).write_text(
    json.dumps({"kernel": "k", "grid": [1], "block": [1], "exact": True, "args": [out]})
)
