"""Reading and editing the CUDA source that Warp generates for a module. Edits keep its line numbers."""

import re
from collections.abc import Collection

KERNEL = re.compile(
    r'^extern "C" (?P<bounds>.*)__global__ void (?P<registers>WP_MAXNREG\(\w+\) )?'
    r"(?P<name>\w+_cuda_kernel_(?:forward|backward))\("
    r"(?=[^{]*\{\s*(?P<spilling>WP_ENABLE_SMEM_SPILLING)?)",
    re.MULTILINE,
)
BLOCK_THAT_ALWAYS_FITS = 256  # threads, with 255 registers each


def count_kernels(source: str) -> int:
    return len(KERNEL.findall(source))


def movable_kernels(source: str) -> set[str]:
    """The kernels that ask for nothing which Warp's headers grant only under NVRTC."""
    return {
        kernel["name"]
        for kernel in KERNEL.finditer(source)
        if not (kernel["registers"] or kernel["spilling"] or "WP_CLUSTER_DIMS" in kernel["bounds"])
    }


def may_accumulate(source: str) -> bool:
    return "_cuda_kernel_backward" in source or "atomic" in source


def samples_textures(source: str) -> bool:
    return re.search(r"\bwp::texture|\btex[123]D", source) is not None


def with_launch_bounds(source: str) -> str:
    """Holds each kernel to the module's block, which NVRTC's build may fit where clang's would not."""
    definition = re.search(r"^#define WP_TILE_BLOCK_DIM (\d+)$", source, re.MULTILINE)
    block_dim = int(definition[1]) if definition else 0
    if block_dim <= BLOCK_THAT_ALWAYS_FITS:
        return source

    def bounded(kernel: re.Match[str]) -> str:
        if "__launch_bounds__" in kernel["bounds"]:
            return kernel[0]
        return kernel[0].replace("__global__", f"__launch_bounds__({block_dim}, 1) __global__", 1)

    return KERNEL.sub(bounded, source)


def without_kernels(source: str, names: Collection[str]) -> str:
    """Turns those kernels into functions that nothing calls."""
    return KERNEL.sub(
        lambda k: f"static inline void unused_{k['name']}(" if k["name"] in names else k[0], source
    )


def carrier_of(ptx: str) -> str:
    """Source that makes NVRTC put whole PTX definitions in its output.

    NVRTC drops `asm` outside functions, so this one closes the kernel that it stands in, and opens another
    for the brace that follows. Both are empty.
    """
    text = f"ret;\n}}\n{ptx}\n.entry shadowopt_end()\n{{\n".encode(errors="surrogateescape")
    escaped = re.sub(rb'[^ -~]|["\\?]', lambda byte: b"\\%03o" % byte[0][0], text).decode()
    return f'\nextern "C" __global__ void shadowopt_begin() {{ asm volatile("{escaped}"); }}\n'
