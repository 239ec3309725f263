"""The fuzzer that changes the repository's real gradients."""

import copy
import difflib
import itertools
import json
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

from dice import Dice
from judge import Case
from mutations import MUTATIONS, NARROWING, Module, Mutator

ROOT = Path(__file__).resolve().parents[3]
# Where gradients are, and their small launches.
FOLDERS = {
    "bench/corpus": "test/check/small",
    "bench/styles": "bench/styles/small",
    "bench/extra": "bench/extra/small",
    "bench/tapes": "bench/tapes/small",
    "bench/tuned": "bench/tuned/small",
    "test/forms": "test/forms",
}
TIDYING = "sroa,early-cse,instcombine<no-verify-fixpoint>,simplifycfg"
PASSES = {"function(mem2reg)": 1, "function(mem2reg,simplifycfg)": 5, f"function({TIDYING})": 2}
BLOCKS = 2


def find_gradients():
    for folder, launches in FOLDERS.items():
        for path in sorted((ROOT / folder).glob("*.ll")):
            launch = ROOT / launches / f"{path.stem}.json"
            if launch.exists():
                yield path, launch


def vary_launch(dice, original, keeps_shape):
    """Smaller blocks and sizes run faster, and roomier buffers let a changed index stay within them."""
    launch = copy.deepcopy(original)
    block = launch.get("block")
    if isinstance(block, list) and not keeps_shape and dice.chance(75):
        flat = len(block) == 1 or block[1] == 1
        block[0] = min(block[0], dice.one_of(32, 40, 64) if flat else dice.one_of(8, 16, 32))
        if not flat:
            block[1] = min(block[1], dice.one_of(2, 3, 4))
    buffers = [arg for arg in launch.get("args", []) if "fill" in arg and "count" in arg]
    if dice.chance(70):
        for buffer in buffers:
            buffer["count"] += 0 if buffer["fill"].startswith("sorted") else buffer["count"] + 64
    for arg in launch.get("args", []):
        if arg.get("type") in ("i32", "i64") and arg.get("value", 0) > 8 and dice.chance(40):
            arg["value"] = dice.randint(1, arg["value"])
    shadows = [buffer for buffer in buffers if buffer["name"].startswith("d_")]
    shadows = [buffer for buffer in shadows if buffer["type"] == shadows[0]["type"]]  # or order would matter
    if len(shadows) > 1 and not keeps_shape and dice.chance(15):
        target, alias = (shadows[number] for number in sorted(dice.sample(range(len(shadows)), 2)))
        alias |= {"alias": target["name"], "offset": dice.one_of(0, 0, 1, 32) % target["count"]}
    return launch


class Mutants:
    least_compared = 0.5  # of the kernels tried

    def __init__(self, llvm):
        self.gradients = list(find_gradients())

        @cache
        def read(path):
            command = [llvm / "opt", "-S", "-passes=instnamer,reg2mem", path]
            text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
            # A change may make it false, and LLVM would then assume that path away.
            return Module(text.replace("ptr nonnull ", "ptr "))

        self.read = read

    def draw_edits(self, dice, module, mutations, launch):
        edits, wanted = [], dice.one_of(1, 1, 2, 2, 3)
        sizes = [sum(len(body) for _, body in function.blocks) for function in module.functions]
        kernels = [function for function in module.functions if function.name == launch.get("kernel")]
        for tag in range(30):
            try:
                if len(edits) < wanted:
                    mutator = Mutator(module, dice.choices(module.functions, sizes)[0], dice, tag)
                    edit = dice.choices(list(mutations), mutations.values())[0](mutator)
                elif len(edits) == wanted and dice.chance(20):
                    edit = Mutator(module, kernels[0], dice, tag).promise_in_kernel(launch["block"])
                else:
                    break
            except LookupError:
                continue
            changes = any(module.lines[number] != text for number, text in edit.items())
            if changes and not any(edit.keys() & other.keys() for other in edits):
                edits.append(edit)
        return edits

    def cases(self, first_seed, wanted, launches):
        for seed in itertools.count(first_seed):
            dice = Dice("mutant", seed)
            path, launch_path = dice.choice(self.gradients)
            module, original = self.read(path), json.loads(launch_path.read_text())
            untestable = any("enzyme_elementwise_read" in line for line in module.lines)
            files = [vary_launch(dice, original, untestable) for _ in range(launches)]
            edits = self.draw_edits(dice, module, NARROWING if untestable else MUTATIONS, files[0])
            passes = dice.choices(list(PASSES), PASSES.values())[0]
            if edits:
                text = module.text(edits)
                yield (
                    seed,
                    Case(f"mutant-{seed}", text, files, passes=passes, blocks=BLOCKS, origin=(path, edits)),
                )

    def reduce(self, case, still_fails):
        path, edits = case.origin
        for edit in edits:
            fewer = [kept for kept in case.origin[1] if kept is not edit]
            if still_fails(
                smaller := replace(case, module=self.read(path).text(fewer), origin=(path, fewer))
            ):
                case = smaller
        return case

    def save(self, case, folder):
        path = case.origin[0]
        versions = (text.splitlines(keepends=True) for text in (self.read(path).text([]), case.module))
        name = f"{path.relative_to(ROOT)} after reg2mem"
        (folder / "mutation.diff").write_text("".join(difflib.unified_diff(*versions, name, "the mutant")))
