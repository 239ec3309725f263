"""Runs LLVM's and CUDA's tools, and keeps what they make in a cache that is keyed by content."""

from __future__ import annotations

import functools
import hashlib
import os
import re
import shutil
import subprocess
import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Union

Argument = Union[str, Path]


class ToolError(Exception):
    """A tool is missing or has failed. The text says which, and why."""


def run(*command: Argument, cwd: Path | None = None) -> str:
    """Returns what the command printed."""
    try:
        done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    except OSError as error:
        raise ToolError(f"cannot run {command[0]}: {error.strerror}") from None
    output = done.stdout.decode(errors="replace")
    if done.returncode:
        start = "\n".join(output.splitlines()[:12])
        raise ToolError(f"status {done.returncode} from {' '.join(map(str, command))}\n{start}")
    return output


@functools.cache
def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def llvm_tools(build: Path) -> Path:
    """The folder of opt, llc and clang in the LLVM that `build` was configured with."""
    settings = build / "CMakeCache.txt"
    found = re.search(r"^LLVM_DIR:\w+=(.+)$", settings.read_text(), re.M) if settings.exists() else None
    if not found:
        raise SystemExit(
            f"{build} is not a build folder of ShadowOpt: configure one, or name it with --build"
        )
    for folder in Path(found[1]).resolve().parents:
        if (folder / "bin" / "llc").exists():
            return folder / "bin"
    raise SystemExit(f"there is no llc beside {found[1]}")


def find_cuda() -> Path:
    ptxas = shutil.which("ptxas")
    beside_ptxas = ptxas and Path(ptxas).resolve().parent.parent
    for root in (os.environ.get("CUDA_HOME"), beside_ptxas, "/usr/local/cuda"):
        if root and (Path(root) / "nvvm" / "libdevice").is_dir():
            return Path(root)
    raise SystemExit("the CUDA toolkit (ptxas, nvcc, libdevice) was not found: set CUDA_HOME")


def clang_command(llvm: Path, arch: str) -> list[Argument]:
    """Compiles device code that includes only prelude.cuh. Add the plugins, the input and the output."""
    flags = "-x cuda --cuda-device-only -nocudainc -nocudalib -Wno-unknown-cuda-version -std=c++17 -O3"
    return [llvm / "clang++", *flags.split(), f"--cuda-gpu-arch={arch}", "--cuda-feature=+ptx83"]


def included_files(source: Path) -> list[Path]:
    """`source` and all that it includes in quotes."""
    names = re.findall(r'^#include "(.+)"', source.read_text(), re.M)
    headers = [source.parent / name for name in names if (source.parent / name).exists()]
    return [source, *(file for header in headers for file in included_files(header))]


@dataclass(frozen=True)
class Resources:
    """What ptxas gave one kernel. All but `registers` are in bytes."""

    registers: int
    spills: int
    stack: int
    shared: int


def resources(cubin: Path, kernel: str) -> Resources:
    report = cubin.with_suffix(".log").read_text()
    own = report.partition(f"Compiling entry function '{kernel}'")[2].partition("Compiling entry")[0]

    def number(pattern: str) -> int:
        found = re.search(pattern, own)
        return int(found[1]) if found else 0

    return Resources(
        registers=number(r"Used (\d+) registers"),
        spills=number(r"(\d+) bytes spill stores"),
        stack=number(r"(\d+) bytes stack frame"),
        shared=number(r"(\d+) bytes smem"),
    )


class Toolchain:
    """Each step returns a file in the cache. Steps may run in several threads at once."""

    def __init__(self, llvm: Path, cache: Path, arch: str) -> None:
        self.llvm, self.cache, self.arch, self.cuda = llvm, cache, arch, find_cuda()
        self.versions = run(llvm / "llc", "--version") + run(self.cuda / "bin" / "ptxas", "--version")
        self.locks: dict[Path, threading.Lock] = defaultdict(threading.Lock)
        cache.mkdir(parents=True, exist_ok=True)

    def cached(self, suffix: str, inputs: Sequence[Argument], make: Callable[[Path], object]) -> Path:
        """Calls `make` unless it has run on the same `inputs`: strings, and the contents of paths."""
        parts = [self.versions, self.arch, Path(__file__), *inputs]
        key = "\0".join(digest(part) if isinstance(part, Path) else part for part in parts)
        result = self.cache / (hashlib.sha256(key.encode()).hexdigest()[:20] + suffix)
        with self.locks[result]:
            if not result.exists():
                unfinished = result.with_suffix(f".{os.getpid()}")
                make(unfinished)
                unfinished.rename(result)
        return result

    def optimise(self, module: Path, plugin: Path, options: str) -> Path:
        passes = f"-passes=shadowopt<{options}>" if options else "-passes=shadowopt"
        command: list[Argument] = [self.llvm / "opt", f"-load-pass-plugin={plugin}", passes, module, "-S"]
        command += [f"-mcpu={self.arch}", "-mattr=+ptx83"]  # for a module that names no target
        return self.cached(".ll", [module, plugin, passes], lambda out: run(*command, "-o", out))

    def clang(self, source: Path, plugins: Sequence[tuple[str, Path]] = ()) -> Path:
        """IR for `source`. Each of `plugins` is a flag of clang and the library that it loads."""
        command = clang_command(self.llvm, self.arch) + [f"{flag}={library}" for flag, library in plugins]
        inputs = [*included_files(source), *(part for plugin in plugins for part in plugin)]
        return self.cached(".ll", inputs, lambda out: run(*command, "-S", "-emit-llvm", source, "-o", out))

    def assemble(self, module: Path) -> Path:
        """A cubin for `module`, with its .ptx and ptxas's .log beside it."""

        def make(cubin: Path) -> None:
            linked, ptx = module, cubin.with_suffix(".ptx")
            if "@__nv_" in module.read_text():
                linked = cubin.with_suffix(".bc")
                libdevice = self.cuda / "nvvm" / "libdevice" / "libdevice.10.bc"
                run(
                    self.llvm / "llvm-link", "--only-needed", "--internalize", module, libdevice, "-o", linked
                )
                run(self.llvm / "opt", "-passes=always-inline,globaldce", linked, "-o", linked)
            run(self.llvm / "llc", "-O3", f"-mcpu={self.arch}", "-mattr=+ptx83", linked, "-o", ptx)
            report = run(self.cuda / "bin" / "ptxas", "-v", f"-arch={self.arch}", ptx, "-o", cubin)
            cubin.with_suffix(".log").write_text(report)

        return self.cached(".cubin", [module], make)

    def nvcc(self, source: Path) -> Path:
        def make(cubin: Path) -> None:
            flags = ["-O3", "-std=c++17", "-cubin", f"-arch={self.arch}", "-Xptxas=-v"]
            cubin.with_suffix(".log").write_text(run(self.cuda / "bin" / "nvcc", *flags, source, "-o", cubin))

        return self.cached(".cubin", ["nvcc", *included_files(source)], make)
