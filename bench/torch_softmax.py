#!/usr/bin/env python3
"""Times torch.softmax on the shape of the case softmax-atomic, by the method of shadowopt-bench."""

import argparse
import statistics
from pathlib import Path

import torch  # type: ignore[import-not-found, unused-ignore]
from results import add_to_results

ROWS, COLUMNS, REPEATS = 1024, 512, 15
FLUSH_TIMES_L2 = 4
# Longer than the runner's: Python takes longer to queue a launch.
SPIN_CYCLES = 2_000_000


def median_us() -> float:
    x = torch.rand(ROWS, COLUMNS, device="cuda") * 2 - 1
    y = torch.empty_like(x)
    flush = torch.ones(torch.cuda.get_device_properties(0).L2_cache_size * FLUSH_TIMES_L2 // 4, device="cuda")
    start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    samples: list[float] = []
    for _ in range(1 + REPEATS):
        flush.sum()
        torch.cuda._sleep(SPIN_CYCLES)
        start.record()
        torch.softmax(x, 1, out=y)
        stop.record()
        torch.cuda.synchronize()
        samples.append(1000 * start.elapsed_time(stop))
    return statistics.median(samples[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=Path, help="a JSON file of the runner, to add the time to")
    results_file = parser.parse_args().results
    if not torch.cuda.is_available():
        raise SystemExit("this benchmark needs an NVIDIA GPU and a PyTorch that supports it")
    us = median_us()
    print(
        f"{torch.cuda.get_device_name()}: torch.softmax {torch.__version__}, {ROWS} x {COLUMNS}: {us:.1f} us"
    )
    if results_file:
        add_to_results(results_file, "torch_softmax", {"us": round(us, 2), "version": torch.__version__})


if __name__ == "__main__":
    main()
