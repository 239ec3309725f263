"""Finds the benchmark's cases: a module of LLVM IR and a launch file each."""

from __future__ import annotations

import fnmatch
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BENCH = Path(__file__).resolve().parent
ROOT = BENCH.parent
SUITE_NAMES = (
    "corpus",
    "tuned",
    "applied",
    "extra",
    "styles",
    "sums",
    "guards",
    "proofs",
    "spellings",
    "tapes",
)
SUITES = [BENCH / name for name in SUITE_NAMES]
REFERENCED_SUITES = [BENCH / "corpus", BENCH / "tuned"]
FORMS = ROOT / "test" / "forms"

Json = dict[str, Any]


@dataclass(frozen=True)
class Case:
    """One launch of one module. `variation` is empty for the launch as its file gives it."""

    kernel: str
    suite: str
    module: Path
    launch: Json
    file: Path
    variation: str = ""

    @property
    def name(self) -> str:
        return f"{self.kernel}.{self.variation}" if self.variation else self.kernel

    @property
    def folder(self) -> Path:
        return self.file.parent

    @property
    def source(self) -> Path:
        return self.module.with_suffix(".cu")


def find_module(launch_file: Path) -> Path | None:
    """NAME.json and NAME.TAG.json launch NAME.ll, from their own folder or else from the project's."""
    name = launch_file.name.split(".")[0] + ".ll"
    candidates = (folder / name for folder in [launch_file.parent, *SUITES, FORMS])
    return next((module for module in candidates if module.exists()), None)


def suite_name(folder: Path) -> str:
    return f"{folder.parent.name}-small" if folder.name == "small" else folder.name


def matches(name: str, patterns: list[str] | None) -> bool:
    return not patterns or any(fnmatch.fnmatch(name, pattern) for pattern in patterns)


def find_cases(
    folders: list[Path], patterns: list[str] | None = None, generated: Sequence[Case] = ()
) -> list[Case]:
    """The cases of `folders` and of `generated` whose names match one of the shell `patterns`, or all."""
    cases = []
    for folder in (folder.resolve() for folder in folders):
        if not folder.is_dir():
            raise SystemExit(f"{folder}: no such folder")
        for file in sorted(folder.glob("*.json"), key=lambda file: file.stem):
            if not matches(file.stem, patterns):
                continue
            module = find_module(file)
            if not module:
                raise SystemExit(f"{file}: there is no .ll file of that name to launch")
            try:
                launch = json.loads(file.read_text(encoding="utf-8-sig"))
            except ValueError as error:
                raise SystemExit(f"{file}: {error}") from None
            cases.append(Case(file.stem, suite_name(folder), module, launch, file))
    cases += [case for case in generated if matches(case.name, patterns)]
    for pattern in patterns or []:
        if not any(fnmatch.fnmatch(case.name, pattern) for case in cases):
            raise SystemExit(f"no case is named {pattern}")
    return cases
