"""Builds the adjoints of NVIDIA Warp's kernels through clang and ShadowOpt.

import shadowopt.warp
shadowopt.warp.enable()
"""

import os
import sys
from pathlib import Path

from .build import Settings
from .errors import SetupError
from .toolchain import find_toolchain

__all__ = ["TESTED_WARP_VERSIONS", "SetupError", "disable", "enable"]

TESTED_WARP_VERSIONS = ("1.20.0", "1.20.1")  # as in pyproject.toml


def enable(
    options: str = "",
    *,
    plugin: str | os.PathLike[str] | None = None,
    clang: str | os.PathLike[str] | None = None,
    remarks: bool = False,
    save_temps: str | os.PathLike[str] | None = None,
) -> None:
    """Builds every Warp module through ShadowOpt from now on, also those that are loaded already.

    Args:
        options: The pass's options, separated by commas. They follow those of $SHADOWOPT_OPTIONS.
        plugin: A libShadowOpt.so for LLVM 22. By default $SHADOWOPT_PLUGIN, or else the installed one.
        clang: A clang++ 22. By default $SHADOWOPT_CLANG, or else the one on PATH.
        remarks: Whether to log the pass's report whenever a module is compiled.
        save_temps: A folder for the IR of each module that is compiled, before and after the pass.

    Raises:
        SetupError: Warp, clang or the plugin is missing, or of the wrong version. Nothing has changed then.
        ValueError: An option is unknown.
    """
    if not isinstance(options, str):
        raise TypeError(f"options is a string of words separated by commas, not {options!r}")
    _check_warp()
    tools = find_toolchain(_named(clang, "SHADOWOPT_CLANG"), _named(plugin, "SHADOWOPT_PLUGIN"))
    options = ",".join(filter(None, [os.environ.get("SHADOWOPT_OPTIONS"), options]))
    tools.check_options(options)
    folder = None if save_temps is None else Path(save_temps).resolve()
    if folder:
        folder.mkdir(parents=True, exist_ok=True)

    from . import hooks  # imports parts of Warp that only the tested versions are known to have

    hooks.use(Settings(tools, options, remarks, folder))


def disable() -> None:
    """Leaves every module to NVRTC again, from its next launch on."""
    if hooks := sys.modules.get(f"{__name__}.hooks"):
        hooks.use(None)


def _named(argument: str | os.PathLike[str] | None, variable: str) -> str | None:
    return os.environ.get(variable) if argument is None else os.fspath(argument)


def _check_warp() -> None:
    advice = f"Install it with 'pip install warp-lang=={TESTED_WARP_VERSIONS[-1]}'."
    try:
        import warp
    except ImportError as error:
        raise SetupError(f"ShadowOpt could not import Warp: {error}. {advice}") from error
    if warp.config.version not in TESTED_WARP_VERSIONS:
        tested = " or ".join(TESTED_WARP_VERSIONS)
        raise SetupError(f"ShadowOpt needs Warp {tested}, and this is {warp.config.version}. {advice}")
