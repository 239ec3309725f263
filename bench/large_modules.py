#!/usr/bin/env python3
"""Prints an NVPTX module of one shape and size, for measuring compile time."""

from __future__ import annotations

import argparse
from collections.abc import Callable

lines: list[str] = []
kernels: list[str] = []
SHAPES: dict[str, Callable[[str, int], None]] = {}


def writes(*names: str) -> Callable[[Callable[[str, int], None]], None]:
    return lambda writer: SHAPES.update(dict.fromkeys(names, writer))


def emit(*more: str) -> None:
    lines.extend(more)


def head(name: str = "k", extra: str = "") -> None:
    kernels.append(name)
    emit(
        f"define ptx_kernel void @{name}(ptr %x, ptr %dx, ptr %y, ptr %dy, i32 %n{extra}) #0 {{",
        "entry:",
        "%b = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()",
        "%w = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()",
        "%t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()",
        "%bw = mul i32 %b, %w",
        "%i = add i32 %bw, %t",
    )
    at("xi", "x", "%i")
    emit("%v = load float, ptr %xi")


def at(r: str, base: str, index: str) -> None:
    emit(f"%{r}.e = sext i32 {index} to i64", f"%{r} = getelementptr inbounds float, ptr %{base}, i64 %{r}.e")


def add(r: str, base: str, index: str, v: str = "%v") -> None:
    at(r, base, index)
    emit(f"%{r}.o = atomicrmw fadd ptr %{r}, float {v} monotonic, align 4")


def row(k: int) -> str:
    emit(f"%m{k} = mul nsw i32 %n, {k}", f"%r{k} = add nsw i32 %m{k}, %i")
    return f"%r{k}"


def seed(r: str, base: str, index: str) -> None:
    at(r + ".p", base, index)
    emit(f"%{r} = load float, ptr %{r}.p", f"store float 0.0, ptr %{r}.p")


def end() -> None:
    emit("ret void", "}")


def loop(k: int, prev: str) -> None:
    emit(f"br label %h{k}", f"h{k}:", f"%j{k} = phi i32 [0, %{prev}], [%jn{k}, %l{k}]")


def latch(k: int) -> None:
    emit(
        f"br label %l{k}",
        f"l{k}:",
        f"%jn{k} = add nsw i32 %j{k}, 1",
        f"%c{k} = icmp slt i32 %jn{k}, %n",
        f"br i1 %c{k}, label %h{k}, label %e{k}",
        f"e{k}:",
    )


@writes("kernels")
def write_kernels(shape: str, size: int) -> None:
    """Many small gradients."""
    for k in range(size):
        head(f"k{k}")
        seed("s", "dy", "%i")
        emit("%g = fmul fast float %s, %v")
        add("a", "dx", "%i", "%g")
        add("u", "y", "0", "%g")
        end()


@writes("chain", "dag", "shared-callee")
def write_chain(shape: str, size: int) -> None:
    """Each function calls the next once, or twice."""
    for k in range(size):
        emit(f"define internal void @f{k}(ptr %dx, i32 %i, float %v) noinline #0 {{")
        if k == 0:
            add("a", "dx", "%i")
        else:
            emit("%u = fmul float %v, %v", f"call void @f{k - 1}(ptr %dx, i32 %i, float %u)")
            if shape != "chain":
                emit("%j = add i32 %i, 1", f"call void @f{k - 1}(ptr %dx, i32 %j, float %v)")
        end()
    for k in range(10 if shape == "shared-callee" else 1):
        head(f"k{k}")
        emit(f"call void @f{size - 1}(ptr %dx, i32 %i, float %v)")
        end()


@writes("nest")
def write_nest(shape: str, size: int) -> None:
    """Loops inside each other."""
    head()
    s = "%i"
    for k in range(size):
        loop(k, f"h{k - 1}" if k else "entry")
        emit(f"%q{k} = mul nsw i32 {s}, %n", f"%s{k} = add nsw i32 %q{k}, %j{k}")
        s = f"%s{k}"
    add("a", "dx", s)
    add("u", "dy", f"%j{size - 1}")
    add("o", "y", "%i")
    for k in reversed(range(size)):
        latch(k)
    end()


@writes("loops", "uniform-loops")
def write_loops(shape: str, size: int) -> None:
    """Loops one after the other."""
    head()
    for k in range(size):
        r = row(k)
        loop(k, f"e{k - 1}" if k else "entry")
        at(f"p{k}", "x", f"%j{k}")
        emit(f"%v{k} = load float, ptr %p{k}")
        add(f"a{k}", "dx", r if shape == "loops" else f"%j{k}", f"%v{k}")
        latch(k)
    end()


@writes("ifs", "exits")
def write_ifs(shape: str, size: int) -> None:
    """Data-dependent branches, which rejoin or return."""
    head()
    for k in range(size):
        r = row(k)
        at(f"p{k}", "x", r)
        skip = f"e{k}" if shape == "ifs" else "out"
        emit(
            f"%v{k} = load float, ptr %p{k}",
            f"%c{k} = fcmp ogt float %v{k}, 0.0",
            f"br i1 %c{k}, label %t{k}, label %{skip}",
            f"t{k}:",
        )
        add(f"a{k}", "dx", r, f"%v{k}")
        emit(f"br label %e{k}", f"e{k}:")
    emit("br label %out", "out:")
    end()


@writes("switch")
def write_switch(shape: str, size: int) -> None:
    """One switch on a loaded key, with updates in each case."""
    head()
    emit(
        "%key = fptosi float %v to i32",
        "switch i32 %key, label %out [" + " ".join(f"i32 {k}, label %t{k}" for k in range(size)) + "]",
    )
    for k in range(size):
        emit(f"t{k}:", f"%v{k} = fmul float %v, {k + 2}.0")
        add(f"a{k}", "dx", row(k), f"%v{k}")
        if k % 2:
            add(f"u{k}", "dy", str(k))
        emit("br label %out")
    emit("out:")
    end()


@writes("args")
def write_args(shape: str, size: int) -> None:
    """Many triples of input, shadow and seed."""
    head(extra="".join(f", ptr %x{k}, ptr %d{k}, ptr %g{k}" for k in range(size)))
    for k in range(size):
        at(f"p{k}", f"x{k}", "%i")
        seed(f"s{k}", f"g{k}", "%i")
        emit(f"%v{k} = load float, ptr %p{k}", f"%z{k} = fmul fast float %v{k}, %s{k}")
        add(f"a{k}", f"d{k}", "%i", f"%z{k}")
    end()


@writes("seeds")
def write_seeds(shape: str, size: int) -> None:
    """An unrolled elementwise gradient."""
    head()
    for k in range(size):
        r = row(k)
        at(f"p{k}", "x", r)
        seed(f"s{k}", "dy", r)
        emit(f"%v{k} = load float, ptr %p{k}", f"%z{k} = fmul fast float %v{k}, %s{k}")
        add(f"a{k}", "dx", r, f"%z{k}")
    end()


@writes("floats")
def write_floats(shape: str, size: int) -> None:
    """One long chain of arithmetic."""
    head()
    seed("s", "dy", "%i")
    a, b = "%v", "%s"
    for k in range(size):
        emit(f"%f{k} = {'fmul' if k % 2 else 'fadd'} fast float {a}, {b}")
        a, b = f"%f{k}", a
    add("a", "dx", "%i", a)
    add("u", "y", "0", a)
    end()


@writes("ints", "divs")
def write_ints(shape: str, size: int) -> None:
    """One long chain of index arithmetic."""
    head()
    a, b = "%i", "%n"
    for k in range(size):
        op = (
            ["add nsw", "mul nsw", "xor", "sub"][k % 4]
            if shape == "ints"
            else ["sdiv", "add nsw", "srem", "add nsw"][k % 4]
        )
        emit(f"%f{k} = {op} i32 {a}, {'%n' if op[:2] in ('sd', 'sr') else b}")
        a, b = f"%f{k}", a
    add("a", "dx", a)
    add("u", "dy", "%i")
    end()


@writes("step")
def write_step(shape: str, size: int) -> None:
    """A loop whose test adds many times to the counter."""
    head()
    loop(0, "entry")
    add("a", "dx", "%j0")
    a = "%j0"
    for k in range(size):
        emit(f"%f{k} = add nsw i32 {a}, %n")
        a = f"%f{k}"
    emit(
        "br label %l0",
        "l0:",
        "%jn0 = add nsw i32 %j0, 1",
        f"%c = icmp slt i32 {a}, %i",
        "br i1 %c, label %h0, label %e0",
        "e0:",
    )
    end()


@writes("chase")
def write_chase(shape: str, size: int) -> None:
    """Pointers loaded from pointers."""
    head()
    a = "%y"
    for k in range(size):
        emit(f"%q{k} = load ptr, ptr {a}", f"%g{k} = getelementptr i8, ptr %q{k}, i64 8")
        add(f"a{k}", f"g{k}", "%i")
        a = f"%q{k}"
    end()


@writes("barriers")
def write_barriers(shape: str, size: int) -> None:
    """Shared updates between barriers."""
    emit("@s = internal addrspace(3) global [2048 x float] undef")
    head()
    emit("%sh = addrspacecast ptr addrspace(3) @s to ptr")
    for k in range(size):
        emit(f"%o{k} = add nsw i32 %t, {k % 7}")
        add(f"a{k}", "sh", f"%o{k}")
        emit("call void @llvm.nvvm.barrier0()")
        at(f"p{k}", "sh", "%t")
        emit(f"%v{k} = load float, ptr %p{k}")
        add(f"d{k}", "dx", "%i", f"%v{k}")
        emit("call void @llvm.nvvm.barrier0()")
    end()


@writes("tapes")
def write_tapes(shape: str, size: int) -> None:
    """Many forward loops that fill a tape, then as many reverse loops."""
    head()
    emit("%n64 = zext i32 %n to i64", "%bytes = shl i64 %n64, 2")
    prev = "entry"
    for k in range(size):
        emit(f"%tape{k} = call noalias ptr @malloc(i64 %bytes)")
        r = row(k)
        loop(k, prev)
        prev = f"e{k}"
        emit(f"%o{k} = add nsw i32 {r}, %j{k}")
        at(f"p{k}", "x", f"%o{k}")
        at(f"w{k}", f"tape{k}", f"%j{k}")
        emit(f"%v{k} = load float, ptr %p{k}", f"store float %v{k}, ptr %w{k}")
        latch(k)
        at(f"y{k}", "y", r)
        emit(f"store float %v{k}, ptr %y{k}")
    for k in range(size, 2 * size):
        f = 2 * size - 1 - k
        loop(k, prev)
        prev = f"e{k}"
        at(f"w{k}", f"tape{f}", f"%j{k}")
        emit(f"%v{k} = load float, ptr %w{k}")
        add(f"a{k}", "dx", f"%r{f}", f"%v{k}")
        latch(k)
        emit(f"call void @free(ptr %tape{f})")
    end()


@writes("cas")
def write_cas(shape: str, size: int) -> None:
    """Compare-and-swap sums."""
    head()
    prev = "entry"
    for k in range(size):
        at(f"p{k}", "dx", row(k))
        emit(
            f"%z{k} = load i32, ptr %p{k}",
            f"br label %h{k}",
            f"h{k}:",
            f"%o{k} = phi i32 [%z{k}, %{prev}], [%g{k}, %h{k}]",
            f"%f{k} = bitcast i32 %o{k} to float",
            f"%s{k} = fadd float %f{k}, %v",
            f"%u{k} = bitcast float %s{k} to i32",
            f"%q{k} = cmpxchg ptr %p{k}, i32 %o{k}, i32 %u{k} seq_cst seq_cst",
            f"%g{k} = extractvalue {{i32, i1}} %q{k}, 0",
            f"%c{k} = extractvalue {{i32, i1}} %q{k}, 1",
            f"br i1 %c{k}, label %e{k}, label %h{k}",
            f"e{k}:",
        )
        prev = f"e{k}"
    end()


@writes("stores")
def write_stores(shape: str, size: int) -> None:
    """Plain updates, and one atomic."""
    head()
    for k in range(size):
        at(f"p{k}", "y", row(k))
        emit(
            f"%v{k} = load float, ptr %p{k}", f"%z{k} = fadd float %v{k}, %v", f"store float %z{k}, ptr %p{k}"
        )
    add("a", "dx", "0")
    end()


@writes("body")
def write_body(shape: str, size: int) -> None:
    """One loop with a long body."""
    head()
    loop(0, "entry")
    for k in range(1, size + 1):
        r = row(k)
        emit(f"%o{k} = mul nsw i32 %j0, {size}", f"%oo{k} = add nsw i32 %o{k}, {k}")
        at(f"p{k}", "x", f"%oo{k}")
        emit(f"%v{k} = load float, ptr %p{k}")
        add(f"a{k}", "dx", r, f"%v{k}")
        add(f"u{k}", "dy", f"%oo{k}", f"%v{k}")
    latch(0)
    end()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=SHAPES)
    parser.add_argument("size", type=int)
    arguments = parser.parse_args()
    SHAPES[arguments.shape](arguments.shape, arguments.size)
    emit(*(f"declare i32 @llvm.nvvm.read.ptx.sreg.{name}.x()" for name in ("ctaid", "ntid", "tid")))
    emit("declare void @llvm.nvvm.barrier0()", "declare ptr @malloc(i64)", "declare void @free(ptr)")
    emit('attributes #0 = { nounwind convergent "target-cpu"="sm_90" "target-features"="+ptx83" }')
    emit("!nvvm.annotations = !{" + ", ".join(f"!{k}" for k in range(len(kernels))) + "}")
    emit(*(f'!{k} = !{{ptr @{name}, !"kernel", i32 1}}' for k, name in enumerate(kernels)))
    print('target triple = "nvptx64-nvidia-cuda"', *lines, sep="\n")


if __name__ == "__main__":
    main()
