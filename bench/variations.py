"""Other launches of each kernel: in L2, with other block sizes, overlapping shadows, or L1 preferred."""

from __future__ import annotations

import copy
import math
from dataclasses import dataclass, replace

from cases import Case, Json

L2_BYTES = 20 << 20  # Each half of an H100's cache holds 25 MiB.
SCALES_WITH_SIZE = 4096  # A shorter buffer holds parameters, and keeps its length.
PREFER_L1 = "prefer-l1"
# Their cases are about who shares a slot, which another size or block would change.
FIXED_SHAPE_SUITES = ("tuned", "applied", "sums", "guards", "proofs", "spellings", "tapes", "sweep")


@dataclass(frozen=True)
class Freedom:
    """How a kernel's launch may change and stay valid and free of races."""

    # The scalars that shrink with the buffers and with the grid's last axis.
    sizes: tuple[str, ...] = ("n",)
    # Long buffers that do not shrink.
    fixed: tuple[str, ...] = ()
    # Layers of the buffers that get no blocks.
    halo: int = 0
    # Where the code as emitted takes seconds, all variations start from a launch this many times smaller.
    lighten: int = 1
    any_block: bool = True
    # The grid does not depend on the size of a block.
    block_per_row: bool = False
    # A shadow, the shadow whose memory it takes, and its offset in that.
    overlap: tuple[str, str, int] | None = None


# A kernel that is not listed has the defaults.
FREEDOMS = {
    # bench/corpus
    "accumulate": Freedom(overlap=("d_y", "d_x", 0)),
    "copy": Freedom(sizes=(), overlap=("d_out", "d_in", 0)),
    "grid-stride": Freedom(overlap=("d_b", "d_a", 1)),
    "image": Freedom(sizes=("height",), overlap=("d_out", "d_in", 0)),
    "lattice": Freedom(overlap=("d_dst", "d_src", 0)),
    "lattice-half": Freedom(overlap=("d_dst", "d_src", 0)),
    "matmul": Freedom(overlap=("d_b", "d_a", 0)),
    "matmul-tape": Freedom(
        sizes=(), fixed=("a", "d_a", "b", "d_b", "c", "d_c"), lighten=4, overlap=("d_b", "d_a", 0)
    ),
    "row-norm": Freedom(sizes=("rows",)),
    "row-norm-tape": Freedom(sizes=("rows",)),
    "scale": Freedom(overlap=("d_w", "d_x", 0)),
    "softmax": Freedom(sizes=(), any_block=False, overlap=("d_y", "d_x", 0)),
    "softmax-atomic": Freedom(sizes=(), block_per_row=True),
    "splat": Freedom(sizes=(), any_block=False),
    "square": Freedom(overlap=("d_y", "d_x", 0)),
    "stencil": Freedom(sizes=(), halo=2),
    "transform": Freedom(overlap=("d_m", "d_p", 0)),
    # bench/extra
    "for-all": Freedom(lighten=4, overlap=("d_y", "d_x", 0)),
    "while-loop": Freedom(overlap=("d_y", "d_x", 0)),
    # bench/styles
    "attention": Freedom(overlap=("d_v", "d_k", 0)),
    "batch-norm": Freedom(sizes=("total",), overlap=("d_bias", "d_weight", 0)),
    "bias-gelu": Freedom(sizes=("elements",), overlap=("d_bias", "d_input", 0)),
    "black-scholes": Freedom(sizes=("options",), overlap=("d_expiry", "d_spot", 1)),
    "channel-filter": Freedom(sizes=(), fixed=("in", "d_in"), overlap=("d_w", "d_in", 0)),
    "class-centres": Freedom(overlap=("d_centre", "d_v", 0)),
    "convolution": Freedom(sizes=("height",), overlap=("d_kernel", "d_in", 0)),
    "cross-entropy": Freedom(sizes=("rows",)),
    "dense-layer": Freedom(sizes=("samples",), overlap=("d_bias", "d_weight", 0)),
    "dot-tree": Freedom(any_block=False, overlap=("d_b", "d_a", 0)),
    "edge-messages": Freedom(sizes=("edges",), overlap=("d_gate", "d_nodes", 0)),
    "embedding-bag": Freedom(sizes=(), any_block=False, overlap=("d_weights", "d_table", 0)),
    "finite-volume": Freedom(sizes=("ny",)),
    "fir-filter": Freedom(overlap=("d_taps", "d_signal", 0)),
    "heat": Freedom(sizes=("nz",), overlap=("d_diffusivity", "d_u", 0)),
    "image-warp": Freedom(sizes=("height",), overlap=("d_flow", "d_image", 0)),
    "layer-norm": Freedom(sizes=(), any_block=False, overlap=("d_gamma", "d_x", 0)),
    "lennard-jones": Freedom(sizes=("atoms",)),
    "max-pool": Freedom(sizes=("outputs",)),
    "mixture": Freedom(overlap=("d_components", "d_points", 0)),
    "particle-to-grid": Freedom(sizes=("count",), fixed=("rho", "d_rho")),
    "polynomial": Freedom(overlap=("d_coefficient", "d_x", 0)),
    "skinning": Freedom(sizes=("vertices",), overlap=("d_bones", "d_weights", 0)),
    "sparse-product": Freedom(sizes=("rows",), overlap=("d_x", "d_value", 0)),
    "spline-table": Freedom(overlap=("d_table", "d_x", 0)),
    "springs": Freedom(sizes=("edges",), overlap=("d_rest", "d_vertices", 0)),
    "tiled-product": Freedom(any_block=False, overlap=("d_B", "d_A", 0)),
    "upsample": Freedom(sizes=(), overlap=("d_gain", "d_in", 0)),
    "white-balance": Freedom(overlap=("d_gain", "d_in", 0)),
}


def divide_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def footprint(launch: Json) -> int:
    return sum(arg.get("count", 0) * int(arg["type"].lstrip("bfiu")) // 8 for arg in launch["args"])


def factor_to_fit_l2(launch: Json) -> int:
    return 1 << (divide_up(footprint(launch), L2_BYTES) - 1).bit_length()


def shrunk(launch: Json, freedom: Freedom, factor: int) -> Json:
    launch = copy.deepcopy(launch)
    axis = max(axis for axis, blocks in enumerate(launch["grid"]) if blocks > 1)
    launch["grid"][axis] = divide_up(launch["grid"][axis] + freedom.halo, factor) - freedom.halo
    for arg in launch["args"]:
        if arg["name"] in freedom.sizes:
            arg["value"] = divide_up(arg["value"], factor)
        if arg.get("count", 0) >= SCALES_WITH_SIZE and arg["name"] not in freedom.fixed:
            arg["count"] = divide_up(arg["count"], factor)
        kind, _, limit = arg.get("fill", "").partition(":")
        if limit and int(limit) >= SCALES_WITH_SIZE:
            arg["fill"] = f"{kind}:{int(limit) // factor}"
    return launch


def reblocked(launch: Json, threads: int, keep_grid: bool) -> Json:
    """The same threads in blocks of another size. Only the block's last axis changes."""
    launch = copy.deepcopy(launch)
    block, grid = launch["block"], launch["grid"]
    axis = max(axis for axis, size in enumerate(block) if size > 1)
    size = threads // math.prod(block[:axis])
    if not keep_grid:
        grid[axis] = divide_up(grid[axis] * block[axis], size)
    block[axis] = size
    return launch


def overlapped(launch: Json, shadow: str, host: str, offset: int) -> Json:
    launch = copy.deepcopy(launch)
    args = {arg["name"]: arg for arg in launch["args"]}
    args[host]["count"] = max(args[host]["count"], args[shadow]["count"] + offset)
    del args[shadow]["fill"]
    args[shadow].update(alias=host, offset=offset)
    return launch


def variations(case: Case) -> list[Case]:
    if case.suite in FIXED_SHAPE_SUITES:
        return [replace(case, variation=PREFER_L1)]
    freedom = FREEDOMS.get(case.kernel, Freedom())
    usual = shrunk(case.launch, freedom, freedom.lighten)
    launches = {"l2": shrunk(usual, freedom, factor_to_fit_l2(usual))}
    for threads in (64, 1024) if freedom.any_block else ():
        launches[f"block-{threads}"] = reblocked(usual, threads, freedom.block_per_row)
    if freedom.overlap:
        launches["overlap"] = overlapped(usual, *freedom.overlap)
    launches[PREFER_L1] = usual
    return [replace(case, launch=launch, variation=name) for name, launch in launches.items()]
