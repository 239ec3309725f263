#!/usr/bin/env python3
"""Measures the error of gradients that divide or take roots, against their analytic form in f64.

Reads DIR/CASE/input/BUFFER.bin and DIR/CASE/VARIANT/BUFFER.bin, as `shadowopt-bench --dump DIR` writes them.
"""

from __future__ import annotations

import argparse
import math
import sys
from array import array
from collections.abc import Callable, Sequence
from pathlib import Path

from cases import SUITES, find_cases
from results import add_to_results

SAMPLES = 256
Floats = Sequence[float]


def read(folder: Path, name: str) -> Floats:
    return array("f", (folder / f"{name}.bin").read_bytes())


def sample(count: int) -> range:
    return range(0, count, count // SAMPLES | 1)


def image(inputs: Path) -> dict[int, float]:
    x, old, seed = (read(inputs, name) for name in ("in", "d_in", "d_out"))
    shape = {arg["name"]: arg.get("value") for arg in find_cases(SUITES, ["image"])[0].launch["args"]}

    def slope(v: float) -> float:
        sigmoid = 1 / (1 + math.exp(-v))
        return sigmoid * (1 + v * (1 - sigmoid))

    return {i: old[i] + seed[i] * slope(x[i]) for i in sample(len(x)) if i % shape["pitch"] < shape["width"]}


def n_body(inputs: Path) -> dict[int, float]:
    x, old, seed = (read(inputs, name) for name in ("x", "d_x", "d_u"))

    def pull(i: int, j: int) -> float:
        return (seed[i] + seed[j]) * (x[i] - x[j]) / math.hypot(x[i] - x[j], 1)

    return {i: old[i] + math.fsum(pull(i, j) for j in range(len(x))) for i in sample(len(x))}


def softmax(inputs: Path) -> dict[int, float]:
    x, old, seed = (read(inputs, name) for name in ("x", "d_x", "d_y"))
    columns = 512

    def gradient(i: int) -> float:
        row = range(i - i % columns, i - i % columns + columns)
        total = math.fsum(math.exp(x[j]) for j in row)
        mean_seed = math.fsum(seed[j] * math.exp(x[j]) for j in row) / total
        return math.exp(x[i]) / total * (seed[i] - mean_seed)

    return {i: old[i] + gradient(i) for i in sample(len(x))}


def power_sum(inputs: Path) -> dict[int, float]:
    x, p = read(inputs, "x"), read(inputs, "p")
    value = math.fsum(x[i % len(x)] ** exponent for i, exponent in enumerate(p))
    partials = [math.fsum(e * base ** (e - 1) for e in p[k :: len(x)]) for k, base in enumerate(x)]
    return dict(enumerate([value, *partials]))


# For each kernel, a buffer and a function that gives the right values of some of its elements.
MODELS: dict[str, tuple[str, Callable[[Path], dict[int, float]]]] = {
    "image": ("d_in", image),
    "n-body": ("d_x", n_body),
    "softmax": ("d_x", softmax),
    "power-sum": ("sum", power_sum),
}


def relative_error(found: Floats, right: dict[int, float]) -> float:
    return math.dist([found[i] for i in right], list(right.values())) / math.hypot(*right.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dumps", type=Path, metavar="DIR")
    parser.add_argument("--limit", type=float, default=1e-4, help="fail above this error (default: 1e-4)")
    parser.add_argument("--results", type=Path, help="a JSON file of the runner, to add the errors to")
    arguments = parser.parse_args()
    errors: dict[str, dict[str, float]] = {}
    for inputs in sorted(arguments.dumps.glob("*/input")):
        case = inputs.parent.name
        if case.split(".")[0] not in MODELS:
            continue
        buffer, model = MODELS[case.split(".")[0]]
        right = model(inputs)
        variants = [
            folder for folder in sorted(inputs.parent.iterdir()) if folder.name not in ("input", "primal")
        ]
        errors[case] = {variant.name: relative_error(read(variant, buffer), right) for variant in variants}
        print(f"{case}, {buffer}:", ", ".join(f"{name} {error:.1e}" for name, error in errors[case].items()))
    if not errors:
        raise SystemExit(f"{arguments.dumps} has no dumps of {', '.join(MODELS)}")
    if arguments.results:
        add_to_results(arguments.results, "accuracy", errors)
    return not all(error <= arguments.limit for case in errors.values() for error in case.values())


if __name__ == "__main__":
    sys.exit(main())
