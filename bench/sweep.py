"""The sweep: launches of bench/sweep's kernels over run length, active lanes and table size."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from cases import BENCH, Case, Json

SUITE = "sweep"
FOLDER = BENCH / SUITE
BLOCK = 256
# Each kernel of a module, with the type and number of its record's slots.
RECORDS = {"f32": ("f32", 1), "rgb": ("f32", 3), "f64": ("f64", 1)}
# Whole numbers, so few and small that every slot's sum stays below 2^24 and is exact in any order.
ADDENDS = "random:64"
LARGEST_TABLE = 1 << 20


@dataclass(frozen=True)
class Work:
    """One point's launch, whatever the record. `scalars` follow the kernel's three buffers."""

    module: str
    threads: int
    key_count: int
    key_fill: str
    records: int
    scalars: dict[str, int]


def runs(length: int, lighten: int) -> Work:
    threads = (3 << 21) // lighten  # A multiple of every length.
    records = threads // length
    return Work("scatter", threads, threads, f"sorted:{records}", records, {"n": threads})


def active_lanes(lanes: int, lighten: int) -> Work:
    threads, records = (1 << 20) // lighten, LARGEST_TABLE // lighten
    trips = 384 // max(lanes, 4)  # About as many atomics at each point.
    scalars = {"trips": trips, "lanes": lanes}
    return Work("walk", threads, threads // BLOCK * trips, f"random:{records}", records, scalars)


def table_threads(size: int, lighten: int) -> int:
    """Atomics on one cache line take turns, so a small table gets fewer."""
    return max(BLOCK, min(max(size << 14, 1 << 18), 1 << 22) // lighten)


def unbounded_table(size: int, lighten: int) -> Work:
    threads = table_threads(size, lighten)
    return Work("scatter", threads, threads, f"random:{size}", size, {"n": threads})


def clamped_table(size: int, lighten: int) -> Work:
    threads = table_threads(size, lighten)
    return Work("scatter-clamped", threads, threads, f"random:{size}", size, {"n": threads, "size": size})


@dataclass(frozen=True)
class Axis:
    title: str
    points: tuple[int, ...]
    families: dict[str, Callable[[int, int], Work]]

    @property
    def kernels(self) -> list[str]:
        return [f"{family}-{record}" for family in self.families for record in RECORDS]


AXES = [
    Axis("Run length", (1, 2, 3, 4, 6, 8, 12, 16, 32), {"run": runs}),
    Axis("Active lanes", (0, 1, 2, 4, 8, 16, 24, 31, 32), {"lanes": active_lanes}),
    Axis("Table size", tuple(4**k for k in range(11)), {"table": unbounded_table, "clamp": clamped_table}),
]


def case_name(kernel: str, point: int) -> str:
    return f"{kernel}.{point}"


def make_case(name: str, record: str, work: Work) -> Case:
    element, slots = RECORDS[record]
    args: list[Json] = [
        {"name": "keys", "type": "i32", "count": work.key_count, "fill": work.key_fill},
        {"name": "g", "type": element, "count": work.threads * slots, "fill": ADDENDS},
        {"name": "d_table", "type": element, "count": work.records * slots, "fill": "zero"},
        *({"name": scalar, "type": "i32", "value": value} for scalar, value in work.scalars.items()),
    ]
    launch = {
        "kernel": record,
        "grid": [work.threads // BLOCK],
        "block": [BLOCK],
        "exact": True,
        "args": args,
    }
    return Case(name, SUITE, FOLDER / f"{work.module}.ll", launch, FOLDER / f"{name}.json")


def cases(lighten: int = 1) -> list[Case]:
    """Every point, with `lighten` times fewer threads: a power of two, up to 4,096."""
    return [
        make_case(case_name(f"{family}-{record}", point), record, work(point, lighten))
        for axis in AXES
        for family, work in axis.families.items()
        for record in RECORDS
        for point in axis.points
    ]
