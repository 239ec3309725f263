"""usage: resources.py BEFORE.ptx AFTER.ptx

Assembles both, and fails if a launch that fitted a kernel of the first does not fit that of the second.
"""

import re
import subprocess
import sys
from pathlib import Path


def largest_block(registers):
    """Warps get registers in units of 256, from four files of 16,384."""
    return min(1024, 16384 // (-(-registers // 8) * 256) * 4 * 32)


def resources(path):
    """From each kernel to its largest block, its static shared bytes, and whether it uses dynamic ones."""
    ptx = Path(path).read_text()
    log = subprocess.run(
        ["ptxas", "-v", "-arch=sm_90", path, "-o", f"{path}.cubin"], capture_output=True, text=True
    )
    assert log.returncode == 0, log.stderr
    dynamic = re.findall(r"^\.extern \.shared .* (\w+)\[\]", ptx, re.M)
    found = {}
    for kernel, registers, rest in re.findall(
        r"entry function '(\w+)'.*?Used (\d+) registers([^\n]*)", log.stderr, re.S
    ):
        body = re.search(rf"\.entry {kernel}\(.*?^}}", ptx, re.M | re.S)[0]
        bound, shared = re.search(r"\.maxntid (\d+)", body), re.search(r"(\d+) bytes smem", rest)
        block = min(largest_block(int(registers)), int(bound[1]) if bound else 1024)
        found[kernel] = block, int(shared[1]) if shared else 0, any(name in body for name in dynamic)
    return found


before, after = map(resources, sys.argv[1:])
assert before and before.keys() == after.keys()
failures = []
for kernel, (block, shared, is_dynamic) in before.items():
    new_block, new_shared, _ = after[kernel]
    if new_block < block:
        failures.append(f"{kernel}: blocks of {block} threads fitted, and now only {new_block}")
    if new_shared > (shared if is_dynamic else 48 * 1024):
        failures.append(f"{kernel}: static shared memory grew from {shared} to {new_shared} bytes")
sys.exit("\n".join(failures) or None)
