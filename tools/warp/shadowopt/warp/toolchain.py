"""Finding and running LLVM's programs and the plugin."""

import hashlib
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .errors import SetupError

LLVM = 22  # earlier versions of clang reject Warp's headers
PLUGIN = "libShadowOpt.so"
PACKAGE = Path(__file__).resolve().parent

GET_LLVM = (
    f"Install it with 'apt install clang-{LLVM} llvm-{LLVM}', or from conda-forge as "
    f"'clangxx={LLVM} llvm-tools={LLVM}'. To name its clang++, pass clang= or set SHADOWOPT_CLANG."
)
GET_PLUGIN = (
    f"To build it, run 'apt install llvm-{LLVM}-dev libjansson-dev' and install this package with pip from "
    f"ShadowOpt's checkout or git URL. To name a {PLUGIN} for LLVM {LLVM}, pass plugin= or set "
    "SHADOWOPT_PLUGIN."
)


class ProgramFailed(Exception):
    """A program could not start, or ended badly. The message is the line that tells most."""


def run(*command: str | Path, folder: Path | None = None) -> str:
    """Runs a program, and returns all that it printed."""
    name = Path(command[0]).name
    try:
        ended = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            env=os.environ | {"SHADOWOPT_OPTIONS": ""},  # read once by enable(), for the cache's sake
        )
    except OSError as error:
        raise ProgramFailed(f"{name}: {error.strerror}") from error
    if ended.returncode != 0:
        lines = ended.stdout.strip().splitlines() or [f"exit status {ended.returncode}"]
        line = next((line for line in lines if "error" in line.lower()), lines[0])
        raise ProgramFailed(f"{name}: {line.removeprefix(f'{command[0]}: ')}")
    return ended.stdout


@dataclass(frozen=True)
class Toolchain:
    clang: Path
    opt: Path
    llc: Path
    plugin: Path
    identity: str  # differs whenever the same source could give other code

    def run_pass(self, name: str, options: str, *arguments: str | Path, folder: Path | None = None) -> str:
        flags = (f"-load-pass-plugin={self.plugin}", f"-passes={name}", f"-shadowopt-options={options}")
        return run(self.opt, *flags, *arguments, folder=folder)

    def check_options(self, options: str) -> None:
        try:
            self.run_pass("shadowopt", options, "-disable-output", os.devnull)
        except ProgramFailed as failure:
            raise ValueError(str(failure).rpartition("shadowopt: ")[2]) from None


def find_clang(named: str | None) -> tuple[Path, str]:
    """The clang of the right version, with its links followed, and what it says of that version."""
    rejected = []
    for name in [named] if named else [f"clang++-{LLVM}", "clang++"]:
        found = shutil.which(name)
        if not found:
            rejected.append(f"{name} was not found")
            continue
        try:
            banner = run(found, "--version").partition("\n")[0]
        except ProgramFailed as failure:
            rejected.append(str(failure))
            continue
        if re.search(rf"clang version {LLVM}\.", banner):
            return Path(found).resolve(), banner
        rejected.append(f"{found} is '{banner}'")
    raise SetupError(
        f"ShadowOpt needs clang {LLVM} to build Warp's kernels: {'; '.join(rejected)}. {GET_LLVM}"
    )


def beside(clang: Path, name: str) -> Path:
    program = clang.with_name(name)
    if not program.is_file():
        raise SetupError(f"ShadowOpt needs the rest of LLVM {LLVM}: there is no {program}. {GET_LLVM}")
    return program


def installed_plugins() -> list[Path]:
    """The package's own plugin, then that of the `shadowopt` command's build folder or prefix."""
    places = [PACKAGE / PLUGIN]
    if command := shutil.which("shadowopt"):
        folder = Path(command).resolve().parent
        places += [
            folder / PLUGIN,
            *folder.parent.glob(f"lib*/{PLUGIN}"),
            *folder.parent.glob(f"lib/*/{PLUGIN}"),
        ]
    return [place for place in places if place.is_file()]


def find_plugin(named: str | None, opt: Path) -> Path:
    """The first plugin that this opt can run."""
    if named and not Path(named).is_file():
        raise SetupError(f"ShadowOpt's plugin was not found: {named} is not a file. {GET_PLUGIN}")
    rejected = []
    for plugin in [Path(named)] if named else installed_plugins():
        try:
            run(
                opt,
                f"-load-pass-plugin={plugin.resolve()}",
                "-passes=shadowopt",
                "-disable-output",
                os.devnull,
            )
            return plugin.resolve()
        except ProgramFailed as failure:
            rejected.append(f"{plugin.resolve()} does not load into LLVM {LLVM} ({failure})")
    why = "; ".join(rejected) or "this package came without it, and none lies beside a 'shadowopt' on PATH"
    raise SetupError(f"ShadowOpt's plugin was not found: {why}. {GET_PLUGIN}")


def find_toolchain(named_clang: str | None, named_plugin: str | None) -> Toolchain:
    clang, banner = find_clang(named_clang)
    opt, llc = beside(clang, "opt"), beside(clang, "llc")
    plugin = find_plugin(named_plugin, opt)
    digest = hashlib.sha256(banner.encode())
    for file in [plugin, *sorted(PACKAGE.glob("*.py")), *sorted(PACKAGE.glob("*.cuh"))]:
        digest.update(file.read_bytes())
    return Toolchain(clang, opt, llc, plugin, digest.hexdigest())
