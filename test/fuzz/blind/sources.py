"""The fuzzer that compiles generated CUDA."""

import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

from dice import Dice
from judge import Case
from program import Program

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
DEVICE_FLAGS = "-x cuda --cuda-device-only -nocudainc -nocudalib --cuda-feature=+ptx83 -w -S -emit-llvm"
FLAG_SETS = {
    "-O1 --offload-arch=sm_90": 4,
    "-O3 --offload-arch=sm_90": 4,
    "-O1 --offload-arch=sm_70 -ffast-math -gline-tables-only": 1,
    "-O3 --offload-arch=sm_80 -ffast-math": 1,
}
BATCH = 100


@cache
def front_end(command):
    """The driver starts a front end for each file, which costs more than compiling a small kernel. Started
    directly, one front end takes many files."""
    job = subprocess.run(
        [*command, "-###", "/dev/null", "-o", "-"], capture_output=True, text=True, check=True
    )
    words = shlex.split(job.stderr.splitlines()[-1])
    output = words.index("-o")
    return [word for word in words[:output] + words[output + 2 :] if word != "/dev/null"]


def removals(lines):
    """Ranges of lines to try without: whole blocks, their braces alone, and single statements."""
    opened = []
    for number, line in enumerate(lines):
        if line.endswith("{") and not line.startswith("}"):
            opened.append(number)
        elif line.startswith("}") and not line.endswith("{"):
            first = opened.pop()
            if not lines[first].startswith("KERNEL"):
                yield set(range(first, number + 1))
            if opened:
                yield {first, number}
        elif opened and line not in ("LOCALS;", "return a;"):
            yield {number}


def indent(source):
    depth, lines = 0, []
    for line in source.splitlines():
        depth -= line.startswith("}")
        lines.append("  " * depth + line)
        depth += line.endswith("{")
    return "\n".join([*lines, ""])


class Sources:
    least_compared = 0.9  # of the kernels tried

    def __init__(self, llvm):
        self.clang = str(llvm / "clang++")

    def command(self, flags):
        includes = (f"-I{folder}" for folder in (HERE, ROOT / "bench" / "corpus", ROOT / "include"))
        return (self.clang, *DEVICE_FLAGS.split(), "-fno-discard-value-names", *includes, *flags.split())

    def compile(self, flags, sources):
        """The IR of each source, or None for one that does not compile; and clang's messages."""
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, f"{number}.cu") for number in range(len(sources))]
            for path, source in zip(paths, sources):
                path.write_text(source)
            command = [*front_end(self.command(flags)), *(path.name for path in paths)]
            job = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
            results = [path.with_suffix(".ll") for path in paths]
            return [path.read_text() if path.exists() else None for path in results], job.stderr

    def cases(self, first_seed, wanted, launches):
        while True:
            batches, cases = defaultdict(list), {}
            seeds = range(first_seed, first_seed + min(BATCH, wanted()))
            for seed in seeds:
                flags = Dice("flags", seed).choices(list(FLAG_SETS), FLAG_SETS.values())[0]
                batches[flags].append(Program(seed))
            for flags, programs in batches.items():
                modules, messages = self.compile(flags, [program.source for program in programs])
                for program, module in zip(programs, modules):
                    if not module:
                        print(f"error: seed {program.seed} does not compile:\n{messages}", file=sys.stderr)
                        sys.exit(2)
                    files = [program.launch(number) for number in range(launches)]
                    cases[program.seed] = Case(
                        f"source-{program.seed}",
                        module,
                        files,
                        origin=(flags, program.source),
                        is_ordinary=True,
                    )
            yield from sorted(cases.items())
            first_seed = seeds.stop

    def reduce(self, case, still_fails):
        flags, source = case.origin
        lines, gone = source.splitlines(), set()
        attempts = sorted(removals(lines), key=len, reverse=True)
        for removal in attempts * 2:
            if removal & gone and (len(removal) <= 2 or removal <= gone):
                continue
            source = "\n".join(line for number, line in enumerate(lines) if number not in gone | removal)
            [module], _ = self.compile(flags, [source])
            if module and still_fails(smaller := replace(case, module=module, origin=(flags, source))):
                case, gone = smaller, gone | removal
        return case

    def save(self, case, folder):
        flags, source = case.origin
        command = shlex.join([*self.command(flags), "kernel.cu", "-o", "kernel.ll"])
        (folder / "kernel.cu").write_text(f"// {command}\n{indent(source)}")
