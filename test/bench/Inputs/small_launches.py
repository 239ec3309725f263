"""Checks the cases of bench/sums or of the sweep on the simulator, with a few blocks each."""

from __future__ import annotations

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "bench"))

import sweep
from cases import BENCH, Case, find_cases

BLOCKS, LIST_LENGTH, LIGHTEN = 2, 40, 4096


def shortened(case: Case) -> Case:
    args = [arg | {"value": LIST_LENGTH} if arg["name"] == "length" else arg for arg in case.launch["args"]]
    return replace(case, launch=case.launch | {"grid": [BLOCKS], "args": args})


def small_cases(suite: str) -> list[Case]:
    if suite == sweep.SUITE:
        return sweep.cases(LIGHTEN)
    return [shortened(case) for case in find_cases([BENCH / suite])]


def main(command: str, suite: str, scratch: str) -> None:
    cases = small_cases(suite)
    for case in cases:
        Path(scratch).write_text(json.dumps(case.launch))
        check = [command, "check", str(case.module), "--launch", scratch]
        done = subprocess.run(check, capture_output=True, text=True, check=False)
        if done.returncode:
            raise SystemExit(f"{case.name}:\n{done.stdout}{done.stderr}")
    print(len(cases), "cases are right")


if __name__ == "__main__":
    main(*sys.argv[1:])
