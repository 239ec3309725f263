#!/usr/bin/env python3
"""Measures what the pass adds to a build with Enzyme, and what it takes on very large kernels."""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from pathlib import Path

import large_modules
import manual
from cases import ROOT, SUITES, find_cases
from manual import figure
from toolchain import Argument, clang_command, llvm_tools, run
from usage import Usage, measure, processor

PAGE = ROOT / "docs" / "compile-time.md"
SIZES = (1000, 10000)
REPEATS = 3
# The larger size of a shape of large_modules.py, where it is not 1,000. The smaller is half that.
SHAPE_SIZES = {"tapes": 100, "kernels": 4000}

# The slot of accumulation number {k}, as the instructions that define %index{k}.
SLOTS = {
    "private: `d[k * n + i]`": "%row{k} = mul nsw i32 %n, {k}\n  %index{k} = add nsw i32 %row{k}, %i",
    "neighbours: `d[i + k]`": "%index{k} = add nsw i32 %i, {k}",
    "uniform: `d[k]`": "%index{k} = add nsw i32 0, {k}",
    "gathered: `d[key[k * n + i]]`": """%row{k} = mul nsw i32 %n, {k}
  %at{k} = add nsw i32 %row{k}, %i
  %key{k} = getelementptr inbounds i32, ptr %keys, i32 %at{k}
  %index{k} = load i32, ptr %key{k}""",
}

ACCUMULATION = """
  %wide{k} = sext i32 %index{k} to i64
  %source{k} = getelementptr inbounds float, ptr %x, i64 %wide{k}
  %value{k} = load float, ptr %source{k}
  %addend{k} = fmul fast float %value{k}, %seed
  %slot{k} = getelementptr inbounds float, ptr %d_x, i64 %wide{k}
  %old{k} = atomicrmw fadd ptr %slot{k}, float %addend{k} monotonic"""

KERNEL = """target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @gradient(ptr %x, ptr %d_x, ptr %d_y, ptr %keys, i32 %n) #0 {{
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %threads = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = mul i32 %block, %threads
  %i = add i32 %first, %thread
  %live = icmp slt i32 %i, %n
  br i1 %live, label %body, label %done
body:
  %seed_slot = getelementptr inbounds float, ptr %d_y, i32 %i
  %seed = load float, ptr %seed_slot
  store float 0.0, ptr %seed_slot
  {accumulations}
  br label %done
done:
  ret void
}}

attributes #0 = {{ "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }}
"""


def optimise(llvm: Path, plugin: Path, module: Path) -> Usage:
    flags = [f"-load-pass-plugin={plugin}", "-passes=shadowopt", "-S"]
    return measure(llvm / "opt", *flags, module, "-o", os.devnull)


def shapes(llvm: Path, plugin: Path) -> str:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder) / "large.ll"
        for shape in large_modules.SHAPES:
            size, used = SHAPE_SIZES.get(shape, 1000), []
            for part in (size // 2, size):
                module.write_text(run(sys.executable, large_modules.__file__, shape, str(part)))
                used.append(optimise(llvm, plugin, module))
            seconds = [figure(each.seconds) for each in used]
            rows.append([f"`{shape}`", f"{size:,}", *seconds, figure(used[1].mebibytes)])
    columns = ["Shape", "Size", "Seconds at half", "Seconds", "Peak MiB"]
    return manual.table(f"Processor: {processor()}.", columns, rows)


def large_kernels(llvm: Path, plugin: Path) -> str:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder) / "large.ll"
        for name, slot in SLOTS.items():
            for size in SIZES:
                body = "\n  ".join((slot + ACCUMULATION).format(k=k) for k in range(size))
                module.write_text(KERNEL.format(accumulations=body))
                used = optimise(llvm, plugin, module)
                rows.append([name, f"{size:,}", figure(used.seconds), figure(used.mebibytes)])
    return manual.table(f"Processor: {processor()}.", ["Slots", "Accumulations", "Seconds", "Peak MiB"], rows)


def corpus_row(command: list[Argument], plugin: Path) -> list[str]:
    """The variants take turns, so that a busy spell of the machine falls on all of them."""
    with_pass = [f"-fpass-plugin={plugin}"]
    option = [f"-fplugin={plugin}", "-Xclang", "-mllvm", "-Xclang", "-shadowopt-options=no-ptxas"]
    variants = [[], with_pass, with_pass + option]
    totals = [0.0] * len(variants)
    for case in find_cases(SUITES[:1]):
        runs = [
            [measure(*command, *flags, case.source).seconds for flags in variants] for _ in range(REPEATS)
        ]
        totals = [total + min(times) for total, times in zip(totals, zip(*runs))]
    alone, both, estimated = totals
    return [figure(alone), figure(both), f"{both / alone - 1:.0%}", f"{estimated / alone - 1:.0%}"]


def with_enzyme(llvm: Path, plugin: Path, enzyme: Path, cuda: Path | None) -> str:
    with tempfile.TemporaryDirectory() as folder:
        device = clang_command(llvm, "sm_90")
        builds = {"IR": [*device, "-c", "-emit-llvm"], "PTX": [*device, "-S"]}
        if cuda:
            # It comes after CUDA's headers, whose atomicAdd the corpus defines for itself.
            header = Path(folder) / "rename.h"
            header.write_text("#define atomicAdd corpus_atomic_add\n")
            flags = ["-std=c++17", "-O3", "-w", "--offload-arch=sm_90", f"--cuda-path={cuda}", "-c"]
            builds["An object"] = [llvm / "clang++", *flags, "-include", header]
        rest: list[Argument] = [f"-fplugin={enzyme}", "-o", Path(folder) / "output"]
        rows = [[name, *corpus_row([*command, *rest], plugin)] for name, command in builds.items()]
    columns = ["From CUDA to", "Seconds with Enzyme", "With ShadowOpt", "Added", "Under `no-ptxas`"]
    return manual.table(f"Processor: {processor()}.", columns, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="ShadowOpt's build folder")
    parser.add_argument("--enzyme", type=Path, metavar="FILE", help="Enzyme's clang plugin for that LLVM")
    parser.add_argument("--cuda", type=Path, metavar="FOLDER", help="a CUDA toolkit, to build objects too")
    parser.add_argument("--docs", action="store_true", help="put the tables into docs/compile-time.md")
    arguments = parser.parse_args()
    if arguments.cuda and not arguments.enzyme:
        parser.error("--cuda needs --enzyme")
    llvm, plugin = llvm_tools(arguments.build), arguments.build.resolve() / "libShadowOpt.so"

    def show(name: str, text: str) -> None:
        print(text, end="\n\n", flush=True)
        if arguments.docs:
            manual.put(name, text, PAGE)

    if arguments.enzyme:
        show("clang-time", with_enzyme(llvm, plugin, arguments.enzyme, arguments.cuda))
    show("large-kernels", large_kernels(llvm, plugin))
    show("shapes", shapes(llvm, plugin))


if __name__ == "__main__":
    main()
