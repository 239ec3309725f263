#!/usr/bin/env python3
"""Measures the time and memory of `shadowopt check` on each launch of the corpus, at its full size."""

import argparse
import sys
from pathlib import Path

import manual
from cases import ROOT, SUITES, find_cases
from manual import figure
from usage import measure, processor


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="ShadowOpt's build folder")
    parser.add_argument("--cases", type=lambda text: text.split(","), metavar="A,B*", help="run only these")
    arguments = parser.parse_args()
    used = {}
    for case in find_cases(SUITES[:1], arguments.cases):
        used[case.name] = measure(arguments.build / "shadowopt", "check", case.module, "--launch", case.file)
        print(f"{case.name}: {used[case.name].seconds:.1f} s", file=sys.stderr)
    rows = [[name, figure(each.seconds), figure(each.mebibytes)] for name, each in used.items()]
    most = max(each.seconds for each in used.values()), max(each.mebibytes for each in used.values())
    rows.append(["**Most**", *(f"**{figure(value)}**" for value in most)])
    print(manual.table(f"Processor: {processor()}.", ["Kernel", "Seconds", "Peak MiB"], rows))


if __name__ == "__main__":
    main()
