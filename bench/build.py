#!/usr/bin/env python3
"""Compiles every variant of every case into one folder, which `shadowopt-bench` runs on any GPU machine."""

from __future__ import annotations

import argparse
import functools
import json
import os
import re
import shutil
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import sweep
from cases import BENCH, REFERENCED_SUITES, ROOT, SUITES, Case, Json, find_cases
from toolchain import Toolchain, ToolError, llvm_tools, resources, run
from variations import PREFER_L1, variations

PLAN_VERSION = 1
TAPE_STAGES = (
    "untangle",
    "thread-guard",
    "recompute",
    "fuse",
    "checkpoint",
    "pages",
    "zip",
    "stack-tape",
    "pool-tape",
)
NEEDED_TO_COMPILE = {"local", "orderings", "split-vectors"}


@dataclass(frozen=True)
class Variant:
    """One way to compile a case. `make` gives IR or a cubin, or None where the case has no such variant."""

    name: str
    make: Callable[[Case], Path | None]
    # It must also run under the default device heap.
    optimised: bool = False
    # It holds for the case's own launch, not for the variations.
    usual_launch_only: bool = False


def named(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not re.fullmatch(r"[\w.-]+", name):
        raise argparse.ArgumentTypeError(f"'{name}' is no name: use letters, digits, '.', '_' and '-'")
    return name, value if equals else name


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folders", nargs="*", type=Path, help="folders of launch files (default: all suites)")
    add("--build", type=Path, default=ROOT / "build", help="ShadowOpt's build folder (default: build)")
    add("-o", "--output", type=Path, help="the folder to write (default: BUILD/bench-plan)")
    add("--cache", type=Path, help="where to keep intermediate files (default: BUILD/bench-cache)")
    add("--cases", type=lambda text: text.split(","), metavar="A,B*", help="build only these")
    add("--variations", action="store_true", help="add the L2, block size, overlap and L1 launches")
    add("--sweep", action="store_true", help="add the sweep over run length, active lanes and table size")
    add(
        "--baseline",
        metavar="OPTIONS",
        help="where the code as emitted is too slow: the pass with these options",
    )
    add("--ablate", action="store_true", help="add a variant without each rewrite that a case gets")
    add("--no-plugin", action="store_true", help="leave out the variant 'shadowopt'")
    for flag, value, purpose in (
        ("--variant", "NAME[=OPTIONS]", "the pass with these options, or with the option NAME"),
        ("--plugin", "NAME=FILE", "another build of the plugin, for the same LLVM"),
        ("--sources", "NAME=DIR", "DIR/CASE.ll or, through nvcc, DIR/CASE.cu"),
    ):
        add(flag, type=named, action="append", default=[], metavar=value, help=f"add a variant: {purpose}")
    add(
        "--enzyme", type=Path, metavar="FILE", help="add variants that clang compiles with this Enzyme plugin"
    )
    add("--simulate", action="store_true", help="put the simulator's results in OUTPUT/simulated")
    add("--arch", default="sm_90", help="the GPU (default: sm_90)")
    add("-j", "--jobs", type=int, default=os.cpu_count())
    return parser.parse_args()


def existing(file: Path) -> Path:
    if not file.exists():
        raise SystemExit(f"{file} does not exist")
    return file.resolve()


def primal_module(case: Case) -> Path | None:
    """The module, if it has a kernel `primal` that takes the arguments not named d_*."""
    found = re.search(r"^define .*@primal\((.*)\)", case.module.read_text(), re.M)
    wanted = [arg for arg in case.launch.get("args", []) if not arg["name"].startswith("d_")]
    return case.module if found and found[1].count(" %") == len(wanted) else None


def list_variants(arguments: argparse.Namespace, tools: Toolchain) -> list[Variant]:
    def through_opt(name: str, plugin: Path, options: str = "") -> Variant:
        plugin, options = existing(plugin), options.replace(",", ";")
        keeps_tapes = any(f"no-{stage}" in options for stage in TAPE_STAGES)
        return Variant(name, lambda case: tools.optimise(case.module, plugin, options), not keeps_tapes)

    def without(rewrite: str) -> Variant:
        variant = through_opt(f"no-{rewrite}", plugin, f"no-{rewrite}")
        return replace(
            variant,
            make=lambda case: variant.make(case) if rewrite in rewrites_of(case.module) else None,
            usual_launch_only=True,
        )

    @functools.cache
    def rewrites_of(module: Path) -> set[str]:
        report = run(command, module, f"--arch={arguments.arch}", "--ptx-version=8.3", "--report=json")
        kernels = json.loads(report)["kernels"]
        return {name for kernel in kernels for remark in kernel["remarks"] for name in remark["rewrites"]}

    def through_clang(name: str, *plugins: tuple[str, Path]) -> Variant:
        def make(case: Case) -> Path | None:
            self_contained = case.source.exists() and "prelude.cuh" in case.source.read_text()
            return tools.clang(case.source, plugins) if self_contained else None

        return Variant(name, make, optimised=True)

    def from_folder(name: str, folder: Path) -> Variant:
        def make(case: Case) -> Path | None:
            module, source = folder / case.module.name, folder / case.source.name
            return module if module.exists() else tools.nvcc(source) if source.exists() else None

        return Variant(name, make)

    plugin, command = arguments.build / "libShadowOpt.so", arguments.build / "shadowopt"
    variants = [Variant("emitted", lambda case: case.module)]
    if arguments.baseline:
        variants[0] = replace(through_opt("emitted", plugin, arguments.baseline), optimised=False)
    variants.append(Variant("primal", primal_module, usual_launch_only=True))
    if not arguments.no_plugin:
        variants.append(through_opt("shadowopt", plugin))
    variants += [through_opt(name, plugin, options) for name, options in arguments.variant]
    if arguments.ablate:
        switches = re.findall(r"^  no-([a-z-]+)", run(existing(command), "--help"), re.M)
        variants += [without(name) for name in switches if name not in NEEDED_TO_COMPILE]
    variants += [through_opt(name, Path(file)) for name, file in arguments.plugin]
    variants += [from_folder(name, existing(Path(folder))) for name, folder in arguments.sources]
    if arguments.enzyme:
        ours, enzyme = ("-fpass-plugin", existing(plugin)), existing(arguments.enzyme)
        variants.append(through_clang("clang", ("-fplugin", enzyme), ours))
        variants.append(through_clang("clang-enzyme-first", ("-fpass-plugin", enzyme), ours))
        variants.append(through_clang("clang-enzyme-last", ours, ("-fpass-plugin", enzyme)))
    tuned = from_folder("reference", BENCH / "reference")
    at_size = replace(tuned, make=lambda case: tuned.make(case) if case.folder in REFERENCED_SUITES else None)
    variants.append(replace(at_size, usual_launch_only=True))
    if len({variant.name for variant in variants}) < len(variants):
        raise SystemExit("two variants have the same name")
    return variants


def link_for_reading(tools: Toolchain, name: str, files: list[Path]) -> None:
    """Gives the cache's newest files names that a person can find."""
    folder = tools.cache / "latest"
    folder.mkdir(exist_ok=True)
    for file in filter(Path.exists, files):
        link = folder / (name + file.suffix)
        link.unlink(missing_ok=True)
        link.symlink_to(file)


def last_kernel(case: Case) -> str:
    return str(case.launch.get("launches", [case.launch])[-1]["kernel"])


def build_variant(case: Case, variant: Variant, tools: Toolchain, output: Path) -> Json | None:
    """The variant's entry in the plan. One that failed to build has no cubin, and fails the run too."""
    entry: Json = {"name": variant.name, "optimised": variant.optimised}
    try:
        made = variant.make(case)
        if not made:
            return None
        cubin = made if made.suffix == ".cubin" else tools.assemble(made)
    except ToolError as error:
        print(f"{case.name}, {variant.name}: {error}", file=sys.stderr)
        return entry
    shutil.copy(cubin, output / "cubins")
    link_for_reading(tools, f"{case.name}.{variant.name}", [made, cubin, cubin.with_suffix(".ptx")])
    kernel = "primal" if variant.name == "primal" else last_kernel(case)
    return entry | {"cubin": f"cubins/{cubin.name}", "resources": asdict(resources(cubin, kernel))}


def write_launch(case: Case, output: Path) -> str:
    """Writes the launch file and the data files that it names. Returns its path within `output`."""
    path = f"launches/{case.suite}.{case.name}.json"

    def carry_file(field: Json) -> Json:
        if "file" in field:
            name = f"{case.suite}.{case.name}.{Path(field['file']).name}"
            shutil.copy(existing(case.folder / field["file"]), output / "launches" / name)
            field["file"] = name
        return field

    (output / path).write_text(json.dumps(json.loads(json.dumps(case.launch), object_hook=carry_file)))
    return path


def simulate(case: Case, command: Path, output: Path) -> None:
    """A race is no obstacle here: whether the dump is complete and right shows on the GPU."""
    folder = output / "simulated" / case.name
    folder.mkdir(parents=True, exist_ok=True)
    try:
        run(command, "check", case.module, "--launch", output / write_launch(case, output), "--dump", folder)
    except ToolError as error:
        print(f"{case.name}: {error}", file=sys.stderr)


def describe(entry: Json) -> str:
    if "resources" not in entry:
        return f"{entry['name']} FAILED"
    used = entry["resources"]
    extras = "".join(f" +{used[kind]} {kind}" for kind in ("spills", "stack", "shared") if used[kind])
    return f"{entry['name']} {used['registers']}{extras}"


def main() -> int:
    arguments = parse_arguments()
    cache = (arguments.cache or arguments.build / "bench-cache").resolve()
    output: Path = arguments.output or arguments.build / "bench-plan"
    tools = Toolchain(llvm_tools(arguments.build), cache, arguments.arch)
    cases = find_cases(arguments.folders or SUITES, arguments.cases, sweep.cases() if arguments.sweep else [])
    variants = list_variants(arguments, tools)
    for folder in ("cubins", "launches", "simulated"):
        if (output / "plan.json").exists():
            shutil.rmtree(output / folder, ignore_errors=True)
        (output / folder).mkdir(parents=True, exist_ok=True)
    shutil.copy(existing(arguments.build / "shadowopt-bench"), output)

    planned, described = [], set()
    any_launch = {variant.name for variant in variants if not variant.usual_launch_only}
    print("Registers of each variant; spills, stack and shared memory in bytes")
    with ThreadPoolExecutor(arguments.jobs) as pool:
        jobs = [[pool.submit(build_variant, case, v, tools, output) for v in variants] for case in cases]
        for case, futures in zip(cases, jobs):
            entries = [entry for future in futures if (entry := future.result())]
            if (case.module, last_kernel(case)) not in described:
                described.add((case.module, last_kernel(case)))
                print(f"{case.name:20}", " | ".join(map(describe, entries)), flush=True)
            can_vary = case.folder in [*SUITES, sweep.FOLDER]
            varied = variations(case) if arguments.variations and can_vary else []
            planned += [
                {
                    "name": each.name,
                    "suite": each.suite,
                    "variation": each.variation,
                    "launch": write_launch(each, output),
                    "warm": each.variation == "l2",
                    "prefer_l1": each.variation == PREFER_L1,
                    "variants": [entry for entry in entries if each is case or entry["name"] in any_launch],
                }
                for each in [case, *varied]
            ]
        if arguments.simulate:
            command = existing(arguments.build / "shadowopt")
            list(pool.map(lambda case: simulate(case, command, output), cases))
    plan: Json = {"version": PLAN_VERSION, "cases": planned}
    (output / "plan.json").write_text(json.dumps(plan, indent=1))
    print(f"{len(planned)} cases are ready. On a machine with a GPU, run: {output}/shadowopt-bench {output}")
    return any("cubin" not in entry for case in plan["cases"] for entry in case["variants"])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ToolError as failure:
        sys.exit(str(failure))
