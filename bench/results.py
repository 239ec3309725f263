"""Reads the JSON that shadowopt-bench writes."""

from __future__ import annotations

import json
import statistics
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from cases import Json

RESULTS_VERSION = 1


@dataclass(frozen=True)
class Result:
    """One case. Only a variant that was right has a time."""

    name: str
    suite: str
    variation: str
    variants: dict[str, Json]

    def us(self, variant: str) -> float | None:
        entry = self.variants.get(variant, {})
        return entry.get("us") if entry.get("check") == "right" else None

    def speed_up(self, variant: str = "shadowopt", over: str = "emitted") -> float | None:
        new, old = self.us(variant), self.us(over)
        return old / new if old and new else None

    def faults(self) -> list[str]:
        return [
            f"{self.name}, {name}"
            for name, entry in self.variants.items()
            if {entry["check"], entry.get("default_heap")} & {"wrong", "failed"}
        ]


def mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value]
    return statistics.geometric_mean(known) if known else None


def read_results(file: Path) -> tuple[Json, list[Result]]:
    try:
        run = json.loads(file.read_text())
    except (OSError, ValueError) as error:
        raise SystemExit(f"{file}: {error}") from None
    if not isinstance(run, dict) or run.get("version") != RESULTS_VERSION or "device" not in run:
        raise SystemExit(f"{file} is not a results file of shadowopt-bench, version {RESULTS_VERSION}")
    return run, [Result(**case) for case in run["cases"]]


def add_to_results(file: Path, key: str, value: object) -> None:
    file.write_text(json.dumps(read_results(file)[0] | {key: value}))
