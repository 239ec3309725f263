"""From a module's CUDA source to the PTX of its rewritten kernels: clang, the pass and llc."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from .errors import LeftToNvrtc
from .ptx import as_guest
from .toolchain import PACKAGE, Toolchain, run

LIBDEVICE = "libdevice/libdevice.10.bc"  # among Warp's headers
APPLIED = re.compile(r"^--- !Passed\nPass:.*\nName: +(\S+)\n(?:(?!---).*\n)*?Function: +(\w+)$", re.MULTILINE)
# Rewrites that only bring clang's code level with NVRTC's, prepare for others, or gain less than
# the two compilers differ by.
NO_GAIN = {
    "cells",
    "inline",
    "lookahead",
    "remat",
    "rejoin",
    "orderings",
    "reroll",
    "scope",
    "seed",
    "spellings",
    "unread",
    "untangle",
    "warm",
}
NOTES = {"budget", "done", "footprints", "guard", "park", "register-bound", "registers"}
# All but shared memory and true constants.
VARIABLE = re.compile(
    r"^@(?!llvm\.)(\S+) = (?:[a-z_]+ )*(?:addrspace\([14]\) )?(?:global|externally_initialized) ",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Target:
    """What Warp asks of NVRTC for one module."""

    headers: Path  # Warp's folder `native`
    arch: int
    arch_suffix: str = ""
    optimization_level: int = 3
    fast_math: bool = False
    fuse_fp: bool = True
    lineinfo: bool = False
    verify_fp: bool = False
    include_dirs: tuple[str, ...] = ()

    @property
    def gpu(self) -> str:
        return f"sm_{self.arch}{self.arch_suffix}"

    @property
    def ptx_feature(self) -> str:
        # As old as has all that the pass emits, so that most versions of ptxas can count its registers.
        return "+ptx83" if self.arch <= 90 and self.arch != 88 else "+ptx90"

    def clang_flags(self) -> list[str]:
        flags = [
            *("-x", "cuda", "--cuda-device-only", "-nocudainc", "-nocudalib", "--no-default-config"),
            *(f"--offload-arch={self.gpu}", f"--cuda-feature={self.ptx_feature}"),
            *("-std=c++17", "-fdeclspec", "-fno-strict-aliasing", "-fno-discard-value-names", "-w"),
            *(f"-O{min(self.optimization_level, 3)}", "-DNDEBUG", "-DWP_ENABLE_MATHDX=1"),
            *(f"-I{folder}" for folder in (self.headers, *self.include_dirs)),
            *("-include", str(PACKAGE / "prelude.cuh")),
            *("-Xclang", "-mlink-builtin-bitcode", "-Xclang", str(self.headers / LIBDEVICE)),
            f"-ffp-contract={'fast' if self.fuse_fp else 'off'}",
        ]
        if self.fast_math:
            # Not -ffast-math: NVRTC neither regroups nor rules out NaN and infinity.
            flags += ["-DSHADOWOPT_FAST_MATH", "-fgpu-flush-denormals-to-zero", "-fapprox-func"]
        else:
            flags += ["-mllvm", "-nvvm-reflect-add=__CUDA_PREC_SQRT=1"]
        if self.lineinfo:
            flags += ["-gline-directives-only", "-fdebug-compilation-dir=."]
        if self.verify_fp:
            flags += ["-DWP_VERIFY_FP"]
        return flags


@dataclass(frozen=True)
class Compiler:
    """Each step reads a file of `folder`, and writes another there."""

    tools: Toolchain
    target: Target
    folder: Path

    def make_ir(self, source: str, ir: str) -> None:
        flags = [*self.target.clang_flags(), "-S", "-emit-llvm"]
        run(self.tools.clang, *flags, source, "-o", ir, folder=self.folder)
        if variable := VARIABLE.search(self.read(ir)):
            # Each compiler's kernels would get a copy of their own.
            raise LeftToNvrtc(f"its kernels may share the variable {variable[1]}")

    def optimise(self, ir: str, optimised: str, options: str) -> set[str]:
        """Returns the functions that gained by it."""
        record = f"{optimised}.yaml"
        flags = (f"-pass-remarks-output={record}", "-pass-remarks-filter=shadowopt")
        self.tools.run_pass("shadowopt", options, *flags, "-S", ir, "-o", optimised, folder=self.folder)
        remarks = APPLIED.findall(self.read(record))
        return {function for name, function in remarks if name not in NO_GAIN | NOTES}

    def report(self, ir: str, options: str) -> str:
        return self.tools.run_pass("print<shadowopt>", options, "-disable-output", ir, folder=self.folder)

    def make_ptx(self, ir: str, kernels: Collection[str]) -> str:
        """The PTX of those kernels and of what they use, ready to stand inside NVRTC's."""
        (self.folder / "kernels.txt").write_text("\n".join(kernels))
        keep = ("-passes=internalize,globaldce", "-internalize-public-api-file=kernels.txt")
        run(self.tools.opt, *keep, ir, "-o", "kernels.bc", folder=self.folder)
        flags = [f"-mcpu={self.target.gpu}", f"-mattr={self.target.ptx_feature}", "-O3", "-asm-verbose=false"]
        flags += ["-fp-contract=fast"] if self.target.fuse_fp else ["-nvptx-fma-level=0"]
        run(self.tools.llc, *flags, "kernels.bc", "-o", "kernels.ptx", folder=self.folder)
        return as_guest(self.read("kernels.ptx"))

    def read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8", errors="surrogateescape")
