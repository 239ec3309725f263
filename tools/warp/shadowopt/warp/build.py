"""Building one module: the kernels that gain come from clang and the pass, and the others from NVRTC."""

import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from . import source
from .compiler import Compiler, Target
from .errors import LeftToNvrtc
from .toolchain import ProgramFailed, Toolchain

Nvrtc = Callable[[Path, Path], None]  # from a source to PTX or a cubin, as the second suffix says


@dataclass(frozen=True)
class Settings:
    tools: Toolchain
    options: str
    remarks: bool
    save_temps: Path | None


def build_module(settings: Settings, target: Target, text: str, name: str, output: Path, nvrtc: Nvrtc) -> str:
    """Writes `output` from the source `text`, whose file is called `name`. Returns what to tell the user."""
    if not source.may_accumulate(text):
        raise LeftToNvrtc("it has no adjoint and no atomic")
    if source.samples_textures(text):
        raise LeftToNvrtc("it uses textures, which Warp's headers lack under clang")
    try:
        with tempfile.TemporaryDirectory(prefix="shadowopt-") as temporary:
            compiler = Compiler(settings.tools, target, Path(temporary))
            kernels = rewrite_kernels(settings, compiler, text, name, output.stem)
            report = f"\n{compiler.report('input.ll', settings.options).rstrip()}" if settings.remarks else ""
            if not kernels:
                raise LeftToNvrtc(f"no kernel would gain{report}")
            carrier = source.carrier_of(compiler.make_ptx("optimised.ll", sorted(kernels)))
            joined = compiler.folder / name
            if output.suffix == ".ptx":
                # Nothing else would assemble it before the driver does, when it is too late to fall back.
                run_nvrtc(nvrtc, carrier, joined, joined.with_suffix(".cubin"))
            run_nvrtc(nvrtc, source.without_kernels(text, kernels) + carrier, joined, output)
    except (ProgramFailed, OSError) as failure:
        raise LeftToNvrtc(str(failure)) from failure
    return f"rewrote {len(kernels)} of {source.count_kernels(text)} kernels{report}"


def rewrite_kernels(settings: Settings, compiler: Compiler, text: str, name: str, stem: str) -> set[str]:
    """Leaves input.ll and optimised.ll, and returns the kernels to take from the second."""
    (compiler.folder / name).write_text(source.with_launch_bounds(text), encoding="utf-8")
    compiler.make_ir(name, "input.ll")
    gained = compiler.optimise("input.ll", "optimised.ll", settings.options)
    if settings.save_temps:
        shutil.copyfile(compiler.folder / "input.ll", settings.save_temps / f"{stem}.ll")
        shutil.copyfile(compiler.folder / "optimised.ll", settings.save_temps / f"{stem}.shadowopt.ll")
    return gained & source.movable_kernels(text)


def run_nvrtc(nvrtc: Nvrtc, text: str, file: Path, output: Path) -> None:
    file.write_text(text, encoding="utf-8")
    try:
        nvrtc(file, output)
    except Exception as failure:  # Warp raises nothing narrower
        raise LeftToNvrtc(f"it does not assemble with clang's kernels in it: {failure}") from failure
