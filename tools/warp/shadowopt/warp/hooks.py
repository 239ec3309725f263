"""All that touches Warp's private parts. Warp has no public way to change its CUDA compiler.

Two functions are wrapped. The one that resolves a module's options adds a comment to its preamble, which Warp
both hashes into the name in its cache and copies into the source. The one that compiles a source acts on that
comment alone, so a binary is always built as its name says, whenever and in whichever thread that happens.
"""

import functools
import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import warp
from warp._src import build as warp_build
from warp._src import context as warp_context

from .build import Settings, build_module
from .compiler import Target
from .errors import LeftToNvrtc

MARK = re.compile(r"^// shadowopt (\w+)$", re.MULTILINE)


@dataclass(frozen=True)
class Request:
    settings: Settings
    is_deterministic: bool


current: Settings | None = None
requests: dict[str, Request] = {}  # by mark


def use(settings: Settings | None) -> None:
    """Applies to every module from its next launch on, loaded or not."""
    global current
    wrap_warp()
    current = settings
    for module in list(warp_context.user_modules.values()):
        module.mark_modified()


@functools.cache
def wrap_warp() -> None:
    resolve, compile_source = warp_context.Module.resolve_options, warp_build.build_cuda

    @functools.wraps(resolve)
    def resolve_options(*arguments: object, **keywords: object) -> dict[str, Any]:
        return marked(resolve(*arguments, **keywords))

    @functools.wraps(compile_source)
    def build_cuda(cu_path: str, arch: int, output_path: str, **flags: object) -> None:
        if not build_if_marked(Path(cu_path), arch, Path(output_path), flags, compile_source):
            compile_source(cu_path, arch, output_path, **flags)

    warp_context.Module.resolve_options = resolve_options
    warp_build.build_cuda = build_cuda


def marked(options: dict[str, Any]) -> dict[str, Any]:
    settings, choice = current, options.get("shadowopt", True)
    if settings is None or choice is False:
        return options
    if isinstance(choice, str):
        settings.tools.check_options(choice)
        settings = replace(settings, options=f"{settings.options},{choice}")
    elif choice is not True:
        raise TypeError(
            f"the module option 'shadowopt' is True, False or a string of options, not {choice!r}"
        )
    is_deterministic = options["deterministic"] != warp.DeterministicMode.NOT_GUARANTEED
    mark = hashlib.sha256(
        repr((settings.tools.identity, settings.options, is_deterministic)).encode()
    ).hexdigest()
    requests[mark] = Request(settings, is_deterministic)
    return options | {"extra_cuda_preamble": f"// shadowopt {mark}\n{options['extra_cuda_preamble']}"}


def target_of(request: Request, arch: int, flags: dict[str, Any]) -> Target:
    for holds, reason in (
        (flags["config"] == "debug", "it is in debug mode"),
        (flags["optimization_level"] < 1, "its optimization_level is 0"),
        (request.is_deterministic, "it is deterministic, and the pass regroups sums"),
        (flags["ltoirs"] or flags["fatbins"], "it links MathDx or other code that only NVRTC reads"),
        (flags["llvm_cuda"], "warp.config.llvm_cuda is set"),
    ):
        if holds:
            raise LeftToNvrtc(reason)
    shared = ("arch_suffix", "optimization_level", "fast_math", "fuse_fp", "lineinfo", "verify_fp")
    return Target(
        headers=Path(warp_build.warp_home, "native"),
        arch=int(arch),
        include_dirs=tuple(flags["extra_include_dirs"]),
        **{name: flags[name] for name in shared},
    )


def build_if_marked(
    file: Path, arch: int, output: Path, flags: dict[str, Any], compile_source: Callable[..., None]
) -> bool:
    text = file.read_text(encoding="utf-8")
    mark = MARK.search(text)
    request = requests.get(mark[1]) if mark else None
    if request is None or output.suffix not in (".ptx", ".cubin"):
        return False

    def nvrtc(source: Path, binary: Path) -> None:
        compile_source(str(source), arch, str(binary), **flags)

    try:
        outcome = build_module(
            request.settings, target_of(request, arch, flags), text, file.name, output, nvrtc
        )
    except LeftToNvrtc as reason:
        say(file, f"left to NVRTC: {reason}")
        return False
    say(file, outcome)
    return True


def say(file: Path, message: str) -> None:
    if warp.config.log_level <= warp.LOG_INFO:
        warp.get_logger().info(f"ShadowOpt: {file.stem.removeprefix('wp_')}: {message}")
